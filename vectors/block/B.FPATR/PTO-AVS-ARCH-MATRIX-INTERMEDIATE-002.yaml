id: PTO-AVS-ARCH-MATRIX-INTERMEDIATE-002
summary: "B.FPATR: intermediates"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The scaled value is rounded, and clamped to the offset's width, before the offset is added
given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 65534 65535 65536 262144, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
cases:
- name: VREQ8 from above
  given: {tiles: {T#1: U64 | 0x000020003f800000*4, U#1: S32 shape=16x4 layout=CUBE_M16 | 254 255 256 1024}}
  run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: REQ8 at the least
  given: {a0: 0x1fe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -256, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -1}}
- name: REQ4 at the least
  given: {a0: 0x1e03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -16, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | -1}}
- name: DEQS16 from above
  given: {a0: 0x2000003f800000}
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: VDEQS16 from above
  given: {tiles: {T#1: U64 | 0x002000003f800000*4}}
  run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: QF322B8_PRE from above
  given:
    a0: 0x20003f800000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 254 255 256 1024
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -2 -1 -1 -1}}
