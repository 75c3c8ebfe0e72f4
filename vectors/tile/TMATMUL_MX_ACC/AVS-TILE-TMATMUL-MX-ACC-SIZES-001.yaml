id: AVS-TILE-TMATMUL-MX-ACC-SIZES-001
summary: "TMATMUL_MX_ACC: large products"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E1M2X2 by E2M1X2, 5 by 261 by 3, mask 1110
  tags: [tile-capacity]
  given:
    tiles:
      T#1: E2M1X2 shape=32x264 layout=CUBE_N8 pe_mask=1110 valid=3x261 repeat
       | 2 2 -3 2 -4 1.5 2
       | 2 -1.5 0.5 1 1 -0.5 3
       | 1 3 -1 2 -2 0.5 1
      U#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1110 valid=5x261 repeat
       | -0.5 -2 -3.5 1.5 -1.25 1.5 0.5
       | -1.75 0.5 2.5 -2 -3.5 -1.5 1.25
       | 2 1.5 -1.25 1.25 -3 1.75 -3
       | -1.75 -3 -0.75 2.5 -2.5 -3.5 -0.75
       | -0.5 -3.5 -3 -0.75 -0.75 1.75 -2.5
      U#2: E8M0 pe_mask=1110 valid=1x261 repeat | 0.5 16 0.125 1 0.25 2 4
      M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110
       | -1.5 -0.75 -0.5
       | -1.75 0.5 1.75
       | -1.25 1.75 1.75
       | -1.75 -0.75 -1.25
       | -1.75 -1.75 1.75
      N#1: E8M0 pe_mask=1110 | 2 | 1 | 0.125 | 0.25 | 4
  run: |
    BSTART.TMATMULMX.ACC E1M2X2; B.DATR E2M1X2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 5, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, ->M<32KB>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1110 valid=5x261 repeat
       | -5.5 -110 0xc0160000 -8 1.875 -7 -45.5
       | -2.125 16.5 2.96875 -1.5 -2.5 -5.5 0.25
       | 0x400b0000 1.75 0xbf9a4000 1.59375 0xc0398000 1.28125 -0.75
       | 0xc0220000 -27.5 0xbf0f0000 0.8125 0xbffa0000 -4.9375 -7.75
       | -11 276.5 -1.6875 -7.75 1 -5.25 -114.5
      N#2: FP32 pe_mask=1110 | 110 | 16.5 | 0x40398000 | 27.5 | 276.5
- name: BF16 by FP16, 1 by 131 by 4, mask 0001
  given:
    tiles:
      T#1: FP32 pe_mask=0001 | -2.5
      U#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | -1.5 -0.5 -3.5 0.75 -3 2 2.5
      M#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=0001 | -1.5 3.5 -2.5 -0.5
      N#1: FP16 shape=8x136 layout=CUBE_N8 pe_mask=0001 valid=4x131 repeat
       | 3 -0.75 -3.5 0.5 -1.25 -2 1.5
       | 1.5 -0.5 1.25 2 -2 3 0.5
       | -3.5 3.5 3 -0.5 2 0.75 1.75
       | 1.75 -1.75 1.5 -0.75 -2.5 -1.75 -3.5
  run: |
    BSTART.TMATMULMX.ACC BF16; B.DATR FP16, Zero; B.FPATR Group112, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 131, 4; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001, ->U<16KB>; B.IOT mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=1x131 repeat | 7.125 -9 -2.125 8.625 -11.875 14.5 -0.625
      M#2: FP32 pe_mask=0001 | 14.5
      N#2: FP32 pe_mask=0001 | 14.5 14.5
- name: E5M2 by BF16, 2 by 128 by 4, AB Shared, B transposed, mask 0001
  given:
    tiles:
      U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=2x128 repeat
       | -1.5 -2.5 -0.5 -2.5 -1.25 -3 3
       | 2 1.75 -2 -0.75 1.5 3.5 -0.75
      S1: E5M2 | -1.25 -3 1.5 2 | -2.5 -0.5 1.75 0.75
      S2: E8M0 | 0.125 | 16
      S3: BF16 valid=128x4 repeat
       | -1.5 2.5 -2 3.5
       | 3 2.5 1.5 3.5
       | 2 1.25 -3.5 -1.75
       | 1.75 -1.25 -3.5 -1.75
       | -2 2 -2.5 3
       | -0.5 -0.5 -1.25 3
       | 3 -1.75 1.25 -0.75
  run: |
    BSTART.TMATMULMX.ACC E5M2; B.DATR BF16, Zero; B.FPATR Group80, GroupMax, MaxAbs, TransB; C.B.DIMI 2, 128, 4; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOT U#1, mask=0001, ->M<8KB>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=2x128 repeat
       | 0xbfda0000 -2.75 -2.375 0xc0598000 0xbfb40000 0xc00e0000 0x404f0000
       | 28 -54.25 -211 -179.75 31.5 28.5 -80.75
      N#1: FP32 pe_mask=0001 | 0x40598000*2 | 211 211
- name: FP16 by E2M1X2, 2 by 128 by 2, AB Shared, mask 1111
  given:
    tiles:
      U#1: FP32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | -1.25 0.5 3.5 -1.5 3 2 -0.75
       | -0.5 3.5 -2.5 1.75 1.25 1.75 -3
      S1: FP16 | 0.5 -1.25 | -1.75 1.5
      S2: E2M1X2 valid=2x128 repeat | 1 -1.5 -2 -2 -2 2 2 | 4 -4 2 -1 1 -3 -1
      S3: E8M0 valid=1x128 repeat | 4 0.125 1 0.5 16 0.25 2
  run: |
    BSTART.TMATMULMX.ACC FP16; B.DATR E2M1X2, Zero; B.FPATR Group96, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 128, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT U#1, mask=1111, ->M<8KB>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 | 33 33 | 81.25 81.25
      M#1: FP32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | -19.25 1.03125 0 -1.375 -33 3.1875 3.75
       | 16.5 0x40450000 4 2.75 81.25 -0.25 -13
      N#1: FP32 | 33 | 81.25
- name: E1M2X2 by E1M2X2, 5 by 3 by 261, mask 0010
  given:
    tiles:
      T#1: E1M2X2 shape=288x8 layout=CUBE_N8 pe_mask=0010 valid=261x3 repeat
       | 1.25 -1.5 -1.25
       | -1.75 -0.75 -1.75
       | 1.75 -0.5 0.5
       | -1.75 1.5 -0.75
       | -1.75 -1.75 -1.75
      U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
       | -3 1.5 2
       | -3.5 -2.5 -1.25
       | -3.5 1.25 0.5
       | -0.75 2.5 -0.5
       | 1.5 0.75 1.75
      U#2: E8M0 pe_mask=0010 valid=9x3 repeat | 1 16 8 | 0.5 4 0.125 | 2 0.25 1 | 16 8 0.5 | 4 0.125 2
      M#1: E1M2X2 shape=16x272 layout=CUBE_M16 pe_mask=0010 valid=5x261 repeat
       | -1.5 1.75 1.75 0.75 1.25 1.75 -1.75
       | -0.75 -0.5 1.75 0.5 1.25 -1.5 1.75
       | -1.75 -1.25 -1.75 -1.75 1.5 1.75 -1.75
       | -1.75 -0.5 0.5 1.25 1.5 -1.75 1.75
       | 1.75 -1.75 0.75 1.75 -1.75 -1.75 -1.75
      N#1: E8M0 pe_mask=0010 valid=5x9 repeat
       | 2 1 0.5 16 0.125 0.25 4
       | 8 2 1 0.5 16 0.125 0.25
       | 4 8 2 1 0.5 16 0.125
       | 0.25 4 8 2 1 0.5 16
       | 0.125 0.25 4 8 2 1 0.5
  run: |
    BSTART.TMATMULMX.ACC E1M2X2; B.FPATR RowMax; C.B.DIMI 5, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, ->M<256B>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#2: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
       | 0xc4c2e180 0xc50eced8 0xc4111a80
       | 0xc4533580 0xc385d400 0xc49435e0
       | 0x44989160 0x459a6b78 0x4595bdaa
       | 0xc42a9200 0xc38eba00 0xc3180400
       | 0x44e31880 0x4426ce60 0x4380a840
      N#2: FP32 pe_mask=0010 | 0xc4111a80 | 0xc385d400 | 0x459a6b78 | 0xc3180400 | 0x44e31880
- name: E1M2X2 by E2M1X2, 1 by 67 by 8, mask 0001
  given:
    tiles:
      T#1: E2M1X2 shape=32x72 layout=CUBE_N8 pe_mask=0001 valid=8x67 repeat
       | 1 -2 1 0.5 3 1.5 -4
       | -4 -2 -3 1 -0.5 2 -2
       | -4 -3 2 4 0.5 -1 -2
       | -2 -2 2 -0.5 1 -2 -1
       | -1 1 -1.5 -1.5 -2 1.5 -3
      U#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | -1.75 -3 -1.25 2.5 0.5 2 1.5
      U#2: E8M0 pe_mask=0001 valid=1x67 repeat | 2 0.125 4 0.5 0.25 16 8
      M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 0.75 -0.5 -1.75 1.75 -1.75 -1.5 1.75 0.75
      N#1: E8M0 pe_mask=0001 | 2
  run: |
    BSTART.TMATMULMX.ACC E1M2X2; B.DATR E2M1X2, Zero; B.FPATR Group64, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 67, 8; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, mask=0001, ->M<8KB>; B.IOT mask=0001, ->N<128B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0001 | 118 4.25
      M#2: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | -15.75 -3.8125 -4.25 1.125 1.4375 -118 97.5
      N#2: FP32 pe_mask=0001 | 118
- name: FP16 by FP16, 1 by 37 by 16, mask 1110
  given:
    tiles:
      T#1: FP32 pe_mask=1110 | -3
      U#1: FP32 shape=32x37 layout=CUBE_M32 pe_mask=1110 valid=1x37 repeat | -3 -3.5 -0.5 -1.75 -2 2.5 -0.75
      M#1: FP16 shape=32x16 layout=CUBE_M32 pe_mask=1110 valid=1x16 repeat | 3 0.5 0.75 -1.75 -3.5 -1.25 1.5
      N#1: FP16 shape=16x40 layout=CUBE_N8 pe_mask=1110 valid=16x37 repeat
       | 2 1.5 1.75 -0.75 -2.5 0.5 1.75
       | 3.5 1.25 -0.5 1.25 3 -1.75 -1.5
       | 1.25 3 -1.75 2.5 1.25 2.5 -1.5
       | 3 -0.5 -3 -0.5 -0.75 2.5 -1.5
       | -0.75 2 2 -0.75 3.5 -2 -3.5
  run: |
    BSTART.TMATMULMX.ACC FP16; B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 37, 16; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<8KB>; B.IOT mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x37 layout=CUBE_M32 pe_mask=1110 valid=1x37 repeat | -3.5625 3.25 -3.5 1.9375 -3.9375 11.75 -2.625
      M#2: FP32 pe_mask=1110 | 11.75
      N#2: FP32 pe_mask=1110 | 11.75 11.75
- name: E5M2 by E5M2, 1 by 64 by 4, AB Shared, mask 0100
  given:
    tiles:
      U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0100 valid=1x64 repeat | -1.5 2.5 -0.75 1.25 -1.75 -2 -0.5
      M#1: FP32 pe_mask=0100 | 2
      S1: E5M2 | -1.25 -1.75 2 0.5
      S2: E8M0 | 0.125
      S3: E5M2 valid=4x64 repeat
       | -3.5 -3 1.75 -2 0.5 -0.5 -3.5
       | -3.5 -0.5 2 -1.75 -0.75 -0.5 -2.5
       | 3 1.5 3 -3.5 -2.5 2.5 1.75
       | 1.25 -2.5 -1.25 -1.75 1.5 0.75 -2
      S4: E8M0 valid=1x64 repeat | 0.125 0.5 1 4 8 2 0.25
  run: |
    BSTART.TMATMULMX.ACC E5M2; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 64, 4; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, M#1, mask=0100, ->N<4KB>; B.IOT mask=0100, ->T<128B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0100 | 0x40398000
      U#2: FP32 pe_mask=0100 | 0x40398000*2
      N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0100 valid=1x64 repeat | 0xbf9dc000 0x40398000 0xbf4a0000 0.09375 -5.3125 0xbe900000 0xbe180000
- name: E4M3 by E5M2, 1 by 11 by 256, mask 0001
  given:
    tiles:
      T#1: E5M2 shape=256x16 layout=CUBE_N8 pe_mask=0001 valid=256x11 repeat
       | -1.5 -1.75 3.5 0.5 -1.75 3 -2
       | -2.5 -1.75 -3 -3 3 -3.5 0.75
       | 1.5 0.5 -2.5 -2 -0.75 0.5 2
       | -1.5 -2 -1.25 3.5 1.75 -1.25 -0.5
       | -2.5 3.5 2.5 -0.75 1.25 -1.5 0.75
      U#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | -0.5 1.25 -1.75 3.5 -1.5 2.5 3 -0.5 1.25 -1.75 3.5
      U#2: E8M0 pe_mask=0001 valid=8x11 repeat
       | 2 1 0.5 0.125 8 4 16
       | 0.25 2 1 0.5 0.125 8 4
       | 16 0.25 2 1 0.5 0.125 8
       | 4 16 0.25 2 1 0.5 0.125
       | 8 4 16 0.25 2 1 0.5
      M#1: E4M3 shape=16x256 layout=CUBE_M16 pe_mask=0001 valid=1x256 repeat | -1.25 3.5 -2.5 0.75 3 -1.5 0.5
      M#2: FP32 pe_mask=0001 | 2.5
      N#1: E8M0 pe_mask=0001 | 2 4 1 8 0.5 0.125 16 2
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.DATR E5M2, Zero; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 11; B.DIM zero, 0x100, ->LB2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, T#1, mask=0001; B.IOT U#2, M#2, mask=0001, ->N<1KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0001 | 0x441f5300
      U#3: FP32 pe_mask=0001 | 0x441f5300 0xc2635800
      N#2: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0001 | 0xc49d8100 0xc45f2900 0xc39d3400 0xc2635800 0x43d22c00 0xc558b9e0 0x441f5300 0xc49d8100 0xc45f2900 0xc39d3400 0xc2635800
- name: E4M3 by E4M3, 1 by 32 by 128, AB Shared, AB transposed, mask 0001
  given:
    tiles:
      U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | -0.5 -1.5 2 3 -1.25 -2.5 -1.75
      M#1: FP32 pe_mask=0001 | 1.75
      S1: E4M3 valid=128x1 repeat | -2.5 | -2 | 1.75 | -0.5 | 3 | 3.5 | 1.25
      S2: E8M0 | 0.5 8 0.125 16
      S3: E4M3 valid=32x128 repeat
       | 2 0.5 -1.75 3 -1.5
       | 3 -2 -3.5 1.75 -0.5
       | 2 -0.5 2.5 3.5 -0.5
       | 0.75 2 -2.5 1.25 3
       | 3.5 -0.75 -1.25 -1.5 1.5
       | -1.75 -1.75 0.75 -2.5 3
       | 1.25 -3.5 -0.75 2.5 -1.5
      S4: E8M0 valid=4x32 repeat
       | 4 0.125 0.25 0.5 16 1 2
       | 8 4 0.125 0.25 0.5 16 1
       | 2 8 4 0.125 0.25 0.5 16
       | 1 2 8 4 0.125 0.25 0.5
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOS S3, mask=0001; B.IOS S4, mask=0001; B.IOT U#1, M#1, mask=0001, ->N<2KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 0x451c1bc0
      N#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | 0x436b8400 0xc4745a80 0x451c1bc0 0x449202c0 0x42f47300 0xc37ae300 -265
- name: FP16 by E2M1X2, 5 by 19 by 2, mask 1110
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 valid=1x19 repeat | 0.125 0.5 0.25 1 8 4 2
      U#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1110 valid=5x19 repeat
       | 2.5 0.5 -2 -3 -3.5 1.75 -2.5
       | -0.5 2 -3 -1.5 -3.5 -0.5 3
       | -2 -2.5 -2.5 0.75 -2 3.5 -3.5
       | 0.75 3 -1.5 -0.5 -1.75 1.25 -1.75
       | -1.75 -0.75 1.5 -0.75 -1.25 -1.25 1.25
      U#2: FP32 pe_mask=1110 | -1.75 | -0.75 | 2.5 | 3 | -1.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -1.5 -0.5 | -2 3.5 | -1.25 2.5 | 1.75 -1.5 | 3 -3
      N#1: E2M1X2 shape=32x24 layout=CUBE_N8 pe_mask=1110 valid=2x19 repeat | 2 -3 2 0.5 1 -2 -3 | 2 4 -1 4 -2 -1 -2
  run: |
    BSTART.TMATMULMX.ACC FP16; B.DATR E2M1X2, Zero; B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 5, 19, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110; B.IOT U#2, mask=1110, ->M<2KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=1110 | 15.75 7.5 | 75.5 75.5 | 52 52 | 36.25 36.25 | 70.75 70.75
      M#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1110 valid=5x19 repeat
       | 2 1.75 -2.625 -5.75 -7.5 15.75 8.5
       | -0.125 12 -4.875 11.5 -75.5 1.5 1
       | -1.6875 4.375 -3.75 10.125 -52 3.5 -6
       | 0.8125 -2.625 -0.25 -5.625 36.25 -6.75 -6.25
       | -1.75 -11.25 3.75 -11.25 70.75 -13.25 -4.75
      N#2: FP32 pe_mask=1110 | 15.75 | 75.5 | 52 | 36.25 | 70.75
