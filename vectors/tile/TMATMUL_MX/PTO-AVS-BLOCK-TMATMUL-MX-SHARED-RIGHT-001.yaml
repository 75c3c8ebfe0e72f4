id: PTO-AVS-BLOCK-TMATMUL-MX-SHARED-RIGHT-001
summary: "TMATMUL_MX: type pairs"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
rule: The inputs may be any two types of one class, in any shape, layout and storage
tags: [numeric-profile]
cases:
- name: E2M1X2 by E2M1X2, 2 by 8 by 128, B Shared, B transposed, mask 0100
  given:
    tiles:
      U#1: E2M1X2 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=2x128 repeat | 1 -0.5 -3 -0.5 2 -2 -1 | 1 -1 1.5 -3 1.5 2 4
      M#1: E8M0 pe_mask=0100 | 0.5 2 0.125 4 | 1 0.25 16 8
      S1: E2M1X2 valid=8x128 repeat
       | -0.5 2 2 -1.5 -1
       | -3 -1 -3 -0.5 1.5
       | -4 -1 -1.5 -2 2
       | 2 -2 2 1.5 -0.5
       | -4 -1 0.5 3 -2
       | -1 4 3 -2 -4
       | 2 1 1 -2 -2
      S2: E8M0
       | 2 0.25 1 16 4 0.5 0.125 2
       | 8 2 0.25 1 16 4 0.5 8
       | 0.125 8 2 0.25 1 16 4 0.125
       | 0.5 0.125 8 2 0.25 1 16 0.5
  run: BSTART.TMATMULMX E2M1X2; B.FPATR TransB; C.B.DIMI 2, 8, 128; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100
       | 0xc2d7e400 98.9375 954.875 0xc358fc00 81.1875 -25.5 -696.5 0xc2d7e400
       | 58.5 0xc52f3e00 0xc51cae00 456.125 -594 0xc5915600 0xc47fbc00 58.5
- name: BF16 by E2M1X2, 16 by 1 by 32, B Shared, mask 1110
  given:
    tiles:
      U#1: BF16 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=16x32 repeat
       | 2 1.5 2.5 -2 -3 2.5 -3.5
       | -1.25 1.75 -0.75 -1.5 1.5 0.5 2.5
       | 1.25 0.5 0.75 -3 2 -0.5 3
       | 3.5 -1.5 -1.75 -1.25 -1.75 -1.25 -0.75
       | -3.5 2 1.75 -0.5 -3 3.5 -0.75
      S1: E2M1X2 valid=32x1 repeat | -2 | -0.5 | 1 | 4 | -1
      S2: E8M0 | 0.25
  run: |
    BSTART.TMATMULMX BF16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 16, 1, 32; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -2.625 | 0.78125 | 2.25 | 0xbe900000 | -3.125}}
- name: E1M2X2 by FP16, 2 by 1 by 32, B Shared, mask 0100
  given:
    tiles:
      U#1: E1M2X2 shape=32x32 layout=CUBE_M32 pe_mask=0100 valid=2x32 repeat
       | -1.75 -0.75 -1.75 0.5 1.5 0.75 0.5
       | -1.75 -1.5 1.75*4 1.25
      M#1: E8M0 pe_mask=0100 | 4 | 0.25
      S1: FP16 valid=32x1 repeat | 0.75 | 3.5 | -3 | 1.5 | -2
  run: BSTART.TMATMULMX E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 2, 1, 32; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 | 14.5 | 2.21875}}
- name: E1M2X2 by FP16, 32 by 2 by 16, B Shared, mask 0001
  given:
    tiles:
      U#1: E1M2X2 shape=32x16 layout=CUBE_M32 pe_mask=0001 valid=32x16 repeat
       | 1.5 -0.5 -1.75 1.75 1.75 0.75 0.5
       | 1.75 1.5 1.75 1.75 -1.75 -1.75 -0.5
       | -1.75 -1.25 -1.25 -1.75 -1.75 -1.25 0.75
       | -1.25 -0.75 -1.5 -1.75 -1.75 -1.5 -1.75
       | 1.75 1.75 -1.75 -0.5 1.75 -0.75 -1.75
      M#1: E8M0 pe_mask=0001 valid=32x1 repeat | 0.125 | 0.5 | 4 | 1 | 8
      S1: FP16 valid=16x2 repeat | 3.5 -3 | -0.75 3.5 | -2 0.75 | 1.25 -0.5 | -2 -0.5
  run: BSTART.TMATMULMX E1M2X2; B.DATR FP16, Zero; B.FPATR; C.B.DIMI 32, 2, 16; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=32x2 repeat
       | 0x3f920000 0xbf340000
       | 4.1875 0xc0d50000
       | -16.5 41.75
       | -3 2.0625
       | 31.5 -14.5
