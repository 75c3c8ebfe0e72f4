id: AVS-TILE-TGEMV-MX-SIZES-001
summary: "TGEMV_MX: large products"
instruction: TGEMV_MX
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E2M1X2 by BF16, 1 by 261 by 3, mask 1000
  tags: [tile-capacity]
  given:
    tiles:
      T#1: FP32 pe_mask=1000 | 3.5
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1000 | 4 2 -1
      M#1: E8M0 pe_mask=1000 | 4
      N#1: BF16 shape=8x264 layout=CUBE_N8 pe_mask=1000 valid=3x261 repeat
       | -2 -3 3 0.75 -1.5 -0.75 -1.5
       | -1.25 0.5 2 -2 2.5 0.5 1.75
       | 3.5 -1.75 0.75 2.5 -1.75 2.5 1.25
  run: |
    BSTART.TGEMVMX E2M1X2; B.DATR BF16, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<32KB>; B.IOT mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | -56 -37 61 -14 3 -18 -15
      M#2: FP32 pe_mask=1000 | 61
      N#2: FP32 pe_mask=1000 | 61*4
- name: E2M1X2 by BF16, 1 by 131 by 16, mask 0100
  given:
    tiles:
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | 1.5 0.5 -2 -3 2 -4 -2
      M#1: E8M0 pe_mask=0100 | 2
      N#1: BF16 shape=16x136 layout=CUBE_N8 pe_mask=0100 valid=16x131 repeat
       | -2.5 -1.25 2.5 0.5 3 -3.5 1.75
       | -1.75 3 -3.5 1.5 -0.5 2.5 2
       | 0.75 1.75 1.5 -1.25 -1.25 -0.75 1.5
       | -0.5 -2 2 -2 3 -1.25 -3.5
       | 2.5 1.75 3 -1.5 -0.75 -0.75 -3.5
  run: |
    BSTART.TGEMVMX E2M1X2; B.DATR BF16, Zero; B.FPATR Group128, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 131, 16; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<16KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | 28.5 23 -51 21.25 -48.5 53.25 -8
      U#2: FP32 pe_mask=0100 | 53.25
      M#2: FP32 pe_mask=0100 | 53.25 51
- name: E5M2 by FP16, 1 by 128 by 3, mask 0001
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 2 -1.5 1.25
      M#1: E8M0 pe_mask=0001 | 1
      N#1: FP16 shape=8x128 layout=CUBE_N8 pe_mask=0001 valid=3x128 repeat
       | 3.5 1.5 0.75 1.75 2.5 0.75 -2
       | 1.25 -1.5 -2 -1.75 3 2 0.5
       | 0.5 -3 0.75 1.75 1.25 2.5 3.5
  run: |
    BSTART.TGEMVMX E5M2; B.DATR FP16, Zero; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 1, 128, 3; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 5.75 1.5 5.4375 8.3125 2.0625 1.625 -0.375
      U#2: FP32 pe_mask=0001 | 8.3125 8.3125
- name: BF16 by E1M2X2, 1 by 128 by 5, mask 1110
  given:
    tiles:
      U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 1.75 1.5 0.5 3 -3.5
      M#1: E1M2X2 shape=32x128 layout=CUBE_N8 pe_mask=1110 valid=5x128 repeat
       | -1.75 1.75 1.75 -1.75 -1.75 -1.75 1.75
       | -0.75 1.5 -1.75 -1.75 0.5 -1.75 1.25
       | 0.5 1.75 1.25 1.75 1.5 1.5 0.5
       | -1.25 0.75 -1.75 -1.75 -1.75 1.75 1.25
       | 0.5 -1.5 -1.75 1.75 -0.75 -1.75 -1.75
      N#1: E8M0 pe_mask=1110 valid=1x128 repeat | 1 4 16 2 0.5 0.25 0.125
  run: |
    BSTART.TGEMVMX BF16; B.DATR E1M2X2, Zero; B.FPATR Group96, GroupMax; C.B.DIMI 1, 128, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<8KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=1x128 repeat | -9.4375 54.75 31 -32.375 0xc0060000 0x3fce0000 0x3ff10000
      U#2: FP32 pe_mask=1110 | 54.75 54.75
- name: BF16 by E2M1X2, 1 by 67 by 4, mask 0010
  given:
    tiles:
      T#1: FP32 pe_mask=0010 | -0.75
      U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 0.5 -2.5 -3 -0.75
      M#1: E2M1X2 shape=32x72 layout=CUBE_N8 pe_mask=0010 valid=4x67 repeat
       | -2 -1 2 0.5 2 -4 3
       | -2 3 3 2 1 1 -4
       | -2 1 -0.5 -2 0.5 1 1
       | 1 -1.5 0.5 1.5 -2 -1.5 2
      N#1: E8M0 pe_mask=0010 valid=1x67 repeat | 0.125 0.5 0.25 8 4 1 2
  run: |
    BSTART.TGEMVMX BF16; B.DATR E2M1X2, Zero; B.FPATR Group64, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 67, 4; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, ->U<8KB>; B.IOT mask=0010, ->M<128B>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | 1.15625 -4.9375 0xbfac0000 1 -6 -6.375 14
      M#2: FP32 pe_mask=0010 | 14
      N#2: FP32 pe_mask=0010 | 14 1
- name: BF16 by E5M2, 1 by 64 by 5, mask 1110
  given:
    tiles:
      U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.75 -1.75 -3 -1.25 3.5
      M#1: E5M2 shape=16x64 layout=CUBE_N8 pe_mask=1110 valid=5x64 repeat
       | -1.5 -0.5 -0.5 1.25 -1.25 -3 1.5
       | -1.75 -3 1.25 -1.75 3.5 0.75 0.5
       | -2 -1.75 -0.75 2 -0.75 -3 -0.5
       | -2 -1.75 2.5 -2.5 -2 0.75 -1.5
       | -3 2.5 -3.5 -1.25 3.5 1.5 -2.5
      N#1: E8M0 pe_mask=1110 valid=1x64 repeat | 2 0.25 4 0.5 0.125 1 16
  run: |
    BSTART.TGEMVMX BF16; B.DATR E5M2, Zero; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 1, 64, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<4KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=1x64 repeat | 4.375 0x40ae8000 -59.75 -2.5625 0x3fbd0000 14.25 -118
      U#2: FP32 pe_mask=1110 | 118 118
- name: E2M1X2 by E5M2, 1 by 3 by 261, mask 0100
  given:
    tiles:
      T#1: E8M0 pe_mask=0100 valid=9x3 repeat | 0.25 0.125 1 | 2 8 0.5 | 16 4 0.25 | 0.125 1 2 | 8 0.5 16
      U#1: E2M1X2 shape=16x272 layout=CUBE_M16 pe_mask=0100 valid=1x261 repeat | 2 -2 3 4 -1 1 2
      M#1: E8M0 pe_mask=0100 | 8 1 0.25 4 0.125 2 16 8 1
      N#1: E5M2 shape=272x8 layout=CUBE_N8 pe_mask=0100 valid=261x3 repeat
       | 2 1.25 -0.5
       | -2 3.5 -2.5
       | -0.75 1.75 3
       | 2.5 -1.25 1.75
       | -1.5 0.5 3
  run: |
    BSTART.TGEMVMX E2M1X2; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 0xc0fb0000 0x45f5fee0 0x448fcb80}}
- name: E5M2 by E1M2X2, 1 by 19 by 131, mask 1000
  given:
    tiles:
      T#1: E8M0 pe_mask=1000 valid=5x19 repeat
       | 4 16 8 1 0.5 2 0.25
       | 0.125 4 16 8 1 0.5 2
       | 0.25 0.125 4 16 8 1 0.5
       | 2 0.25 0.125 4 16 8 1
       | 0.5 2 0.25 0.125 4 16 8
      U#1: E5M2 shape=16x136 layout=CUBE_M16 pe_mask=1000 valid=1x131 repeat | -1.5 -2.5 -0.75 1.25 -1.75 -3.5 0.5
      M#1: E8M0 pe_mask=1000 | 1 16 2 0.5 0.125
      N#1: E1M2X2 shape=160x24 layout=CUBE_N8 pe_mask=1000 valid=131x19 repeat
       | -0.5 1.25 1.5 -1.75 -1.75 1.75 -1.75
       | 1.75 -1.75 -1.75 1.5 -1.75 1.75 -1.75
       | -0.5 1.75 -1.75 1.5 0.75 -0.75 -1.75
       | 1.25 -1.75 1.75 -1.75 1.25 1.75 0.75
       | 0.5 1.25 -0.5 0.75 -1.5 -1.75 -1.75
  run: |
    BSTART.TGEMVMX E5M2; B.DATR E1M2X2, Zero; B.FPATR RowMax; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1000; B.IOT N#1, T#1, mask=1000, ->U<2KB>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | 0xc30cb700 0xc31ea400 0x450a9078 0xc3e54d60 0x445cee00 -362.25 0x44cb0c00
      M#2: FP32 pe_mask=1000 | 0x450a9078
- name: E1M2X2 by E2M1X2, 1 by 37 by 2, mask 1111
  given:
    tiles:
      T#1: E8M0 valid=1x37 repeat | 0.25 8 2 1 4 16 0.5
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -0.75 -1.75
      M#1: E8M0 | 0.125
      N#1: E2M1X2 shape=32x40 layout=CUBE_N8 valid=2x37 repeat | 1.5 -2 -3 -4 -2 -0.5 -2 | -1 -1 -2 1 -2 2 3
  run: |
    BSTART.TGEMVMX E1M2X2; B.DATR E2M1X2, Zero; B.FPATR Group32, GroupMax, MaxAbs; C.B.DIMI 1, 37, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<4KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x38 layout=CUBE_M16 valid=1x37 repeat | 0x3ca00000 3.25 1.4375 0.15625 2.5 -6.25 0xbe700000, M#2: FP32 | 6.25 6.25}}
- name: E5M2 by E1M2X2, 1 by 19 by 2, mask 0100
  given:
    tiles:
      T#1: E8M0 pe_mask=0100 valid=1x19 repeat | 2 0.5 1 0.25 4 0.125 16
      U#1: E5M2 shape=32x4 layout=CUBE_M32 pe_mask=0100 | -1.75 -0.75
      U#2: FP32 pe_mask=0100 | 0.5
      M#1: E8M0 pe_mask=0100 | 0.5
      N#1: E1M2X2 shape=32x24 layout=CUBE_N8 pe_mask=0100 valid=2x19 repeat
       | -1.75 1.75 -0.5 -1.75 0.75 -1.75 -1.5
       | -0.5 -1.75 1.75 0.75 1.25 1.25 1.75
  run: |
    BSTART.TGEMVMX E5M2; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100; B.IOT U#2, mask=0100, ->M<4KB>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | 3.4375 -0.4375 0xbe600000 0.3125 -4.5 0x3e080000 10.5
      N#2: FP32 pe_mask=0100 | 10.5
- name: E4M3 by E2M1X2, 1 by 11 by 1, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 | 2 16 8 0.5 0.125 1 4 2 16 8 0.5
      U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=1100 | 0.5
      M#1: E8M0 pe_mask=1100 | 4
      N#1: E2M1X2 shape=32x16 layout=CUBE_N8 pe_mask=1100 | 2 -4 -1 0.5 2 -3 -1 2 -4 -1 0.5
  run: |
    BSTART.TGEMVMX E4M3; B.DATR E2M1X2, Zero; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 11, 1; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<2KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1100 | 8 -128 -16 0.5 0.5 -6 -8 8 -128 -16 0.5
      M#2: FP32 pe_mask=1100 | 128
      N#2: FP32 pe_mask=1100 | 128 128
- name: BF16 by BF16, 1 by 19 by 2, mask 1111
  given:
    tiles:
      U#1: BF16 shape=16x4 layout=CUBE_M16 | -0.75 -2
      M#1: BF16 shape=8x24 layout=CUBE_N8 valid=2x19 repeat
       | -3 1.5 -1.75 -0.75 -0.75 2 1.5
       | -1.75 2 0.5 -3.5 0.5 2.5 -3.5
      N#1: FP32 | -2
  run: |
    BSTART.TGEMVMX BF16; B.FPATR Group16, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 19, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 5.75 -5.125 0.3125 7.5625 -0.4375 -6.5 5.875, U#2: FP32 | 7.5625, M#2: FP32 | 7.5625 7.5625}}
