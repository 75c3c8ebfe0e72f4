id: AVS-TILE-TMATMUL-BIAS-SIZES-001
summary: "TMATMUL_BIAS: large products"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: U4X2 by U8, 1 by 261 by 11, mask 1100
  tags: [tile-capacity]
  given:
    tiles:
      U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 6 12 4 9 10 2 7 6 12 4 9
      M#1: U8 shape=16x264 layout=CUBE_N8 pe_mask=1100 valid=11x261 repeat
       | 48 21 7 11 25 35 19
       | 49 24 56 57 30 18 33
       | 23 28 37 43 50 9 36
       | 6 5 14 8 15 4 20
       | 2 47 46 17 40 59 44
      N#1: U32 pe_mask=1100 valid=1x261 repeat | 20 37 40 8 27 45 5
  run: |
    BSTART.TMATMUL.BIAS U4X2; B.DATR U8, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 11, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<32KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x262 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 2151 1893 2531 2114 2397 1982 2351, U#2: U32 pe_mask=1100 | 2531}}
- name: HiF8 by E4M3, 3 by 131 by 4, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=1000 | 1.75 | -2.5 | 3.5
      U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -2 -0.75 -3 -2.5 | -3.5 0.5 0.5 1.25 | -2 3 -3.5 -1.75
      M#1: E4M3 shape=16x136 layout=CUBE_N8 pe_mask=1000 valid=4x131 repeat
       | 0.5 -1.75 1.75 2.5 1.75 -0.5 3
       | -3.5 -3.5 0.5 -0.75 2.5 1.5 -3
       | -2.5 -1.25 1.25 -0.75 2 1.5 -1.75
       | 3.5 2 3.5 3 -1.5 -1.25 -2
      N#1: FP32 pe_mask=1000 valid=1x131 repeat | -1.75 -2.5 1.25 -3.5 0.75 -3 2
  run: |
    BSTART.TMATMUL.BIAS HiF8; B.DATR E4M3, Zero; B.FPATR Group128, RowMax, GroupMax, RowMaxInit; C.B.DIMI 3, 131, 4; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<16KB>; B.IOT mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1000 valid=3x131 repeat
       | -1.375 2.375 -15.125 0xc1530000 -6.875 -4.5 8.5
       | -2.125 3.75 0.375 -9.25 -5 -1.3125 -13.375
       | -10.625 -8.625 -11.25 -13.375 0.375 -0.5625 -3.375
      M#2: FP32 pe_mask=1000 | 8.5 | 3.75 | 3.5
      N#2: FP32 pe_mask=1000 | 8.5 -6.875 | 3.75 0.375 | 0.375 0.375
- name: HF32 by E2M3, 2 by 128 by 4, AB Shared, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=0001 valid=1x128 repeat | 1.75 -2 1.25 -3.5 3 -2.5 -0.5
      S1: HF32 | -0.75 2.5 -3.5 -2 | -1.5 -1.75 1.25 0.5
      S2: E2M3 valid=4x128 repeat
       | -0.5 -1.5 -2 -1.75 3.5 2.5 -0.5
       | 1.25 -0.5 1.25 -1.25 3 -3.5 2.5
       | 1.5 -1.25 -1.75 1.75 -3 -3 -1.75
       | 0.75 -3.5 -2 2 0.75 -2.5 -0.75
  run: |
    BSTART.TMATMUL.BIAS HF32; B.DATR E2M3, Zero; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 2, 128, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, ->M<8KB>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=2x128 repeat
       | -1.5 9.25 16 0xc1770000 16.875 2.375 13.75
       | 2.5625 -2.1875 -1.125 4.5 -10.875 -5.125 -6.6875
      N#1: FP32 pe_mask=0001 | 16.875 16.875 | 10.875 10.875
- name: U16 by U16, 1 by 128 by 2, AB Shared, mask 0010
  given:
    tiles:
      U#1: U32 pe_mask=0010 valid=1x128 repeat | 19 48 32 52 43 37 30
      S1: U16 | 35 2
      S2: U16 valid=2x128 repeat | 17 42 25 35 11 33 10 | 37 30 56 32 15 4 12
  run: |
    BSTART.TMATMUL.BIAS U16; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 1, 128, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, ->M<8KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 pe_mask=0010 | 1578 1578
      M#1: U32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 688 1578 1019 1341 458 1200 404
      N#1: U32 pe_mask=0010 | 1578
- name: S8 by S8, 2 by 128 by 2, AB Shared, AB transposed, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 pe_mask=1110 valid=1x128 repeat | 19 59 24 -16 48 -43 29
      S1: S8 | -41 12 | -4 -30
      S2: S8 valid=128x2 repeat | -29 -32 | -51 37 | 3 -52 | 57 44 | -36 14 | 22 -50 | 17 56
  run: |
    BSTART.TMATMUL.BIAS S8; B.FPATR Group96, RowMax, GroupMax, MaxAbs, TransA, TransB; C.B.DIMI 2, 128, 2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<8KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 | 2529 2529 | 1721 1721
      M#1: S32 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=2x128 repeat
       | 1336 2002 109 -2529 1468 -745 -892
       | 631 -1663 1620 -652 -804 1721 -1447
      N#1: S32 pe_mask=1110 | 2529 | 1721
- name: S4X2 by S8, 1 by 67 by 1, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S32 pe_mask=0001 | -35
      U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 2
      M#1: S8 shape=16x72 layout=CUBE_N8 pe_mask=0001 valid=1x67 repeat | 8 45 17 -2 56 44 -43
      N#1: S32 pe_mask=0001 valid=1x67 repeat | -19 -20 44 51 40 36 -48
  run: |
    BSTART.TMATMUL.BIAS S4X2; B.DATR S8, Zero; B.FPATR Group64, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 67, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, ->U<8KB>; B.IOT mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: S32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | -3 70 78 47 152 124 -134
      M#2: S32 pe_mask=0001 | 152
      N#2: S32 pe_mask=0001 | 152 78
- name: E4M3 by HiF8, 1 by 3 by 261, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=16x264 layout=CUBE_M16 pe_mask=1110 valid=1x261 repeat | -0.5 -0.75 1.5 -3 -2 -1.25 3.5
      M#1: HiF8 shape=272x8 layout=CUBE_N8 pe_mask=1110 valid=261x3 repeat
       | -1.5 1.75 -0.75
       | 1.5 -3.5 -3
       | -2 -2.5 -1.25
       | 1.25 1.75 -0.75
       | -3 0.5 2
      N#1: FP32 pe_mask=1110 | -2.5 3.5 -1.25
  run: |
    BSTART.TMATMUL.BIAS E4M3; B.DATR HiF8, Zero; B.FPATR RowMax; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<256B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 75.6875 25.9375 64.75, U#2: FP32 pe_mask=1110 | 75.6875}}
- name: U4X2 by U4X2, 1 by 19 by 131, mask 0001
  given:
    tiles:
      U#1: U4X2 shape=32x136 layout=CUBE_M32 pe_mask=0001 valid=1x131 repeat | 8 14 3 5 11 12 4
      M#1: U4X2 shape=160x24 layout=CUBE_N8 pe_mask=0001 valid=131x19 repeat
       | 9 6 4 6 9 13 2
       | 10 12 7 5 14 8 6
       | 11 2 7 10 11 12 7
       | 8 9 2 13 14 12 3
       | 4 14 11 10 8 4 5
      N#1: U32 pe_mask=0001 valid=1x19 repeat | 35 34 38 16 44 25 46
  run: |
    BSTART.TMATMUL.BIAS U4X2; B.FPATR Group16, RowMax, GroupMax; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<4KB>; B.IOT mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=32x19 layout=CUBE_M32 pe_mask=0001 valid=1x19 repeat | 9017 9154 6632 9355 11958 10530 4927
      U#2: U32 pe_mask=0001 | 11958
      M#2: U32 pe_mask=0001 | 11958 11958
- name: S4X2 by S4X2, 1 by 64 by 16, AB Shared, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 valid=1x64 repeat | 34 -52 -29 -56 -9 -39 -3
      M#1: S32 | -54
      S1: S4X2 valid=1x16 repeat | 6 -3 -4 -2 3 6 5
      S2: S4X2 valid=16x64 repeat
       | -3 -3 -6 5 5 -2 4
       | 5 -5 2 -6 -2 2 -5
       | 5 -4 3 -6 6 -5 -3
       | 3 4 -4 6 4 -6 -2
       | -4 -2 3 -6 -4 2 3
  run: |
    BSTART.TMATMUL.BIAS S4X2; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 64, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 58, U#2: S32 | 58 58, N#1: S32 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | 58 -140 -22 -129 44 -73 -9}}
- name: E2M1X2 by FP16, 1 by 37 by 8, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 | 2 -1 -1 -4 2 0.5 1.5 2
      M#1: FP16 shape=8x40 layout=CUBE_N8 pe_mask=0010 valid=8x37 repeat
       | -2.5 -0.75 2.5 1.25 1.5 -1.75 -0.5
       | 2 -1.75 2 -3 -3.5 0.5 -2
       | -0.75 -0.75 0.5 -1.25 3 -1.25 -1.5
       | -3 -1.25 2.5 3 -1.5 -2 -3.5
       | -1.5 -2.5 0.5 3.5 1.75 -3.5 0.75
      N#1: FP32 pe_mask=0010 valid=1x37 repeat | 3.5 0.5 -0.75 -1.75 -1.5 1.25 3
  run: |
    BSTART.TMATMUL.BIAS E2M1X2; B.DATR FP16, Zero; B.FPATR Group32, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 37, 8; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<8KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0010 valid=1x37 repeat | 6.5 -3 -2 -6.375 13 -3.125 14.75
      U#2: FP32 pe_mask=0010 | 14.75
      M#2: FP32 pe_mask=0010 | 14.75 14.75
- name: S16 by S8, 1 by 32 by 128, AB Shared, B transposed, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 valid=1x32 repeat | -16 7 -50 27 -33 19 31
      M#1: S32 | 55
      S1: S16 valid=1x128 repeat | 19 -51 57 29 -10 -54 -6
      S2: S8 valid=32x128 repeat
       | 16 -29 -39 5 -56
       | 52 54 37 -11 -13
       | 33 49 10 21 8
       | -14 48 9 42 44
       | -47 28 4 -17 40
       | -12 -24 55 26 18
       | -19 -20 -25 -34 41
  run: |
    BSTART.TMATMUL.BIAS S16; B.DATR S8, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<2KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 8233, N#1: S32 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | 2797 -8233 -8198 -5919 3922 -3237 5568}}
- name: S8 by S8, 1 by 11 by 1, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | -31
      M#1: S8 shape=16x16 layout=CUBE_N8 pe_mask=0001 | -49 -4 14 21 -7 29 -42 -49 -4 14 21
      N#1: S32 pe_mask=0001 | -7 49 41 16 -2 -48 38 -7 49 41 16
  run: |
    BSTART.TMATMUL.BIAS S8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<2KB>; B.IOT mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=32x11 layout=CUBE_M32 pe_mask=0001 | 1512 173 -393 -635 215 -947 1340 1512 173 -393 -635
      U#2: S32 pe_mask=0001 | 1512
      M#2: S32 pe_mask=0001 | 1512 635
