id: AVS-TILE-TGEMV-MX-ACC-SIZES-001
summary: "TGEMV_MX_ACC: large products"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E5M2 by FP16, 1 by 261 by 3, mask 0001
  tags: [tile-capacity]
  given:
    tiles:
      T#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=0001 valid=3x261 repeat
       | 3 -0.5 -3 -2.5 -0.75 -3 -1.75
       | -2 -1.25 -1.5 1.75 -0.75 -0.75 1.25
       | 1.25 3.5 -1.5 0.5 2 -1.75 3.5
      U#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0001 valid=1x261 repeat | 1.75 -1.5 -1.25 -0.75 3 -3.5 2.5
      U#2: FP32 pe_mask=0001 | 1.75
      M#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 1.75 1.5 -1.25
      N#1: E8M0 pe_mask=0001 | 8
  run: |
    BSTART.TGEMVMX.ACC E5M2; B.DATR FP16, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, ->M<32KB>; B.IOT mask=0001, ->N<128B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0001 | 58.5*4
      M#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0001 valid=1x261 repeat | 7.25 -58.5 -46.25 -19.75 -36.5 -37 -42
      N#2: FP32 pe_mask=0001 | 58.5
- name: E2M1X2 by E2M1X2, 1 by 131 by 5, mask 1000
  given:
    tiles:
      T#1: E2M1X2 shape=32x136 layout=CUBE_N8 pe_mask=1000 valid=5x131 repeat
       | -2 1 -1.5 3 1.5 4 1
       | -2 -1 -3 2 -1 2 2
       | 0.5 4 -0.5 0.5 2 -2 -2
       | -4 -2 -3 1 0.5 1.5 -3
       | 1.5 2 2 4 -1 1 2
      U#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1000 valid=1x131 repeat | -1.75 -0.5 1.25 -3 -2 -0.75 2.5
      U#2: E8M0 pe_mask=1000 valid=1x131 repeat | 16 0.5 0.25 1 0.125 4 8
      M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | -3 2 2 -1 -2
      N#1: E8M0 pe_mask=1000 | 16
  run: |
    BSTART.TGEMVMX.ACC E2M1X2; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 1, 131, 5; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, ->M<16KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1000 valid=1x131 repeat | 1022.25 7.5 -12.75 -211 -4 -992.75 -509.5
      N#2: FP32 pe_mask=1000 | 1022.25 1022.25
- name: E2M1X2 by E1M2X2, 1 by 131 by 3, mask 0001
  given:
    tiles:
      T#1: E1M2X2 shape=32x136 layout=CUBE_N8 pe_mask=0001 valid=3x131 repeat
       | 1.75 1.75 -1.75 0.75 1.75 -1.75 -1.75
       | 1.5 0.75 1.75 1.75 1.25 -1.75 -1.5
       | 0.5 -1.75 0.5 -1.5 -1.25 1.75 1.75
      U#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 3.5 -2 -0.5 -1.5 1.25 -2.5 3
      U#2: E8M0 pe_mask=0001 valid=1x131 repeat | 0.5 16 0.125 8 4 1 2
      M#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 1.5 -2 2
      M#2: FP32 pe_mask=0001 | -3.5
      N#1: E8M0 pe_mask=0001 | 16
  run: |
    BSTART.TGEMVMX.ACC E2M1X2; B.DATR E1M2X2, Zero; B.FPATR Group128, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 131, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, M#2, mask=0001, ->N<16KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0001 | 127
      U#3: FP32 pe_mask=0001 | 127 -10.75
      N#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 8.5 -610 -10.75 -689.5 -150.75 67.5 127
- name: BF16 by E4M3, 1 by 128 by 3, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 valid=1x128 repeat | 16 8 0.25 2 1 0.125 0.5
      U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | 3 -0.5 1.75 -2 -3.5 -0.75 -1.5
      M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0.5 1.75 2
      N#1: E4M3 shape=16x128 layout=CUBE_N8 pe_mask=1100 valid=3x128 repeat
       | -1.5 1.25 1.75 0.5 -0.5 -3 2
       | 2 1.75 1.25 2.5 -1.5 0.75 0.75
       | 3.5 2.5 -0.75 1.75 -1.25 3 3
  run: |
    BSTART.TGEMVMX.ACC BF16; B.DATR E4M3, Zero; B.FPATR Group96, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 128, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<8KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | 159 69 0x40090000 14.25 -8.875 0xbcc00000 2.65625
      M#2: FP32 pe_mask=1100 | 159
      N#2: FP32 pe_mask=1100 | 159 159
- name: BF16 by BF16, 1 by 67 by 8, mask 1110
  given:
    tiles:
      T#1: FP32 pe_mask=1110 | -1.75
      U#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -2.5 -0.5 -3 -1.25 -3.5 -2 1.75
      M#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 3 -3.5 1.75 2 1.25 -2.5 0.75 3
      N#1: BF16 shape=8x72 layout=CUBE_N8 pe_mask=1110 valid=8x67 repeat
       | 1.5 -2.5 -1.25 -3.5 3.5 -0.5 -1.5
       | -1.25 3 1.5 -0.5 -2.5 -3.5 -3.5
       | -1.25 1.25 -2 -1.75 1.5 -3 -0.5
       | -0.75 -2 0.75 1.75 -3 2.5 0.5
       | -3 2 -0.75 -2 2.5 0.75 -1.75
  run: |
    BSTART.TGEMVMX.ACC BF16; B.FPATR Group64, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 67, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<8KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -9.5 -5.5625 0xc1858000 -8.9375 9.375 -0.9375 7.0625
      M#2: FP32 pe_mask=1110 | 9.375
      N#2: FP32 pe_mask=1110 | 9.375 -5.5625
- name: E5M2 by E4M3, 1 by 2 by 261, mask 1111
  given:
    tiles:
      T#1: E4M3 shape=272x8 layout=CUBE_N8 valid=261x2 repeat | 1.25 2.5 | -1.75 3 | -0.5 2 | -1.75 3.5 | -2.5 -1.5
      U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75 -1.25
      U#2: E8M0 valid=9x2 repeat | 8 1 | 0.25 0.5 | 16 2 | 4 0.125 | 8 1
      M#1: E5M2 shape=16x264 layout=CUBE_M16 valid=1x261 repeat | -0.75 2.5 3.5 1.5 2 0.5 1.75
      N#1: E8M0 | 8 4 16 0.25 0.125 1 0.5 8 4
  run: |
    BSTART.TGEMVMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR RowMax; C.B.DIMI 1, 2; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 0xc6c41fe8 0x45b77f00, N#2: FP32 | 0x45b77f00}}
- name: FP16 by FP16, 1 by 64 by 5, mask 0001
  given:
    tiles:
      T#1: FP32 pe_mask=0001 | -3.5
      U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=1x64 repeat | 2 -3.5 -1.25 -0.75 -1.75 -1.5 -0.5
      M#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 0.75 1.25 3.5 2 -1.5
      N#1: FP16 shape=8x64 layout=CUBE_N8 pe_mask=0001 valid=5x64 repeat
       | 3 2.5 -1.75 0.75 1.5 -0.75 3
       | 2 -1.5 -3.5 1.25 -3 3.5 3
       | 0.5 -1.5 3.5 -2 0.75 0.5 1.25
       | 1.5 -2.5 2.5 -1.25 -2 3.5 -1.25
       | 1.75 -2 0.75 0.5 2.5 -1.75 0.5
  run: |
    BSTART.TGEMVMX.ACC FP16; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 64, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, ->U<4KB>; B.IOT mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0001 valid=1x64 repeat | 8.875 -10.75 9.1875 -8.875 -9.5 13.6875 6.625
      M#2: FP32 pe_mask=0001 | 13.6875
      N#2: FP32 pe_mask=0001 | 13.6875 13.6875
- name: E1M2X2 by E4M3, 1 by 19 by 131, mask 0010
  given:
    tiles:
      T#1: E4M3 shape=144x24 layout=CUBE_N8 pe_mask=0010 valid=131x19 repeat
       | 3 -0.75 -1.25 0.5 -0.5 2.5 -1.5
       | -0.75 1.75 -0.5 0.75 -1.5 -1.25 2
       | -3 -2.5 -3.5 3 1.5 2.5 -3
       | -2 -1.75 -2 -1.75 -2.5 3.5 -1.25
       | 1.5 0.5 -0.75 1.75 -2 -3.5 3.5
      U#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=0010 valid=1x19 repeat | -1.75 -2 2.5 0.75 -1.25 1.5 3.5
      U#2: E8M0 pe_mask=0010 valid=5x19 repeat
       | 0.5 8 1 0.25 2 0.125 4
       | 16 0.5 8 1 0.25 2 0.125
       | 4 16 0.5 8 1 0.25 2
       | 0.125 4 16 0.5 8 1 0.25
       | 2 0.125 4 16 0.5 8 1
      M#1: E1M2X2 shape=32x136 layout=CUBE_M32 pe_mask=0010 valid=1x131 repeat | -1.5 1.75 -1.25 0.5 -1.75 1.75 -0.75
      N#1: E8M0 pe_mask=0010 | 2 0.125 16 0.5 1
  run: |
    BSTART.TGEMVMX.ACC E1M2X2; B.DATR E4M3, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, ->M<4KB>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=32x19 layout=CUBE_M32 pe_mask=0010 valid=1x19 repeat | 0xc3167700 0xc47e8700 130.875 0xc4573f00 0x43208f00 0xc2784000 0xc36266c0
      N#2: FP32 pe_mask=0010 | 0x447e8700
- name: FP16 by E1M2X2, 1 by 37 by 2, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 valid=1x37 repeat | 0.125 4 16 2 0.25 8 1
      U#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1100 valid=1x37 repeat | -0.75 1.25 -3.5 3 -0.5 2 1.75
      M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | -1.5 -0.5
      N#1: E1M2X2 shape=32x40 layout=CUBE_N8 pe_mask=1100 valid=2x37 repeat
       | -1.5 -1.75 -0.5 0.75 -1.75 -1.75 1.75
       | 0.5 1.75 -0.75 -1.75 1.75 1.5 1.25
  run: |
    BSTART.TGEMVMX.ACC FP16; B.DATR E1M2X2, Zero; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<4KB>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1100 valid=1x37 repeat | -0.5 8.25 14.5 2.5 -0.0625 17 -1.5, M#2: FP32 pe_mask=1100 | 17 17}}
- name: BF16 by E5M2, 1 by 19 by 1, mask 1000
  given:
    tiles:
      T#1: E8M0 pe_mask=1000 valid=1x19 repeat | 8 4 0.125 0.5 0.25 1 2
      U#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | -0.75 1.25 1.5 -0.5 3 2 -1.75
      U#2: FP32 pe_mask=1000 | -2.5
      M#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=1000 | 2.5
      N#1: E5M2 shape=16x24 layout=CUBE_N8 pe_mask=1000 valid=1x19 repeat | 1.75 -3.5 1.5 -0.75 -3 0.5 2.5
  run: |
    BSTART.TGEMVMX.ACC BF16; B.DATR E5M2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 1; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, ->M<4KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | 34.25 -33.75 1.96875 -1.4375 1.125 3.25 10.75, N#2: FP32 pe_mask=1000 | 34.25}}
- name: E4M3 by E2M1X2, 1 by 19 by 4, mask 0010
  given:
    tiles:
      T#1: E2M1X2 shape=32x24 layout=CUBE_N8 pe_mask=0010 valid=4x19 repeat
       | -1 -1 -1.5 1.5 -4 -2 2
       | 1.5 -2 2 -1 -2 -2 3
       | -1.5 -1 -1 -2 2 0.5 -2
       | -0.5 0.5 2 1 -4 -1 0.5
      U#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -1.25 2 3 -3.5 2.5 1.75 0.75
      U#2: E8M0 pe_mask=0010 valid=1x19 repeat | 2 0.125 0.5 0.25 8 4 1
      M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -2 1.5 -0.5 3.5
      N#1: E8M0 pe_mask=0010 | 2
  run: |
    BSTART.TGEMVMX.ACC E4M3; B.DATR E2M1X2, Zero; B.FPATR Group16, GroupMax; C.B.DIMI 1, 19, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, ->M<2KB>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | 11.75 2.3125 16.5 -3.5 -157.5 -20.25 7.25, N#2: FP32 pe_mask=0010 | 16.5 16.5}}
- name: BF16 by E4M3, 1 by 11 by 1, mask 1111
  given:
    tiles:
      T#1: E8M0 | 16 2 0.25 8 0.125 4 1 16 2 0.25 8
      U#1: FP32 shape=32x11 layout=CUBE_M32 | 0.5 -1.75 0.75 -3 -3.5 -2.5 1.5 0.5 -1.75 0.75 -3
      M#1: BF16 shape=32x2 layout=CUBE_M32 | -1.5
      N#1: E4M3 shape=16x16 layout=CUBE_N8 | -2.5 -1.5 1.25 1.75 2 0.75 -3 -2.5 -1.5 1.25 1.75
  run: |
    BSTART.TGEMVMX.ACC BF16; B.DATR E4M3, Zero; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 11, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<2KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=32x11 layout=CUBE_M32 | 60.5 2.75 0.28125 -24 -3.875 -7 6 60.5 2.75 0.28125 -24, M#2: FP32 | 60.5 24}}
