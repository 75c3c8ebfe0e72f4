id: PTO-AVS-BLOCK-TMATMUL-CUBE-POSTPROCESS-006
summary: "TMATMUL: output rounding"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
tags: [numeric-profile]
given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1}}
cases:
- name: F322F16, by default
  given:
    tiles:
      M#1: BF16 shape=8x16 layout=CUBE_N8
       | (1 -1)*6 16384 -16384
       | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
       | 0*14
  run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
- name: VSHIFTS322S16
  given:
    tiles:
      U#1: S16 shape=16x4 layout=CUBE_M16 | 1 16384
      M#1: S16 shape=8x8 layout=CUBE_N8 | 16347 4099 11920 | -1 0 -5
      N#1: U64 | 0x0000000200000000 0 0x0000000800000000
  run: BSTART.TMATMUL S16; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
- name: DEQS16, RHB
  given:
    a0: 0x3e800000
    tiles:
      U#1: S16 shape=16x4 layout=CUBE_M16 | 1 16384
      M#1: S16 shape=8x16 layout=CUBE_N8
       | 9 16375 10 16374 11 16373 13 16371 14 16370 15 16369 0 0
       | (0 -1)*6 4096 -4096
  run: BSTART.TMATMUL S16; B.DATR S16, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
- name: QF322F32_PRE, RTO
  given:
    a0: 0x73a00000
    tiles:
      M#1: BF16 shape=8x16 layout=CUBE_N8
       | (2048 -2048)*6 16384 -16384
       | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
       | 0*14
  run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
