id: AVS-TILE-TGEMV-BIAS-SIZES-001
summary: "TGEMV_BIAS: large products"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: S16 by S16, 1 by 261 by 3, mask 1111
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: S16 shape=16x4 layout=CUBE_M16 | 34 -36 -42
      M#1: S16 shape=8x264 layout=CUBE_N8 valid=3x261 repeat
       | 39 -54 -7 -31 -56 -59 -30
       | -58 21 6 52 11 -4 35
       | 57 42 -55 34 -25 -29 3
      N#1: S32 valid=1x261 repeat | -8 -23 4 22 -36 16 -39
  run: |
    BSTART.TGEMV.BIAS S16; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<32KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x262 layout=CUBE_M16 valid=1x261 repeat | 1012 -4379 1860 -4332 -1286 -628 -2445, U#2: S32 | 1860, M#2: S32 | 1860*4}}
- name: E2M3 by FP32, 1 by 131 by 4, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 1.25 3.5 2 -0.5
      M#1: FP32 shape=4x136 layout=CUBE_N8 pe_mask=1110 valid=4x131 repeat
       | -1.75 3 -0.75 -3 -2.5 -2.5 -3.5
       | -1.5 -0.5 0.75 2.5 3.5 -3 -2
       | -3.5 2 1.5 -1.25 1.25 2 1.5
       | -0.75 -1.5 2 -1.25 0.5 -1.75 -0.75
      N#1: FP32 pe_mask=1110 valid=1x131 repeat | -1.75 3 -2.5 -3.5 0.75 1.25 -1.5
  run: |
    BSTART.TGEMV.BIAS E2M3; B.DATR FP32, Zero; B.FPATR Group128, GroupMax; C.B.DIMI 1, 131, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<16KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | 0xc17d0000 9.75 1.1875 -0.375 12.125 -7.5 -9.5
      U#2: FP32 pe_mask=1110 | 12.125 12.125
- name: E2M1X2 by E5M2, 1 by 128 by 2, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=1100 | -3
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -1 -3
      M#1: E5M2 shape=16x128 layout=CUBE_N8 pe_mask=1100 valid=2x128 repeat
       | 1.5 -3.5 -3 0.5 2 -0.75 -1.75
       | 1.25 -1.25 -2.5 2 2.5 -3 0.75
      N#1: FP32 pe_mask=1100 valid=1x128 repeat | -2.5 1.5 3.5 -0.5 2 1.25 -1.75
  run: |
    BSTART.TGEMV.BIAS E2M1X2; B.DATR E5M2, Zero; B.FPATR Group112, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 128, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<8KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | -7.75 8.75 14 -7 -7.5 11 -2.25
      M#2: FP32 pe_mask=1100 | 14
      N#2: FP32 pe_mask=1100 | 14 14
- name: U4X2 by U4X2, 1 by 131 by 2, mask 1000
  given:
    tiles:
      U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 9 12
      M#1: U4X2 shape=32x136 layout=CUBE_N8 pe_mask=1000 valid=2x131 repeat | 8 9 13 6 2 7 4 | 12 11 7 2 3 13 4
      N#1: U32 pe_mask=1000 valid=1x131 repeat | 52 38 50 15 25 56 3
  run: |
    BSTART.TGEMV.BIAS U4X2; B.FPATR Group96, GroupMax; C.B.DIMI 1, 131, 2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<16KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x132 layout=CUBE_M16 pe_mask=1000 valid=1x131 repeat | 268 251 251 93 79 275 87, U#2: U32 pe_mask=1000 | 275 275}}
- name: S16 by S8, 1 by 67 by 19, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 46 55 18 29 32 -2 50
      M#1: S8 shape=32x72 layout=CUBE_N8 valid=19x67 repeat
       | 7 -25 48 33 54 44 14
       | 55 12 -47 -30 -18 4 16
       | -32 -41 59 -20 5 2 -51
       | -10 26 -24 -52 15 -50 58
       | 29 34 37 -43 17 45 21
      N#1: S32 valid=1x67 repeat | -34 -21 43 44 -17 29 -56
  run: |
    BSTART.TGEMV.BIAS S16; B.DATR S8, Zero; B.FPATR Group64, GroupMax, MaxAbs; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<8KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x68 layout=CUBE_M16 valid=1x67 repeat | 7599 2488 3839 -14962 8682 2483 11219, U#2: S32 | 14962 14962}}
- name: U4X2 by U4X2, 1 by 64 by 37, mask 1000
  given:
    tiles:
      U#1: U4X2 shape=16x48 layout=CUBE_M16 pe_mask=1000 valid=1x37 repeat | 7 8 3 12 5 11 10
      M#1: U4X2 shape=64x64 layout=CUBE_N8 pe_mask=1000 valid=37x64 repeat
       | 7 13 14 8 6 7 6
       | 6 3 11 14 13 11 2
       | 9 4 12 10 9 14 10
       | 2 10 7 4 8 9 3
       | 4 5 8 5 12 3 11
      N#1: U32 pe_mask=1000 valid=1x64 repeat | 39 52 54 28 53 15 14
  run: |
    BSTART.TGEMV.BIAS U4X2; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 1, 64, 37; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<4KB>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x64 layout=CUBE_M16 pe_mask=1000 valid=1x64 repeat | 1704 2127 3152 2492 2887 2616 1864, U#2: U32 pe_mask=1000 | 3152 3152}}
- name: S4X2 by S4X2, 1 by 4 by 256, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S32 pe_mask=1100 | 43
      U#1: S4X2 shape=16x256 layout=CUBE_M16 pe_mask=1100 valid=1x256 repeat | 4 4 5 6 -3 3 -5
      M#1: S4X2 shape=256x8 layout=CUBE_N8 pe_mask=1100 valid=256x4 repeat | -3 2 -5 -3 | 4 4 6 3 | -4 6 -6 -4 | -3 5 5 -6 | 2 -2 -2 -5
      N#1: S32 pe_mask=1100 | 39 15 46 -18
  run: |
    BSTART.TGEMV.BIAS S4X2; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 4; B.DIM zero, 0x100, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<256B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -458 1607 -229 -1636, M#2: S32 pe_mask=1100 | 1636}}
- name: U4X2 by U4X2, 1 by 3 by 261, mask 1100
  given:
    tiles:
      U#1: U4X2 shape=16x272 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 10 7 13 12 2 9 14
      M#1: U4X2 shape=288x8 layout=CUBE_N8 pe_mask=1100 valid=261x3 repeat | 10 8 3 | 10 4 7 | 2 13 6 | 6 12 8 | 14 7 5
      N#1: U32 pe_mask=1100 | 54 47 50
  run: |
    BSTART.TGEMV.BIAS U4X2; B.FPATR RowMax; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<256B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 20974 22066 14507, U#2: U32 pe_mask=1100 | 22066}}
- name: TF32 by E3M2, 1 by 37 by 19, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 pe_mask=1110 | -1.5
      U#1: TF32 shape=16x20 layout=CUBE_M16 pe_mask=1110 valid=1x19 repeat | -2.5 2 -0.75 0.5 -1.5 -1.25 -1.75
      M#1: E3M2 shape=32x40 layout=CUBE_N8 pe_mask=1110 valid=19x37 repeat
       | -1.75 1.25 -3.5 1.25 -3.5 -2.5 1.25
       | 2.5 0.5 2 3 -2.5 2 1.5
       | -3 -1.5 0.5 1.5 0.75 2 -0.75
       | 3.5 -0.75 1.5 3.5 -2.5 1.25 -2
       | 1.75 -0.5 -1.75 0.75 0.5 -3 3
      N#1: FP32 pe_mask=1110 valid=1x37 repeat | -3.5 -1.75 0.75 -0.5 3 1.5 -2.5
  run: |
    BSTART.TGEMV.BIAS TF32; B.DATR E3M2, Zero; B.FPATR Group32, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 37, 19; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<4KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1110 valid=1x37 repeat | -5.25 4.625 6.3125 -20.25 8.875 5.9375 0xc1868000
      M#2: FP32 pe_mask=1110 | 8.875
      N#2: FP32 pe_mask=1110 | 8.875 8.875
- name: U8 by U4X2, 1 by 19 by 67, mask 1111
  given:
    tiles:
      T#1: U32 | 56
      U#1: U8 shape=32x68 layout=CUBE_M32 valid=1x67 repeat | 26 25 6 52 37 43 16
      M#1: U4X2 shape=96x24 layout=CUBE_N8 valid=67x19 repeat
       | 5 11 7 12 11 6 5
       | 5 10 9 13 13 14 3
       | 11 8 2 9 3 9 14
       | 7 3 14 4 10 4 7
       | 13 4 8 2 8 12 6
      N#1: U32 valid=1x19 repeat | 25 52 39 44 54 53 56
  run: |
    BSTART.TGEMV.BIAS U8; B.DATR U4X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 67; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<4KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: U32 shape=32x19 layout=CUBE_M32 valid=1x19 repeat | 15919 14323 15635 15907 17835 17806 13491, M#2: U32 | 17835}}
- name: E4M3 by HiF8, 1 by 19 by 3, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -0.5 -1.5 2.5
      M#1: HiF8 shape=16x24 layout=CUBE_N8 pe_mask=0010 valid=3x19 repeat
       | -0.5 -1.5 -3.5 -3.5 2.5 -2 3
       | -3 -1.25 0.75 0.75 -1.25 1.75 1.5
       | -3.5 2.5 -2 -0.5 1.75 0.5 1.5
      N#1: FP32 pe_mask=0010 valid=1x19 repeat | -3.5 -2 3 0.75 -0.5 1.25 1.75
  run: |
    BSTART.TGEMV.BIAS E4M3; B.DATR HiF8, Zero; B.FPATR RowMax; C.B.DIMI 1, 19, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<2KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -7.5 6.875 -1.375 0.125 4.5 0.875 1.75, U#2: FP32 pe_mask=0010 | 6.875}}
- name: U16 by U16, 1 by 19 by 2, mask 1100
  given:
    tiles:
      T#1: U32 pe_mask=1100 | 24
      U#1: U16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 23 3
      M#1: U16 shape=8x24 layout=CUBE_N8 pe_mask=1100 valid=2x19 repeat | 46 14 32 5 48 18 34 | 25 20 10 6 11 55 54
      N#1: U32 pe_mask=1100 valid=1x19 repeat | 47 36 25 6 55 43 9
  run: |
    BSTART.TGEMV.BIAS U16; B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<2KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: U32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | 1180 418 791 139 1192 622 953
      M#2: U32 pe_mask=1100 | 1192
      N#2: U32 pe_mask=1100 | 1192 1192
- name: S16 by S16, 1 by 11 by 2, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=32x2 layout=CUBE_M32 pe_mask=0100 | 28 12
      M#1: S16 shape=8x16 layout=CUBE_N8 pe_mask=0100 valid=2x11 repeat | -32 28 -52 -54 37 41 -38 | -2 -20 4 5 -40 -44 45
      N#1: S32 pe_mask=0100 | -30 19 54 17 31 -52 11 -30 19 54 17
  run: |
    BSTART.TGEMV.BIAS S16; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<2KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=32x11 layout=CUBE_M32 pe_mask=0100 | -950 563 -1354 -1435 587 568 -513 -950 563 -1354 -1435
      U#2: S32 pe_mask=0100 | 1435
      M#2: S32 pe_mask=0100 | 1435 1435
