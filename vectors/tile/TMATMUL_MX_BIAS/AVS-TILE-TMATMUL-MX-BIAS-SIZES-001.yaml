id: AVS-TILE-TMATMUL-MX-BIAS-SIZES-001
summary: "TMATMUL_MX_BIAS: large products"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E4M3 by BF16, 1 by 261 by 11, mask 1111
  tags: [tile-capacity]
  given:
    tiles:
      T#1: FP32 valid=1x261 repeat | -2 -1.75 1.25 -2.5 -1.5 -3.5 -0.75
      U#1: E4M3 shape=16x16 layout=CUBE_M16 | 0.75 1.25 -3 -2.5 3.5 0.5 -1.75 0.75 1.25 -3 -2.5
      M#1: E8M0 | 1
      N#1: BF16 shape=16x264 layout=CUBE_N8 valid=11x261 repeat
       | -2.5 0.5 -1.25 -1.75 3.5 0.75 1.25
       | -0.75 1.5 -3 1.5 -3.5 1.25 -3
       | 1.5 -2.5 0.75 -2 2.5 0.5 0.5
       | -0.75 -3 -1.75 3 3.5 2 0.5
       | -2 3.5 -1.75 -1.75 -1.5 2.5 -1.25
  run: |
    BSTART.TMATMULMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR RowMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 11, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<32KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x262 layout=CUBE_M16 valid=1x261 repeat | -1.9375 8 3.9375 -1.1875 -14.875 -7.4375 -3.1875, M#2: FP32 | 8}}
- name: BF16 by E4M3, 5 by 131 by 1, mask 0010
  given:
    tiles:
      T#1: FP32 pe_mask=0010 valid=1x131 repeat | -1.5 -2.5 -0.5 -0.75 1.75 2 -1.25
      U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 2 | 1.5 | 2.5 | 3 | 1.25
      U#2: FP32 pe_mask=0010 | 3 | -2 | 0.5 | 1.25 | 1.75
      M#1: E4M3 shape=16x136 layout=CUBE_N8 pe_mask=0010 valid=1x131 repeat | 3 1.75 -1.5 -2 0.75 -1.25 -0.5
      N#1: E8M0 pe_mask=0010 valid=1x131 repeat | 2 8 16 0.25 0.5 4 1
  run: |
    BSTART.TMATMULMX.BIAS BF16; B.DATR E4M3, Zero; B.FPATR Group128, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 5, 131, 1; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, ->M<16KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0010 | 48.5 48.5 | 36.5 36.5 | 60.5 60.5 | 72.5 72.5 | 30.5 30.5
      M#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=5x131 repeat
       | 10.5 25.5 -48.5 -1.75 2.5 -8 -2.25
       | 7.5 18.5 -36.5 -1.5 2.3125 -5.5 -2
       | 13.5 32.5 -60.5 -2 2.6875 -10.5 -2.5
       | 16.5 39.5 -72.5 -2.25 2.875 -13 -2.75
       | 6 15 -30.5 -1.375 2.21875 -4.25 -1.875
      N#2: FP32 pe_mask=0010 | 48.5 | 36.5 | 60.5 | 72.5 | 30.5
- name: E1M2X2 by E5M2, 16 by 128 by 1, AB Shared, A transposed, mask 0100
  given:
    tiles:
      U#1: FP32 pe_mask=0100 valid=1x128 repeat | -0.75 -3 2.5 -1.5 3.5 0.5 1.25
      S1: E1M2X2 valid=1x16 repeat | -0.5 -1.75 0.75 -1.75 -1.5
      S2: E8M0 valid=16x1 repeat | 0.125 | 0.25 | 1 | 4 | 2
      S3: E5M2 valid=1x128 repeat | -3 -0.5 -0.75 1.75 1.5 1.25 -3.5
      S4: E8M0 valid=1x128 repeat | 0.25 8 16 2 0.125 1 0.5
  run: |
    BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E5M2, Zero; B.FPATR Group96, RowMax, GroupMax, MaxAbs, TransA; C.B.DIMI 16, 128, 1; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, ->M<8KB>; B.IOT mask=0100, ->N<128B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0100 valid=16x2 repeat | 0x405f4000 | 7.75 | 6.5 | 86.5 | 38.5
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=16x128 repeat
       | 0xbf340000 -2.75 3.25 0xbfdc0000 0x405f4000 0x3ed80000 0x3fae0000
       | 0xbed80000 -1.25 7.75 0xc0420000 0x405ac000 0xbd400000 0x40010000
       | -1.3125 -6 -6.5 1.125 0x40690000 1.4375 -0.0625
       | 4.5 25 86.5 -26 2.1875 -8.25 13.5
       | 1.5 9 38.5 -12 2.9375 -3.25 6.5
      N#1: FP32 pe_mask=0100 valid=16x1 repeat | 0x405f4000 | 7.75 | 6.5 | 86.5 | 38.5
- name: E1M2X2 by BF16, 2 by 128 by 1, AB Shared, mask 1000
  given:
    tiles:
      U#1: FP32 pe_mask=1000 valid=1x128 repeat | -1.5 3 0.5 -3.5 -1.75 -2.5 0.75
      S1: E1M2X2 | -1.75 | 1.75
      S2: E8M0 | 1 | 4
      S3: BF16 valid=1x128 repeat | -0.5 2 2.5 0.75 -1.25 3.5 1.75
  run: |
    BSTART.TMATMULMX.BIAS E1M2X2; B.DATR BF16, Zero; B.FPATR Group80, GroupMax, MaxAbs; C.B.DIMI 2, 128, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOT U#1, mask=1000, ->M<8KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=2x128 repeat
       | -0.625 -0.5 -3.875 -4.8125 0.4375 -8.625 -2.3125
       | -5 17 18 1.75 -10.5 22 13
      N#1: FP32 pe_mask=1000 | 8.625 8.625 | 22 22
- name: BF16 by E5M2, 2 by 128 by 2, B Shared, mask 0010
  given:
    tiles:
      U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1.5 0.5 | -1.25 3.5
      M#1: FP32 pe_mask=0010 valid=1x128 repeat | -1.75 2.5 2 -0.5 -0.75 -3.5 -3
      S1: E5M2 valid=2x128 repeat
       | -3 -0.5 -0.75 -3.5 -1.75 1.25 2.5
       | -3 0.75 -1.75 3.5 1.5 -1.5 1.25
      S2: E8M0 valid=1x128 repeat | 0.5 16 0.25 8 0.125 2 1
  run: |
    BSTART.TMATMULMX.BIAS BF16; B.DATR E5M2, Zero; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 2, 128, 2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, M#1, mask=0010, ->N<8KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 | 28.5 28.5 | 132.5 132.5
      N#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=2x128 repeat
       | -4.75 -3.5 1.5 -28.5 0xbf7c0000 -1.25 1.375
       | -5.125 54.5 0x3f340000 132.5 0x3e380000 -17.125 -1.75
- name: E1M2X2 by E4M3, 1 by 2 by 512, AB Shared, B transposed, mask 0100
  given:
    tiles:
      U#1: FP32 pe_mask=0100 | 0.5 -1.25
      S1: E1M2X2 valid=1x512 repeat | 1.75 -1.75 -0.75 1.25 1.75 1.75 1.5
      S2: E8M0 valid=1x16 repeat | 0.25 2 16 8 0.125 0.5 4
      S3: E4M3 valid=2x512 repeat | 3.5 -2.5 -1.25 0.75 -1.5 | 3.5 1.5 1.75 2.5 2
      S4: E8M0 valid=16x2 repeat | 0.25 8 | 4 1 | 2 0.125 | 0.5 16 | 0.25 8
  run: |
    BSTART.TMATMULMX.BIAS E1M2X2; B.DATR E4M3, Zero; B.FPATR TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc2edd900 0x46c52e11}}
- name: FP16 by E2M1X2, 1 by 64 by 8, AB Shared, AB transposed, mask 1110
  given:
    tiles:
      U#1: FP32 pe_mask=1110 valid=1x64 repeat | -0.5 1.25 -0.75 -2.5 -3 -1.5 -1.75
      S1: FP16 | 1.5 | -1.75 | -1.25 | -2.5 | -2 | -0.5 | 0.75 | 1.5
      S2: E2M1X2 valid=64x8 repeat
       | -1.5 2 2 -3 -3
       | -1.5 -1 1 1.5 1
       | -3 3 1 2 -1
       | -2 -4 -2 2 -1
       | 4 -1 -2 -2 0.5
       | -4 1 -1.5 0.5 2
       | -2 -4 -2 -2 0.5
      S3: E8M0 valid=1x64 repeat | 1 16 8 4 0.5 0.25 2
  run: |
    BSTART.TMATMULMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR Group48, RowMax, GroupMax, MaxAbs, TransA, TransB; C.B.DIMI 1, 64, 8; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOT U#1, mask=1110, ->M<4KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 | 94.75 94.75
      M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=1x64 repeat | 10 -94.75 -70.75 -8.5 1.25 0xc0850000 9.25
      N#1: FP32 pe_mask=1110 | 94.75
- name: E4M3 by FP16, 1 by 67 by 4, mask 1100
  given:
    tiles:
      T#1: FP32 pe_mask=1100 valid=1x67 repeat | -1.5 0.5 -2 1.25 0.75 1.75 -2.5
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -3.5 2.5 1.25 -1.75
      M#1: E8M0 pe_mask=1100 | 0.5
      N#1: FP16 shape=8x72 layout=CUBE_N8 pe_mask=1100 valid=4x67 repeat
       | -1.75 1.5 0.5 -0.75 -3 -0.75 -3.5
       | 1.5 -2.5 -3 0.5 2 -3 -3
       | -1.75 -3.5 0.5 2.5 3.5 -2.5 2.5
       | 2 -2 1.75 1.25 -1.25 0.75 1.25
  run: |
    BSTART.TMATMULMX.BIAS E4M3; B.DATR FP16, Zero; B.FPATR Group64, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 67, 4; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<8KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | 0.59375 -5.6875 0xc0fb0000 3.65625 0x413c8000 0xc03a0000 0.34375
      M#2: FP32 pe_mask=1100 | 0x413c8000
      N#2: FP32 pe_mask=1100 | 0x413c8000 7.84375
- name: E2M1X2 by E1M2X2, 2 by 2 by 256, AB Shared, A transposed, mask 1100
  given:
    tiles:
      U#1: FP32 pe_mask=1100 | -2 1.25
      M#1: FP32 pe_mask=1100 | -3 | 3.5
      S1: E2M1X2 valid=256x2 repeat | 3 2 | -0.5 -2 | 2 1 | 1 -0.5 | -2 -1 | 4 -1.5 | -1.5 2
      S2: E8M0 | 2 0.25 0.125 8 0.5 16 4 2 | 1 2 0.25 0.125 8 0.5 16 1
      S3: E1M2X2 valid=256x2 repeat | 1.75 -1.75 | -0.5 -0.5 | -1.75 1.5 | 1.75 1.5 | -1.75 1.75
      S4: E8M0 valid=8x2 repeat | 4 8 | 0.125 0.5 | 16 0.25 | 2 1 | 4 8
  run: |
    BSTART.TMATMULMX.BIAS E2M1X2; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit, TransA; C.B.DIMI 2, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, M#1, mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=1100 | 0x44c6f240 | 0x43e35c00, N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x44176640 0x44c6f240 | 0xc389cc00 0x43e35c00}}
- name: E5M2 by BF16, 1 by 37 by 11, mask 0001
  given:
    tiles:
      T#1: FP32 pe_mask=0001 valid=1x37 repeat | 3.5 2 1.25 1.75 -0.5 -0.75 -3
      U#1: E5M2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 0.75 1.75 -1.25 0.5 -3.5 -3 2.5 0.75 1.75 -1.25 0.5
      U#2: FP32 pe_mask=0001 | 1.75
      M#1: E8M0 pe_mask=0001 | 4
      N#1: BF16 shape=16x40 layout=CUBE_N8 pe_mask=0001 valid=11x37 repeat
       | -1.5 3 2 -0.75 0.5 0.75 -1.5
       | -2.5 1.25 -1.75 -3.5 -1.5 -3.5 -2.5
       | 2 1.5 3 1.25 -3 2 -1.25
       | -1.75 3.5 -2.5 -1.75 0.75 -2 0.5
       | -0.5 1.75 -3 0.75 -0.5 2.5 3.5
  run: |
    BSTART.TMATMULMX.BIAS E5M2; B.DATR BF16, Zero; B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 37, 11; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, ->M<4KB>; B.IOT mask=0001, ->N<128B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0001 | 135 135
      M#2: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0001 valid=1x37 repeat | -38.75 -2.5 -14 -85 -7.25 -135 -94.5
      N#2: FP32 pe_mask=0001 | 135
- name: FP16 by FP16, 1 by 32 by 1, B Shared, mask 0001
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -2
      M#1: FP32 pe_mask=0001 valid=1x32 repeat | -1.5 -1.75 0.5 1.25 -2 -2.5 0.75
      N#1: FP32 pe_mask=0001 | 3
      S1: FP16 valid=1x32 repeat | -1.25 -3 2 2.5 0.75 1.5 -0.5
  run: |
    BSTART.TMATMULMX.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 32, 1; B.IOS S1, mask=0001; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<2KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | 1 4.25 -3.5 -3.75 -3.5 -5.5 1.75, U#2: FP32 pe_mask=0001 | 4.25}}
- name: E4M3 by BF16, 3 by 19 by 2, mask 1110
  given:
    tiles:
      T#1: FP32 pe_mask=1110 valid=1x19 repeat | -2.5 3.5 1.5 1.25 1.75 0.5 -2
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -3.5 1.25 | -3 -1.5 | 2 0.5
      U#2: FP32 pe_mask=1110 | -3 | -3.5 | -1.25
      M#1: E8M0 pe_mask=1110 | 16 | 8 | 4
      N#1: BF16 shape=8x24 layout=CUBE_N8 pe_mask=1110 valid=2x19 repeat
       | -0.75 2.5 3.5 -3 -1.5 -1.75 2
       | -0.5 -1.5 0.75 3 -2.5 -3.5 -2
  run: |
    BSTART.TMATMULMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 3, 19, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, ->M<2KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=1110 | 229.25 229.25 | 91.5 91.5 | 31 31
      M#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1110 valid=3x19 repeat
       | 29.5 -166.5 -179.5 229.25 35.75 28.5 -154
       | 21.5 -38.5 -91.5 37.25 67.75 84.5 -26
       | -9.5 20.5 31 -16.75 -15.25 -20.5 10
      N#2: FP32 pe_mask=1110 | 229.25 | 91.5 | 31
- name: E4M3 by E5M2, 1 by 11 by 5, mask 1110
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 | 16 2 8 0.25 0.5 1 4 16 2 8 0.25
      U#1: E4M3 shape=32x8 layout=CUBE_M32 pe_mask=1110 | -3 -2.5 1.75 2 -0.5
      U#2: FP32 pe_mask=1110 | 1.75 1.5 -3.5 -1.25 3 -2 -0.75 1.75 1.5 -3.5 -1.25
      M#1: E8M0 pe_mask=1110 | 2
      N#1: E5M2 shape=16x16 layout=CUBE_N8 pe_mask=1110 valid=5x11 repeat
       | -1.25 -3.5 0.75 -1.25 -2 3.5 2
       | 0.5 -0.75 -2.5 -1.5 -0.5 -2.5 -2.5
       | -3 0.5 3.5 3 1.5 1.75 1.25
       | -0.75 -0.75 -2.5 1.75 1.5 -3 0.5
       | -1.5 3 -2 -3.5 -1.75 1.25 -2
  run: |
    BSTART.TMATMULMX.BIAS E4M3; B.DATR E5M2, Zero; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 11, 5; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, ->M<2KB>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1110 | -110.25 42.5 94.5 7.75 16.75 -17.625 34.75 -110.25 42.5 94.5 7.75
      N#2: FP32 pe_mask=1110 | 110.25 94.5
