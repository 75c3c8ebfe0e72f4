id: AVS-TILE-TMATMUL-ACC-SIZES-001
summary: "TMATMUL_ACC: large products"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: E3M2 by E2M1X2, 1 by 261 by 4, mask 1000
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      T#1: FP32 pe_mask=1000 | -2
      U#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | -2 3 -0.75 -0.5 3.5 -1.75 2.5
      M#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 3.5 -3 -1.75 -2.5
      N#1: E2M1X2 shape=32x264 layout=CUBE_N8 pe_mask=1000 valid=4x261 repeat
       | -1 -4 0.5 -4 -2 2 1
       | 1 -0.5 -3 3 1.5 -2 -1
       | 2 -2 -3 1.5 3 2 -2
       | -1 1 -2 1 1.5 -4 -0.5
  run: |
    BSTART.TMATMUL.ACC E3M2; B.DATR E2M1X2, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 4, ->LB2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<32KB>; B.IOT mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | -9.5 -8.5 20.25 -28.625 -17 17.75 13.75
      M#2: FP32 pe_mask=1000 | 20.25
      N#2: FP32 pe_mask=1000 | 20.25*4
- name: S16 by S8, 5 by 131 by 1, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=5x131 repeat
       | 57 31 -47 28 -8 5 -21
       | 29 -51 55 -30 -6 -12 -36
       | -49 34 -22 -3 -38 58 53
       | -42 -9 -2 10 39 50 -44
       | -7 17 -20 -32 -54 27 25
      M#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 7 | 52 | -20 | -35 | -47
      N#1: S8 shape=16x136 layout=CUBE_N8 pe_mask=0010 valid=1x131 repeat | 36 20 -57 -4 -26 -47 54
  run: |
    BSTART.TMATMUL.ACC S16; B.DATR S8, Zero; B.FPATR Group128, RowMax, GroupMax; C.B.DIMI 5, 131, 1; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<16KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=5x131 repeat
       | 309 171 -446 0 -190 -324 357
       | 1901 989 -2909 -238 -1358 -2456 2772
       | -769 -366 1118 77 482 998 -1027
       | -1302 -709 1993 150 949 1695 -1934
       | -1699 -923 2659 156 1168 2236 -2513
      U#2: S32 pe_mask=0010 | 357 | 2772 | 1118 | 1993 | 2659
      M#2: S32 pe_mask=0010 | 357 0 | 2772 -238 | 1118 1118 | 1993 1993 | 2659 2659
- name: U4X2 by U16, 2 by 128 by 16, AB Shared, B transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: U32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=2x128 repeat | 47 51 11 31 37 29 23 | 56 32 3 24 14 21 49
      S1: U4X2 valid=2x16 repeat | 12 3 9 2 5 4 8 | 5 11 14 9 7 4 14
      S2: U16 valid=128x16 repeat
       | 12 20 28 41 30
       | 48 49 15 53 56
       | 40 43 45 35 34
       | 51 6 44 18 21
       | 13 55 9 16 22
       | 42 5 32 4 23
       | 33 14 19 24 7
  run: |
    BSTART.TMATMUL.ACC U4X2; B.DATR U16, Zero; B.FPATR Group112, GroupMax, MaxAbs, TransB; C.B.DIMI 2, 128, 16; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, ->M<8KB>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: U32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=2x128 repeat
       | 2632 4363 4003 3078 2195 2441 1909
       | 3862 6595 5648 3865 3474 2869 2889
      N#1: U32 pe_mask=0100 | 4363 4363 | 6595 6595
- name: E3M2 by BF16, 2 by 128 by 4, AB Shared, B transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=2x128 repeat
       | -1.75 1.25 -2 -2.5 0.75 1.25 -0.5
       | 3.5 3.5 -3 -0.75 3 -2 1.5
      M#1: FP32 pe_mask=1000 | -1.75 | -1.25
      S1: E3M2 | -3 2 -3.5 0.75 | 0.5 1.75 -1.5 2.5
      S2: BF16 valid=128x4 repeat
       | 2.5 -1.75 -0.5 2.5
       | 3.5 -3 -1.25 2
       | 2.5 -3.5 0.5 2.5
       | 1.5 -0.75 -1.5 -1.75
       | -0.5 -1.25 3 1.5
       | -0.75 0.75 1.75 3
       | 1.75 -3.5 -2 0.75
  run: |
    BSTART.TMATMUL.ACC E3M2; B.DATR BF16, Zero; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 2, 128, 4; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, M#1, mask=1000, ->N<8KB>; B.IOT mask=1000, ->T<128B>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1000 | 16.375 | 8.6875
      U#2: FP32 pe_mask=1000 | 16.375 16.375 | 8.6875 8.6875
      N#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=2x128 repeat
       | -9.125 -9.375 -16.375 -4.5625 -9.625 1.125 -5.1875
       | 8.6875 6.875 -2.375 -3.4375 -0.1875 3.8125 1.125
- name: U16 by U8, 1 by 67 by 19, mask 0010
  given:
    tiles:
      U#1: U32 shape=16x68 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | 21 42 4 48 15 17 20
      M#1: U16 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | 47 24 30 8 58 38 43
      N#1: U8 shape=32x72 layout=CUBE_N8 pe_mask=0010 valid=19x67 repeat
       | 27 6 17 8 38 46 39
       | 2 24 53 25 33 23 56
       | 28 18 32 3 22 59 34
       | 44 57 15 54 20 26 36
       | 35 47 19 50 51 13 4
  run: |
    BSTART.TMATMUL.ACC U16; B.DATR U8, Zero; B.FPATR Group64, RowMax, GroupMax; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<8KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x68 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | 17511 20604 18704 19160 21827 21434 22773
      U#2: U32 pe_mask=0010 | 22773
      M#2: U32 pe_mask=0010 | 22773 20604
- name: E1M2X2 by E2M3, 3 by 3 by 261, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -1.25 2.5 1.75 | -3.5 -2 -3 | 0.75 0.5 1.5
      M#1: E1M2X2 shape=16x272 layout=CUBE_M16 pe_mask=0010 valid=3x261 repeat
       | -0.5 -1.25 -1.75 1.75 0.75 -1.75 1.75
       | -1.5 1.75 -1.75 1.75 -1.25 -0.75 -0.5
       | -1.5 -1.75 1.75 -0.75 -1.25 1.75 1.75
      N#1: E2M3 shape=272x8 layout=CUBE_N8 pe_mask=0010 valid=261x3 repeat
       | 1.5 2.5 -0.5
       | -0.5 -2.5 -1.25
       | 1.5 -3 -1.75
       | 3.5 -0.75 0.75
       | -1.25 -3 1.75
  run: |
    BSTART.TMATMUL.ACC E1M2X2; B.DATR E2M3, Zero; B.FPATR; C.B.DIMI 3, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
       | -34 57.0625 14.125
       | 0xc284a000 0x4302b000 13.5
       | -0.375 -4.4375 -1.625
- name: TF32 by HiF8, 1 by 64 by 16, AB Shared, AB transposed, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=1x64 repeat | 1.5 1.25 -2.5 -0.5 -1.75 3.5 2
      M#1: FP32 pe_mask=0001 | -2.5
      S1: TF32 valid=16x1 repeat | -0.5 | -0.75 | -3 | 1.75 | 1.5 | -3.5 | -1.25
      S2: HiF8 valid=64x16 repeat
       | 3 1.75 -1.25 0.75 -3
       | 1.5 -1.75 3.5 3 -3.5
       | -0.5 -1.25 0.75 2.5 -0.5
       | -2 -1.25 -1.25 -0.5 -1.5
       | -1.75 -2.5 2 -3.5 -1.5
       | 2 -1.75 1.5 2.5 3.5
       | 0.5 2 2.5 0.75 3
  run: |
    BSTART.TMATMUL.ACC TF32; B.DATR HiF8, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, TransA, TransB; C.B.DIMI 1, 64, 16; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, M#1, mask=0001, ->N<4KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 18
      U#2: FP32 pe_mask=0001 | 18 18
      N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=1x64 repeat | 6.1875 -20.625 -5.25 18 -5.375 -19.75 0xc1c18000
- name: S8 by S4X2, 1 by 37 by 37, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 shape=16x38 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | -42 -37 -55 -32 -9 -27 25
      M#1: S8 shape=16x40 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | -37 -9 -25 51 -38 5 -2
      N#1: S4X2 shape=64x40 layout=CUBE_N8 pe_mask=0100 valid=37x37 repeat
       | -6 -2 5 3 -5 -6 -6
       | -6 4 3 -2 -2 6 4
       | 3 5 4 -5 -5 -2 3
       | 3 5 5 -4 4 6 2
       | -2 6 -3 3 -4 2 4
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S4X2, Zero; B.FPATR Group32, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 37, 37; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x38 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | 674 -989 -1037 150 854 -189 -174
      U#2: S32 pe_mask=0100 | 1037
      M#2: S32 pe_mask=0100 | 1037 989
- name: U16 by U16, 1 by 11 by 131, mask 1110
  given:
    tiles:
      U#1: U32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 19 38 46 35 26 4 54 19 38 46 35
      M#1: U16 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | 41 30 12 50 33 20 11
      N#1: U16 shape=136x16 layout=CUBE_N8 pe_mask=1110 valid=131x11 repeat
       | 40 59 6 42 27 43 14
       | 28 39 57 51 50 11 12
       | 26 29 38 5 2 31 44
       | 56 52 16 55 48 35 32
       | 49 17 34 13 30 20 25
  run: |
    BSTART.TMATMUL.ACC U16; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 131; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<1KB>; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x12 layout=CUBE_M16 pe_mask=1110 | 147822 145903 110930 122661 115672 104719 94209 147822 145903 110930 122661
      U#2: U32 pe_mask=1110 | 147822
      M#2: U32 pe_mask=1110 | 147822 145903
- name: FP16 by HiF8, 1 by 32 by 128, AB Shared, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x32 repeat | 0.5 2 0.75 -3.5 1.5 -3 -1.25
      M#1: FP32 pe_mask=1100 | 2.5
      S1: FP16 valid=1x128 repeat | 3 -0.75 1.75 -3.5 -0.5 -2.5 -1.25
      S2: HiF8 valid=128x32 repeat
       | 0.5 2 3 1.25 1.75 0.75 -0.5
       | 3.5 -1.25 0.75 3.5 1.5 0.5 2
       | 2.5 -0.5 1.75 3 -3.5 -1.5 2.5
       | 1.5 2 -1.75 1.75 -0.75 -2 -3
       | 3 -0.75 -2.5 2.5 -1.5 1.25 3.5
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR HiF8, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, M#1, mask=1100, ->N<2KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=1100 | 33.125, N#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x32 repeat | 0xc2fd4000 -40 -24 -149 33.125 22.8125 -25.75}}
- name: S8 by S16, 1 by 19 by 3, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | -39 -59 3 42 57 37 -45
      M#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0100 | 50 -4 -32
      N#1: S16 shape=8x24 layout=CUBE_N8 pe_mask=0100 valid=3x19 repeat
       | 28 30 19 -10 -40 32 -37
       | 17 15 -46 42 52 -50 -59
       | 58 -3 45 6 -9 -27 -20
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S16, Zero; B.FPATR RowMax; C.B.DIMI 1, 19, 3; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | -563 1477 -303 -818 -1863 2701 -1019, U#2: S32 pe_mask=0100 | 2701}}
- name: E2M1X2 by E2M1X2, 3 by 19 by 2, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x20 layout=CUBE_M16 valid=3x19 repeat
       | -1.5 -3 -0.75 -1.75 -3 -0.5 3.5
       | 2.5 2.5 3 -1.25 -2 -2 0.5
       | -0.75 1.75 3.5 2.5 -0.75 -2 1.25
      M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1 -3 | -2 4 | 0.5 -1.5
      N#1: E2M1X2 shape=32x24 layout=CUBE_N8 valid=2x19 repeat | -2 -0.5 1 -0.5 -1 1 -1.5 | -2 -2 2 2 -4 1.5 3
  run: |
    BSTART.TMATMUL.ACC E2M1X2; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 3, 19, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x20 layout=CUBE_M16 valid=3x19 repeat
       | 6.5 3.5 -7.75 -7.25 10 -6 -4
       | -1.5 -4.5 9 7.75 -16 2 15.5
       | 1.25 4.5 1 -0.75 4.75 -3.75 -4
      U#2: FP32 | 10 | 16 | 4.75
      M#2: FP32 | 10 10 | 16 16 | 4.75 4.75
