id: PTO-AVS-BLOCK-TMATMUL-ACC-CONVERT-023
summary: "TMATMUL_ACC: output rounding"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x16 layout=CUBE_N8 valid=1x14 repeat | 0}}
cases:
- name: F322F16, by default
  given: {tiles: {U#1: FP32 shape=16x14 layout=CUBE_M16 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
- name: VSHIFTS322S16
  given:
    tiles:
      T#1: U64 | 0x0000000200000000 0 0x0000000800000000
      U#1: S32 shape=16x4 layout=CUBE_M16 | -37 4099 -70000
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
- name: DEQS16, RHB
  given:
    a0: 0x3e800000
    tiles:
      U#1: S32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x04000000 0xfc000000
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1
      N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x14 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
- name: QF322F32_PRE, RTO
  given:
    a0: 0x73a00000
    tiles:
      U#1: FP32 shape=16x14 layout=CUBE_M16 | 8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
