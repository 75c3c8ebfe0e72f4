id: AVS-TILE-TGEMV-SIZES-001
summary: "TGEMV: large products"
instruction: TGEMV
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: U4X2 by U4X2, 1 by 261 by 2, mask 1111
  tags: [tile-capacity]
  given:
    tiles:
      U#1: U4X2 shape=16x16 layout=CUBE_M16 | 8 12
      M#1: U4X2 shape=32x264 layout=CUBE_N8 valid=2x261 repeat | 5 9 11 8 6 14 8 | 12 14 10 13 10 9 6
      N#1: U32 | 13
  run: |
    BSTART.TGEMV U4X2; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<32KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x262 layout=CUBE_M16 valid=1x261 repeat | 184 240 208 220 168 220 136, U#2: U32 | 240, M#2: U32 | 240*4}}
- name: BF16 by E3M2, 1 by 131 by 5, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -1.75 3.5 -1.5 1.25 3
      M#1: E3M2 shape=16x136 layout=CUBE_N8 pe_mask=0001 valid=5x131 repeat
       | 2.5 -0.5 -1.25 -1.5 -3.5 -1.75 -0.75
       | -3 2.5 -3.5 -0.75 3.5 3.5 -3
       | 2 -2.5 1.25 -3 1.5 -0.75 -1.25
       | -0.5 1.25 2 2.5 -2 0.5 -2
       | 1.5 0.5 3 -1.75 -1.75 -1.75 0.75
  run: |
    BSTART.TGEMV BF16; B.DATR E3M2, Zero; B.FPATR Group128, GroupMax, MaxAbs; C.B.DIMI 1, 131, 5; B.IOT U#1, M#1, mask=0001, ->N<16KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 16.4375 8.375
      N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | -14 16.4375 -0.4375 2.375 8.375 11.8125 -7.5625
- name: U8 by U4X2, 1 by 128 by 8, mask 1111
  given:
    tiles:
      U#1: U8 shape=16x8 layout=CUBE_M16 | 31 7 13 6 34 53 17 31
      M#1: U4X2 shape=32x128 layout=CUBE_N8 valid=8x128 repeat
       | 9 12 5 13 8 11 12
       | 11 6 5 6 8 7 13
       | 14 7 10 12 4 5 2
       | 3 2 3 14 10 2 4
       | 13 10 8 9 7 6 3
  run: |
    BSTART.TGEMV U8; B.DATR U4X2, Zero; B.FPATR Group96, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 128, 8; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 2154, U#2: U32 | 2154 2154, N#1: U32 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | 2096 1812 1270 2154 1338 1528 1534}}
- name: FP32 by E4M3, 1 by 128 by 5, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | -0.5 -3 -0.75 1.25 -2.5
      M#1: E4M3 shape=16x128 layout=CUBE_N8 pe_mask=0001 valid=5x128 repeat
       | -2 3 -3.5 1.5 -3 2.5 -1.75
       | 0.75 -0.75 -1.25 -2 -2.5 -1.75 1.5
       | -0.5 1.75 -0.75 1.5 -3.5 1.25 2
       | -0.5 0.75 3 -0.5 -0.5 -2 1.25
       | 2.5 -2.5 1.5 -3 3.5 1.25 -3.5
      N#1: FP32 pe_mask=0001 | -2
  run: |
    BSTART.TGEMV FP32; B.DATR E4M3, Zero; B.FPATR Group112, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 128, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | -7.75 6.625 6.0625 11 2.25 -2.5625 5.1875
      U#2: FP32 pe_mask=0001 | 11
      M#2: FP32 pe_mask=0001 | 11 11
- name: S16 by S16, 1 by 67 by 5, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -59 41 50 25 -35
      M#1: S16 shape=8x72 layout=CUBE_N8 pe_mask=1000 valid=5x67 repeat
       | -41 51 23 -35 40 -21 29
       | 13 42 -2 -54 53 -7 6
       | -52 -4 -48 49 -37 18 -3
       | -58 34 -9 -59 8 44 -47
       | 17 31 32 14 -43 19 -27
      N#1: S32 pe_mask=1000 | -41
  run: |
    BSTART.TGEMV S16; B.FPATR Group64, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 67, 5; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<8KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x68 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | -1693 -1722 -5184 336 -332 2287 -1845
      U#2: S32 pe_mask=1000 | 5184
      M#2: S32 pe_mask=1000 | 5184 5184
- name: S16 by S8, 1 by 64 by 8, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 25 -32 -30 -34 20 -26 42 25
      M#1: S8 shape=16x64 layout=CUBE_N8 pe_mask=0010 valid=8x64 repeat
       | -35 28 12 16 -15 -46 26
       | 41 14 17 -45 29 32 55
       | 51 -31 -58 -47 38 -48 24
       | 39 -11 -33 -22 44 19 42
       | -6 20 21 -43 -40 -25 57
      N#1: S32 pe_mask=0010 | -10
  run: |
    BSTART.TGEMV S16; B.DATR S8, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 64, 8; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<4KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | -1256 1041 1990 -343 -2181 -540 116
      U#2: S32 pe_mask=0010 | 1990
      M#2: S32 pe_mask=0010 | 1990 1990
- name: E2M1X2 by E2M1X2, 1 by 3 by 261, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=16x272 layout=CUBE_M16 valid=1x261 repeat | -1 -1 0.5 1.5 2 4 -2
      M#1: E2M1X2 shape=288x8 layout=CUBE_N8 valid=261x3 repeat | -1 3 -1 | 0.5 -4 -2 | -2 -0.5 1 | -2 2 2 | -4 1 -3
  run: |
    BSTART.TGEMV E2M1X2; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 252, N#1: FP32 shape=16x4 layout=CUBE_M16 | -252 53.25 -89.5}}
- name: E2M1X2 by E4M3, 1 by 19 by 131, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=16x144 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | -2 1.5 2 3 4 0.5 1
      M#1: E4M3 shape=144x24 layout=CUBE_N8 pe_mask=1110 valid=131x19 repeat
       | -1.75 -0.5 3 2.5 -1.75 3.5 -1.25
       | 2.5 -1.25 3 -0.5 -3 -2 0.5
       | 0.75 1.5 0.75 -1.25 -2 -3.5 2.5
       | -0.75 0.75 1.25 1.5 3.5 -2 2.5
       | -1.5 2 -0.5 3 -1.5 3.5 -1.75
  run: |
    BSTART.TGEMV E2M1X2; B.DATR E4M3, Zero; B.FPATR Group16, GroupMax; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1110, ->N<2KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 | 282.875 282.875
      N#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1110 valid=1x19 repeat | -36.375 94 282.875 207.75 -157 -14.25 96.375
- name: U8 by U8, 1 by 37 by 16, mask 0001
  given:
    tiles:
      U#1: U8 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 54 25 46 10 22 17 49
      M#1: U8 shape=16x40 layout=CUBE_N8 pe_mask=0001 valid=16x37 repeat
       | 8 25 55 58 49 9 34
       | 28 24 40 10 47 17 36
       | 14 5 43 22 35 11 16
       | 18 38 52 57 13 33 45
       | 4 19 44 30 42 27 39
  run: BSTART.TGEMV U8; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 16; B.IOT U#1, M#1, mask=0001, ->N<4KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=0001 | 24437 20017, N#1: U32 shape=16x38 layout=CUBE_M16 pe_mask=0001 valid=1x37 repeat | 7174 11049 24437 18130 20017 9939 17470}}
- name: S8 by S16, 1 by 19 by 2, mask 1111
  tags: [numeric-profile]
  given: {tiles: {U#1: S8 shape=32x4 layout=CUBE_M32 | 35 44, M#1: S16 shape=8x24 layout=CUBE_N8 valid=2x19 repeat | 37 26 -27 25 33 31 54 | 57 -22 46 -49 11 48 41}}
  run: BSTART.TGEMV S8; B.DATR S16, Zero; B.FPATR RowMax; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 3803, N#1: S32 shape=32x19 layout=CUBE_M32 valid=1x19 repeat | 3803 -58 1079 -1281 1639 3197 3694}}
- name: HiF8 by HiF8, 1 by 19 by 2, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 3.5 -3
      M#1: HiF8 shape=16x24 layout=CUBE_N8 pe_mask=0010 valid=2x19 repeat
       | -2 -1.25 -0.5 -3 -0.5 -1.75 2.5
       | 1.75 1.25 -3 1.5 -0.75 -1.5 -2
      N#1: FP32 pe_mask=0010 | 2.5
  run: |
    BSTART.TGEMV HiF8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<2KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -12.25 -8.125 7.25 -15 0.5 -1.625 14.75, U#2: FP32 pe_mask=0010 | 14.75}}
- name: TF32 by E1M2X2, 1 by 11 by 2, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: TF32 shape=32x2 layout=CUBE_M32 pe_mask=0010 | 2.5 -0.75
      M#1: E1M2X2 shape=32x16 layout=CUBE_N8 pe_mask=0010 valid=2x11 repeat
       | -0.5 -1.75 -1.5 1.75 -1.5 1.75 -1.75
       | -1.75 -1.75 0.75 -1.25 -1.25 0.5 -0.75
      N#1: FP32 pe_mask=0010 | 3
  run: |
    BSTART.TGEMV TF32; B.DATR E1M2X2, Zero; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<2KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=0010 | 0.0625 -3.0625 -4.3125 5.3125 -2.8125 4 -3.8125 0.0625 -3.0625 -4.3125 5.3125
      U#2: FP32 pe_mask=0010 | 5.3125
      M#2: FP32 pe_mask=0010 | 5.3125 5.3125
