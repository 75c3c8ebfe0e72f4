id: PTO-AVS-ARCH-MATRIX-QUANT-001
summary: "B.FPATR: quantisation"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The scaled value is rounded and offset. If it does not fit, it wraps or with Sat is clamped
given:
  a0: 0x3d803e800000
  tiles:
    U#1: S32 shape=16x6 layout=CUBE_M16 | 10 14 -10 -14 9 -11
    M#1: S8 shape=16x8 layout=CUBE_M16 | 1
    N#1: S8 shape=16x8 layout=CUBE_N8 | 0*6
expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 127 -127 127 123}}
cases:
- name: by default
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -18 -16 -22 -24 -18 -23}}
- name: RUP
  run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -17 -16 -22 -23 -17 -22}}
- name: REQ8 does not fit
  given: {a0: 0x3fe040000000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: REQ4 just fits
  given: {a0: 0x3e03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 8 -7, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 7 -8}}
- name: QF322B8_PRE does not fit
  given:
    a0: 0x3fe040000000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
