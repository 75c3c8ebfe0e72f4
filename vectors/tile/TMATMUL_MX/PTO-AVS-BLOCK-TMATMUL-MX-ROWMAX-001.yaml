id: PTO-AVS-BLOCK-TMATMUL-MX-ROWMAX-001
summary: "TMATMUL_MX: output maxima"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
rule: The maxima are of the raw sums, by value or by magnitude
tags: [numeric-profile]
cases:
- name: rows from RowMaxIn of FP32
  given:
    a0: 0x3f800000
    tiles:
      T#1: E8M0 | 4 0.5 2
      U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.375 | -0.5
      U#2: FP32 | 0x3f0efccb | 0xbe9bb655
      M#1: E8M0 | 4 | 0.5
      N#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.4375 3.5 3.5
  run: |
    BSTART.TMATMULMX E5M2; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | -2.625 2.625 10.5 | 0.4375 -0.4375 -1.75, N#2: FP32 | 10.5 | 0.4375}}
- name: rows from RowMaxIn of FP32, by magnitude
  given:
    tiles:
      T#1: E8M0 | 16 2 0.5
      U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.3125 | 0.5
      U#2: FP32 | 0xc0b61e9d | 0x40c4c88d
      M#1: E8M0 | 4 | 0.25
      N#1: E5M2 shape=16x8 layout=CUBE_N8 | 6 -1.25 -7
  run: |
    BSTART.TMATMULMX E5M2; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<256B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 120 -3.125 -4.375 | 12 -0.3125 -0.4375, N#2: FP32 | 120 | 12}}
