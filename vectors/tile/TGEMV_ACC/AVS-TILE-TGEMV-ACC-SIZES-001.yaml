id: AVS-TILE-TGEMV-ACC-SIZES-001
summary: "TGEMV_ACC: large products"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: U4X2 by U4X2, 1 by 261 by 2, mask 0010
  tags: [tile-capacity]
  given:
    tiles:
      U#1: U32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | 5 28 17 13 20 57 9
      M#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | 14 3
      N#1: U4X2 shape=32x264 layout=CUBE_N8 pe_mask=0010 valid=2x261 repeat | 12 2 10 13 14 5 2 | 11 6 4 11 14 7 7
  run: |
    BSTART.TGEMV.ACC U4X2; B.FPATR Group80, GroupMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<32KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | 206 74 169 228 258 148 58, U#2: U32 pe_mask=0010 | 258*4}}
- name: TF32 by E1M2X2, 1 by 131 by 2, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=1110 | -3.5
      U#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | 2 1.5 -3.5 0.75 -2.5 3 1.75
      M#1: TF32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -2.5 3.5
      N#1: E1M2X2 shape=32x136 layout=CUBE_N8 pe_mask=1110 valid=2x131 repeat
       | -0.5 -1.75 1.75 -0.75 0.5 -1.75 -1.25
       | -1.75 1.75 1.5 1.5 -1.75 1.75 1.75
  run: |
    BSTART.TGEMV.ACC TF32; B.DATR E1M2X2, Zero; B.FPATR Group128, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 131, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<16KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | -2.875 12 -2.625 7.875 -9.875 13.5 11
      M#2: FP32 pe_mask=1110 | 13.5
      N#2: FP32 pe_mask=1110 | 13.5 9.875
- name: S8 by S4X2, 1 by 128 by 16, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 11 -53 50 -27 -36 -29 41
      M#1: S8 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=1x16 repeat | -48 -15 10 52 51 -25 -4
      N#1: S4X2 shape=32x128 layout=CUBE_N8 pe_mask=0010 valid=16x128 repeat
       | 5 -4 -6 6 3 5 3
       | 5 5 -6 6 -6 4 2
       | -4 -3 -5 -3 5 -5 3
       | -6 -4 4 -4 4 2 -3
       | -6 -2 3 2 -2 -2 2
  run: |
    BSTART.TGEMV.ACC S8; B.DATR S4X2, Zero; B.FPATR Group112, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 128, 16; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<8KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | -33 282 560 32 -545 274 -265
      U#2: S32 pe_mask=0010 | 560
      M#2: S32 pe_mask=0010 | 560 560
- name: E1M2X2 by FP16, 1 by 128 by 2, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=0001 | 0.75
      U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 0.5 3 -1.25 -3.5 -1.5 1.75 -2.5
      M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | -1.5 -0.75
      N#1: FP16 shape=8x128 layout=CUBE_N8 pe_mask=0001 valid=2x128 repeat
       | -1.25 1.5 -0.75 2.5 1.75 -0.5 3.5
       | 2 0.5 -1.75 -2 -3 3 -3.5
  run: |
    BSTART.TGEMV.ACC E1M2X2; B.DATR FP16, Zero; B.FPATR Group96, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 128, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, ->U<8KB>; B.IOT mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 0.875 0.375 1.1875 -5.75 -1.875 0.25 -5.125
      M#2: FP32 pe_mask=0001 | 1.1875
      N#2: FP32 pe_mask=0001 | 1.1875 1.1875
- name: U16 by U4X2, 1 by 67 by 2, mask 1100
  given:
    tiles:
      U#1: U32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | 36 21 22 43 11 20 6
      M#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 10 14
      N#1: U4X2 shape=32x72 layout=CUBE_N8 pe_mask=1100 valid=2x67 repeat | 4 12 9 13 7 8 10 | 3 10 14 5 6 8 11
  run: |
    BSTART.TGEMV.ACC U16; B.DATR U4X2, Zero; B.FPATR Group64, GroupMax, MaxAbs; C.B.DIMI 1, 67, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<8KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | 118 281 308 243 165 212 260, U#2: U32 pe_mask=1100 | 308 308}}
- name: S4X2 by S16, 1 by 64 by 8, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S32 | 40
      U#1: S32 shape=32x64 layout=CUBE_M32 valid=1x64 repeat | 24 -59 30 -58 22 32 51
      M#1: S4X2 shape=32x8 layout=CUBE_M32 | -5 3 -6 4 2 -3 6 -5
      N#1: S16 shape=8x64 layout=CUBE_N8 valid=8x64 repeat
       | 13 20 38 21 -27 -8 -47
       | 18 28 -49 16 -59 22 -52
       | 55 25 26 40 24 -35 31
       | 45 -58 42 56 36 12 53
       | -32 -3 54 -15 -23 37 43
  run: |
    BSTART.TGEMV.ACC S4X2; B.DATR S16, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 64, 8; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<8KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: S32 shape=32x64 layout=CUBE_M32 valid=1x64 repeat | -407 -480 -725 -328 -459 801 -84, M#2: S32 | 801, N#2: S32 | 801 801}}
- name: E2M1X2 by E2M1X2, 1 by 8 by 261, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 3.5 1.5 -2 1.25 3 1.75 0.75 3.5
      M#1: E2M1X2 shape=16x272 layout=CUBE_M16 pe_mask=0100 valid=1x261 repeat | 0.5 -1 -1 -3 -1.5 2 4
      N#1: E2M1X2 shape=288x8 layout=CUBE_N8 pe_mask=0100 valid=261x8 repeat
       | -1 -1 0.5 -0.5 -0.5 0.5 -1
       | 1.5 -1.5 4 -1 4 -2 1
       | 1.5 2 2 -1 2 -2 4
       | 1 2 3 -2 -2 -3 -1
       | -4 2 -1.5 -3 -2 3 2
  run: |
    BSTART.TGEMV.ACC E2M1X2; B.FPATR RowMax; C.B.DIMI 1, 8; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<512B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 17.5 -0.25 9.25 5 16.75 -11 5.75 17.5, U#2: FP32 pe_mask=0100 | 17.5}}
- name: E5M2 by E1M2X2, 1 by 19 by 131, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=1000 | -3
      U#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | -1.25 -2 -3.5 0.75 -1.5 -3 2.5
      M#1: E5M2 shape=32x132 layout=CUBE_M32 pe_mask=1000 valid=1x131 repeat | 3 -1.5 3.5 -1.25 -2 0.75 -1.75
      N#1: E1M2X2 shape=160x24 layout=CUBE_N8 pe_mask=1000 valid=131x19 repeat
       | -1.75 -0.5 -1.5 1.75 1.5 -1.75 -1.75
       | -0.5 0.75 1.75 -1.75 0.5 -1.5 -1.75
       | 1.75 1.75 1.5 -1.25 1.75 -1.75 -1.75
       | 1.75 1.75 1.75 -1.25 -0.75 -1.75 1.75
       | 0.75 -1.75 -1.25 -1.75 1.75 0.75 1.25
  run: |
    BSTART.TGEMV.ACC E5M2; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<4KB>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | 13.0625 0.4375 4.375 0xc1c58000 22.8125 0xc1530000 -8.0625
      M#2: FP32 pe_mask=1000 | 24.6875
- name: S8 by S4X2, 1 by 37 by 67, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 shape=16x38 layout=CUBE_M16 valid=1x37 repeat | 26 27 53 32 19 -10 -48
      M#1: S8 shape=16x72 layout=CUBE_M16 valid=1x67 repeat | -40 -42 -43 -47 57 32 4
      N#1: S4X2 shape=96x40 layout=CUBE_N8 valid=67x37 repeat
       | -6 -3 4 -4 -3 -5 5
       | 5 -6 -3 -5 5 -2 3
       | -3 5 2 -6 4 -4 5
       | -6 4 2 -6 -2 -2 -4
       | 2 -3 -6 -4 6 -2 -3
  run: |
    BSTART.TGEMV.ACC S8; B.DATR S4X2, Zero; B.FPATR Group32, RowMax, GroupMax; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<4KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x38 layout=CUBE_M16 valid=1x37 repeat | 1645 100 57 4532 -1749 2660 -1141, U#2: S32 | 4532, M#2: S32 | 4532 2660}}
- name: U4X2 by U4X2, 1 by 19 by 2, mask 0100
  given:
    tiles:
      U#1: U32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | 38 19 28 56 39 5 33
      M#1: U4X2 shape=32x8 layout=CUBE_M32 pe_mask=0100 | 14 8
      N#1: U4X2 shape=32x24 layout=CUBE_N8 pe_mask=0100 valid=2x19 repeat | 5 12 8 4 11 11 13 | 14 13 7 10 10 3 8
  run: |
    BSTART.TGEMV.ACC U4X2; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | 220 291 196 192 273 183 279, U#2: U32 pe_mask=0100 | 291}}
- name: HiF8 by E5M2, 1 by 19 by 2, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | -3 2.5 -1.75 -1.25 -1.5 0.75 2
      M#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -1.25 2.5
      N#1: E5M2 shape=16x24 layout=CUBE_N8 pe_mask=1100 valid=2x19 repeat
       | 0.75 1.75 3.5 -2.5 -0.75 2.5 -3.5
       | -1.75 3 0.5 3 2 1.5 1.25
  run: |
    BSTART.TGEMV.ACC HiF8; B.DATR E5M2, Zero; B.FPATR Group16, RowMax, GroupMax; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<2KB>; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | -8.3125 7.8125 -4.875 9.375 4.4375 1.375 9.5
      U#2: FP32 pe_mask=1100 | 9.5
      M#2: FP32 pe_mask=1100 | 9.5 9.375
- name: FP16 by HiF8, 1 by 11 by 2, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1000 | 3.5 3 -2 -1.75 -0.75 -1.25 -1.5 3.5 3 -2 -1.75
      M#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=1000 | -0.5 -1.25
      N#1: HiF8 shape=16x16 layout=CUBE_N8 pe_mask=1000 valid=2x11 repeat
       | 1.5 -3 -1.75 2 -0.75 2.5 1.75
       | -0.75 1.25 -3.5 0.5 1.5 3 1.25
  run: |
    BSTART.TGEMV.ACC FP16; B.DATR HiF8, Zero; B.FPATR Group8, GroupMax; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<2KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1000 | 3.6875 2.9375 3.25 -3.375 -2.25 -6.25 -3.9375 3.6875 2.9375 3.25 -3.375
      U#2: FP32 pe_mask=1000 | 3.6875 3.25
