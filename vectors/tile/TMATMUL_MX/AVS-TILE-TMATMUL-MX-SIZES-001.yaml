id: AVS-TILE-TMATMUL-MX-SIZES-001
summary: "TMATMUL_MX: large products"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: BF16 by E4M3, 1 by 261 by 1, mask 0010
  tags: [tile-capacity]
  given:
    tiles:
      U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0010 | -2
      M#1: E4M3 shape=16x264 layout=CUBE_N8 pe_mask=0010 valid=1x261 repeat | -0.75 -3 0.5 -3.5 -2.5 -1.75 -2
      N#1: E8M0 pe_mask=0010 valid=1x261 repeat | 0.5 4 0.125 16 8 2 0.25
  run: |
    BSTART.TMATMULMX BF16; B.DATR E4M3, Zero; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<64KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=1x261 repeat | 0.75 24 -0.125 112 40 7 1
      U#2: FP32 pe_mask=0010 | 112
      M#2: FP32 pe_mask=0010 | 112*4
- name: E5M2 by FP16, 2 by 512 by 1, AB Shared, AB transposed, mask 1100
  tags: [tile-capacity]
  given:
    tiles:
      U#1: FP32 pe_mask=1100 | -1.5 | -1.25
      S1: E5M2 | -3.5 -0.75
      S2: E8M0 | 1 | 2
      S3: FP16 valid=512x1 repeat | -1.5 | -2.5 | -0.75 | 1.75 | 2 | 3 | -1.25
  run: |
    BSTART.TMATMULMX E5M2; B.DATR FP16, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOT U#1, mask=1100, ->M<32KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=1100 valid=2x512 repeat
       | 5.25 8.75 2.625 -6.125 -7 -10.5 4.375
       | 2.25 3.75 1.125 -2.625 -3 -4.5 1.875
      N#1: FP32 pe_mask=1100 | 10.5 | 4.5
- name: FP16 by FP16, 1 by 512 by 2, B Shared, B transposed, mask 1111
  tags: [tile-capacity]
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 -3
      S1: FP16 valid=512x2 repeat
       | 2.5 3.5
       | 2 3
       | 0.75 2.5
       | -1.75 -2
       | -1.25 -1.25
       | 1.5 -0.75
       | 3 3.5
  run: |
    BSTART.TMATMULMX FP16; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, ->M<32KB>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x512 layout=CUBE_M16 valid=1x512 repeat | -5.5 -5 -6 2.5 1.25 5.25 -4.5, N#1: FP32 | 6}}
- name: E2M1X2 by E5M2, 1 by 512 by 1, AB Shared, A transposed, mask 1110
  tags: [tile-capacity]
  given: {tiles: {S1: E2M1X2 | -1, S2: E8M0 | 1, S3: E5M2 valid=1x512 repeat | 2 -1.75 -3.5 0.5 -1.5 3 -2.5, S4: E8M0 valid=1x512 repeat | 0.5 4 16 2 0.125 1 0.25}}
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT mask=1110, <last>, ->U<32KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=1110 valid=1x512 repeat | -1 7 56 -1 0.1875 -3 0.625}}
- name: BF16 by E2M1X2, 17 by 131 by 1, mask 0001
  tags: [tile-capacity]
  given:
    tiles:
      U#1: BF16 shape=32x2 layout=CUBE_M32 pe_mask=0001 valid=17x1 repeat | 1.5 | -3 | -2.5 | -1.75 | 1.25
      M#1: E2M1X2 shape=32x136 layout=CUBE_N8 pe_mask=0001 valid=1x131 repeat | -1 1.5 3 2 2 -2 4
      N#1: E8M0 pe_mask=0001 valid=1x131 repeat | 2 0.25 1 8 0.125 0.5 16
  run: |
    BSTART.TMATMULMX BF16; B.DATR E2M1X2, Zero; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 17, 131, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<32KB>; B.IOT mask=0001, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x131 layout=CUBE_M32 pe_mask=0001 valid=17x131 repeat
       | -3 0.5625 4.5 24 0.375 -1.5 96
       | 6 -1.125 -9 -48 -0.75 3 -192
       | 5 -0.9375 -7.5 -40 -0.625 2.5 -160
       | 3.5 0xbf280000 -5.25 -28 -0.4375 1.75 -112
       | -2.5 0.46875 3.75 20 0.3125 -1.25 80
      U#2: FP32 pe_mask=0001 valid=17x2 repeat | 96 | 192 | 160 | 112 | 80
- name: E4M3 by E5M2, 9 by 261 by 1, mask 0100
  tags: [tile-capacity]
  given:
    tiles:
      T#1: E8M0 pe_mask=0100 valid=1x261 repeat | 1 0.5 0.125 0.25 16 2 8
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -1.75 | 3 | 1.25 | -0.5 | 0.75 | -1.75 | 3 | 1.25 | -0.5
      M#1: E8M0 pe_mask=0100 | 0.25 | 1 | 0.5 | 16 | 8 | 0.25 | 1 | 0.5 | 16
      N#1: E5M2 shape=16x264 layout=CUBE_N8 pe_mask=0100 valid=1x261 repeat | 2 3.5 -1.75 -1.5 0.5 0.75 1.25
  run: |
    BSTART.TMATMULMX E4M3; B.DATR E5M2, Zero; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 9, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<32KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<256B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0100 valid=9x261 repeat
       | -0.875 0xbf440000 0x3dc40000 0x3e280000 -3.5 0xbf280000 -4.375
       | 6 5.25 0xbf280000 -1.125 24 4.5 30
       | 1.25 1.09375 0xbe0c0000 0xbe700000 5 0.9375 6.25
       | -16 -14 1.75 3 -64 -12 -80
       | 12 10.5 -1.3125 -2.25 48 9 60
      M#2: FP32 pe_mask=0100 | 0x3e280000 | 30 | 6.25 | 3 | 60 | 0x3e280000 | 30 | 6.25 | 3
      N#2: FP32 pe_mask=0100 valid=9x4 repeat | 0x3e280000 | 30 | 6.25 | 3 | 60
- name: E1M2X2 by E1M2X2, 1 by 261 by 11, mask 1110
  tags: [tile-capacity]
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 valid=1x261 repeat | 4 0.125 2 8 0.25 1 0.5
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -0.75 1.25 1.75 -0.5 1.75 -1.75 1.75 -0.75 1.25 1.75 -0.5
      M#1: E8M0 pe_mask=1110 | 2
      N#1: E1M2X2 shape=32x264 layout=CUBE_N8 pe_mask=1110 valid=11x261 repeat
       | -1.75 -1.5 0.5 0.75 -1.75 1.75 -1.25
       | 1.5 1.75 1.5 0.5 1.75 1.75 -1.75
       | 1.25 -1.75 1.75 -1.75 -1.75 -0.75 1.5
       | -0.75 1.75 1.75 0.75 0.5 1.75 1.75
       | 1.75 -1.75 1.75 -1.25 -1.75 -0.5 -1.25
  run: |
    BSTART.TMATMULMX E1M2X2; B.FPATR RowMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 11, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<32KB>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1110 valid=1x261 repeat | 132.5 0x3f4c0000 48.75 -101 1.5 -2.375 -3.0625
      M#2: FP32 pe_mask=1110 | 132.5
- name: E4M3 by E5M2, 1 by 256 by 2, AB Shared, A transposed, mask 1110
  given:
    tiles:
      U#1: FP32 pe_mask=1110 | -0.75
      S1: E4M3 | -0.5 | -1.5
      S2: E8M0 | 2
      S3: E5M2 valid=2x256 repeat
       | -2 -3 -2.5 1.25 3.5 -0.75 1.25
       | -3 0.75 -2.5 1.75 -0.5 -1.5 -3.5
      S4: E8M0 valid=1x256 repeat | 2 0.5 0.125 4 1 0.25 16
  run: |
    BSTART.TMATMULMX E4M3; B.DATR E5M2, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, TransA; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOS S3, mask=1110; B.IOS S4, mask=1110; B.IOT U#1, mask=1110, ->M<16KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 | 148*4
      M#1: FP32 shape=16x256 layout=CUBE_M16 pe_mask=1110 valid=1x256 repeat | 22 0.375 1.25 -26 -2 1.3125 148
      N#1: FP32 pe_mask=1110 | 148
- name: E5M2 by E4M3, 1 by 256 by 4, B Shared, B transposed, mask 1111
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.75 -3.5 0.75 2.5
      M#1: E8M0 | 8
      S1: E4M3 valid=256x4 repeat
       | -1.25 0.75 -2 0.5
       | 1.75 -2.5 -3 3.5
       | 1.25 1.75 0.75 3.5
       | 1.5 -0.5 -0.75 -0.75
       | -1.75 0.5 -2.5 2
       | -1.5 -1.5 1.25 -1.5
       | 2.5 -1.75 2 3
      S2: E8M0 valid=1x256 repeat | 0.25 0.125 8 2 4 1 0.5
  run: |
    BSTART.TMATMULMX E5M2; B.DATR E4M3, Zero; B.FPATR Group80, GroupMax, MaxAbs, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 344*4, N#1: FP32 shape=16x256 layout=CUBE_M16 valid=1x256 repeat | -10.125 18.3125 344 31 -54 -1.5 78}}
- name: FP16 by E2M1X2, 2 by 256 by 2, AB Shared, AB transposed, mask 1111
  given:
    tiles:
      S1: FP16 | -1.25 2.5 | 3.5 -0.5
      S2: E2M1X2 valid=256x2 repeat | -2 -2 | 3 4 | -1 3 | -2 -1 | -1 1 | 0.5 -2 | -4 2
      S3: E8M0 valid=1x256 repeat | 0.125 1 2 16 4 8 0.25
  run: |
    BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT mask=1111, <last>, ->U<16KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x256 layout=CUBE_M16 valid=2x256 repeat
       | -0.5625 10.25 23.5 -16 19 -61 3
       | -0.5 5.5 -8 -72 -12 18 -2.75
- name: E1M2X2 by BF16, 1 by 131 by 19, mask 1100
  given:
    tiles:
      U#1: E1M2X2 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | 1.75 -0.5 -1.75 1.5 1.75 -1.25 1.75
      M#1: E8M0 pe_mask=1100 | 16
      N#1: BF16 shape=24x136 layout=CUBE_N8 pe_mask=1100 valid=19x131 repeat
       | -0.5 1.25 3 3.5 1.5 1.75 3.5
       | 3 1.25 3.5 -1.75 -0.75 -2 -2
       | 1.5 -1.25 -0.5 2.5 0.75 2.5 3
       | 3 -3.5 -2.5 -2.5 2 -0.5 1.5
       | 1.5 1.75 0.75 1.75 0.5 -1.25 0.75
  run: |
    BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR Group128, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 131, 19; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<16KB>; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1100 valid=1x131 repeat | 312 -153 -19 -72 182 -59 185
      U#2: FP32 pe_mask=1100 | 312
      M#2: FP32 pe_mask=1100 | 312 182
- name: E2M1X2 by E1M2X2, 1 by 131 by 11, mask 0100
  given:
    tiles:
      T#1: E8M0 pe_mask=0100 valid=1x131 repeat | 0.25 16 0.5 0.125 2 8 4
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 | -1 -2 2 1 -3 1.5 2 -1 -2 2 1
      U#2: FP32 pe_mask=0100 | 1.25
      M#1: E8M0 pe_mask=0100 | 2
      N#1: E1M2X2 shape=32x136 layout=CUBE_N8 pe_mask=0100 valid=11x131 repeat
       | -1.25 -0.5 -1.25 1.75 1.75 -1.75 -1.75
       | 1.75 0.75 1.25 1.75 1.5 -0.75 -1.75
       | -1.75 -1.25 1.75 -1.75 1.5 -1.75 1.5
       | 1.75 0.5 -1.75 -1.5 -0.5 1.75 0.75
       | 0.75 0.5 -1.75 1.75 -1.75 1.75 -1.75
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR E1M2X2, Zero; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 131, 11; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100; B.IOT U#2, mask=0100, ->M<16KB>; B.IOT mask=0100, ->N<128B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0100 | 126 126
      M#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | -3.0625 -96 3.375 0.15625 25.5 -126 -1
      N#2: FP32 pe_mask=0100 | 126
- name: E1M2X2 by BF16, 17 by 67 by 1, mask 0010
  given:
    tiles:
      U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0010 valid=17x1 repeat | 1.75 | 1.25 | 0.75 | -0.5 | 1.75
      M#1: E8M0 pe_mask=0010 valid=17x1 repeat | 1 | 8 | 16 | 4 | 2
      N#1: BF16 shape=8x72 layout=CUBE_N8 pe_mask=0010 valid=1x67 repeat | 1.5 3 -0.5 1.75 1.25 -0.75 -2
  run: |
    BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 17, 67, 1; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<16KB>; B.IOT mask=0010, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=0010 valid=17x67 repeat
       | 2.625 5.25 -0.875 3.0625 2.1875 -1.3125 -3.5
       | 15 30 -5 17.5 12.5 -7.5 -20
       | 18 36 -6 21 15 -9 -24
       | -3 -6 1 -3.5 -2.5 1.5 4
       | 5.25 10.5 -1.75 6.125 4.375 -2.625 -7
      U#2: FP32 pe_mask=0010 valid=17x2 repeat | 5.25 | 30 | 36 | 6 | 10.5
- name: E2M1X2 by E2M1X2, 9 by 131 by 2, mask 0100
  given:
    tiles:
      T#1: E8M0 pe_mask=0100 valid=1x131 repeat | 0.25 1 16 8 0.5 2 4
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=9x2 repeat | -2 2 | -4 -1 | -3 1.5 | -0.5 -1 | 0.5 -1
      M#1: E8M0 pe_mask=0100 | 0.25 | 4 | 8 | 16 | 0.125 | 0.25 | 4 | 8 | 16
      N#1: E2M1X2 shape=32x136 layout=CUBE_N8 pe_mask=0100 valid=2x131 repeat | -4 1 -4 0.5 0.5 -2 -2 | 2 2 2 3 -1.5 -3 -1
  run: |
    BSTART.TMATMULMX E2M1X2; B.FPATR Group128, GroupMax; C.B.DIMI 9, 131, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<16KB>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=9x131 repeat
       | 0.75 0.5 48 10 -0.5 -1 2
       | 14 -24 896 -160 -1 88 144
       | 30 0 1920 192 -15 24 144
       | 0 -40 0 -416 10 128 128
       | -0.125 -0.1875 -8 -2.75 0x3de00000 0.5 0
      M#2: FP32 pe_mask=0100 valid=9x2 repeat | 48 48 | 896 896 | 1920 1920 | 128 10 | 0.5 0x3de00000
- name: E5M2 by BF16, 17 by 1 by 131, mask 0100
  given:
    tiles:
      U#1: E5M2 shape=32x132 layout=CUBE_M32 pe_mask=0100 valid=17x131 repeat
       | -2 -3 -3.5 1.25 -0.75 -1.5 0.5
       | 3.5 -1.75 -0.5 -2.5 2.5 3 3.5
       | -2 3 1.5 -3 0.5 -1.75 1.75
       | 1.5 2.5 -1.75 -3.5 -0.75 0.5 1.25
       | -0.75 2 -2.5 1.5 -1.25 -0.75 2
      M#1: E8M0 pe_mask=0100 valid=17x5 repeat
       | 0.5 1 0.125 0.25 4
       | 2 16 8 0.5 1
       | 0.125 0.25 4 2 16
       | 8 0.5 1 0.125 0.25
       | 4 2 16 8 0.5
      N#1: BF16 shape=136x8 layout=CUBE_N8 pe_mask=0100 valid=131x1 repeat | 2.5 | 1.5 | -0.75 | 1.75 | -3
  run: |
    BSTART.TMATMULMX E5M2; B.DATR BF16, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 17, 1, 131; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<128B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 0xc29ac800 | 0x43b5b800 | 0x43558600 | 0x41a41000 | 213.5
      U#2: FP32 pe_mask=0100 valid=17x1 repeat | 0x429ac800 | 0x43b5b800 | 0x43558600 | 0x41a41000 | 213.5
- name: BF16 by E4M3, 1 by 4 by 261, mask 1111
  given:
    tiles:
      T#1: FP32 | 1.25
      U#1: BF16 shape=16x264 layout=CUBE_M16 valid=1x261 repeat | 1.5 -3.5 1.25 2 3 0.75 1.75
      M#1: E4M3 shape=272x8 layout=CUBE_N8 valid=261x4 repeat
       | 3.5 -1.25 -2.5 2.5
       | -1.75 2 0.5 -1.25
       | 1.25 -0.75 1.5 -3
       | 2 -0.75 3.5 -2
       | 1.75 3 -0.75 -0.5
      N#1: E8M0 valid=9x4 repeat (| 4 0.5 0.125 1 | 2 8 16 0.25)*2 | 4 0.5 0.125 1
  run: |
    BSTART.TMATMULMX BF16; B.DATR E4M3, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 4; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0x44877400 0x43e8d800 0x4468c880 0xc30b1800, M#2: FP32 | 0x44877400}}
- name: FP16 by E5M2, 1 by 19 by 131, mask 1111
  given:
    tiles:
      U#1: FP16 shape=16x132 layout=CUBE_M16 valid=1x131 repeat | -1.75 -2.5 -1.25 3.5 -3 2 -1.5
      M#1: E5M2 shape=144x24 layout=CUBE_N8 valid=131x19 repeat
       | 1.5 -2 0.5 0.5 0.5 2.5 -1.5
       | -0.75 0.75 -2.5 -0.75 -3.5 1.25 1.75
       | 3.5 3 3 0.5 -1.25 1.25 -3.5
       | -2 1.5 -2 0.75 1.75 -2.5 -2.5
       | -1.25 1.75 1.5 -3.5 1.75 -2 3
      N#1: E8M0 valid=5x19 repeat
       | 1 0.125 0.25 8 16 2 0.5
       | 4 1 0.125 0.25 8 16 2
       | 0.5 4 1 0.125 0.25 8 16
       | 2 0.5 4 1 0.125 0.25 8
       | 16 2 0.5 4 1 0.125 0.25
  run: |
    BSTART.TMATMULMX FP16; B.DATR E5M2, Zero; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<2KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | -103.25 0xc2b0b800 0xc1b42000 0x4193d000 0x43167200 0xc33a2400 0xc1c04000
      U#2: FP32 | 0x433a2400
      M#2: FP32 | 0x433a2400 0x43167200
- name: FP16 by E1M2X2, 2 by 2 by 512, B Shared, B transposed, mask 1110
  given:
    tiles:
      U#1: FP16 shape=16x512 layout=CUBE_M16 pe_mask=1110 valid=2x512 repeat
       | -1.25 3.5 1.75 -2.5 -1.5 3.5 0.75
       | 0.5 -2 -1.75 1.5 -2.5 -0.5 0.75
      S1: E1M2X2 valid=2x512 repeat | -0.75 1.75 0.75 -1.75 1.75 | 1.75 -1.75 1.25 -1.5 -0.5
      S2: E8M0 valid=16x2 repeat | 1 8 | 2 0.25 | 0.5 16 | 0.125 4 | 1 8
  run: |
    BSTART.TMATMULMX FP16; B.DATR E1M2X2, Zero; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 2, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x42bbf400 0xc3ad8800 | 0xc2c6d400 0x43d2ec00, N#1: FP32 pe_mask=1110 | 0x43ad8800 | 0x43d2ec00}}
- name: E1M2X2 by BF16, 1 by 67 by 37, mask 1100
  given:
    tiles:
      U#1: E1M2X2 shape=16x48 layout=CUBE_M16 pe_mask=1100 valid=1x37 repeat | -1.75 -0.75 -1.75 -1.75 -1.75 1.5 1.75
      M#1: E8M0 pe_mask=1100 | 0.5 0.125
      N#1: BF16 shape=40x72 layout=CUBE_N8 pe_mask=1100 valid=37x67 repeat
       | 1.75 1.5 1.25 2.5 0.5 -1.25 0.75
       | 0.5 2.5 2 2.5 3 0.75 -1.5
       | -2 -0.5 0.75 1.75 3 1.25 -1.5
       | -3 -2 -3 -0.75 -1.5 1.75 -2
       | -1.25 1.75 -0.5 -3.5 3.5 -3.5 -2.5
  run: BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 67, 37; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, <last>, ->T<8KB>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | 0x411c4000 0xc103a000 0x3f6c0000 0xc0228000 -19 0x4092c000 0x41879000}}
- name: E4M3 by BF16, 2 by 128 by 2, AB Shared, A transposed, mask 1111
  given:
    tiles:
      S1: E4M3 | -2.5 1.25 | 0.5 3.5
      S2: E8M0 | 0.125 | 0.25
      S3: BF16 valid=2x128 repeat
       | 1.75 -1.25 -3 1.25 -3.5 -3.5 -0.75
       | -1.75 -2 -1.5 0.5 -0.5 2.5 0.75
  run: |
    BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR Group96, RowMax, GroupMax, TransA; C.B.DIMI 2, 128, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT mask=1111, ->U<8KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | 0xbf280000 0x3e880000 0.84375 0xbeb80000 1.0625 1.25 0.28125
       | 0xbf7c0000 0xc0090000 -2.25 0x3f540000 0xbfc40000 1.09375 0x3ed80000
      M#1: FP32 | 1.25 | 1.09375
      N#1: FP32 | 1.25 1.25 | 1.09375 1.09375
- name: E2M1X2 by BF16, 16 by 128 by 2, B Shared, B transposed, mask 1100
  given:
    tiles:
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 valid=16x2 repeat | -3 -2 | -2 -4 | 2 2 | 4 -1.5 | -1 -2
      M#1: E8M0 pe_mask=1100 valid=16x1 repeat | 8 | 0.25 | 0.125 | 1 | 0.5
      N#1: FP32 pe_mask=1100 valid=16x1 repeat | -2 | 0.75 | -0.5 | -3.5 | -1.75
      S1: BF16 valid=128x2 repeat
       | 1.75 1.5
       | -0.75 -0.5
       | 2 1.25
       | -3.5 1.25
       | -1.5 3
       | -2 0.75
       | -3 -2.5
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 16, 128, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<8KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=16x128 repeat
       | -66 26 -68 64 -12 36 112
       | -2.375 0.875 -2.25 0.5 -2.25 0.25 4
       | 0.8125 -0.3125 0.8125 -0.5625 0.375 -0.3125 -1.375
       | 4.75 -2.25 6.125 -15.875 -10.5 -9.125 -8.25
       | -2.375 0.875 -2.25 0.5 -2.25 0.25 4
      U#2: FP32 pe_mask=1100 valid=16x1 repeat | 112 | 4 | 1.375 | 15.875 | 4
- name: FP16 by E2M1X2, 2 by 128 by 16, AB Shared, AB transposed, mask 1111
  given:
    tiles:
      S1: FP16 valid=16x2 repeat
       | 1.75 1.5
       | 3.5 -1.25
       | 0.75 -2.5
       | 3.5 -1.5
       | 2 -3
       | -2 -0.5
       | 0.75 1.75
      S2: E2M1X2 valid=128x16 repeat
       | 2 -2 -2 -0.5 1.5
       | -2 1 -0.5 -1.5 -4
       | -2 1.5 1 1 -2
       | 2 1 -4 2 3
       | -4 -3 -0.5 1.5 2
       | -4 1 -0.5 -2 -3
       | 1 -3 -1 -2 1
      S3: E8M0 valid=1x128 repeat | 2 1 8 0.25 0.125 4 16
  run: |
    BSTART.TMATMULMX FP16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 128, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOT mask=1111, <last>, ->U<8KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | 5.75 -37.125 -39 11.6875 0xc04b0000 -200 -376
       | -2 19.25 42 -3.5 0.71875 77 84
- name: BF16 by FP16, 1 by 67 by 19, mask 0010
  given:
    tiles:
      U#1: BF16 shape=32x20 layout=CUBE_M32 pe_mask=0010 valid=1x19 repeat | 3.5 1.25 -0.5 3 2 -1.5 2.5
      M#1: FP16 shape=24x72 layout=CUBE_N8 pe_mask=0010 valid=19x67 repeat
       | -2.5 1.75 -0.75 0.5 1.25 -1.75 3.5
       | -1.25 3.5 1.5 -3 -0.5 1.75 -1.75
       | 2 -0.75 -1.5 3 0.75 0.5 0.75
       | 1.25 -3 1.5 -2.5 -2 -2.5 -3.5
       | -1.5 -2 2 -1.25 -3.5 3 0.5
  run: |
    BSTART.TMATMULMX BF16; B.DATR FP16, Zero; B.FPATR Group64, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=0010, ->N<16KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 | 27.25
      U#2: FP32 pe_mask=0010 | 27.25 27.25
      N#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=0010 valid=1x67 repeat | -9.75 0xc1250000 19.5625 -27.25 0xc1d38000 -6.375 0xc1410000
- name: E5M2 by E1M2X2, 1 by 11 by 261, mask 0010
  given:
    tiles:
      T#1: E8M0 pe_mask=0010 valid=9x11 repeat
       | 8 2 0.5 0.125 4 0.25 1
       | 16 8 2 0.5 0.125 4 0.25
       | 1 16 8 2 0.5 0.125 4
       | 0.25 1 16 8 2 0.5 0.125
       | 4 0.25 1 16 8 2 0.5
      U#1: E5M2 shape=32x264 layout=CUBE_M32 pe_mask=0010 valid=1x261 repeat | -1.75 -3 3.5 -2.5 2 -1.25 0.5
      U#2: FP32 pe_mask=0010 | 1.5
      M#1: E8M0 pe_mask=0010 | 4 16 8 0.5 0.25 0.125 1 4 16
      N#1: E1M2X2 shape=288x16 layout=CUBE_N8 pe_mask=0010 valid=261x11 repeat
       | 1.75 -1.25 1.75 -0.75 1.75 -0.5 1.75
       | 1.75*4 1.25 -1.75 -1.5
       | -1.75 -1.75 1.5 1.5 -0.5 1.75 1.75
       | -0.5 0.75 -0.75 -1.75 1.5 -0.5 1.75
       | 0.75 -1.75 -1.25 -1.75 1.75 1.75 1.75
  run: |
    BSTART.TMATMULMX E5M2; B.DATR E1M2X2, Zero; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010; B.IOT U#2, mask=0010, ->M<2KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 pe_mask=0010 | 0x4525f350*2
      M#2: FP32 shape=32x11 layout=CUBE_M32 pe_mask=0010 | 0xc4adbb80 0x4525f350 0xc4dce620 0x44605f90 0xc3f8f300 0x40176000 0xc43ae480 0xc4adbb80 0x4525f350 0xc4dce620 0x44605f90
      N#2: FP32 pe_mask=0010 | 0x4525f350
- name: FP16 by E5M2, 1 by 37 by 67, mask 0100
  given:
    tiles:
      T#1: FP32 pe_mask=0100 | -3
      U#1: FP16 shape=32x68 layout=CUBE_M32 pe_mask=0100 valid=1x67 repeat | -3 2 0.5 -2.5 0.75 3.5 -1.75
      M#1: E5M2 shape=80x40 layout=CUBE_N8 pe_mask=0100 valid=67x37 repeat
       | -3.5 -3 -3.5 1.5 2.5 3.5 0.75
       | -1.75 2.5 1.25 0.5 3 1.75 -1.5
       | 1.25 3 -1.25 0.5 -1.25 -2 0.75
       | -3 2.5 -1.75 2 1.75 2 2.5
       | -2 0.75 -0.5 -1.5 -0.75 3.5 -1.5
      N#1: E8M0 pe_mask=0100 valid=3x37 repeat
       | 2 0.5 1 0.125 8 4 16
       | 0.25 2 0.5 1 0.125 8 4
       | 16 0.25 2 0.5 1 0.125 8
  run: |
    BSTART.TMATMULMX FP16; B.DATR E5M2, Zero; B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=0100; B.IOT N#1, T#1, mask=0100, ->U<8KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x37 layout=CUBE_M32 pe_mask=0100 valid=1x37 repeat | 0.59375 0xbf8c0000 1.6875 -1.1875 0xc2a03800 0xc2a8e800 -196.5
      M#2: FP32 pe_mask=0100 | 196.5
      N#2: FP32 pe_mask=0100 | 196.5 196.5
- name: E4M3 by E1M2X2, 32 by 64 by 1, AB Shared, B transposed, mask 1111
  given:
    tiles:
      S1: E4M3 valid=32x1 repeat | 1.25 | 3 | -3.5 | -2 | 2.5
      S2: E8M0 valid=32x1 repeat | 1 | 2 | 16 | 0.25 | 4
      S3: E1M2X2 valid=64x1 repeat | 0.75 | -1.75 | -1.75 | -0.5 | -1.75 | 1.5 | 1.75
      S4: E8M0 valid=1x64 repeat | 2 8 0.5 1 16 4 0.25
  run: |
    BSTART.TMATMULMX E4M3; B.DATR E1M2X2, Zero; B.FPATR Group48, GroupMax, TransB; C.B.DIMI 32, 64, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=32x64 layout=CUBE_M32 valid=32x64 repeat
       | 1.875 -17.5 0xbf8c0000 -0.625 -35 7.5 0x3f0c0000
       | 9 -84 -5.25 -3 -168 36 2.625
       | -84 784 49 28 1568 -336 -24.5
       | -0.75 7 0.4375 0.25 14 -3 0xbe600000
       | 15 -140 -8.75 -5 -280 60 4.375
      M#1: FP32 valid=32x2 repeat | 7.5 | 36 | 1568 | 14 | 60
- name: E2M1X2 by E1M2X2, 1 by 1 by 512, AB Shared, AB transposed, mask 1100
  given:
    tiles:
      U#1: FP32 pe_mask=1100 | -2.5
      S1: E2M1X2 valid=512x1 repeat | 1 | -2 | 4 | 1 | 1.5 | -3 | 0.5
      S2: E8M0 valid=1x16 repeat | 8 0.5 0.125 4 16 0.25 2
      S3: E1M2X2 valid=1x512 repeat | 1.75 0.5 1.25 -1.5 -1.75
      S4: E8M0 valid=16x1 repeat | 4 | 16 | 1 | 8 | 0.5
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit, TransA, TransB; C.B.DIMI 1, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT U#1, mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 0x4378a400, N#1: FP32 pe_mask=1100 | 0x4378a400}}
- name: E4M3 by E5M2, 1 by 16 by 256, AB Shared, A transposed, mask 0100
  given:
    tiles:
      S1: E4M3 valid=256x1 repeat | 1.25 | 2 | -1.75 | -3.5 | -1.5 | 3 | 2.5
      S2: E8M0 | 4 0.25 0.5 8 1 2 0.125 4
      S3: E5M2 valid=256x16 repeat
       | 2 1.75 0.75 3.5 -1.5 0.5 2
       | 1.25 -3.5 0.75 3 2 -2.5 -2.5
       | 0.5 1.75 0.75 -2 -3.5 1.25 -0.5
       | -0.75 -1.25 1.5 -1.75 -2.5 1.5 1.75
       | 1.5 -2.5 3 -3.5 3 -0.5 1.25
      S4: E8M0 valid=8x16 repeat
       | 0.25 2 4 16 1 0.125 0.5
       | 8 0.25 2 4 16 1 0.125
       | 0.5 8 0.25 2 4 16 1
       | 0.125 0.5 8 0.25 2 4 16
       | 1 0.125 0.5 8 0.25 2 4
  run: |
    BSTART.TMATMULMX E4M3; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 1, 16; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT mask=0100, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x16 layout=CUBE_M16 pe_mask=0100 valid=1x16 repeat | 0x42a9f800 0xc3f18580 0x44ef6880 611.25 88.5625 0xc4152a00 0x44e6be48}}
- name: BF16 by E5M2, 2 by 1 by 256, B Shared, B transposed, mask 1000
  given:
    tiles:
      U#1: BF16 shape=16x256 layout=CUBE_M16 pe_mask=1000 valid=2x256 repeat
       | 0.5 1.25 2.5 2 -1.75 0.75 -1.5
       | -0.75 0.5 -3 -1.75 1.25 -2 3.5
      S1: E5M2 valid=1x256 repeat | 2 -1.25 1.5 -3 -1.75
      S2: E8M0 | 0.25 | 16 | 8 | 0.5 | 0.125 | 0.25 | 16 | 8
  run: |
    BSTART.TMATMULMX BF16; B.DATR E5M2, Zero; B.FPATR RowMax, TransB; C.B.DIMI 2, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -460.25 | 0x438f5f00, N#1: FP32 pe_mask=1000 | -460.25 | 0x438f5f00}}
- name: E1M2X2 by E1M2X2, 1 by 2 by 512, AB Shared, A transposed, mask 0100
  given:
    tiles:
      U#1: FP32 pe_mask=0100 | 3
      S1: E1M2X2 valid=512x1 repeat | -1.75 | 1.75 | -1.5 | -0.75 | 1.25 | 1.75 | 1.75
      S2: E8M0 valid=1x16 repeat | 16 8 4 0.25 0.125 0.5 1
      S3: E1M2X2 valid=512x2 repeat
       | -1.25 -1.5
       | 0.5 -1.75
       | -1.75 -1.75
       | -1.75 1.75
       | -1.75 -1.5
      S4: E8M0 valid=16x2 repeat | 0.5 0.25 | 4 16 | 8 1 | 0.125 2 | 0.5 0.25
  run: |
    BSTART.TMATMULMX E1M2X2; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOS S3, mask=0100; B.IOS S4, mask=0100; B.IOT U#1, mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 0xc51db910 0xc519aff0, N#1: FP32 pe_mask=0100 | 0x451db910}}
- name: E1M2X2 by E1M2X2, 16 by 1 by 256, AB Shared, A transposed, mask 1100
  given:
    tiles:
      S1: E1M2X2 valid=256x16 repeat
       | 1.75 1.25 -1.75 1.5 0.5
       | 0.5 1.75 1.75 1.75 0.75
       | -1.25 -1.25 -1.75 0.5 1.75
       | -0.75 1.75 1.5 1.25 1.75
       | 1.5 -0.75 1.75 1.75 1.75
       | -1.75 -1.75 -1.75 -0.75 -1.75
       | 1.75 -1.75 1.75 0.5 1.5
      S2: E8M0 valid=16x8 repeat
       | 8 0.25 4 2 16 1 0.5
       | 0.125 8 0.25 4 2 16 1
       | 0.5 0.125 8 0.25 4 2 16
       | 1 0.5 0.125 8 0.25 4 2
       | 16 1 0.5 0.125 8 0.25 4
      S3: E1M2X2 valid=256x1 repeat | 1.75 | 1.75 | -1.75 | 1.75 | -0.5
      S4: E8M0 | 16 | 0.125 | 0.5 | 4 | 0.25 | 16 | 0.125 | 0.5
  run: |
    BSTART.TMATMULMX E1M2X2; B.FPATR RowMax, MaxAbs, TransA; C.B.DIMI 16, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOS S4, mask=1100; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | 0x44c2bbe0 | 0x43ae7580 | 0x4385dda0 | 0x45026ab0 | 0x45d371a0
      M#1: FP32 pe_mask=1100 valid=16x1 repeat | 0x44c2bbe0 | 0x43ae7580 | 0x4385dda0 | 0x45026ab0 | 0x45d371a0
- name: E4M3 by E1M2X2, 17 by 1 by 67, mask 1100
  given:
    tiles:
      T#1: E8M0 pe_mask=1100 | 1 | 0.25 | 0.5
      U#1: E4M3 shape=32x68 layout=CUBE_M32 pe_mask=1100 valid=17x67 repeat
       | -3.5 -1.75 0.75 2 -1.5 -1.75 0.5
       | -1.5 -2.5 2.5 -1.25 -1.25 0.5 -0.75
       | -3 -0.5 -3.5 1.75 -3 -2.5 -1.25
       | -3.5 1.5 2 -3 0.75 -3.5 -1.25
       | 2.5 1.75 0.75 -2 3 -1.5 0.5
      M#1: E8M0 pe_mask=1100 valid=17x3 repeat | 1 0.5 2 | 0.125 4 8 | 16 0.25 1 | 0.5 2 0.125 | 4 8 16
      N#1: E1M2X2 shape=96x8 layout=CUBE_N8 pe_mask=1100 valid=67x1 repeat (| 1.75)*4 | -1.75
  run: |
    BSTART.TMATMULMX E4M3; B.DATR E1M2X2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 17, 1, 67; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=17x1 repeat | 0xc18c7000 | 0xc0ad4000 | 0xc45f7940 | 0xc2061800 | 119
      M#2: FP32 pe_mask=1100 valid=17x1 repeat | 0x418c7000 | 0x40ad4000 | 0x445f7940 | 0x42061800 | 119
- name: E4M3 by BF16, 1 by 2 by 261, mask 1110
  given:
    tiles:
      U#1: E4M3 shape=16x264 layout=CUBE_M16 pe_mask=1110 valid=1x261 repeat | 1.75 0.75 -2 -3 -0.5 -1.25 3.5
      M#1: E8M0 pe_mask=1110 | 1 0.5 4 0.125 2 8 16 1 0.5
      N#1: BF16 shape=264x8 layout=CUBE_N8 pe_mask=1110 valid=261x2 repeat | -0.5 -1.75 | 2 -1.25 | 0.75 -1.5 | 2.5 -3 | -1.5 -2.5
  run: |
    BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 2; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x41ee5000 0x438b1e00}}
- name: E5M2 by E5M2, 1 by 67 by 4, mask 1111
  given:
    tiles:
      T#1: E8M0 valid=1x67 repeat | 2 1 0.25 16 0.5 0.125 4
      U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 1.25 -3 -0.5
      U#2: FP32 | 2
      M#1: E8M0 | 0.5
      N#1: E5M2 shape=16x72 layout=CUBE_N8 valid=4x67 repeat
       | -0.5 3.5 1.5 -1.75 1.25 1.75 2
       | 2.5 0.75 0.75 3.5 3 -1.5 2
       | -0.5 -1.5 3 2.5 -1.25 -3 -1.5
       | 3 1.75 -0.5 -2.5 3.5 0.75 0.5
  run: |
    BSTART.TMATMULMX E5M2; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 67, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<8KB>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: FP32 | 16.5 16.5
      M#2: FP32 shape=16x68 layout=CUBE_M16 valid=1x67 repeat | 2.75 3.59375 0xbf560000 -25.5 0x3fd60000 0x3f010000 16.5
      N#2: FP32 | 16.5
- name: BF16 by E4M3, 1 by 32 by 128, AB Shared, A transposed, mask 1100
  given:
    tiles:
      S1: BF16 valid=128x1 repeat | 1.25 | -1.75 | -3 | -0.75 | 0.5 | 1.5 | -2.5
      S2: E4M3 valid=128x32 repeat
       | -2.5 2 -0.5 -0.75 0.5 -1.75 -3.5
       | 0.75 -2 1.75 3.5 1.5 1.25 -1.25
       | 0.5 1.5 -0.75 1.75 -3 -1.5 2.5
       | -1.25 -3 -2 3.5 3 2.5 0.5
       | 1.5 -1.75 2.5 2 -3 -1.25 -3.5
      S3: E8M0 valid=4x32 repeat
       | 4 0.5 8 0.125 2 0.25 1
       | 16 4 0.5 8 0.125 2 0.25
       | 1 16 4 0.5 8 0.125 2
       | 0.25 1 16 4 0.5 8 0.125
  run: |
    BSTART.TMATMULMX BF16; B.DATR E4M3, Zero; B.FPATR TransA; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOS S3, mask=1100; B.IOT mask=1100, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x32 repeat | 0x425b2000 0x43f70400 0xc2fc9000 0xc4027d00 0xc2973800 0x42a1ac00 0x42a83400}}
- name: E1M2X2 by BF16, 8 by 64 by 4, B Shared, B transposed, mask 1110
  given:
    tiles:
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=8x4 repeat
       | -1.75 -0.5 0.75 -0.75
       | 0.5 -1.25 1.25 -0.75
       | 1.5 1.75 1.75 1.75
       | 1.75 -1.5 -1.75 1.75
       | 1.75 -1.75 1.5 -1.25
      M#1: E8M0 pe_mask=1110 | 1 | 0.125 | 16 | 2 | 8 | 1 | 0.125 | 16
      S1: BF16 valid=64x4 repeat
       | -0.75 2.5 -0.5 3.5
       | -2 -2.5 -0.5 -2
       | -1.75 -3.5 -0.75 -3.5
       | -1.25 1.25 -1.25 -3
       | 2 -0.75 2 -1.75
       | -0.5 1.5 -3 3.5
       | 1.25 -1.75 -1.75 0.75
  run: BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 8, 64, 4; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, <last>, ->N<4KB>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=8x64 repeat
       | -2.9375 5.875 6.875 2.875 -0.3125 -4.75 -3.1875
       | 0xbf580000 0.375 0x3f260000 -0.1875 0.71875 -1.0625 0x3c000000
       | 136 -188 -259 -114 34 44 -47
       | 3.875 -4.75 -5.25 -14.25 -3.875 16.5 18.375
       | -86.5 21 50.5 -20 80 -99 13.5
- name: BF16 by E2M1X2, 1 by 64 by 16, AB Shared, A transposed, mask 0010
  given:
    tiles:
      U#1: FP32 pe_mask=0010 | -2
      S1: BF16 valid=16x1 repeat | -0.5 | -1.75 | -0.75 | 3.5 | -2.5 | 3 | 1.25
      S2: E2M1X2 valid=16x64 repeat
       | -1.5 1.5 -2 -1 -2 3 -1
       | -2 -3 -1 1 1 0.5 4
       | 3 1 -4 0.5 -4 -2 -2
       | -3 -2 4 1.5 -1 2 -2
       | 1.5 -2 1 -2 2 -0.5 2
      S3: E8M0 valid=1x64 repeat | 1 0.5 4 16 0.25 2 0.125
  run: |
    BSTART.TMATMULMX BF16; B.DATR E2M1X2, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, TransA; C.B.DIMI 1, 64, 16; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOS S3, mask=0010; B.IOT U#1, mask=0010, ->M<4KB>; B.IOT mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 | 90 90
      M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | -9.75 9.3125 -17 90 -7.25 31.25 0xc0850000
      N#1: FP32 pe_mask=0010 | 90
- name: E5M2 by E1M2X2, 16 by 64 by 1, AB Shared, AB transposed, mask 1111
  given:
    tiles:
      S1: E5M2 valid=1x16 repeat | 3.5 -1.5 2 -2.5 1.75
      S2: E8M0 valid=16x1 repeat | 8 | 1 | 0.125 | 4 | 0.25
      S3: E1M2X2 valid=64x1 repeat | 1.75 | -0.5 | 1.25 | -1.5 (| -1.75)*3
      S4: E8M0 valid=1x64 repeat | 0.25 1 4 8 2 0.125 16
  run: |
    BSTART.TMATMULMX E5M2; B.DATR E1M2X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 16, 64, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<4KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x64 layout=CUBE_M16 valid=16x64 repeat
       | 12.25 -14 140 -336 -98 -6.125 -784
       | 0xbf280000 0.75 -7.5 18 5.25 0x3ea80000 42
       | 0x3de00000 -0.125 1.25 -3 -0.875 0xbd600000 -7
       | -4.375 5 -50 120 35 2.1875 280
       | 0x3e440000 0xbe600000 2.1875 -5.25 0xbfc40000 0xbdc40000 -12.25
- name: E2M1X2 by E5M2, 1 by 64 by 37, mask 1111
  given:
    tiles:
      T#1: E8M0 valid=2x64 repeat | 2 16 4 0.125 0.25 1 8 | 0.5 2 16 4 0.125 0.25 1
      U#1: E2M1X2 shape=16x48 layout=CUBE_M16 valid=1x37 repeat | -2 3 2 0.5 -1 1 -4
      M#1: E8M0 | 8 16
      N#1: E5M2 shape=48x64 layout=CUBE_N8 valid=37x64 repeat
       | 1.25 -2.5 3.5 0.5 1.75 3 2
       | 0.75 -0.5 3 -1.25 3.5 -1.75 2.5
       | 1.25 -2 -0.75 0.5 1.5 2 2
       | -1.5 -3.5 -1.5 3.5 3 -1.25 -0.75
       | -0.75 2.5 -1.5 -3 -0.5 -1.75 1.75
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR E5M2, Zero; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 1, 64, 37; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<4KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | -12 1600 1644 640.875 4.75 -61 284, M#2: FP32 | 1644 1644}}
- name: E4M3 by BF16, 16 by 32 by 1, B Shared, B transposed, mask 0100
  given:
    tiles:
      U#1: E4M3 shape=32x4 layout=CUBE_M32 pe_mask=0100 valid=16x1 repeat | 3 | -2.5 | 0.75 | -3.5 | 0.5
      M#1: E8M0 pe_mask=0100 valid=16x1 repeat | 16 | 1 | 0.125 | 8 | 0.25
      N#1: FP32 pe_mask=0100 valid=16x1 repeat | 0.5 | 1.75 | 2 | 1.25 | 3
      S1: BF16 valid=32x1 repeat | 1.25 | -3.5 | 2 | 1.75 | -2.5 | -3 | 0.5
  run: |
    BSTART.TMATMULMX E4M3; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 16, 32, 1; B.IOS S1, mask=0100; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=0100 valid=16x32 repeat
       | 60 -168 96 84 -120 -144 24
       | -3.125 8.75 -5 -4.375 6.25 7.5 -1.25
       | 0x3df00000 0xbea80000 0.1875 0x3e280000 0xbe700000 0xbe900000 0x3d400000
       | -35 98 -56 -49 70 84 -14
       | 0.15625 -0.4375 0.25 0.21875 -0.3125 -0.375 0.0625
      U#2: FP32 pe_mask=0100 valid=16x1 repeat | 168 | 8.75 | 2 | 98 | 3
- name: E5M2 by FP16, 32 by 32 by 1, AB Shared, AB transposed, mask 1000
  given:
    tiles:
      U#1: FP32 pe_mask=1000 valid=32x1 repeat | 3.5 | 2.5 | -1.5 | -0.5 | 1.25
      S1: E5M2 valid=1x32 repeat | 1.25 -1.5 2.5 -3 2
      S2: E8M0 valid=32x1 repeat | 0.125 | 2 | 8 | 0.5 | 4
      S3: FP16 valid=32x1 repeat | 1.25 | -1.75 | 1.5 | 0.5 | 3.5 | 2 | -0.75
  run: |
    BSTART.TMATMULMX E5M2; B.DATR FP16, Zero; B.FPATR RowMax, RowMaxInit, TransA, TransB; C.B.DIMI 32, 32, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOS S3, mask=1000; B.IOT U#1, mask=1000, ->M<4KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=32x32 layout=CUBE_M32 pe_mask=1000 valid=32x32 repeat
       | 0x3e480000 0xbe8c0000 0x3e700000 0x3da00000 0x3f0c0000 0.3125 0xbdf00000
       | -3.75 5.25 -4.5 -1.5 -10.5 -6 2.25
       | 25 -35 30 10 70 40 -15
       | -1.875 2.625 -2.25 -0.75 -5.25 -3 1.125
       | 10 -14 12 4 28 16 -6
      N#1: FP32 pe_mask=1000 valid=32x1 repeat | 3.5 | 5.25 | 70 | 2.625 | 28
- name: BF16 by BF16, 3 by 19 by 37, mask 1100
  given:
    tiles:
      U#1: BF16 shape=16x40 layout=CUBE_M16 pe_mask=1100 valid=3x37 repeat
       | -2 -1.5 -3.5 3 0.5 0.75 -1.5
       | 1.25 2.5 3.5 -2 1.25 1.75 -2.5
       | -3.5 1.75 1.25 2.5 0.75 -1.5 1.75
      M#1: BF16 shape=40x24 layout=CUBE_N8 pe_mask=1100 valid=37x19 repeat
       | -0.5 1.5 -3.5 1.25 1.75 -1.5 -0.5
       | 0.5 2 -3 1.25 3.5 -1.75 -2.5
       | 1.5 -1.75 3 3.5 2 -0.5 1.25
       | 1.5 2.5 -0.75 -0.75 2.5 0.75 -2
       | -2 -2.5 3 1.75 -1.25 -3.5 -3
  run: BSTART.TMATMULMX BF16; B.FPATR; C.B.DIMI 3, 19, 37; B.IOT U#1, M#1, mask=1100, <last>, ->N<2KB>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=3x19 repeat
       | -4 0xc1570000 16.8125 -34.125 -44.875 33.25 33.4375
       | 6.375 16.9375 0xc1988000 44.9375 59.8125 -43.625 0xc236c000
       | 5.625 3.5 3.25 18.8125 25.5 0xc18a8000 -22.875
- name: E2M1X2 by E2M1X2, 1 by 64 by 19, mask 1111
  given:
    tiles:
      T#1: E8M0 valid=1x64 repeat | 2 1 0.5 8 0.25 16 0.125
      U#1: E2M1X2 shape=16x32 layout=CUBE_M16 valid=1x19 repeat | -1 2 -3 -4 1 2 -2
      M#1: E8M0 | 1
      N#1: E2M1X2 shape=32x64 layout=CUBE_N8 valid=19x64 repeat
       | 1.5 -2 1.5 -2 -1 -1 1
       | 1 -1 -2 1 -0.5 0.5 -2
       | -2 -3 1 -1.5 -2 4 -2
       | 0.5 2 -1 -3 3 -2 1.5
       | -2 3 4 2 4 4 -2
  run: |
    BSTART.TMATMULMX E2M1X2; B.FPATR Group48, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 64, 19; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<4KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | 26 7 -6.25 96 -1.75 -480 2.0625, M#2: FP32 | 480, N#2: FP32 | 480 480}}
- name: E5M2 by E5M2, 1 by 16 by 67, mask 1110
  given:
    tiles:
      T#1: E8M0 pe_mask=1110 valid=3x16 repeat
       | 2 1 0.5 8 0.125 0.25 16
       | 4 2 1 0.5 8 0.125 0.25
       | 16 4 2 1 0.5 8 0.125
      U#1: E5M2 shape=16x72 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -3 -0.5 -1.5 -2.5 -2 -1.75 0.75
      M#1: E8M0 pe_mask=1110 | 0.125 0.25 16
      N#1: E5M2 shape=80x16 layout=CUBE_N8 pe_mask=1110 valid=67x16 repeat
       | -1.5 -1.75 2 3 1.5 3.5 0.75
       | 3 -1.75 0.75 -1.25 1.75 -2 3.5
       | -2.5 3 -1.5 0.75 -3 -0.5 -3.5
       | -2 1.5 1.25 -0.5 1.25 -0.75 -2.5
       | 2.5 -2 -0.5 -3.5 -0.5 1.25 -1.75
  run: |
    BSTART.TMATMULMX E5M2; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 16, 67; B.IOT U#1, M#1, mask=1110; B.IOT N#1, T#1, mask=1110, ->U<1KB>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=1x16 repeat | 0xc4ceb100 0x4400f500 0xc3196f00 0x41d76000 0xc26ddf00 0xc2e21e00 0x4218f000
      M#2: FP32 pe_mask=1110 | 0x44ceb100
- name: E2M1X2 by E2M1X2, 2 by 1 by 256, AB Shared, AB transposed, mask 1111
  given:
    tiles:
      U#1: FP32 | 1.25 | -1.5
      S1: E2M1X2 valid=256x2 repeat | -2 1 | -1.5 -2 | 1 -2 | -0.5 1 | -1 1.5 | 2 -2 | -4 3
      S2: E8M0 | 8 4 0.25 1 0.5 0.125 16 8 | 2 8 4 0.25 1 0.5 0.125 2
      S3: E2M1X2 valid=1x256 repeat | -2 3 -2 -1 1.5
      S4: E8M0 | 1 | 8 | 0.25 | 16 | 2 | 1 | 8 | 0.25
  run: |
    BSTART.TMATMULMX E2M1X2; B.FPATR RowMax, RowMaxInit, TransA, TransB; C.B.DIMI 2, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 | 0x43ca7800 | -271.75, N#1: FP32 | 0x43ca7800 | -1.5}}
- name: E4M3 by E4M3, 17 by 16 by 1, mask 1111
  given:
    tiles:
      T#1: E8M0 valid=1x16 repeat | 4 16 1 0.25 0.5 2 0.125
      U#1: E4M3 shape=32x4 layout=CUBE_M32 valid=17x1 repeat | -2 | 0.5 | -1.5 | -2.5 | 1.75
      M#1: E8M0 valid=17x1 repeat | 0.5 | 16 | 0.125 | 0.25 | 8
      N#1: E4M3 shape=16x16 layout=CUBE_N8 valid=1x16 repeat | -1.75 -0.75 -3.5 -1.25 -2.5 -0.5 2
  run: |
    BSTART.TMATMULMX E4M3; B.FPATR RowMax; C.B.DIMI 17, 16, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<2KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#2: FP32 shape=32x16 layout=CUBE_M32 valid=17x16 repeat
       | 7 12 3.5 0.3125 1.25 1 -0.25
       | -56 -96 -28 -2.5 -10 -8 2
       | 1.3125 2.25 0.65625 0x3d700000 0x3e700000 0.1875 0xbd400000
       | 4.375 7.5 2.1875 0x3e480000 0.78125 0.625 0xbe200000
       | -98 -168 -49 -4.375 -17.5 -14 3.5
      M#2: FP32 valid=17x1 repeat | 12 | 2 | 2.25 | 7.5 | 3.5
- name: FP16 by BF16, 1 by 11 by 37, mask 1100
  given:
    tiles:
      U#1: FP16 shape=32x38 layout=CUBE_M32 pe_mask=1100 valid=1x37 repeat | -3 1.75 -0.5 -1.25 -0.75 3.5 2
      M#1: BF16 shape=40x16 layout=CUBE_N8 pe_mask=1100 valid=37x11 repeat
       | 1.75 -0.5 -2.5 0.75 0.5 3.5 -1.5
       | 3 3 0.5 -1.75 -2 -3.5 -0.75
       | 2.5 1.25 -1.75 3.5 1.25 -1.5 -2
       | -0.5 -2 -3 -0.75 -2 3 1.75
       | -1.5 -3.5 -1.25 -2.5 0.75 2.5 1.5
      N#1: FP32 pe_mask=1100 | -3.5
  run: |
    BSTART.TMATMULMX FP16; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 11, 37; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<2KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x11 layout=CUBE_M32 pe_mask=1100 | 9.1875 3.6875 -5.625 -6.625 -7.625 -9.625 1.4375 9.1875 3.6875 -5.625 -6.625
      U#2: FP32 pe_mask=1100 | 9.1875
- name: E1M2X2 by BF16, 1 by 19 by 16, mask 1110
  given:
    tiles:
      U#1: E1M2X2 shape=32x16 layout=CUBE_M32 pe_mask=1110 valid=1x16 repeat | -1.5 1.75 1.25 -0.5 0.75 -1.75 -1.75
      M#1: E8M0 pe_mask=1110 | 0.5
      N#1: BF16 shape=16x24 layout=CUBE_N8 pe_mask=1110 valid=16x19 repeat
       | 2 1.25 0.5 -2.5 0.75 3.5 -3.5
       | 2 2.5 -3.5 -1.25 -0.5 -1.25 1.5
       | -1.75 -1.5 3 0.75 -2.5 -1.5 2.5
       | 0.5 -2 -1.25 1.75 2 -3.5 3
       | -3 -0.75 1.75 3 -0.75 -0.5 -1.5
  run: BSTART.TMATMULMX E1M2X2; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 19, 16; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<4KB>; BSTOP
  expect: {tiles: {T#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=1110 valid=1x19 repeat | -0.375 1.5 -4.0625 1.59375 0.875 0xbfdc0000 0.4375}}
- name: E2M1X2 by E4M3, 1 by 19 by 32, mask 0010
  given:
    tiles:
      T#1: E8M0 pe_mask=0010 valid=1x19 repeat | 16 8 0.5 4 0.25 2 0.125
      U#1: E2M1X2 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 0.5 1.5 -2 2 1 2 -1
      M#1: E8M0 pe_mask=0010 | 8
      N#1: E4M3 shape=32x24 layout=CUBE_N8 pe_mask=0010 valid=32x19 repeat
       | 3.5 0.75 -0.5 -0.75 1.75 1.25 -0.5
       | -3 0.75 1.75 3 -0.5 1.25 -3
       | -0.75 0.5 -2.5 -2.5 -3 -3.5 2
       | 1.5 1.5 -2 1.5 1.75 1.5 -3.5
       | -1.75 -2 3.5 -2.5 -2.5 1.25 1.25
  run: |
    BSTART.TMATMULMX E2M1X2; B.DATR E4M3, Zero; B.FPATR Group16, GroupMax, MaxAbs; C.B.DIMI 1, 19, 32; B.IOT U#1, M#1, mask=0010; B.IOT N#1, T#1, mask=0010, ->U<2KB>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -768 32 44 -256 -26 140 -8.75, M#2: FP32 pe_mask=0010 | 768 256}}
