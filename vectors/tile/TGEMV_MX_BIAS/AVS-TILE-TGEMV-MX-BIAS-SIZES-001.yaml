id: AVS-TILE-TGEMV-MX-BIAS-SIZES-001
summary: "TGEMV_MX_BIAS: large products"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E5M2 by E2M1X2, 1 by 261 by 2, mask 1110
  tags: [tile-capacity]
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 valid=1x261 repeat | 8 1 16 0.25 4 2 0.125
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -2 3
      U#2: FP32 pe_mask=1110 valid=1x261 repeat | 1.25 0.5 -1.5 -2.5 3.5 -3 -2
      M#1: E8M0 pe_mask=1110 | 1
      N#1: E2M1X2 shape=32x264 layout=CUBE_N8 pe_mask=1110 valid=2x261 repeat | -2 -3 -3 0.5 -2 -4 2 | -2 -1 -1 0.5 -2 -1 1.5
  run: |
    BSTART.TGEMVMX.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, ->M<32KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=1110 | 46.5*4
      M#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1110 valid=1x261 repeat | -14.75 3.5 46.5 -2.375 -4.5 7 -1.9375
      N#2: FP32 pe_mask=1110 | 46.5
- name: BF16 by E1M2X2, 1 by 131 by 5, mask 0001
  given:
    tiles:
      T#1: FP32 pe_mask=0001 valid=1x131 repeat | -1.5 -3 2.5 -3.5 -2 -1.25 -0.75
      U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -0.75 1.5 2.5 2 -3
      M#1: E1M2X2 shape=32x136 layout=CUBE_N8 pe_mask=0001 valid=5x131 repeat
       | 1.75 -1.75 -1.75 -1.25 0.5 0.75 1.75
       | -1.75 0.5 -1.75 -1.75 1.5 0.75 -0.5
       | 1.75 1.75 1.25 -1.75 1.75 -1.75 -1.75
       | -0.75 -1.75 0.75 1.75 -0.5 -1.75 1.5
       | -1.75 -1.75 1.75 -1.75 -1.5 1.25 1.25
      N#1: E8M0 pe_mask=0001 valid=1x131 repeat | 8 0.5 4 2 16 0.25 1
  run: |
    BSTART.TGEMVMX.BIAS BF16; B.DATR E1M2X2, Zero; B.FPATR Group128, RowMax, GroupMax; C.B.DIMI 1, 131, 5; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, ->U<16KB>; B.IOT mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 32 1.09375 -5.25 1.875 154 0xc0808000 -7.9375
      M#2: FP32 pe_mask=0001 | 154
      N#2: FP32 pe_mask=0001 | 154 154
- name: E4M3 by E4M3, 1 by 128 by 3, mask 0010
  given:
    tiles:
      T#1: E8M0 pe_mask=0010 valid=1x128 repeat | 2 0.25 0.5 1 0.125 8 4
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -0.75 -0.5 1.25
      U#2: FP32 pe_mask=0010 valid=1x128 repeat | -3.5 -1.75 -2 0.75 -0.5 3 2.5
      M#1: E8M0 pe_mask=0010 | 8
      M#2: FP32 pe_mask=0010 | 3
      N#1: E4M3 shape=16x128 layout=CUBE_N8 pe_mask=0010 valid=3x128 repeat
       | -3 0.75 -1.75 1.5 -2.5 2.5 -3.5
       | -0.5 0.75 -3 -1.25 -2 -3.5 0.75
       | 2 0.5 -1.25 3 2 -1.5 -1.75
  run: |
    BSTART.TGEMVMX.BIAS E4M3; B.FPATR Group112, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 128, 3; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, M#2, mask=0010, ->N<8KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0010 | 76.5
      U#3: FP32 pe_mask=0010 | 76.5 76.5
      N#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 76.5 -2.375 3 26.75 4.875 -125 4.5
- name: E2M1X2 by E1M2X2, 1 by 128 by 19, mask 1000
  given:
    tiles:
      T#1: E8M0 pe_mask=1000 valid=1x128 repeat | 1 8 0.125 0.25 16 4 2
      U#1: E2M1X2 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | 0.5 1 2 2 -3 -1 2
      U#2: FP32 pe_mask=1000 valid=1x128 repeat | -1.75 -0.75 3 1.5 3.5 1.25 -2
      M#1: E8M0 pe_mask=1000 | 1
      N#1: E1M2X2 shape=32x128 layout=CUBE_N8 pe_mask=1000 valid=19x128 repeat
       | 0.5 1.75 -1.5 1.75 1.75 -1.75 -1.25
       | 1.75 1.5 -1.75 0.75 -0.5 -1.5 -1.75
       | 1.75 0.5 1.75 -1.75 -1.75 -0.75 1.75
       | 0.75 0.75 1.25 1.75 -1.75 0.5 1.75
       | 1.75 -1.5 -1.75 -1.75 1.75 -1.25 1.75
  run: |
    BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR Group96, GroupMax, MaxAbs; C.B.DIMI 1, 128, 19; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000; B.IOT U#2, mask=1000, ->M<8KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=1x128 repeat | 9.75 90.25 3.28125 2.53125 -110.5 -32.25 2.25
      N#2: FP32 pe_mask=1000 | 110.5 110.5
- name: BF16 by E2M1X2, 1 by 67 by 4, mask 1111
  given:
    tiles:
      T#1: FP32 valid=1x67 repeat | 1.25 2 2.5 -3.5 -1.5 -3 -0.75
      U#1: BF16 shape=16x4 layout=CUBE_M16 | -0.5 -2.5 1.5 -3
      M#1: E2M1X2 shape=32x72 layout=CUBE_N8 valid=4x67 repeat
       | 2 -1.5 1 -1 -2 2 1
       | -2 2 1 1 1.5 -0.5 1
       | -2 1.5 1.5 -4 3 3 3
       | 0.5 4 2 -1 4 3 -2
      N#1: E8M0 valid=1x67 repeat | 0.125 0.25 0.5 16 4 8 1
  run: |
    BSTART.TGEMVMX.BIAS BF16; B.DATR E2M1X2, Zero; B.FPATR Group64, GroupMax; C.B.DIMI 1, 67, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x68 layout=CUBE_M16 valid=1x67 repeat | 1.1875 -1.5 -0.875 -83.5 -42.5 -37 6.75, M#2: FP32 | 6.75 -0.875}}
- name: E1M2X2 by E5M2, 1 by 64 by 4, mask 1110
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 valid=1x64 repeat | 8 2 0.25 1 4 16 0.5
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -1.5 0.75 -1.75 1.75
      U#2: FP32 pe_mask=1110 valid=1x64 repeat | -2.5 3 1.25 -2 1.75 0.5 0.75
      M#1: E8M0 pe_mask=1110 | 0.125
      M#2: FP32 pe_mask=1110 | 0.75
      N#1: E5M2 shape=16x64 layout=CUBE_N8 pe_mask=1110 valid=4x64 repeat
       | -1.5 2 -2.5 -1.75 3 -1.25 -2.5
       | 3 1.75 -1.5 -3 0.75 3.5 1.25
       | -0.75 -1.25 0.5 -1.5 -3.5 0.75 -2.5
       | -3.5 -2 -1.75 -2 1.5 2.5 2
  run: |
    BSTART.TGEMVMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 64, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, M#2, mask=1110, ->N<4KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=1110 | 15.625
      U#3: FP32 pe_mask=1110 | 15.625 15.625
      N#2: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=1x64 repeat | -2.8125 2.25 0x3f9ac000 -2.0625 4.15625 15.625 0x3fc48000
- name: E2M1X2 by E4M3, 1 by 8 by 261, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 valid=9x8 repeat
       | 16 8 4 0.25 1 0.125 2
       | 0.5 16 8 4 0.25 1 0.125
       | 2 0.5 16 8 4 0.25 1
       | 0.125 2 0.5 16 8 4 0.25
       | 1 0.125 2 0.5 16 8 4
      U#1: E2M1X2 shape=16x272 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 4 0.5 -3 -1 -2 -2 1.5
      U#2: FP32 pe_mask=1100 | -3.5 -2.5 1.75 -0.75 0.5 -1.25 1.5 -3.5
      M#1: E8M0 pe_mask=1100 | 0.5 16 8 0.125 2 4 1 0.5 16
      N#1: E4M3 shape=272x8 layout=CUBE_N8 pe_mask=1100 valid=261x8 repeat
       | 1.25 -3 0.5 -0.75 -2.5 -2 -0.5
       | -0.75 1.5 -0.75 2 -1.25 1.75 -0.5
       | -3.5 -3 1.75 1.75 -1.25 -1.75 -0.75
       | -3.5 -3.5 -2 2.5 -2.5 3.5 -3
       | -0.5 1.5 -2.5 -1.5 1.5 -3 -1.25
  run: |
    BSTART.TGEMVMX.BIAS E2M1X2; B.DATR E4M3, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 8; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, ->M<512B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 0x4457d980 0x44e3a200 0x4515ba80 0xc5821740 2206 0xc3ef7c00 0x43ac8f00 0x4457d980
      N#2: FP32 pe_mask=1100 | 0x45821740
- name: FP16 by FP16, 1 by 19 by 131, mask 1000
  given:
    tiles:
      T#1: FP32 pe_mask=1000 | -1.5
      U#1: FP16 shape=32x132 layout=CUBE_M32 pe_mask=1000 valid=1x131 repeat | -0.5 -3.5 0.75 -1.75 -2 -3 1.25
      M#1: FP16 shape=136x24 layout=CUBE_N8 pe_mask=1000 valid=131x19 repeat
       | -0.5 3 -2 -3.5 0.5 -0.5 -2.5
       | -1.75 1.25 2.5 1.5 -3 -3.5 1.5
       | -3 -1.75 1.25 2 3.5 -1.25 2
       | 2 -1.75 -1.5 2.5 1.25 -0.75 -2.5
       | -3.5 0.5 -1.5 0.75 0.75 1.75 -3
      N#1: FP32 pe_mask=1000 valid=1x19 repeat | 1.75 1.25 2.5 -0.75 3.5 2 -0.5
  run: |
    BSTART.TGEMVMX.BIAS FP16; B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<4KB>; B.IOT mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1000 valid=1x19 repeat | 0x4362f000 -45.125 51.9375 0xc2b9a000 0xc2d6e000 134.875 152
      M#2: FP32 pe_mask=1000 | 0x4362f000
      N#2: FP32 pe_mask=1000 | 0x4362f000 0x42d6e000
- name: FP16 by E2M1X2, 1 by 37 by 2, mask 0100
  given:
    tiles:
      T#1: FP32 pe_mask=0100 valid=1x37 repeat | 1.75 3 2.5 -3.5 -0.75 1.5 1.25
      U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 1.75 2
      M#1: E2M1X2 shape=32x40 layout=CUBE_N8 pe_mask=0100 valid=2x37 repeat | 2 -3 1 1.5 -1 3 2 | 1 4 4 2 -0.5 2 2
      N#1: E8M0 pe_mask=0100 valid=1x37 repeat | 2 1 8 0.125 4 0.5 0.25
  run: |
    BSTART.TGEMVMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR Group32, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 37, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<4KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | 12.75 5.75 80.5 0xc02b0000 -11.75 6.125 3.125
      M#2: FP32 pe_mask=0100 | 80.5
      N#2: FP32 pe_mask=0100 | 80.5 12.75
- name: E1M2X2 by BF16, 1 by 19 by 1, mask 1111
  given:
    tiles:
      T#1: FP32 valid=1x19 repeat | -2 0.5 -0.75 -1.75 1.25 3 2.5
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -0.5
      U#2: FP32 | 0.75
      M#1: E8M0 | 8
      N#1: BF16 shape=8x24 layout=CUBE_N8 valid=1x19 repeat | -1.25 -1.5 2 -1.75 -2.5 -0.5 -0.75
  run: |
    BSTART.TGEMVMX.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<2KB>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 3 6.5 -8.75 5.25 11.25 5 5.5, N#2: FP32 | 11.25}}
- name: E5M2 by E5M2, 1 by 19 by 2, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 valid=1x19 repeat | 16 4 0.25 1 8 0.5 2
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 0.5 -2.5
      U#2: FP32 pe_mask=1100 valid=1x19 repeat | -2 3 -3.5 -0.5 1.5 2.5 -1.75
      M#1: E8M0 pe_mask=1100 | 4
      N#1: E5M2 shape=16x24 layout=CUBE_N8 pe_mask=1100 valid=2x19 repeat
       | 0.75 0.5 -2.5 -1.25 -0.75 1.5 -1.75
       | -3.5 -2 2.5 3 -1.75 -2 -3.5
  run: |
    BSTART.TGEMVMX.BIAS E5M2; B.FPATR RowMax; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100; B.IOT U#2, mask=1100, ->M<2KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | 582 87 -11 -33 129.5 14 61.25, N#2: FP32 pe_mask=1100 | 582}}
- name: E5M2 by E2M1X2, 1 by 11 by 2, mask 1111
  given:
    tiles:
      T#1: E8M0 | 8 0.25 0.125 0.5 2 4 16 8 0.25 0.125 0.5
      U#1: E5M2 shape=32x4 layout=CUBE_M32 | 2.5 -2
      U#2: FP32 | 1.25 0.75 2 1.5 0.5 -3.5 -1.75 1.25 0.75 2 1.5
      M#1: E8M0 | 16
      M#2: FP32 | -3
      N#1: E2M1X2 shape=32x16 layout=CUBE_N8 valid=2x11 repeat | 1.5 2 -1.5 3 -0.5 -4 -0.5 | 1 4 2 2 -3 -1 2
  run: |
    BSTART.TGEMVMX.BIAS E5M2; B.DATR E2M1X2, Zero; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 11, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<2KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 | 1345.75
      U#3: FP32 | 1345.75 29.5
      N#2: FP32 shape=32x11 layout=CUBE_M32 | 225.25 -11.25 -13.5 29.5 152.5 -515.5 0xc4a83800 225.25 -11.25 -13.5 29.5
