id: AVS-TILE-TMATMUL-SIZES-001
summary: "TMATMUL: large products"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
cases:
- name: HF32 by BF16, 9 by 261 by 1, mask 0010
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: HF32 shape=32x1 layout=CUBE_M32 pe_mask=0010 | -0.75 | -2.5 | 1.25 | 0.5 | -1.5 | -0.75 | -2.5 | 1.25 | 0.5
      M#1: BF16 shape=8x264 layout=CUBE_N8 pe_mask=0010 valid=1x261 repeat | 1.75 3 1.25 -0.75 -3.5 -0.5 2.5
  run: |
    BSTART.TMATMUL HF32; B.DATR BF16, Zero; B.FPATR Group80, GroupMax, MaxAbs; C.B.DIMI 9, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=0010, ->N<64KB>; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 valid=9x4 repeat | 2.625 | 8.75 | 4.375 | 1.75 | 5.25
      N#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=9x261 repeat
       | -1.3125 -2.25 -0.9375 0.5625 2.625 0.375 -1.875
       | -4.375 -7.5 -3.125 1.875 8.75 1.25 -6.25
       | 2.1875 3.75 1.5625 -0.9375 -4.375 -0.625 3.125
       | 0.875 1.5 0.625 -0.375 -1.75 -0.25 1.25
       | -2.625 -4.5 -1.875 1.125 5.25 0.75 -3.75
- name: U4X2 by U4X2, 1 by 512 by 1, B Shared, B transposed, mask 1110
  tags: [numeric-profile, tile-capacity]
  given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 4, M#1: U32 pe_mask=1110 | 32, S1: U4X2 valid=512x1 repeat | 9 | 6 | 8 | 10 | 3 | 11 | 2}}
  run: |
    BSTART.TMATMUL U4X2; B.FPATR RowMax, RowMaxInit, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1110; B.IOT U#1, M#1, mask=1110, ->N<32KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=1110 | 44, N#1: U32 shape=16x512 layout=CUBE_M16 pe_mask=1110 valid=1x512 repeat | 36 24 32 40 12 44 8}}
- name: E1M2X2 by E2M1X2, 2 by 512 by 4, AB Shared, A transposed, mask 1111
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      S1: E1M2X2 | -0.75 -0.5 | 1.5 1.75 | -1.75 1.25 | 1.75 -1.75
      S2: E2M1X2 valid=4x512 repeat
       | 1 -2 -4 -4 -2 1 -1.5
       | 1 1 -0.5 -2 2 2 2
       | 1.5 1 -0.5 2 -3 1 0.5
       | -3 1 4 -2 2 -2 -3
  run: |
    BSTART.TMATMUL E1M2X2; B.DATR E2M1X2, Zero; B.FPATR TransA; C.B.DIMI 2, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<32KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x512 layout=CUBE_M16 valid=2x512 repeat
       | -7.125 3 10.125 -7 13.25 -3 -2
       | 8.375 2.25 -6.5 4.5 -2.75 7.75 10.125
- name: E4M3 by E2M3, 1 by 512 by 1, AB Shared, AB transposed, mask 0001
  tags: [numeric-profile, tile-capacity]
  given: {tiles: {S1: E4M3 | 3, S2: E2M3 valid=512x1 repeat | -1.5 | -2 | -3.5 | 1.25 | 3 | 0.5 | -0.75}}
  run: |
    BSTART.TMATMUL E4M3; B.DATR E2M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<32KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x512 layout=CUBE_M16 pe_mask=0001 valid=1x512 repeat | -4.5 -6 -10.5 3.75 9 1.5 -2.25}}
- name: FP32 by E2M3, 1 by 261 by 5, mask 0010
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | 1.5 0.75 0.5 -1.25 -3.5
      M#1: E2M3 shape=16x264 layout=CUBE_N8 pe_mask=0010 valid=5x261 repeat
       | -0.75 1.75 -3.5 2 -3.5 -3 3.5
       | -2 -0.5 -1.25 1.5 0.5 -1.5 2.5
       | 1.75 -2.5 3 0.5 0.5 -2 -1.25
       | 0.75 3.5 -1.5 2.5 1.75 -0.75 1.5
       | 3 2 -1.25 -2.5 -1.75 0.75 3
      N#1: FP32 pe_mask=0010 | 2.5
  run: |
    BSTART.TMATMUL FP32; B.DATR E2M3, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<64KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=1x261 repeat | 0xc1530000 -10.375 1.5625 10 -0.6875 -8.3125 -5.875
      U#2: FP32 pe_mask=0010 | 13.1875
      M#2: FP32 pe_mask=0010 | 13.1875*4
- name: S8 by S8, 1 by 261 by 2, mask 0001
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 21 33
      M#1: S8 shape=16x264 layout=CUBE_N8 pe_mask=0001 valid=2x261 repeat | 24 25 43 21 -7 27 -14 | 12 -55 -50 -36 -16 -2 44
  run: |
    BSTART.TMATMUL S8; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=0001, ->N<64KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0001 | 1158
      U#2: S32 pe_mask=0001 | 1158*4
      N#1: S32 shape=32x261 layout=CUBE_M32 pe_mask=0001 valid=1x261 repeat | 900 -1290 -747 -747 -675 501 1158
- name: U8 by U4X2, 1 by 512 by 2, AB Shared, mask 0010
  tags: [numeric-profile, tile-capacity]
  given: {tiles: {S1: U8 | 2 19, S2: U4X2 valid=2x512 repeat | 7 13 4 14 2 11 8 | 7 6 6 8 12 10 3}}
  run: |
    BSTART.TMATMUL U8; B.DATR U4X2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, ->U<32KB>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x512 layout=CUBE_M16 pe_mask=0010 valid=1x512 repeat | 147 140 122 180 232 212 73, M#1: U32 pe_mask=0010 | 232}}
- name: FP16 by E5M2, 17 by 131 by 1, mask 0100
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: FP16 shape=32x2 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 1.75 | 1.5 | 0.75 | -2 | 1.25
      M#1: E5M2 shape=16x136 layout=CUBE_N8 pe_mask=0100 valid=1x131 repeat | -3.5 3 -2 -1.75 -0.75 1.5 -0.5
      N#1: FP32 pe_mask=0100 valid=17x1 repeat | -0.75 | -1.75 | 2 | 3.5 | -2.5
  run: |
    BSTART.TMATMUL FP16; B.DATR E5M2, Zero; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 17, 131, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<32KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x131 layout=CUBE_M32 pe_mask=0100 valid=17x131 repeat
       | -6.125 5.25 -3.5 -3.0625 -1.3125 2.625 -0.875
       | -5.25 4.5 -3 -2.625 -1.125 2.25 -0.75
       | -2.625 2.25 -1.5 -1.3125 -0.5625 1.125 -0.375
       | 7 -6 4 3.5 1.5 -3 1
       | -4.375 3.75 -2.5 -2.1875 -0.9375 1.875 -0.625
      U#2: FP32 pe_mask=0100 valid=17x1 repeat | 6.125 | 5.25 | 2.625 | 7 | 4.375
      M#2: FP32 pe_mask=0100 valid=17x2 repeat | 6.125 | 5.25 | 2.625 | 7 | 4.375
- name: E3M2 by E5M2, 3 by 261 by 4, mask 0001
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -3.5 -0.75 -3 -1.75 | 1.5 3 2.5 0.75 | -0.5 1.25 -3.5 2.5
      M#1: E5M2 shape=16x264 layout=CUBE_N8 pe_mask=0001 valid=4x261 repeat
       | 1.25 3 -0.75 1.5 -0.5 -2 0.5
       | 2 -3 -1.25 -3 -1.75 -1.75 -1.75
       | 1.25 -1.5 -3.5 2.5 -3 0.75 0.5
       | 3.5 -1.5 1.75 -0.75 -0.75 1.25 -1.5
  run: |
    BSTART.TMATMUL E3M2; B.DATR E5M2, Zero; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 3, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 4, ->LB2; B.IOT U#1, M#1, mask=0001, ->N<32KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 13.375 | 13.625 | 15.4375
      U#2: FP32 pe_mask=0001 valid=3x4 repeat | 13.375 | 13.625 | 15.4375
      N#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0001 valid=3x261 repeat
       | -15.75 -1.125 11 -9.1875 13.375 3.875 0.6875
       | 13.625 -9.375 0xc1450000 -1.0625 0xc1610000 -5.4375 -4.375
       | 6.25 -3.75 15.4375 -15.125 6.6875 -0.6875 -7.9375
- name: S4X2 by S4X2, 3 by 261 by 4, mask 1110
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | 4 3 3 -4 | -3 -5 -6 2 | 5 -5 4 2
      M#1: S4X2 shape=32x264 layout=CUBE_N8 pe_mask=1110 valid=4x261 repeat
       | -4 4 4 -2 -3 2 6
       | -6 6 6 5 -5 4 -5
       | -3 -2 -6 -2 2 5 -3
       | -4 5 6 4 -3 -3 2
      N#1: S32 pe_mask=1110 | 14 | 5 | -38
  run: |
    BSTART.TMATMUL S4X2; B.FPATR Group80, RowMax, GroupMax, RowMaxInit; C.B.DIMI 3, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 4, ->LB2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<32KB>; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x262 layout=CUBE_M16 pe_mask=1110 valid=3x261 repeat
       | -27 8 -8 -15 -9 47 -8
       | 52 -20 6 1 16 -62 29
       | -10 -8 -22 -35 12 4 47
      U#2: S32 pe_mask=1110 | 47 | 52 | 47
      M#2: S32 pe_mask=1110 valid=3x4 repeat | 47 | 52
- name: FP32 by E5M2, 1 by 11 by 261, mask 0010
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | -1.5 0.75 3.5 0.5 2.5 -2 -3
      M#1: E5M2 shape=272x16 layout=CUBE_N8 pe_mask=0010 valid=261x11 repeat
       | -0.75 -0.75 3 -2 1.5 2.5 1.5
       | 1.75 -0.5 3 -1.75 -1.25 -2.5 3.5
       | -1.5 1.25 3.5 -1.5 3.5 -2 2
       | -3.5 1.25 0.75 -0.5 -2.5 2.5 0.5
       | -3 -1.75 -2 0.75 1.75 -0.5 1.25
  run: |
    BSTART.TMATMUL FP32; B.DATR E5M2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010, ->N<1KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 | 48.1875
      N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | -42 -11.125 27 0xc18f8000 24.3125 -12.875 48.1875 -42 -11.125 27 0xc18f8000
- name: E2M1X2 by E4M3, 5 by 261 by 1, mask 1100
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1 | -1.5 | -2 | 2 | 3
      M#1: E4M3 shape=16x264 layout=CUBE_N8 pe_mask=1100 valid=1x261 repeat | 2.5 -1.25 1.75 0.75 -0.5 3 3.5
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR E4M3, Zero; B.FPATR Group80, RowMax, GroupMax; C.B.DIMI 5, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=1100, ->N<32KB>; B.IOT mask=1100, ->T<128B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 | 3.5 | 1.875 | 2.5 | 7 | 10.5
      U#2: FP32 pe_mask=1100 valid=5x4 repeat | 3.5 | 1.875 | 2.5 | 7 | 10.5
      N#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1100 valid=5x261 repeat
       | 2.5 -1.25 1.75 0.75 -0.5 3 3.5
       | -3.75 1.875 -2.625 -1.125 0.75 -4.5 -5.25
       | -5 2.5 -3.5 -1.5 1 -6 -7
       | 5 -2.5 3.5 1.5 -1 6 7
       | 7.5 -3.75 5.25 2.25 -1.5 9 10.5
- name: HiF8 by E5M2, 3 by 261 by 1, mask 1111
  tags: [numeric-profile, tile-capacity]
  given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | -0.5 | -2.5 | 1.75, M#1: E5M2 shape=16x264 layout=CUBE_N8 valid=1x261 repeat | 0.75 -1.75 1.25 2 3 1.5 -0.5}}
  run: |
    BSTART.TMATMUL HiF8; B.DATR E5M2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 3, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=1111, ->N<32KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 | 1.5 | 7.5 | 5.25
      N#1: FP32 shape=16x262 layout=CUBE_M16 valid=3x261 repeat
       | -0.375 0.875 -0.625 -1 -1.5 -0.75 0.25
       | -1.875 4.375 -3.125 -5 -7.5 -3.75 1.25
       | 1.3125 -3.0625 2.1875 3.5 5.25 2.625 -0.875
- name: E5M2 by E4M3, 1 by 261 by 5, mask 0001
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -1.5 -1.25 2 -2.5 -3
      M#1: E4M3 shape=16x264 layout=CUBE_N8 pe_mask=0001 valid=5x261 repeat
       | 0.75 -1.5 0.5 -0.75 1.75 1.5 3.5
       | -3.5 -1.25 1.25 -2.5 0.75 -3 2.5
       | 2 -3.5 1.25 2 -3 -0.5 1.25
       | 1.75 -0.5 0.75 -1.75 2.5 0.5 3
       | -2 1.5 -1.75 3.5 -3 -2.5 -1.5
  run: |
    BSTART.TMATMUL E5M2; B.DATR E4M3, Zero; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=0001, ->N<32KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 8.875
      U#2: FP32 pe_mask=0001 | 8.875*4
      N#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0001 valid=1x261 repeat | 8.875 -6.4375 3.5625 2.125 -6.8125 6.75 -8.875
- name: TF32 by HF32, 1 by 261 by 5, mask 1111
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: TF32 shape=16x6 layout=CUBE_M16 | 3 0.75 -2.5 2 -3.5
      M#1: HF32 shape=8x264 layout=CUBE_N8 valid=5x261 repeat
       | 1.25 -0.5 -3.5 -3.5 0.5 -1.75 -1.75
       | 3 -0.75 1.25 2.5 0.75 2.5 -1.5
       | -1.5 -0.5 2 -0.75 3 -0.5 -2
       | 2.5 -3 1.25 1.25 3.5 -1.75 3
       | -2 2.5 -0.75 -1.5 2 1.75 -1.5
  run: |
    BSTART.TMATMUL TF32; B.DATR HF32, Zero; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=1111, ->N<32KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 21.75, U#2: FP32 | 21.75*4, N#1: FP32 shape=16x262 layout=CUBE_M16 valid=1x261 repeat | 21.75 0xc1790000 -9.4375 1 -5.4375 -11.75 9.875}}
- name: U16 by U16, 1 by 261 by 5, mask 1000
  tags: [tile-capacity]
  given:
    tiles:
      U#1: U16 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 5 41 3 43 34
      M#1: U16 shape=8x264 layout=CUBE_N8 pe_mask=1000 valid=5x261 repeat
       | 22 31 5 12 46 47 38
       | 24 18 50 53 45 40 44
       | 13 27 55 52 41 7 2
       | 9 21 28 10 26 49 4
       | 19 57 11 29 23 48 51
  run: |
    BSTART.TMATMUL U16; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 5, ->LB2; B.IOT U#1, M#1, mask=1000, ->N<32KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=1000 | 5635, N#1: U32 shape=16x262 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | 2166 3815 3818 3805 4098 5635 3906}}
- name: BF16 by FP32, 1 by 261 by 1, mask 1000
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: BF16 shape=16x4 layout=CUBE_M16 pe_mask=1000 | -1.25
      M#1: FP32 shape=4x264 layout=CUBE_N8 pe_mask=1000 valid=1x261 repeat | 2 -3.5 -3 -1.75 0.5 -1.5 -1.25
      N#1: FP32 pe_mask=1000 | 1.75
  run: |
    BSTART.TMATMUL BF16; B.DATR FP32, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<32KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=1000 valid=1x261 repeat | -2.5 4.375 3.75 2.1875 -0.625 1.875 1.5625
      U#2: FP32 pe_mask=1000 | 4.375
      M#2: FP32 pe_mask=1000 | 4.375*4
- name: TF32 by E3M2, 2 by 2 by 512, AB Shared, A transposed, mask 1110
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      S1: TF32 valid=512x2 repeat
       | -0.5 -1.25
       | 0.75 -2.5
       | 1.25 1.5
       | 3 3
       | -0.5 -2
       | 0.75 2
       | -2.5 -1.75
      S2: E3M2 valid=512x2 repeat | -3 -3.5 | -2 0.5 | -2.5 2.5 | -2 -3 | 1.5 0.75
  run: |
    BSTART.TMATMUL TF32; B.DATR E3M2, Zero; B.FPATR TransA; C.B.DIMI 2, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -264.75 -82.875 | 119.25 60.3125}}
- name: S16 by S4X2, 2 by 256 by 1, B Shared, B transposed, mask 1100
  tags: [numeric-profile]
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 41 | -49, S1: S4X2 valid=256x1 repeat | 5 | -3 | -4 | 6 | 5 | 2 | -4}}
  run: |
    BSTART.TMATMUL S16; B.DATR S4X2, Zero; B.FPATR RowMax, TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, ->M<16KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: S32 shape=16x256 layout=CUBE_M16 pe_mask=1100 valid=2x256 repeat
       | 205 -123 -164 246 205 82 -164
       | -245 147 196 -294 -245 -98 196
      N#1: S32 pe_mask=1100 | 246 | 196
- name: FP16 by E1M2X2, 1 by 261 by 4, mask 0010
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1.75 1.5 2 -0.75
      M#1: E1M2X2 shape=32x264 layout=CUBE_N8 pe_mask=0010 valid=4x261 repeat
       | 1.75 -1.25 -1.75*4 1.75
       | 1.5 0.75 1.5 -0.75 -0.75 -1.75 -0.5
       | 1.75 1.75 -1.25 -1.25 -0.5 -1.75 1.75
       | -0.75 -0.5 1.75 -0.5 1.75 1.75 1.75
      N#1: FP32 pe_mask=0010 | -0.75
  run: |
    BSTART.TMATMUL FP16; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 4, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<32KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | 9.375 2.8125 -4.625 -6.3125 -6.5 -10.5 4.5, U#2: FP32 pe_mask=0010 | 9.375}}
- name: HF32 by E2M3, 1 by 256 by 16, AB Shared, B transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1000 | -2.5
      S1: HF32 valid=1x16 repeat | -1.25 -0.75 3 -1.5 1.75 2 2.5
      S2: E2M3 valid=256x16 repeat
       | 1.5 -1.75 -0.5 -2 -3
       | 2.5 0.75 -2 -1.75 -0.75
       | 2 1.25 1.25 2.5 -1.5
       | 3.5 -2.5 0.5 -2.5 -1.25
       | 0.75 -1.5 3.5 -3 0.5
       | 1.5 0.75 -1.75 3.5 -1.75
       | 3.5 1.25 -3 2 3
  run: |
    BSTART.TMATMUL HF32; B.DATR E2M3, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, ->M<16KB>; B.IOT mask=1000, ->N<128B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1000 | 7.75*4
      M#1: FP32 shape=16x256 layout=CUBE_M16 pe_mask=1000 valid=1x256 repeat | -21.25 0xc13b0000 1.4375 -17.125 7.75 0xc1370000 -1.125
      N#1: FP32 pe_mask=1000 | 7.75
- name: E2M3 by FP16, 1 by 261 by 3, mask 0100
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -1.75 3.5 -0.5
      M#1: FP16 shape=8x264 layout=CUBE_N8 pe_mask=0100 valid=3x261 repeat
       | -2.5 1.5 -2.5 0.75 -2.5 -3.5 -1.75
       | -3.5 2 3.5 -1.25 0.75 1.5 0.5
       | -1.75 0.5 1.75 1.25 3 -0.75 -3
      N#1: FP32 pe_mask=0100 | -2
  run: |
    BSTART.TMATMUL E2M3; B.DATR FP16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<32KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x262 layout=CUBE_M16 pe_mask=0100 valid=1x261 repeat | -7 4.125 15.75 -6.3125 5.5 11.75 6.3125, U#2: FP32 pe_mask=0100 | 15.75}}
- name: S16 by S4X2, 1 by 261 by 3, mask 0010
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: S16 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -24 32 -30
      M#1: S4X2 shape=32x264 layout=CUBE_N8 pe_mask=0010 valid=3x261 repeat | 5 -4 -3 -6 -6 -5 -3 | 3 6 -6 5 -4 3 4 | 4 -2 2 6 -5 2 3
  run: |
    BSTART.TMATMUL S16; B.DATR S4X2, Zero; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 3, ->LB2; B.IOT U#1, M#1, mask=0010, ->N<32KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0010 | 348
      U#2: S32 pe_mask=0010 | 348*4
      N#1: S32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | -144 348 -180 124 166 156 110
- name: U16 by U16, 1 by 11 by 261, mask 0100
  tags: [tile-capacity]
  given:
    tiles:
      U#1: U16 shape=32x262 layout=CUBE_M32 pe_mask=0100 valid=1x261 repeat | 27 13 44 46 56 20 54
      M#1: U16 shape=264x16 layout=CUBE_N8 pe_mask=0100 valid=261x11 repeat
       | 9 42 47 55 53 26 23
       | 12 21 10 38 49 4 51
       | 43 32 37 27 30 54 6
       | 20 35 31 18 25 40 57
       | 41 11 59 45 15 5 58
  run: |
    BSTART.TMATMUL U16; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0100, ->N<2KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 pe_mask=0100 | 377964
      N#1: U32 shape=32x11 layout=CUBE_M32 pe_mask=0100 | 241310 271919 355455 353770 332145 248097 377964 241310 271919 355455 353770
- name: HF32 by E4M3, 1 by 2 by 261, mask 1111
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: HF32 shape=16x262 layout=CUBE_M16 valid=1x261 repeat | -1.25 -1.5 -2.5 -1.75 0.5 3 2
      M#1: E4M3 shape=272x8 layout=CUBE_N8 valid=261x2 repeat | 2.5 1.25 | 3.5 3 | 2.5 -1.5 | 1.75 3.5 | 3 1.5
  run: |
    BSTART.TMATMUL HF32; B.DATR E4M3, Zero; B.FPATR RowMax; C.B.DIMI 1, 2; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | -88.375, N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc3193000 -88.375}}
- name: BF16 by E2M1X2, 2 by 256 by 2, AB Shared, A transposed, mask 1111
  tags: [numeric-profile]
  given: {tiles: {S1: BF16 | 0.75 3.5 | 1.25 1.75, S2: E2M1X2 valid=2x256 repeat | 2 4 1 -2 -1.5 0.5 -1 | 4 -3 -1.5 -2 -2 1 0.5}}
  run: |
    BSTART.TMATMUL BF16; B.DATR E2M1X2, Zero; B.FPATR RowMax, TransA; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<16KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x256 layout=CUBE_M16 valid=2x256 repeat
       | 6.5 -0.75 -1.125 -4 -3.625 1.625 -0.125
       | 14 8.75 0.875 -10.5 -8.75 3.5 -2.625
      M#1: FP32 | 6.5 | 14
- name: E2M1X2 by FP16, 2 by 256 by 2, AB Shared, AB transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      S1: E2M1X2 | -0.5 -4 | -1 2
      S2: FP16 valid=256x2 repeat
       | 1.75 0.75
       | -1.25 -0.5
       | -3 -1.25
       | -3.5 -3.5
       | -2.5 0.5
       | 1.5 2
       | -2.5 -1.75
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR FP16, Zero; B.FPATR Group80, RowMax, GroupMax, TransA, TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, ->U<16KB>; B.IOT mask=0010, ->M<128B>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x256 layout=CUBE_M16 pe_mask=0010 valid=2x256 repeat
       | -1.625 1.125 2.75 5.25 0.75 -2.75 3
       | -5.5 4 9.5 7 11 -2 6.5
      M#1: FP32 pe_mask=0010 | 5.25 | 11
      N#1: FP32 pe_mask=0010 valid=2x4 repeat | 5.25 | 11
- name: FP32 by E4M3, 1 by 2 by 256, AB Shared, B transposed, mask 1111
  tags: [numeric-profile]
  given: {tiles: {S1: FP32 valid=1x256 repeat | 0.75 -1.25 -3 1.75 -2 3.5 0.5, S2: E4M3 valid=2x256 repeat | 3 -1.75 2 -1.25 1.75 | -1.5 -0.75 0.5 -2.5 2}}
  run: |
    BSTART.TMATMUL FP32; B.DATR E4M3, Zero; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 12 -24.75, M#1: FP32 | 24.75}}
- name: TF32 by HF32, 5 by 131 by 3, mask 1111
  tags: [numeric-profile, tile-capacity]
  given:
    tiles:
      U#1: TF32 shape=32x3 layout=CUBE_M32
       | -3.5 -3.5 -1.25
       | 0.5 3 1.75
       | 3 2 0.75
       | -0.75 1.5 -2
       | 1.25 -0.5 1.5
      M#1: HF32 shape=4x136 layout=CUBE_N8 valid=3x131 repeat
       | -1.5 -3 -0.5 3.5 -1.25 0.75 3.5
       | -1.5 -2 1.25 3.5 3 0.5 2.5
       | 2 -1.75 0.5 -3 -2.5 1.5 -1.25
  run: |
    BSTART.TMATMUL TF32; B.DATR HF32, Zero; B.FPATR Group128, RowMax, GroupMax; C.B.DIMI 5, 131, 3; B.IOT U#1, M#1, mask=1111, ->N<32KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 | 19.6875 | 7.0625 | 15.25 | 10.4375 | 2.9375
      U#2: FP32
       | 19.6875 -3
       | 7.0625 7
       | 15.25 15.25
       | 10.4375 10.4375
       | 2.9375 -0.5
      N#1: FP32 shape=32x131 layout=CUBE_M32 valid=5x131 repeat
       | 8 19.6875 -3.25 -20.75 -3 -6.25 0xc19b8000
       | -1.75 0xc1290000 4.375 7 4 4.5 7.0625
       | -6 0xc1650000 1.375 15.25 0.375 4.375 14.5625
       | -5.125 2.75 1.25 8.625 10.4375 -2.8125 3.625
       | 1.875 -5.375 -0.5 -1.875 -6.8125 2.9375 1.25
- name: U16 by U8, 1 by 131 by 19, mask 1111
  given:
    tiles:
      U#1: U16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 51 12 2 32 17 58 37
      M#1: U8 shape=32x136 layout=CUBE_N8 valid=19x131 repeat
       | 13 4 58 20 6 17 28
       | 42 5 51 55 7 9 49
       | 22 19 31 39 32 33 44
       | 54 37 50 34 59 24 38
       | 41 11 8 43 2 29 30
  run: |
    BSTART.TMATMUL U16; B.DATR U8, Zero; B.FPATR Group128, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 131, 19; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 22235, U#2: U32 | 22235 22235, N#1: U32 shape=16x132 layout=CUBE_M16 valid=1x131 repeat | 16153 8065 22235 18719 11892 12314 19732}}
- name: TF32 by E5M2, 1 by 11 by 131, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: TF32 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=1x131 repeat | 0.5 -1.25 -0.75 -1.5 3.5 2 3
      M#1: E5M2 shape=144x16 layout=CUBE_N8 pe_mask=0010 valid=131x11 repeat
       | 1.5 1.75 0.75 1.25 0.5 -3 1.25
       | -2 0.5 3.5 3.5 1.5 1.5 2.5
       | -2 2.5 3 -1.25 0.5 -0.75 -2.5
       | -0.5 -3.5 -0.75 -3 -2 -3 -1.75
       | -1.75 2.5 -1.25 -3.5 -1.5 -1.75 0.75
  run: BSTART.TMATMUL TF32; B.DATR E5M2, Zero; B.FPATR; C.B.DIMI 1, 11, 131; B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | 0xc2aa2000 71.6875 98.875 0xc2344000 -18 0xc30d9000 24.5 0xc2aa2000 71.6875 98.875 0xc2344000}}
- name: E2M1X2 by E3M2, 17 by 67 by 1, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=1110 valid=17x1 repeat | 1 | 1.5 | 0.5 | -2 | -4
      M#1: E3M2 shape=16x72 layout=CUBE_N8 pe_mask=1110 valid=1x67 repeat | 1.75 -0.75 -2 3.5 3 1.5 2.5
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR E3M2, Zero; B.FPATR Group48, RowMax, GroupMax; C.B.DIMI 17, 67, 1; B.IOT U#1, M#1, mask=1110, ->N<16KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 valid=17x1 repeat | 3.5 | 5.25 | 1.75 | 4 | 8
      U#2: FP32 pe_mask=1110 valid=17x2 repeat | 3.5 | 5.25 | 1.75 | 4 | 8
      N#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=1110 valid=17x67 repeat
       | 1.75 -0.75 -2 3.5 3 1.5 2.5
       | 2.625 -1.125 -3 5.25 4.5 2.25 3.75
       | 0.875 -0.375 -1 1.75 1.5 0.75 1.25
       | -3.5 1.5 4 -7 -6 -3 -5
       | -7 3 8 -14 -12 -6 -10
- name: E3M2 by E4M3, 9 by 131 by 2, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=9x2 repeat | -0.75 -1.5 | 1.5 -3 | 2.5 1.75 | 1.25 -1.75 | -0.75 1.25
      M#1: E4M3 shape=16x136 layout=CUBE_N8 pe_mask=1110 valid=2x131 repeat
       | 1.25 0.75 -0.5 -2 -3.5 -1.5 2
       | 3 -3 -2.5 -1.75 3.5 1.25 -0.75
  run: |
    BSTART.TMATMUL E3M2; B.DATR E4M3, Zero; B.FPATR Group128, RowMax, GroupMax, MaxAbs; C.B.DIMI 9, 131, 2; B.IOT U#1, M#1, mask=1110, ->N<16KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 | 5.4375 | 15.75 | 8.375 | 10.5 | 7 | 5.4375 | 15.75 | 8.375 | 10.5
      U#2: FP32 pe_mask=1110 valid=9x2 repeat
       | 5.4375 4.125
       | 15.75 15.75
       | 8.375 8.0625
       | 10.5 10.5
       | 7 7
      N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=9x131 repeat
       | -5.4375 3.9375 4.125 4.125 -2.625 -0.75 -0.375
       | -7.125 10.125 6.75 2.25 -15.75 -6 5.25
       | 8.375 -3.375 -5.625 -8.0625 -2.625 -1.5625 3.6875
       | -3.6875 6.1875 3.75 0.5625 -10.5 -4.0625 3.8125
       | 2.8125 -4.3125 -2.75 -0.6875 7 2.6875 -2.4375
- name: E5M2 by HiF8, 9 by 131 by 2, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 valid=9x2 repeat | 0.75 -0.75 | 3 1.25 | -3.5 2.5 | -1.75 1.5 | -2 -3.5
      M#1: HiF8 shape=16x136 layout=CUBE_N8 valid=2x131 repeat
       | 0.75 -3 1.25 0.5 -0.5 -3 -0.75
       | 1.75 1.25 -2 3.5 2.5 -1.5 -2.5
  run: |
    BSTART.TMATMUL E5M2; B.DATR HiF8, Zero; B.FPATR Group112, GroupMax; C.B.DIMI 9, 131, 2; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 valid=9x2 repeat | 2.4375 | 5.875 | 13.625 | 7.125 | 11.25
      N#1: FP32 shape=16x132 layout=CUBE_M16 valid=9x131 repeat
       | -0.75 -3.1875 2.4375 -2.25 -2.25 -1.125 1.3125
       | 4.4375 -7.4375 1.25 5.875 1.625 -10.875 -5.375
       | 1.75 13.625 -9.375 7 8 6.75 -3.625
       | 1.3125 7.125 -5.1875 4.375 4.625 3 -2.4375
       | -7.625 1.625 4.5 -13.25 -7.75 11.25 10.25
- name: HF32 by HiF8, 9 by 2 by 131, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HF32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=9x131 repeat
       | 1.75 -2.5 2.5 3 -1.5 -3 1.5
       | -0.5 2.5 -1.25 -0.5 -0.5 3.5 -1.5
       | -1.5 -3.5 1.75 -0.75 1.75 2 3.5
       | 0.5 -3 1.25 1.75 0.75 1.25 -2.5
       | 3 2 -1.25 2 2 -0.75 -3.5
      M#1: HiF8 shape=144x8 layout=CUBE_N8 pe_mask=1110 valid=131x2 repeat | -1.75 2 | 0.75 -1.5 | 2.5 -3.5 | 1.5 -0.5 | -0.75 -3
  run: BSTART.TMATMUL HF32; B.DATR HiF8, Zero; B.FPATR; C.B.DIMI 9, 2, 131; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=9x2 repeat
       | 21.25 -54.125
       | 12.5625 -41
       | 17.5 -67.5
       | -2.4375 -19.75
       | 27.625 -95.25
- name: U4X2 by U16, 1 by 131 by 5, mask 1111
  given:
    tiles:
      U#1: U4X2 shape=16x16 layout=CUBE_M16 | 14 4 11 13 6
      M#1: U16 shape=8x136 layout=CUBE_N8 valid=5x131 repeat
       | 56 36 43 44 59 40 19
       | 46 47 6 58 21 49 51
       | 35 27 12 26 30 23 10
       | 16 28 18 25 11 31 37
       | 32 14 5 33 29 20 22
  run: |
    BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR Group112, GroupMax; C.B.DIMI 1, 131, 5; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 1753 1753, N#1: U32 shape=16x132 layout=CUBE_M16 valid=1x131 repeat | 1753 1437 1022 1657 1557 1532 1193}}
- name: E1M2X2 by E2M3, 1 by 131 by 3, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1.5 0.75 0.5
      M#1: E2M3 shape=16x136 layout=CUBE_N8 pe_mask=1100 valid=3x131 repeat
       | -0.5 1.75 0.5 1.25 -1.5 -2 -0.75
       | 1.75 -1.25 -2 -3 -0.75 -2 1.75
       | -3.5 -1.5 3.5 -2.5 -3 1.5 2.5
      N#1: FP32 pe_mask=1100 | -3
  run: |
    BSTART.TMATMUL E1M2X2; B.DATR E2M3, Zero; B.FPATR Group128, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 131, 3; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<16KB>; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1100 valid=1x131 repeat | -1.1875 0.9375 1 -1.625 -4.3125 -3.75 1.4375
      U#2: FP32 pe_mask=1100 | 1.4375
      M#2: FP32 pe_mask=1100 | 1.4375 1
- name: E2M3 by E2M3, 1 by 131 by 2, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 1.5 0.75
      M#1: E2M3 shape=16x136 layout=CUBE_N8 pe_mask=1110 valid=2x131 repeat
       | -2 -1.75 -3.5 1.5 -3.5 -3 3
       | 1.75 -1.5 -1.25 -1.25 2.5 -0.5 -0.5
  run: BSTART.TMATMUL E2M3; B.FPATR; C.B.DIMI 1, 131, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<16KB>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=1x131 repeat | -1.6875 -3.75 -6.1875 1.3125 -3.375 -4.875 4.125}}
- name: HiF8 by BF16, 5 by 131 by 3, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HiF8 shape=16x8 layout=CUBE_M16 pe_mask=1000
       | 1.75 2 1.75
       | 1.5 -0.5 3
       | -1.5 -2.5 -1.25
       | 3 0.75 -3.5
       | 0.75 -0.5 1.25
      M#1: BF16 shape=8x136 layout=CUBE_N8 pe_mask=1000 valid=3x131 repeat
       | -1.75 3 -0.5 -3.5 1.25 2 2.5
       | -3 3.5 0.75 1.5 1.25 -3.5 -1.25
       | 0.5 -0.75 3 -1.75 0.75 2 1.75
      N#1: FP32 pe_mask=1000 | 1.75 | 0.5 | -2.5 | -0.75 | -1.5
  run: |
    BSTART.TMATMUL HiF8; B.DATR BF16, Zero; B.FPATR Group80, RowMax, GroupMax, RowMaxInit; C.B.DIMI 5, 131, 3; B.IOT U#1, M#1, mask=1000; B.IOT N#1, mask=1000, ->T<16KB>; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1000 valid=5x131 repeat
       | -8.1875 10.9375 5.875 -6.1875 6 0 4.9375
       | 0.375 0.5 7.875 -11.25 3.5 10.75 9.625
       | 9.5 0xc1450000 -4.875 3.6875 -5.9375 3.25 -2.8125
       | -9.25 14.25 0xc1370000 -3.25 2.0625 -3.625 0.4375
       | 0.8125 -0.4375 3 -5.5625 1.25 5.75 4.6875
      U#2: FP32 pe_mask=1000 | 10.9375 | 10.75 | 9.5 | 14.25 | 5.75
      M#2: FP32 pe_mask=1000
       | 10.9375 10.9375
       | 10.75 10.75
       | 9.5 9.5
       | 14.25 14.25
       | 5.75 5.75
- name: U8 by U8, 3 by 131 by 4, mask 0100
  given:
    tiles:
      U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 4 55 53 24 | 23 47 48 58 | 2 37 29 54
      M#1: U8 shape=16x136 layout=CUBE_N8 pe_mask=0100 valid=4x131 repeat
       | 4 57 59 8 24 17 35
       | 52 10 9 23 38 30 46
       | 48 41 25 3 16 22 53
       | 40 58 11 28 43 33 50
  run: |
    BSTART.TMATMUL U8; B.FPATR Group96, RowMax, GroupMax; C.B.DIMI 3, 131, 4; B.IOT U#1, M#1, mask=0100, ->N<16KB>; B.IOT mask=0100, ->T<128B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 pe_mask=0100 | 6679 | 8411 | 6009
      U#2: U32 pe_mask=0100 | 6679 6679 | 8411 8411 | 6009 6009
      N#1: U32 shape=16x132 layout=CUBE_M16 pe_mask=0100 valid=3x131 repeat
       | 6380 4343 2320 2128 4066 3676 6679
       | 7160 7113 3618 3033 5600 4771 8411
       | 5484 4805 1770 2466 4240 3564 6009
- name: FP16 by BF16, 1 by 2 by 512, AB Shared, B transposed, mask 0010
  tags: [numeric-profile]
  given: {tiles: {S1: FP16 valid=1x512 repeat | 2.5 1.25 -2 1.75 0.5 0.75 1.5, S2: BF16 valid=2x512 repeat | 1.5 -3 1.25 1.75 -2 | 1.75 -3.5 1.25 -3.5 0.5}}
  run: |
    BSTART.TMATMUL FP16; B.DATR BF16, Zero; B.FPATR TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -34.375 0xc39f5800}}
- name: S16 by S8, 1 by 2 by 512, AB Shared, AB transposed, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 pe_mask=1110 | -18
      S1: S16 valid=512x1 repeat | 30 | 51 | -45 | 54 | -49 | -44 | 27
      S2: S8 valid=2x512 repeat | 39 26 49 14 40 | -21 -24 -37 7 -18
  run: |
    BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR RowMax, RowMaxInit, TransA, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<128B>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 58011 -31352, N#1: S32 pe_mask=1110 | 58011}}
- name: E4M3 by E1M2X2, 17 by 1 by 131, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=32x132 layout=CUBE_M32 pe_mask=0010 valid=17x131 repeat
       | -1.75 -0.75 -1.5 2.5 2 -0.75 -1.5
       | -3.5 -3 0.75 -0.5 -1.5 1.25 0.5
       | 0.5 0.75 -3 1.25 2 1.75 1.75
       | 2.5 2 -1.25 0.5 3 -3.5 -1.75
       | 2 -2.5 -3 -3.5 1.25 1.5 2.5
      M#1: E1M2X2 shape=160x8 layout=CUBE_N8 pe_mask=0010 valid=131x1 repeat | -1.25 | -1.5 | -1.75 | -0.75 | 1.75
      N#1: FP32 pe_mask=0010 valid=17x1 repeat | -1.5 | -1.25 | -3.5 | 0.75 | -2
  run: |
    BSTART.TMATMUL E4M3; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 17, 1, 131; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0010 valid=17x1 repeat | 28.1875 | 87 | -65.375 | 0xc1d08000 | 26.9375
      U#2: FP32 pe_mask=0010 valid=17x1 repeat | 28.1875 | 87 | -3.5 | 0.75 | 26.9375
- name: S4X2 by S4X2, 3 by 131 by 3, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1110 | -6 -6 5 | 5 4 3 | 4 -2 2
      M#1: S4X2 shape=32x136 layout=CUBE_N8 pe_mask=1110 valid=3x131 repeat | -5 -2 2 2 2 6 6 | -6 6 5 5 4 3 3 | 4 4 4 3 3 5 5
  run: |
    BSTART.TMATMUL S4X2; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 3, 131, 3; B.IOT U#1, M#1, mask=1110, ->N<16KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 | 86 | 57 | 28
      U#2: S32 pe_mask=1110 | 86 86 | 57 57 | 28 28
      N#1: S32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=3x131 repeat
       | 86 -4 -22 -27 -21 -29 -29
       | -37 26 42 39 35 57 57
       | 0 -12 6 4 6 28 28
- name: HF32 by E4M3, 1 by 128 by 16, AB Shared, AB transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      S1: HF32 valid=16x1 repeat | 2 | -1.25 | 3.5 | -2.5 | 1.5 | 3 | 1.75
      S2: E4M3 valid=128x16 repeat
       | 1.75 3 1.75 1.5 -2.5
       | -3 -0.75 -3.5 -1.25 -3.5
       | 2 -2.5 3 1.75 -1.5
       | -2 -1.75 -2.5 0.5 -0.75
       | -1.25 3.5 2 2 3.5
       | 1.5 -0.75 -1.25 0.5 1.25
       | -0.5 -0.5 -1.5 -2.5 0.75
  run: |
    BSTART.TMATMUL HF32; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 128, 16; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<8KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1000 valid=1x128 repeat | 2.5625 -57 9 -33.5 42.9375 -2.5 -4.125}}
- name: BF16 by E1M2X2, 1 by 2 by 512, B Shared, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x512 layout=CUBE_M16 valid=1x512 repeat | -2 -1.25 -3.5 -0.5 -1.75 -3 -0.75
      M#1: FP32 | 3.5
      S1: E1M2X2 valid=512x2 repeat
       | -1.75 1.75
       | 0.75 0.5
       | -1.5 1.75
       | -1.75 -1.25
       | 1.75 1.75
  run: |
    BSTART.TMATMUL BF16; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 0x43e3b800, N#1: FP32 shape=16x2 layout=CUBE_M16 | 0x43e3b800 0xc4545800}}
- name: E2M3 by BF16, 1 by 11 by 261, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x264 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | -1.5 0.75 -2 -1.25 2.5 3 0.5
      M#1: BF16 shape=264x16 layout=CUBE_N8 pe_mask=0010 valid=261x11 repeat
       | 0.75 1.75 2.5 2.5 -1.5 -3.5 3.5
       | 3.5 -3 -1.25 0.5 -0.75 0.75 3
       | -3 -1.75 1.25 -1.25 -2 -1.25 1.75
       | 1.5 -1.5 -2.5 -2 3.5 0.5 -1.5
       | -1.75 -0.5 0.75 2 -2.5 -2 3
      N#1: FP32 pe_mask=0010 | -1.25
  run: |
    BSTART.TMATMUL E2M3; B.DATR BF16, Zero; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<1KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x12 layout=CUBE_M16 pe_mask=0010 | 31.125 -78.125 6.9375 27.5 0xc2394000 0xc2962000 147.375 31.125 -78.125 6.9375 27.5
      U#2: FP32 pe_mask=0010 | 147.375
      M#2: FP32 pe_mask=0010 | 147.375 78.125
- name: HF32 by E4M3, 1 by 32 by 128, AB Shared, AB transposed, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      S1: HF32 valid=128x1 repeat | -1.5 | -2 | 3.5 | -1.25 | 0.75 | 1.75 | -0.5
      S2: E4M3 valid=32x128 repeat
       | -0.5 3.5 1.25 -0.75 -1.5
       | -2 -2 1.5 1.25 0.75
       | -1.75 3.5 2.5 -3 0.5
       | 0.5 -1.75 -1.75 0.75 3
       | -2.5 3 1.5 -3 -2
       | 3.5 1.25 1.25 2 1.75
       | 2.5 3.5 -0.75 -0.5 -1.5
  run: |
    BSTART.TMATMUL HF32; B.DATR E4M3, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | 3.25 5.75 23.4375 9.875 3.5 12.5 -6.1875}}
- name: U16 by U16, 2 by 128 by 4, AB Shared, A transposed, mask 1111
  given:
    tiles:
      S1: U16 | 2 56 | 39 59 | 29 52 | 50 6
      S2: U16 valid=4x128 repeat
       | 21 46 48 27 6 18 15
       | 9 30 19 29 47 54 40
       | 44 4 26 36 52 55 39
       | 41 5 22 23 3 11 7
  run: |
    BSTART.TMATMUL U16; B.FPATR RowMax, TransA; C.B.DIMI 2, 128, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | 3719 1628 2691 3379 3503 4287 3071
       | 4241 4584 5293 5233 5831 7120 5270
      M#1: U32 | 4287 | 7120
- name: E4M3 by E4M3, 3 by 131 by 2, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 2 2.5 | 3 1.5 | -3.5 0.75
      M#1: E4M3 shape=16x136 layout=CUBE_N8 pe_mask=0010 valid=2x131 repeat
       | -1.25 -1.25 2 3.5 -2.5 -0.5 -3
       | -2 -3 -1.75 1.5 -2.5 0.75 -1.75
  run: BSTART.TMATMUL E4M3; B.FPATR Group96, GroupMax; C.B.DIMI 3, 131, 2; B.IOT U#1, M#1, mask=0010, ->N<16KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0010 | 10.75 10.75 | 12.75 12.75 | 9.1875 9.1875
      N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=0010 valid=3x131 repeat
       | -7.5 -10 -0.375 10.75 -11.25 0.875 -10.375
       | -6.75 -8.25 3.375 12.75 -11.25 -0.375 -11.625
       | 2.875 2.125 -8.3125 -11.125 6.875 2.3125 9.1875
- name: FP32 by E1M2X2, 3 by 131 by 2, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 1.5 -3 | 3.5 1.75 | 2 -0.75
      M#1: E1M2X2 shape=32x136 layout=CUBE_N8 pe_mask=1110 valid=2x131 repeat
       | 1.75 1.75 1.75 0.75 -1.75 -0.75 -1.25
       | -1.75 -0.5 1.25 -0.5 1.5 -1.75 1.75
  run: |
    BSTART.TMATMUL FP32; B.DATR E1M2X2, Zero; B.FPATR Group112, GroupMax, MaxAbs; C.B.DIMI 3, 131, 2; B.IOT U#1, M#1, mask=1110, ->N<16KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1110 | 7.875 7.875 | 8.3125 8.3125 | 4.8125 4.8125
      N#1: FP32 shape=16x132 layout=CUBE_M16 pe_mask=1110 valid=3x131 repeat
       | 7.875 4.125 -1.125 2.625 -7.125 4.125 -7.125
       | 3.0625 5.25 8.3125 1.75 -3.5 -5.6875 -1.3125
       | 4.8125 3.875 2.5625 1.875 -4.625 -0.1875 -3.8125
- name: S8 by S16, 3 by 131 by 2, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 | 19 32 | -41 36 | 40 -8
      M#1: S16 shape=8x136 layout=CUBE_N8 valid=2x131 repeat | -55 3 -37 -6 -45 15 50 | 53 -29 33 40 -18 13 -39
      N#1: S32 | 36 | 10 | 19
  run: |
    BSTART.TMATMUL S8; B.DATR S16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 3, 131, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<16KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x132 layout=CUBE_M16 valid=3x131 repeat
       | 651 -871 353 1166 -1431 701 -298
       | 4163 -1167 2705 1686 1197 -147 -3454
       | -2624 352 -1744 -560 -1656 496 2312
      U#2: S32 | 1166 | 4163 | 2312
- name: E3M2 by E4M3, 1 by 2 by 512, AB Shared, B transposed, mask 1000
  tags: [numeric-profile]
  given: {tiles: {S1: E3M2 valid=1x512 repeat | -0.5 2.5 -3.5 -1.75 -2 1.5 -0.75, S2: E4M3 valid=2x512 repeat | -1.5 -0.75 3.5 -0.75 2 | -0.5 -2 -3.5 1.75 3}}
  run: |
    BSTART.TMATMUL E3M2; B.DATR E4M3, Zero; B.FPATR RowMax, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc3323000 84.625, M#1: FP32 pe_mask=1000 | 84.625}}
- name: E4M3 by BF16, 1 by 2 by 512, AB Shared, B transposed, mask 1000
  tags: [numeric-profile]
  given: {tiles: {S1: E4M3 valid=1x512 repeat | -1.25 -1.5 -0.5 -3.5 3 2 -1.75, S2: BF16 valid=2x512 repeat | -1.5 -2.5 -1.5 -1.25 3 | 3 -1.25 -1.75 2 1.75}}
  run: |
    BSTART.TMATMUL E4M3; B.DATR BF16, Zero; B.FPATR RowMax, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x43591000 0xc3436000, M#1: FP32 pe_mask=1000 | 0x43591000}}
- name: S16 by S16, 1 by 37 by 67, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x68 layout=CUBE_M16 pe_mask=1000 valid=1x67 repeat | -16 10 26 12 53 42 45
      M#1: S16 shape=72x40 layout=CUBE_N8 pe_mask=1000 valid=67x37 repeat
       | 34 -38 -6 -50 -51 -44 -9
       | 37 16 -19 -18 40 -5 52
       | 48 39 20 31 -26 -4 29
       | 25 -11 30 -2 27 36 -58
       | 14 8 22 -54 53 59 -13
  run: BSTART.TMATMUL S16; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=1000, ->N<4KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1000 | 50128 50128, N#1: S32 shape=16x38 layout=CUBE_M16 pe_mask=1000 valid=1x37 repeat | 50128 2851 12858 -31121 12651 10493 1828}}
- name: BF16 by HiF8, 1 by 128 by 8, B Shared, B transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=0100 | -1.75 2.5 -0.75 -0.5 -3 1.5 1.25 -1.75
      S1: HiF8 valid=128x8 repeat
       | -1.75 1.5 1.75 1.25 3
       | 2 2.5 2 -1.25 3.5
       | 3 3 -0.75 3.5 -0.75
       | 1.75 0.75 1.5 -2 0.75
       | 1.5 3.5 0.5 -0.5 3
       | -2.5 2.5 0.5 -1.25 -1.25
       | -3.5 -0.5 -1.5 1.75 -2.5
  run: BSTART.TMATMUL BF16; B.DATR HiF8, Zero; B.FPATR TransB; C.B.DIMI 1, 128, 8; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, <last>, ->M<8KB>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=1x128 repeat | -7.9375 -6 12.875 -2.625 2.75 13.125 9.375}}
- name: E5M2 by E5M2, 1 by 19 by 131, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E5M2 shape=16x136 layout=CUBE_M16 pe_mask=0100 valid=1x131 repeat | -3.5 -0.5 1.5 1.75 0.75 -2.5 1.25
      M#1: E5M2 shape=144x24 layout=CUBE_N8 pe_mask=0100 valid=131x19 repeat
       | 2.5 1.75 1.25 -2.5 -1.5 -2 -1.5
       | -1.5 2 -3.5 -2.5 1.25 2 3
       | 3.5 3.5 3 -1.75 1.75 0.5 -3
       | -0.5 -0.5 0.75 3.5 -1.75 3 -1.25
       | -0.75 2.5 -2 -1.25 1.5 -0.75 0.75
  run: BSTART.TMATMUL E5M2; B.FPATR Group16, GroupMax; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=0100, ->N<2KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0100 | 49.8125 49.8125
      N#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0100 valid=1x19 repeat | 0xc1f48000 -59.25 -2 49.8125 0xc1918000 8.3125 12.4375
- name: E2M3 by HiF8, 9 by 67 by 2, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 valid=9x2 repeat | -3.5 1.75 | 0.75 1.25 | 0.5 -1.25 | -2.5 -1.5 | 3 -2.5
      M#1: HiF8 shape=16x72 layout=CUBE_N8 pe_mask=0001 valid=2x67 repeat
       | 1.25 2 -3.5 1.5 0.5 0.5 3
       | 3 -2.5 0.75 1.5 -1.75 1.75 -0.75
  run: |
    BSTART.TMATMUL E2M3; B.DATR HiF8, Zero; B.FPATR Group64, GroupMax; C.B.DIMI 9, 67, 2; B.IOT U#1, M#1, mask=0001, ->N<8KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 valid=9x2 repeat
       | 13.5625 13.5625
       | 4.6875 3
       | 4.125 4.125
       | 7.625 7.625
       | 12.25 12.25
      N#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=9x67 repeat
       | 0.875 -11.375 13.5625 -2.625 -4.8125 1.3125 0xc13d0000
       | 4.6875 -1.625 -1.6875 3 -1.8125 2.5625 1.3125
       | -3.125 4.125 -2.6875 -1.125 2.4375 -1.9375 2.4375
       | -7.625 -1.25 7.625 -6 1.375 -3.875 -6.375
       | -3.75 12.25 -12.375 0.75 5.875 -2.875 10.875
- name: FP16 by E4M3, 1 by 67 by 37, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP16 shape=16x40 layout=CUBE_M16 pe_mask=0001 valid=1x37 repeat | 2 -2.5 -1.75 1.5 -3 3.5 0.5
      M#1: E4M3 shape=48x72 layout=CUBE_N8 pe_mask=0001 valid=37x67 repeat
       | 3 2.5 -1.25 1.5 -2 -3 -3
       | -2.5 1.25 -1.75 -3.5 3.5 -1.5 1.75
       | -2 2.5 -2 1.25 0.75 0.5 -1.5
       | -3.5 -1.75 -0.5 3 -0.75 -3.5 -1.75
       | 2 2.5 -1.5 0.75 0.5 0.5 -1.25
      N#1: FP32 pe_mask=0001 | 3.5
  run: |
    BSTART.TMATMUL FP16; B.DATR E4M3, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 67, 37; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | 11.5 3.625 0.125 12.5 -12.25 -4 0xc13d0000, U#2: FP32 pe_mask=0001 | 12.5}}
- name: S16 by S16, 1 by 67 by 32, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | 27 -53 -36 37 -23 -35 -16
      M#1: S16 shape=32x72 layout=CUBE_N8 pe_mask=0001 valid=32x67 repeat
       | 48 43 34 20 40 24 -16
       | 14 -11 18 12 9 35 -17
       | -56 -25 -5 44 7 57 32
       | -46 33 -49 2 6 45 -47
       | -31 -19 30 -39 -41 3 -42
      N#1: S32 pe_mask=0001 | 41
  run: |
    BSTART.TMATMUL S16; B.FPATR Group48, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 67, 32; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | 3635 -1803 -4122 -3403 -2364 -13302 7329
      U#2: S32 pe_mask=0001 | 7329
      M#2: S32 pe_mask=0001 | 7329 7329
- name: E4M3 by HiF8, 9 by 67 by 4, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 valid=9x4 repeat
       | 3 1.25 -2.5 -2
       | 0.5 1.25 -0.75 -3.5
       | 0.75 2.5 1.5 1.75
       | -1.25 -0.5 0.5 -0.75
       | -1.5 1.75 3 1.5
      M#1: HiF8 shape=16x72 layout=CUBE_N8 pe_mask=1110 valid=4x67 repeat
       | -3 3.5 -3 2 3 0.75 -0.5
       | 1.5 2 2.5 1.25 -0.75 -2.5 1.5
       | 2.5 3 -2 0.5 2.5 1.25 -1.5
       | 0.75 -1.5 -0.5 -1.25 -0.5 0.75 3.5
      N#1: FP32 pe_mask=1110 | 0.5 | -0.75 | 2 | -3.5 | -1.75 | 0.5 | -0.75 | 2 | -3.5
  run: |
    BSTART.TMATMUL E4M3; B.DATR HiF8, Zero; B.FPATR Group64, RowMax, GroupMax, RowMaxInit; C.B.DIMI 9, 67, 4; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<8KB>; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=9x67 repeat
       | -14.875 8.5 0.125 8.8125 2.8125 -5.5 -2.875
       | -4.125 7.25 4.875 6.5625 0.4375 -6.3125 -9.5
       | 6.5625 9.5 0.125 3.1875 3.25 -2.5 7.25
       | 3.6875 -2.75 1.875 -1.9375 -1.75 0.375 -3.5
       | 15.75 5 2.125 -1.1875 0.9375 -0.625 4.125
      U#2: FP32 pe_mask=1110 | 8.8125 | 7.25 | 9.5 | 3.6875 | 15.75 | 8.8125 | 7.25 | 9.5 | 3.6875
      M#2: FP32 pe_mask=1110 valid=9x2 repeat
       | 8.8125 8.8125
       | 7.25 7.25
       | 9.5 9.5
       | 3.6875 1.875
       | 15.75 5
- name: FP16 by E1M2X2, 2 by 2 by 256, AB Shared, AB transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      S1: FP16 valid=256x2 repeat
       | 2.5 1.5
       | 3 -1.25
       | 0.75 3
       | -1.75 -3.5
       | 1.75 1.25
       | 0.75 2.5
       | 0.5 -0.5
      S2: E1M2X2 valid=2x256 repeat | 1.75 -1.75 -1.5 -1.75 -0.75 | 1.75 -1.25 0.75 1.75 1.5
  run: |
    BSTART.TMATMUL FP16; B.DATR E1M2X2, Zero; B.FPATR RowMax, TransA, TransB; C.B.DIMI 2, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc35e7000 242.875 | 0xc2a36000 99, M#1: FP32 pe_mask=0010 | 242.875 | 99}}
- name: FP32 by E4M3, 1 by 128 by 32, B Shared, B transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | 3 -2.5 -1.75 0.75 -1.25 -2 -1.5
      S1: E4M3 valid=128x32 repeat
       | 0.75 -3.5 -2 1.25 2.5
       | 1.75 -1.75 -3 1.25 -2.5
       | 2.5 2 1.5 -0.5 1.5
       | -2 3 1.75 -1.5 -1.25
       | 2 3.5 -3 1.25 -2.5
       | -0.75 -3 0.75 -1.5 -3.5
       | 3.5 -0.5 -0.5 -1.75 -0.5
  run: |
    BSTART.TMATMUL FP32; B.DATR E4M3, Zero; B.FPATR Group80, RowMax, GroupMax, MaxAbs, TransB; C.B.DIMI 1, 128, 32; B.IOS S1, mask=0100; B.IOT U#1, mask=0100, ->M<8KB>; B.IOT mask=0100, ->N<128B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0100 | 34.6875 34.6875
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=1x128 repeat | 9 17.3125 -33.625 -2.6875 0xc1390000 34.6875 -6.1875
      N#1: FP32 pe_mask=0100 | 34.6875
- name: TF32 by E3M2, 1 by 128 by 32, AB Shared, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1100 | -2
      S1: TF32 valid=1x32 repeat | -3 2.5 -1.25 1.5 -3.5 0.75 0.5
      S2: E3M2 valid=32x128 repeat
       | 3.5 -1.75 -1.25 1.25 2 -1.5 2.5
       | 1.25 3.5 1.75 -0.5 2.5 0.75 3
       | -3.5 -3 3 -2 2.5 -2.5 0.5
       | -2 -1.5 0.75 0.75 -0.75 -1.5 -2
       | 1.5 -1.25 -1.75 0.5 -1.75 -0.5 3.5
  run: |
    BSTART.TMATMUL TF32; B.DATR E3M2, Zero; B.FPATR Group112, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 128, 32; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<8KB>; B.IOT mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 | 17.25 17.25
      M#1: FP32 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | -13.375 1.25 4.5625 -7.8125 -1.0625 5.75 -17.25
      N#1: FP32 pe_mask=1100 | 17.25
- name: E5M2 by E2M3, 3 by 4 by 261, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E5M2 shape=16x264 layout=CUBE_M16 pe_mask=1000 valid=3x261 repeat
       | 1.25 1.75 2 1.5 0.5 2.5 1.25
       | -0.75 -0.5 3.5 -0.75 2.5 1.75 -0.75
       | -1.25 -3 3 2.5 -0.5 3.5 3
      M#1: E2M3 shape=272x8 layout=CUBE_N8 pe_mask=1000 valid=261x4 repeat
       | 1.75 -1.75 -1.25 0.75
       | 2 -2 -3.5 -0.5
       | -0.75 -3 -1.75 -1.5
       | 2.5 -2.5 3 3
       | 0.75 -0.5 1.25 -3.5
  run: |
    BSTART.TMATMUL E5M2; B.DATR E2M3, Zero; B.FPATR RowMax; C.B.DIMI 3, 4; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1000, ->N<256B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1000 | 0x43f9a800 | 216.375 | 322.5
      N#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1000
       | 0x43f9a800 0xc443d400 0xc3363000 0xc3087000
       | 216.375 0xc3b13800 -90.125 0xc2ba6000
       | 322.5 -519.5 -114.75 -92
- name: BF16 by E1M2X2, 1 by 4 by 256, B Shared, B transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x256 layout=CUBE_M16 pe_mask=0010 valid=1x256 repeat | 0.75 2.5 -0.5 3 -2 -3.5 1.5
      S1: E1M2X2 valid=4x256 repeat
       | 1.25 1.75 1.75 -1.75 -0.75
       | -1.5 -1.75 -1.75 0.75 1.5
       | -1.5 1.25 -0.75 -1.25 1.75
       | -1.75 -1.75 1.75 -1.75 0.5
  run: |
    BSTART.TMATMUL BF16; B.DATR E1M2X2, Zero; B.FPATR TransB; C.B.DIMI 1, 4; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 27.5625 -41.125 0xc14f0000 -54.625}}
- name: U16 by U4X2, 2 by 2 by 256, AB Shared, A transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: U32 pe_mask=0100 | 6 | 32
      S1: U16 valid=256x2 repeat | 8 36 | 20 52 | 47 31 | 11 28 | 21 25 | 43 6 | 18 29
      S2: U4X2 valid=256x2 repeat | 5 14 | 10 13 | 9 7 | 8 3 | 11 12
  run: |
    BSTART.TMATMUL U16; B.DATR U4X2, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 2, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 52749 60280 | 65326 74415, N#1: U32 pe_mask=0100 | 60280 | 74415}}
- name: FP32 by BF16, 1 by 5 by 67, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=32x67 layout=CUBE_M32 pe_mask=0010 valid=1x67 repeat | -2.5 -2 1.75 -0.75 1.5 1.25 0.5
      M#1: BF16 shape=72x8 layout=CUBE_N8 pe_mask=0010 valid=67x5 repeat
       | -3.5 -3.5 -3 -2.5 1.75
       | 1.25 2.5 -2.5 0.75 1.25
       | 0.75 0.5 -0.5 1.5 -1.5
       | 2 1.75 -1.5 0.5 -3
       | 1.25 -1.75 0.75 2 -3.5
      N#1: FP32 pe_mask=0010 | -0.75
  run: |
    BSTART.TMATMUL FP32; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 5, 67; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<1KB>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=32x5 layout=CUBE_M32 pe_mask=0010 | -5.125 -1.8125 5.625 -5 10.25, U#2: FP32 pe_mask=0010 | 10.25}}
- name: HiF8 by BF16, 1 by 67 by 19, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HiF8 shape=16x24 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -2 -2.5 -0.75 0.5 3 1.5 -1.25
      M#1: BF16 shape=24x72 layout=CUBE_N8 pe_mask=0010 valid=19x67 repeat
       | 3 0.5 0.75 3.5 2.5 -3 -2.5
       | -1.5 -3 2 3.5 0.75 -1.5 1.5
       | 1.75 -2.5 1.75 1.25 -1.75 1.75 0.75
       | 1.25 -0.5 -2 2 3.5 0.5 -0.5
       | -2.5 1.5 1.25 1.25 3 0.75 -2
  run: |
    BSTART.TMATMUL HiF8; B.DATR BF16, Zero; B.FPATR Group48, GroupMax; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=0010, ->N<8KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=0010 | 8.5 8.5, N#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | -7.5 5.625 -5.375 -15.125 -6.1875 8.5 3.0625}}
- name: S8 by S4X2, 1 by 67 by 19, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x24 layout=CUBE_M16 pe_mask=1110 valid=1x19 repeat | 32 46 -19 -11 45 15 -40
      M#1: S4X2 shape=32x72 layout=CUBE_N8 pe_mask=1110 valid=19x67 repeat
       | -6 2 -2 -2 -4 2 4
       | 3 -6 -5 5 3 -6 -5
       | -4 -5 -5 4 -4 6 -2
       | 3 -6 6 2 5 3 4
       | -2 4 6 -3 -3 5 3
  run: |
    BSTART.TMATMUL S8; B.DATR S4X2, Zero; B.FPATR Group64, RowMax, GroupMax; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=1110, ->N<8KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 | 484
      U#2: S32 pe_mask=1110 | 484 179
      N#1: S32 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -460 -121 179 -30 -274 484 468
- name: U8 by U16, 1 by 67 by 19, mask 1111
  given:
    tiles:
      U#1: U8 shape=16x24 layout=CUBE_M16 valid=1x19 repeat | 40 23 35 2 43 54 6
      M#1: U16 shape=24x72 layout=CUBE_N8 valid=19x67 repeat
       | 2 57 22 37 13 9 16
       | 53 11 29 50 21 36 25
       | 46 15 4 6 7 38 26
       | 43 8 55 34 12 20 33
       | 49 35 31 42 28 23 24
  run: |
    BSTART.TMATMUL U8; B.DATR U16, Zero; B.FPATR Group48, RowMax, GroupMax; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 20899, U#2: U32 | 20899 20899, N#1: U32 shape=16x68 layout=CUBE_M16 valid=1x67 repeat | 20899 14647 13973 18011 8903 14095 13259}}
- name: E4M3 by E4M3, 32 by 64 by 1, AB Shared, B transposed, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1100 valid=32x1 repeat | -3.5 | 3 | 1.5 | 0.75 | 1.75
      S1: E4M3 valid=32x1 repeat | 0.5 | 1.75 | 3.5 | -2 | 2.5
      S2: E4M3 valid=64x1 repeat | 2 | -1.25 | 1.75 | 1.5 | 0.5 | 0.75 | 3.5
  run: |
    BSTART.TMATMUL E4M3; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, TransB; C.B.DIMI 32, 64, 1; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<8KB>; B.IOT mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 valid=32x2 repeat | 1.75 | 6.125 | 12.25 | 2.5 | 8.75
      M#1: FP32 shape=32x64 layout=CUBE_M32 pe_mask=1100 valid=32x64 repeat
       | 1 -0.625 0.875 0.75 0.25 0.375 1.75
       | 3.5 -2.1875 3.0625 2.625 0.875 1.3125 6.125
       | 7 -4.375 6.125 5.25 1.75 2.625 12.25
       | -4 2.5 -3.5 -3 -1 -1.5 -7
       | 5 -3.125 4.375 3.75 1.25 1.875 8.75
      N#1: FP32 pe_mask=1100 valid=32x1 repeat | 1.75 | 6.125 | 12.25 | 2.5 | 8.75
- name: TF32 by E1M2X2, 17 by 1 by 67, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: TF32 shape=32x67 layout=CUBE_M32 pe_mask=0001 valid=17x67 repeat
       | 1.75 -1.5 -0.75 3.5 -3.5 -0.75 1.25
       | 3 3 -2 3.5 -1.5 -2.5 -2.5
       | -0.5 -1.75 -2.5 -1.75 3.5 2 1.5
       | -0.5 1.5 0.75 -2 -2.5 1.75 -1.25
       | -0.75 -0.5 -3 -1.25 -1.25 -0.5 -3
      M#1: E1M2X2 shape=96x8 layout=CUBE_N8 pe_mask=0001 valid=67x1 repeat | 1.25 | -1.75 | 1.75 | -1.5 | 1.75
      N#1: FP32 pe_mask=0001 valid=17x1 repeat | -1.25 | -3.5 | -2 | 0.5 | 3
  run: |
    BSTART.TMATMUL TF32; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 17, 1, 67; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x1 layout=CUBE_M32 pe_mask=0001 valid=17x1 repeat | 2.8125 | 6.25 | -4.25 | 2.4375 | 0xc1c08000
      U#2: FP32 pe_mask=0001 valid=17x1 repeat | 2.8125 | 6.25 | 4.25 | 2.4375 | 24.0625
- name: E1M2X2 by TF32, 5 by 67 by 1, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 1.25 | -1.75 | -1.75 | -0.5 | -1.75
      M#1: TF32 shape=4x72 layout=CUBE_N8 pe_mask=0001 valid=1x67 repeat | -3.5 2 3 -1.75 -1.25 1.5 0.75
  run: BSTART.TMATMUL E1M2X2; B.DATR TF32, Zero; B.FPATR; C.B.DIMI 5, 67, 1; B.IOT U#1, M#1, mask=0001, <last>, ->N<8KB>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=5x67 repeat
       | -4.375 2.5 3.75 -2.1875 -1.5625 1.875 0.9375
       (| 6.125 -3.5 -5.25 3.0625 2.1875 -2.625 -1.3125)*2
       | 1.75 -1 -1.5 0.875 0.625 -0.75 -0.375
       | 6.125 -3.5 -5.25 3.0625 2.1875 -2.625 -1.3125
- name: E3M2 by TF32, 5 by 67 by 1, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -1.5 | -3 | -0.75 | -3.5 | 2.5
      M#1: TF32 shape=4x72 layout=CUBE_N8 pe_mask=0001 valid=1x67 repeat | -1.25 -3.5 -1.5 2 0.75 0.5 3
  run: BSTART.TMATMUL E3M2; B.DATR TF32, Zero; B.FPATR RowMax; C.B.DIMI 5, 67, 1; B.IOT U#1, M#1, mask=0001, ->N<8KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 | 5.25 | 10.5 | 2.625 | 12.25 | 7.5
      N#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=5x67 repeat
       | 1.875 5.25 2.25 -3 -1.125 -0.75 -4.5
       | 3.75 10.5 4.5 -6 -2.25 -1.5 -9
       | 0.9375 2.625 1.125 -1.5 -0.5625 -0.375 -2.25
       | 4.375 12.25 5.25 -7 -2.625 -1.75 -10.5
       | -3.125 -8.75 -3.75 5 1.875 1.25 7.5
- name: S16 by S16, 5 by 2 by 131, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x132 layout=CUBE_M16 pe_mask=0001 valid=5x131 repeat
       | 48 -16 28 -43 -30 -34 -14
       | -42 -46 9 -51 -56 -26 -55
       | -58 -6 15 32 -10 -38 29
       | 39 -13 41 52 -50 20 31
       | -54 -23 -44 -24 -33 -7 12
      M#1: S16 shape=136x8 layout=CUBE_N8 pe_mask=0001 valid=131x2 repeat | -58 -50 | -28 -34 | 12 21 | -32 -30 | 15 -54
      N#1: S32 pe_mask=0001 | -11 | 9 | -50 | 32 | 23
  run: |
    BSTART.TMATMUL S16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 5, 2, 131; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0001
       | 23098 34374
       | 96225 149665
       | 10161 19677
       | -37440 -62921
       | 58017 96487
      U#2: S32 pe_mask=0001 | 34374 | 149665 | 19677 | 32 | 96487
- name: E2M1X2 by E5M2, 9 by 1 by 261, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=16x272 layout=CUBE_M16 pe_mask=1000 valid=9x261 repeat
       | -1.5 -1.5 2 -0.5 -4 -2 -2
       | 0.5 1 -1 -1.5 -2 1 1
       | -2 1 1 3 -2 -0.5 0.5
       | -4 -1 -2 2 -3 3 -3
       | -2 -1.5 -2 -4 -2 2 -4
      M#1: E5M2 shape=272x8 layout=CUBE_N8 pe_mask=1000 valid=261x1 repeat | -1.5 | -2.5 | -3 | 0.75 | -0.5
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR E5M2, Zero; B.FPATR RowMax; C.B.DIMI 9, 1; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1000, ->N<128B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1000 | 479.125 | 45.875 | -38.875 | 407.5 | 666.75 | 479.125 | 45.875 | -38.875 | 407.5
      N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 479.125 | 45.875 | -38.875 | 407.5 | 666.75 | 479.125 | 45.875 | -38.875 | 407.5
- name: HiF8 by E1M2X2, 1 by 5 by 261, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HiF8 shape=16x264 layout=CUBE_M16 pe_mask=0001 valid=1x261 repeat | -3.5 -3 -1.75 0.5 -2 1.5 0.75
      M#1: E1M2X2 shape=288x8 layout=CUBE_N8 pe_mask=0001 valid=261x5 repeat
       | -1.75 -1.25 -1.75 1.75 -0.75
       | 1.75 -1.75 1.5 -1.5 1.25
       | -0.5 1.75 1.75 1.75 0.75
       | 1.75 1.25 1.75 1.75 0.5
       | -1.75 -1.75 -1.75 -1.5 -1.75
      N#1: FP32 pe_mask=0001 | 3
  run: |
    BSTART.TMATMUL HiF8; B.DATR E1M2X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 5; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<512B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 pe_mask=0001 | 38.1875 108.875 0xc2946000 0xc2ecc000 7.0625, U#2: FP32 pe_mask=0001 | 108.875}}
- name: U4X2 by U16, 1 by 67 by 1, mask 0001
  given:
    tiles:
      U#1: U4X2 shape=16x16 layout=CUBE_M16 pe_mask=0001 | 12
      M#1: U16 shape=8x72 layout=CUBE_N8 pe_mask=0001 valid=1x67 repeat | 19 55 49 36 6 2 17
      N#1: U32 pe_mask=0001 | 38
  run: |
    BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 67, 1; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, ->T<8KB>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x68 layout=CUBE_M16 pe_mask=0001 valid=1x67 repeat | 228 660 588 432 72 24 204, U#2: U32 pe_mask=0001 | 660}}
- name: S8 by S8, 1 by 4 by 261, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x264 layout=CUBE_M16 pe_mask=0001 valid=1x261 repeat | -54 46 47 30 5 -43 11
      M#1: S8 shape=272x8 layout=CUBE_N8 pe_mask=0001 valid=261x4 repeat
       | -6 18 32 -24
       | 27 -57 -7 45
       | -10 -8 -11 -19
       | 37 26 -13 -47
       | 46 59 -20 21
  run: BSTART.TMATMUL S8; B.FPATR RowMax; C.B.DIMI 1, 4; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0001, ->N<256B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=0001 | 33063, N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 33063 9804 -7233 -6943}}
- name: E5M2 by E2M3, 1 by 67 by 8, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.75 1.25 -1.75 1.5 2 -0.5 3 -0.75
      M#1: E2M3 shape=16x72 layout=CUBE_N8 pe_mask=1110 valid=8x67 repeat
       | 2 3 -3 -0.5 3 -2.5 -1.75
       | -1.25 -0.75 -2 -0.75 2.5 -3.5 -0.5
       | -1.25 -1.25 -0.75 1.25 1.75 -3.5 -3.5
       | -1.75 3 1.5 0.5 -1.5 2 2
       | -3.5 2.5 1.5 0.75 -2.5 -1.5 -1.75
      N#1: FP32 pe_mask=1110 | 2
  run: |
    BSTART.TMATMUL E5M2; B.DATR E2M3, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 67, 8; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<8KB>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x68 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | 0xc1650000 5.6875 2.375 -3.4375 -4.75 -3 8.3125
      U#2: FP32 pe_mask=1110 | 14.3125
- name: S4X2 by S8, 1 by 67 by 8, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | -2 4 3 6 -5 6 -5 -2
      M#1: S8 shape=16x72 layout=CUBE_N8 pe_mask=1100 valid=8x67 repeat
       | 40 -4 -25 47 3 48 30
       | -51 -18 -52 13 6 14 36
       | -59 11 -22 5 -8 -16 39
       | 17 -7 -15 -55 35 -38 21
       | -34 33 -57 -9 49 54 29
  run: |
    BSTART.TMATMUL S4X2; B.DATR S8, Zero; B.FPATR Group64, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 67, 8; B.IOT U#1, M#1, mask=1100, ->N<8KB>; B.IOT mask=1100, ->T<128B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1100 | 424
      U#2: S32 pe_mask=1100 | 424 194
      N#1: S32 shape=16x68 layout=CUBE_M16 pe_mask=1100 valid=1x67 repeat | 424 -194 125 -105 -37 -336 104
- name: U8 by U8, 1 by 3 by 261, mask 1100
  given:
    tiles:
      U#1: U8 shape=16x264 layout=CUBE_M16 pe_mask=1100 valid=1x261 repeat | 31 52 17 24 27 53 56
      M#1: U8 shape=272x8 layout=CUBE_N8 pe_mask=1100 valid=261x3 repeat | 43 3 9 | 13 36 19 | 45 23 42 | 26 56 17 | 39 53 44
      N#1: U32 pe_mask=1100 | 7
  run: |
    BSTART.TMATMUL U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 3; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<256B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 321657 330250 252211, U#2: U32 pe_mask=1100 | 330250}}
- name: S4X2 by S8, 5 by 2 by 261, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S4X2 shape=16x272 layout=CUBE_M16 pe_mask=0010 valid=5x261 repeat
       | -4 -4 3 2 2 -6 4
       | -5 -5 -2 6 3 -3 -5
       | -2 2 -6 -4 -4 5 -3
       | 2 6 5 4 6 6 5
       | 6 4 2 -3 -3 -3 -5
      M#1: S8 shape=272x8 layout=CUBE_N8 pe_mask=0010 valid=261x2 repeat | -51 38 | -35 37 | -8 19 | -50 -45 | -25 -11
  run: |
    BSTART.TMATMUL S4X2; B.DATR S8, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 5, 2; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010, ->N<128B>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0010 | 4022 | 13995 | 14894 | 42914 | 2337
      N#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0010
       | 4022 -1414
       | 13995 -3417
       | 14894 -3039
       | -42914 9786
       | 2337 -308
- name: U4X2 by U8, 5 by 2 by 261, mask 1100
  given:
    tiles:
      U#1: U4X2 shape=16x272 layout=CUBE_M16 pe_mask=1100 valid=5x261 repeat
       | 3 5 10 6 11 3 11
       | 6 13 8 13 7 8 2
       | 13 8 9 5 2 10 4
       | 9 12 2 6 7 14 14
       | 11 5 9 12 4 10 4
      M#1: U8 shape=272x8 layout=CUBE_N8 pe_mask=1100 valid=261x2 repeat | 34 4 | 53 26 | 2 46 | 29 18 | 59 58
  run: BSTART.TMATMUL U4X2; B.DATR U8, Zero; B.FPATR; C.B.DIMI 5, 2; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100
       | 64806 55430
       | 75244 64114
       | 67128 57942
       | 84479 71888
       | 72211 62160
- name: FP16 by E4M3, 1 by 32 by 67, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP16 shape=16x68 layout=CUBE_M16 pe_mask=0100 valid=1x67 repeat | 1.25 2.5 -0.5 3.5 -0.75 -3 1.75
      M#1: E4M3 shape=80x32 layout=CUBE_N8 pe_mask=0100 valid=67x32 repeat
       | -3.5 1.75 -0.75 -2.5 1.25 -3.5 3
       | 2.5 0.75 -3 3.5 -1.5 -0.5 -1.25
       | 3 0.5 -2.5 -2.5 0.75 3 -1.25
       | -2 1.5 2 1.5 -0.75 1.5 -0.5
       | 3.5 0.5 1.75 1.75 -1.25 2 1.75
      N#1: FP32 pe_mask=0100 | -1.25
  run: |
    BSTART.TMATMUL FP16; B.DATR E4M3, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 32, 67; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<2KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | 23.375 51.5 0xc1b58000 16.1875 -13.75 27 11.125, U#2: FP32 pe_mask=0100 | 51.5}}
- name: U16 by U4X2, 1 by 32 by 128, B Shared, B transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: U16 shape=16x128 layout=CUBE_M16 pe_mask=0010 valid=1x128 repeat | 34 19 29 26 30 52 28
      M#1: U32 pe_mask=0010 | 54
      S1: U4X2 valid=32x128 repeat
       | 14 14 11 8 2
       | 10 13 8 5 4
       | 3 13 12 2 5
       | 7 5 14 9 12
       | 9 8 6 10 3
       | 2 4 4 11 3
       | 7 9 6 6 12
  run: |
    BSTART.TMATMUL U16; B.DATR U4X2, Zero; B.FPATR RowMax, RowMaxInit, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=0010; B.IOT U#1, M#1, mask=0010, ->N<2KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=0010 | 39106, N#1: U32 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 39106 31945 28038 37458 28520 18782 31851}}
- name: E3M2 by BF16, 1 by 2 by 256, AB Shared, B transposed, mask 1110
  tags: [numeric-profile]
  given: {tiles: {S1: E3M2 valid=1x256 repeat | 1.75 2 1.5 3.5 3 -1.25 0.75, S2: BF16 valid=2x256 repeat | 2 -0.5 2 0.75 -1.5 | -3 -2.5 0.5 3 -1.5}}
  run: |
    BSTART.TMATMUL E3M2; B.DATR BF16, Zero; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 0x43631000 0xc38d9000, M#1: FP32 pe_mask=1110 | 283.125}}
- name: HiF8 by E2M1X2, 1 by 2 by 256, AB Shared, AB transposed, mask 1110
  tags: [numeric-profile]
  given: {tiles: {S1: HiF8 valid=256x1 repeat | -1.75 | 0.75 | -2 | 3 | 1.25 | 3.5 | -1.5, S2: E2M1X2 valid=2x256 repeat | -1 2 0.5 1 -2 | -0.5 -1.5 -1.5 1 -1}}
  run: |
    BSTART.TMATMUL HiF8; B.DATR E2M1X2, Zero; B.FPATR RowMax, MaxAbs, TransA, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 8.5 -70.75, M#1: FP32 pe_mask=1110 | 70.75}}
- name: S8 by S8, 1 by 2 by 256, AB Shared, mask 1000
  tags: [numeric-profile]
  given: {tiles: {S1: S8 valid=1x256 repeat | -23 -9 6 17 -41 -53 -5, S2: S8 valid=256x2 repeat | 18 6 | 45 25 | 35 -23 | 24 -54 | -41 -42}}
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -61896 67253}}
- name: TF32 by E2M3, 1 by 37 by 64, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: TF32 shape=16x64 layout=CUBE_M16 valid=1x64 repeat | 0.5 1.5 -2 0.75 2.5 1.25 -1.75
      M#1: E2M3 shape=64x40 layout=CUBE_N8 valid=64x37 repeat
       | -1.75 -1.25 -1.5 -2 0.75 1.75 -3
       | 1.5 2.5 2.5 -1.75 2.5 3.5 -1.25
       | 1.25 -3.5 3 0.75 2 3.5 1.75
       | -3.5 1.25 -2 0.5 0.75 0.5 -3
       | 3 1.5 2 0.5 -2.5 -0.5 0.75
  run: |
    BSTART.TMATMUL TF32; B.DATR E2M3, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 37, 64; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 39.5, N#1: FP32 shape=16x38 layout=CUBE_M16 valid=1x37 repeat | 0.125 5.9375 12.625 0xc1808000 12.3125 39.5 -31.625}}
- name: U8 by U16, 3 by 5 by 131, mask 1100
  given:
    tiles:
      U#1: U8 shape=16x136 layout=CUBE_M16 pe_mask=1100 valid=3x131 repeat
       | 42 55 24 4 19 15 25
       | 44 43 35 52 18 49 30
       | 53 54 39 5 50 45 6
      M#1: U16 shape=136x8 layout=CUBE_N8 pe_mask=1100 valid=131x5 repeat
       | 42 55 23 22 43
       | 25 7 20 29 48
       | 52 45 53 4 54
       | 19 9 12 32 8
       | 30 44 10 50 39
  run: BSTART.TMATMUL U8; B.DATR U16, Zero; B.FPATR; C.B.DIMI 3, 5, 131; B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>; BSTOP
  expect:
    tiles:
      N#1: U32 shape=16x6 layout=CUBE_M16 pe_mask=1100
       | 116394 110294 82100 93753 133416
       | 171664 164599 120697 137991 195592
       | 159882 152743 112303 129428 183311
- name: E2M1X2 by E1M2X2, 1 by 64 by 16, AB Shared, AB transposed, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1100 | 0.5
      S1: E2M1X2 valid=16x1 repeat | 4 | -2 | 1.5 | -1 | -1 | -2 | -3
      S2: E1M2X2 valid=64x16 repeat
       | 1.75 1.75 -1.75 -1.75 -1.75
       | -1.25 -1.75 -1.75 -1.75 1.75
       | 0.75 0.75 0.5 1.75 -1.5
       | -1.25 1.75 -0.5 1.25 1.75
       | 1.75 1.75 -0.75 -1.75 -1.5
       | -1.75 1.5 -0.75 -1.25 1.75
       | 1.75 -0.5 1.75 -0.5 -1.75
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR E1M2X2, Zero; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 1, 64, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<4KB>; B.IOT mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 | 24 24
      M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | -15.75 24 -20.75 -10.625 -11.125 5.5 2.5
      N#1: FP32 pe_mask=1100 | 24
- name: E3M2 by E2M3, 2 by 64 by 4, B Shared, B transposed, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E3M2 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 2.5 0.75 1.75 1.25 | 3 -2 -1.5 -0.5
      M#1: FP32 pe_mask=1100 | -1.75 | 1.25
      S1: E2M3 valid=64x4 repeat
       | 3.5 2.5 -2 1.75
       | 3 2 1.25 2.5
       | -0.75 -3 -1.5 -3.5
       | -0.75 -0.75 -3 1.25
       | 1.25 1.5 -1.75 -1.25
       | 2.5 -3.5 -2 -2.5
       | -0.5 -1.75 -0.5 -0.75
  run: |
    BSTART.TMATMUL E3M2; B.DATR E2M3, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 2, 64, 4; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, ->N<4KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 | 14.3125 | 18.75
      N#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=2x64 repeat
       | 9.3125 14.3125 -11.125 -6.125 -0.375 -3 -4.375
       | 7.625 1.875 7.75 3.125 4 18.75 3.125
- name: FP32 by HiF8, 2 by 32 by 64, AB Shared, AB transposed, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      S1: FP32 valid=64x2 repeat
       | 2.5 3.5
       | 2.5 1.5
       | 0.75 0.75
       | 3 -1.75
       | -1.5 1.75
       | -1.25 -3
       | 2 0.5
      S2: HiF8 valid=32x64 repeat
       | 3.5 1.75 -2 -0.5 -3.5
       | -3 1.5 1.5 -1.5 1.75
       | -0.5 1.75 1.25 -3 -2.5
       | -2.5 -2.5 2 -3.5 0.75
       | -2 -1.25 -0.75 -1.75 -0.5
       | 0.75 1.25 0.5 3 -3
       | -1.5 0.75 -3.5 2.5 -1.25
  run: |
    BSTART.TMATMUL FP32; B.DATR HiF8, Zero; B.FPATR TransA, TransB; C.B.DIMI 2, 32, 64; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=2x32 repeat
       | -7.75 -5.75 -43.5 -87.375 0xc2bfa000 53.6875 -45.625
       | 4.5625 -4.125 -22.25 -55.375 -44.25 32 -0.9375
- name: HiF8 by E5M2, 16 by 64 by 2, AB Shared, A transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      S1: HiF8 valid=2x16 repeat | 0.75 2 3 -1.5 1.75 | 3.5 -2.5 -2 2.5 0.5
      S2: E5M2 valid=2x64 repeat
       | 1.25 3 0.5 -1.75 0.75 -1.5 1.5
       | 2.5 3 3.5 2 -1.75 -3.5 -0.75
  run: BSTART.TMATMUL HiF8; B.DATR E5M2, Zero; B.FPATR TransA; C.B.DIMI 16, 64, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, <last>, ->U<4KB>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=0100 valid=16x64 repeat
       | 9.6875 12.75 12.625 5.6875 -5.5625 -13.375 -1.5
       | -3.75 -1.5 -7.75 -8.5 5.875 5.75 4.875
       | -1.25 3 -5.5 -9.25 5.75 2.5 6
       | 4.375 3 8 7.625 -5.5 -6.5 -4.125
       | 3.4375 6.75 2.625 -2.0625 0.4375 -4.375 2.25
- name: U4X2 by U8, 1 by 64 by 32, AB Shared, B transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      S1: U4X2 valid=1x32 repeat | 5 13 10 6 2 14 11
      S2: U8 valid=64x32 repeat
       | 51 48 26 34 2
       | 17 59 28 39 21
       | 11 19 15 32 56
       | 33 20 37 29 5
       | 57 18 12 25 3
       | 10 45 24 49 35
       | 30 50 38 4 43
  run: |
    BSTART.TMATMUL U4X2; B.DATR U8, Zero; B.FPATR Group48, RowMax, GroupMax, MaxAbs, TransB; C.B.DIMI 1, 64, 32; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, ->U<4KB>; B.IOT mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#1: U32 shape=16x64 layout=CUBE_M16 pe_mask=1000 valid=1x64 repeat | 9271 9171 7019 7029 6608 8824 9460
      M#1: U32 pe_mask=1000 | 9460
      N#1: U32 pe_mask=1000 | 9460 9460
- name: HF32 by FP16, 1 by 64 by 64, AB Shared, AB transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      S1: HF32 valid=64x1 repeat | 0.5 | 3.5 | -3 | -2.5 | -2 | 0.75 | -1.75
      S2: FP16 valid=64x64 repeat
       | 2.5 3.5 -1.75 -0.75 -1.25
       | 1.75 -1.75 -1.25 -2.5 2.5
       | 0.75 2 -3.5 -3.5 1.5
       | 3.5 -0.5 1.5 -0.5 0.5
       | -2 3 3 -2 -0.75
       | 2.5 0.5 -2 1.25 0.75
       | -3 1.5 -3 1.25 1.75
  run: |
    BSTART.TMATMUL HF32; B.DATR FP16, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 64, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<4KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1000 valid=1x64 repeat | -4.75 7.125 25 -28.75 -0.9375 -24.5 -1.75}}
- name: S4X2 by S16, 1 by 37 by 1, mask 0001
  tags: [numeric-profile]
  given: {tiles: {U#1: S4X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 | 6, M#1: S16 shape=8x40 layout=CUBE_N8 pe_mask=0001 valid=1x37 repeat | -20 12 27 29 21 30 -53}}
  run: |
    BSTART.TMATMUL S4X2; B.DATR S16, Zero; B.FPATR Group32, RowMax, GroupMax; C.B.DIMI 1, 37, 1; B.IOT U#1, M#1, mask=0001, ->N<8KB>; B.IOT mask=0001, ->T<128B>; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0001 | 180
      U#2: S32 pe_mask=0001 | 180 180
      N#1: S32 shape=32x37 layout=CUBE_M32 pe_mask=0001 valid=1x37 repeat | -120 72 162 174 126 180 -318
- name: U8 by U4X2, 1 by 37 by 1, mask 0001
  given: {tiles: {U#1: U8 shape=32x4 layout=CUBE_M32 pe_mask=0001 | 25, M#1: U4X2 shape=32x40 layout=CUBE_N8 pe_mask=0001 valid=1x37 repeat | 4 7 5 12 6 8 10}}
  run: BSTART.TMATMUL U8; B.DATR U4X2, Zero; B.FPATR RowMax; C.B.DIMI 1, 37, 1; B.IOT U#1, M#1, mask=0001, ->N<8KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=0001 | 300, N#1: U32 shape=32x37 layout=CUBE_M32 pe_mask=0001 valid=1x37 repeat | 100 175 125 300 150 200 250}}
- name: U16 by U8, 1 by 64 by 64, AB Shared, mask 1000
  given:
    tiles:
      U#1: U32 pe_mask=1000 | 39
      S1: U16 valid=1x64 repeat | 5 37 33 56 28 13 53
      S2: U8 valid=64x64 repeat
       | 2 8 46 56 44 39 57
       | 3 53 30 32 18 27 35
       | 52 43 12 9 42 47 29
       | 38 55 45 5 58 49 15
       | 59 37 21 40 6 16 7
  run: |
    BSTART.TMATMUL U16; B.DATR U8, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 64, 64; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, ->M<4KB>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x64 layout=CUBE_M16 pe_mask=1000 valid=1x64 repeat | 61806 79719 63291 56343 70670 73908 58872, N#1: U32 pe_mask=1000 | 79719}}
- name: BF16 by E2M1X2, 1 by 32 by 128, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | 0.75 -1.5 3 -1.25 2.5 2 3.5
      M#1: E2M1X2 shape=128x32 layout=CUBE_N8 valid=128x32 repeat
       | 0.5 4 -1.5 -2 -2 3 3
       | -2 -2 1.5 0.5 -1 -4 -4
       | -4 -1 -1.5 1 2 -2 -1
       | -2 0.5 -1 2 -3 1 1.5
       | 1 2 1 -2 -2 3 2
  run: |
    BSTART.TMATMUL BF16; B.DATR E2M1X2, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 32, 128; B.IOT U#1, M#1, mask=1111, ->N<2KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 200.5, N#1: FP32 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | -200.5 107.125 -32.875 -23.375 -197.5 26.5 36.375}}
- name: E2M3 by HiF8, 3 by 3 by 131, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x136 layout=CUBE_M16 pe_mask=1110 valid=3x131 repeat
       | -2.5 -0.5 3.5 -1.5 -0.75 2.5 -0.75
       | 2 -2 3 -1.25 -0.5 3.5 -1.75
       | -1.5 1.75 0.75 1.25 1.25 1.75 -1.5
      M#1: HiF8 shape=144x8 layout=CUBE_N8 pe_mask=1110 valid=131x3 repeat
       | 0.5 0.75 1.5
       | -0.75 1.25 -1.75
       | 1.75 -2 -1.5
       | -1.25 -3 2
       | 3 -3.5 -3.5
      N#1: FP32 pe_mask=1110 | 1.75 | 2 | -0.75
  run: |
    BSTART.TMATMUL E2M3; B.DATR HiF8, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 3, 3, 131; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, ->T<256B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110
       | 5.375 -11.25 -10.125
       | 61.25 0xc2a86000 0xc2862000
       | 50.625 0xc2c96000 -44.625
      U#2: FP32 pe_mask=1110 | 5.375 | 61.25 | 50.625
- name: E2M3 by BF16, 1 by 32 by 128, AB Shared, A transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      S1: E2M3 valid=128x1 repeat | -1.5 | -3.5 | 3 | -1.75 | 0.75 | 1.25 | -2.5
      S2: BF16 valid=128x32 repeat
       | -0.75 1.25 3 1.75 -2.5 2.5 -1.25
       | 1.25 0.5 3 -1.75 1.75 3.5 -1.5
       | -3 0.5 0.75 2 -0.75 1.75 2
       | -1.5 -2 -0.5 -2.5 -1.5 1.5 -0.5
       | 1.25 -3 0.75 3.5 -3.5 -2.5 2
  run: |
    BSTART.TMATMUL E2M3; B.DATR BF16, Zero; B.FPATR RowMax, TransA; C.B.DIMI 1, 32, 128; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, ->U<2KB>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0100 valid=1x32 repeat | 58.75 25.4375 -120.25 0xc1a78000 96.4375 0xc30ed000 11.5625
      M#1: FP32 pe_mask=0100 | 96.4375
- name: E1M2X2 by E2M1X2, 1 by 4 by 261, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x272 layout=CUBE_M16 pe_mask=0010 valid=1x261 repeat | 0.75 1.75 1.25 1.75 -1.75 -1.5 1.75
      M#1: E2M1X2 shape=288x8 layout=CUBE_N8 pe_mask=0010 valid=261x4 repeat
       | -1 -0.5 -2 -2
       | -1 2 -1 -2
       | 3 -1.5 -1 -4
       | -2 1.5 -3 -3
       | 2 2 -1 2
      N#1: FP32 pe_mask=0010 | -0.5
  run: |
    BSTART.TMATMUL E1M2X2; B.DATR E2M1X2, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 4; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<256B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 15 107.75 -247.75 -278.25, U#2: FP32 pe_mask=0010 | 107.75}}
- name: E2M1X2 by E2M3, 2 by 2 by 256, AB Shared, B transposed, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=0100 | -2 | 0.75
      S1: E2M1X2 valid=2x256 repeat | -1 4 1 -2 2 3 3 | 0.5 -2 -1.5 -4 -1 1 2
      S2: E2M3 valid=2x256 repeat | 2 0.75 3.5 0.5 -0.75 | -3 3 -1.5 2 -0.5
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR E2M3, Zero; B.FPATR RowMax, RowMaxInit, TransB; C.B.DIMI 2, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 424 23.5 | 0xc35ba000 -1.75, N#1: FP32 pe_mask=0100 | 424 | 0.75}}
- name: E3M2 by E2M1X2, 17 by 19 by 1, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E3M2 shape=32x4 layout=CUBE_M32 valid=17x1 repeat | 2.5 | 0.5 | 1.5 | -0.75 | 2
      M#1: E2M1X2 shape=32x24 layout=CUBE_N8 valid=1x19 repeat | 1 3 -0.5 -2 -1.5 -4 -1
  run: BSTART.TMATMUL E3M2; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 17, 19, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<4KB>; BSTOP
  expect:
    tiles:
      N#1: FP32 shape=32x19 layout=CUBE_M32 valid=17x19 repeat
       | 2.5 7.5 -1.25 -5 -3.75 -10 -2.5
       | 0.5 1.5 -0.25 -1 -0.75 -2 -0.5
       | 1.5 4.5 -0.75 -3 -2.25 -6 -1.5
       | -0.75 -2.25 0.375 1.5 1.125 3 0.75
       | 2 6 -1 -4 -3 -8 -2
- name: FP32 by E4M3, 1 by 37 by 19, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | -0.75 -2 -1.25 -1.75 1.5 3.5 -0.5
      M#1: E4M3 shape=32x40 layout=CUBE_N8 pe_mask=0010 valid=19x37 repeat
       | 2.5 3.5 -1.5 -0.75 -1.25 -2.5 -0.75
       | 0.5 0.75 0.75 -0.5 1.5 3 -2
       | -1.75 -1.75 -3 2 1.25 -3.5 -3.5
       | -3 1.75 0.5 -1.5 -1.25 1.25 -2.5
       | -2 -1.5 -0.5 1.75 -3 -3.5 -2.5
      N#1: FP32 pe_mask=0010 | 2.5
  run: |
    BSTART.TMATMUL FP32; B.DATR E4M3, Zero; B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 37, 19; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<4KB>; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0010 valid=1x37 repeat | 6.0625 -8.8125 -0.5625 4.625 2.5 -5.0625 14.25
      U#2: FP32 pe_mask=0010 | 14.25
      M#2: FP32 pe_mask=0010 | 14.25 14.25
- name: E3M2 by BF16, 2 by 2 by 128, AB Shared, AB transposed, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1000 | -0.75 | 3
      S1: E3M2 valid=128x2 repeat
       | 1.5 3
       | 2 3.5
       | 3.5 -1.25
       | -2.5 3
       | -0.75 2
       | 1.75 -2.5
       | 1.25 0.5
      S2: BF16 valid=2x128 repeat | -2.5 -1.25 3 -0.5 -2 | -1.5 2 -2.5 3.5 -0.5
  run: |
    BSTART.TMATMUL E3M2; B.DATR BF16, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 2, 2, 128; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc29ce000 10.625 | -98.625 45.5, N#1: FP32 pe_mask=1000 | 78.4375 | 98.625}}
- name: E4M3 by E1M2X2, 1 by 32 by 128, B Shared, B transposed, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E4M3 shape=16x128 layout=CUBE_M16 pe_mask=1100 valid=1x128 repeat | 1.25 -3.5 -0.75 1.5 3 -0.5 1.75
      S1: E1M2X2 valid=32x128 repeat
       | -1.5 -0.5 1.5 1.75 1.75
       | 1.75 0.5 -1.75 0.75 1.75
       | 1.75 0.75 1.75 -0.5 -1.75
       | -1.25 -1.75 -0.75 -1.75 -1.75
       | -1.75 -0.5 -1.75 -0.75 -1.75
       | -1.5 -1.75 -1.25 1.25 1.75
       | 1.75 1.75 1.25 1.75 -1.75
  run: |
    BSTART.TMATMUL E4M3; B.DATR E1M2X2, Zero; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1100; B.IOT U#1, mask=1100, ->M<2KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=1100 valid=1x32 repeat | 30.1875 37.3125 8.5625 0xc2902000 0xc26cc000 -5 40.1875
      N#1: FP32 pe_mask=1100 | 72.0625
- name: E5M2 by BF16, 2 by 2 by 128, AB Shared, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      S1: E5M2 valid=2x128 repeat
       | 1.75 0.75 2.5 -2 -1.25 -0.5 3.5
       | -3 0.75 1.5 -2 1.5 -1.25 -3.5
      S2: BF16 valid=128x2 repeat | 2 1.75 | 3 1.5 | -0.5 2.5 | -0.5 1.25 | -1.75 -3.5
  run: |
    BSTART.TMATMUL E5M2; B.DATR BF16, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 2, 128; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 54.6875 65.625 | 0xc273c000 0xc2b92000, M#1: FP32 pe_mask=0010 | 65.625 | 92.5625}}
- name: U8 by U16, 1 by 19 by 67, mask 1100
  given:
    tiles:
      U#1: U8 shape=32x68 layout=CUBE_M32 pe_mask=1100 valid=1x67 repeat | 29 22 37 26 38 56 11
      M#1: U16 shape=72x24 layout=CUBE_N8 pe_mask=1100 valid=67x19 repeat
       | 39 30 2 18 33 48 29
       | 28 31 52 44 45 34 59
       | 12 37 51 27 3 53 26
       | 8 21 23 36 46 38 47
       | 24 13 54 40 4 25 6
      N#1: U32 pe_mask=1100 | 51
  run: |
    BSTART.TMATMUL U8; B.DATR U16, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 19, 67; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1100, ->T<4KB>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x19 layout=CUBE_M32 pe_mask=1100 valid=1x19 repeat | 47450 55091 75896 68788 54644 82307 69460, U#2: U32 pe_mask=1100 | 82307}}
- name: E2M3 by E1M2X2, 1 by 37 by 16, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M3 shape=16x16 layout=CUBE_M16 pe_mask=1000 valid=1x16 repeat | -1.5 2 0.5 -3.5 -0.75 -3 -1.25
      M#1: E1M2X2 shape=32x40 layout=CUBE_N8 pe_mask=1000 valid=16x37 repeat
       | 0.75 0.75 1.75 -1.75 1.75 -1.75 1.75
       | -0.5 1.75 1.75 -1.75 1.75 1.25 1.75
       | -1.75 -1.75 -0.75 -0.5 1.5 -1.75 1.5
       | -1.75 -1.5 -1.5 0.5 -1.75 -0.5 -1.25
       | -0.75 -1.75 1.75 -1.75 -1.75 -1.75 -1.25
  run: |
    BSTART.TMATMUL E2M3; B.DATR E1M2X2, Zero; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 16; B.IOT U#1, M#1, mask=1000, ->N<4KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1000 | 21.9375 21.9375
      N#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1000 valid=1x37 repeat | 8.625 9.6875 -6.4375 14.1875 -8.625 21.9375 -10.875
- name: S4X2 by S8, 1 by 2 by 256, AB Shared, mask 1000
  tags: [numeric-profile]
  given: {tiles: {S1: S4X2 valid=1x256 repeat | 6 2 5 3 -4 6 3, S2: S8 valid=256x2 repeat | 46 18 | -43 16 | 36 57 | -41 15 | -23 14}}
  run: |
    BSTART.TMATMUL S4X2; B.DATR S8, Zero; B.FPATR; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -3032 18706}}
- name: U4X2 by U4X2, 1 by 2 by 256, AB Shared, mask 0001
  tags: [numeric-profile]
  given: {tiles: {U#1: U32 pe_mask=0001 | 33, S1: U4X2 valid=1x256 repeat | 2 6 5 9 10 14 12, S2: U4X2 valid=256x2 repeat | 13 11 | 5 6 | 14 2 | 8 10 | 3 4}}
  run: |
    BSTART.TMATMUL U4X2; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT U#1, mask=0001, ->M<128B>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 18136 14005, N#1: U32 pe_mask=0001 | 18136}}
- name: S16 by S8, 16 by 32 by 1, AB Shared, B transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S32 pe_mask=0010 valid=16x1 repeat | 29 | 39 | -13 | -10 | 38
      S1: S16 valid=16x1 repeat | 52 | 7 | -19 | -10 | -34
      S2: S8 valid=32x1 repeat | -16 | -54 | 36 | -37 | -9 | -4 | -45
  run: |
    BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 16, 32, 1; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT U#1, mask=0010, ->M<2KB>; B.IOT mask=0010, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: S32 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=16x32 repeat
       | -832 -2808 1872 -1924 -468 -208 -2340
       | -112 -378 252 -259 -63 -28 -315
       | 304 1026 -684 703 171 76 855
       | 160 540 -360 370 90 40 450
       | 544 1836 -1224 1258 306 136 1530
      N#1: S32 pe_mask=0010 valid=16x1 repeat | 2808 | 378 | 1026 | 540 | 1836
- name: E1M2X2 by E4M3, 3 by 3 by 131, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x144 layout=CUBE_M16 pe_mask=0010 valid=3x131 repeat
       | 1.25 -0.5 0.75 1.75 -1.75 -0.5 -1.75
       | 1.5 -1.75 -0.75 1.25 -1.75 1.75 -1.25
       | 1.75 -0.5 1.75 -1.75 -1.5 1.75 1.75
      M#1: E4M3 shape=144x8 layout=CUBE_N8 pe_mask=0010 valid=131x3 repeat
       | 3.5 0.5 1.75
       | -0.75 2.5 -1.25
       | 2 1.5 2
       | 3 1.5 -3.5
       | -1.75 -1.25 -2.5
      N#1: FP32 pe_mask=0010 | 0.5 | -0.75 | 3.5
  run: |
    BSTART.TMATMUL E1M2X2; B.DATR E4M3, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 3, 3, 131; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, ->T<256B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010
       | -18.875 0xc1838000 14.75
       | -28.125 -30.25 28.9375
       | 63.0625 56.8125 0xc206c000
      U#2: FP32 pe_mask=0010 | 14.75 | 28.9375 | 63.0625
- name: S16 by S16, 17 by 3 by 37, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=32x38 layout=CUBE_M32 pe_mask=0100 valid=17x37 repeat
       | -59 -48 43 58 25 46 -29
       | 23 42 -18 -3 47 40 12
       | -55 32 -24 -44 19 -6 7
       | 16 -34 39 28 -26 38 -14
       | -2 -10 52 -8 9 -37 51
      M#1: S16 shape=40x8 layout=CUBE_N8 pe_mask=0100 valid=37x3 repeat | -40 -3 -4 | 7 17 -20 | 50 -43 -35 | 25 44 29 | -46 42 -53
  run: BSTART.TMATMUL S16; B.FPATR RowMax; C.B.DIMI 17, 3, 37; B.IOT U#1, M#1, mask=0100, ->N<512B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0100 valid=17x1 repeat | 1880 | 8796 | 5473 | 2053 | 2971
      N#1: S32 shape=32x3 layout=CUBE_M32 pe_mask=0100 valid=17x3 repeat
       | 1880 1413 -1792
       | -1198 8796 -12801
       | 2708 -3338 5473
       | -1066 2053 -3285
       | -210 2971 -4357
- name: E1M2X2 by HF32, 17 by 16 by 1, mask 0001
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=32x8 layout=CUBE_M32 pe_mask=0001 valid=17x1 repeat | -1.25 | -1.75 | 0.75 | -1.75 | 1.75
      M#1: HF32 shape=4x16 layout=CUBE_N8 pe_mask=0001 valid=1x16 repeat | -3 -3.5 2.5 -0.5 -2 1.25 1.75
  run: BSTART.TMATMUL E1M2X2; B.DATR HF32, Zero; B.FPATR RowMax; C.B.DIMI 17, 16, 1; B.IOT U#1, M#1, mask=0001, ->N<2KB>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0001 valid=17x1 repeat | 4.375 | 6.125 | 1.875 | 6.125 | 4.375
      N#1: FP32 shape=32x16 layout=CUBE_M32 pe_mask=0001 valid=17x16 repeat
       | 3.75 4.375 -3.125 0.625 2.5 -1.5625 -2.1875
       | 5.25 6.125 -4.375 0.875 3.5 -2.1875 -3.0625
       | -2.25 -2.625 1.875 -0.375 -1.5 0.9375 1.3125
       | 5.25 6.125 -4.375 0.875 3.5 -2.1875 -3.0625
       | -5.25 -6.125 4.375 -0.875 -3.5 2.1875 3.0625
- name: BF16 by E5M2, 1 by 64 by 64, AB Shared, B transposed, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 pe_mask=1110 | 3.5
      S1: BF16 valid=1x64 repeat | 1.75 0.75 -0.5 -2 1.5 3 -3.5
      S2: E5M2 valid=64x64 repeat
       | 3.5 -0.5 -2 -1.75 -0.5
       | -1.75 3 1.75 -1.25 0.75
       | -2.5 -2.5 3.5 1.5 3.5
       | -1.25 2 3.5 -0.75 0.5
       | -1.75 -0.75 -2.5 1.25 2.5
       | -1.5 0.5 1.25 -2 -3
       | 1.5 -0.75 -2 -3 -1.5
  run: |
    BSTART.TMATMUL BF16; B.DATR E5M2, Zero; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 64, 64; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<4KB>; B.IOT mask=1110, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=16x64 layout=CUBE_M16 pe_mask=1110 valid=1x64 repeat | 5.125 13.3125 0.625 9.75 2 -13.375 -4.375, N#1: FP32 pe_mask=1110 | 13.375}}
- name: S8 by S4X2, 1 by 37 by 11, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x16 layout=CUBE_M16 | 4 -41 21 23 -37 -42 -39 4 -41 21 23
      M#1: S4X2 shape=32x40 layout=CUBE_N8 valid=11x37 repeat
       | 5 -3 -5 5 3 5 6
       | -3 -6 -4 -4 -4 5 -2
       | -2 5 -2 -3 -6 2 4
       | -4 2 -2 6 -4 3 3
       | -4 -6 -6 3 5 2 6
  run: |
    BSTART.TMATMUL S8; B.DATR S4X2, Zero; B.FPATR Group32, GroupMax, MaxAbs; C.B.DIMI 1, 37, 11; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 710 710, N#1: S32 shape=16x38 layout=CUBE_M16 valid=1x37 repeat | 251 710 477 14 117 -511 20}}
- name: E1M2X2 by TF32, 1 by 37 by 8, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=0100 | -1.5 -1.25 -1.75 0.75 1.75 1.75 -0.5 -1.5
      M#1: TF32 shape=8x40 layout=CUBE_N8 pe_mask=0100 valid=8x37 repeat
       | -2.5 2 -1.5 -3 1.5 2 3
       | -2.5 -3.5 -0.5 -0.5 0.75 -0.75 -2
       | -1.5 -2 -1.25 -1.25 -3 -1.5 -1.25
       | 0.5 3 1.25 0.5 -1.75 3.5 3.5
       | 2.5 3.5 -2.5 0.75 1.75 -0.75 1.75
      N#1: FP32 pe_mask=0100 | -3
  run: |
    BSTART.TMATMUL E1M2X2; B.DATR TF32, Zero; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 37, 8; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | 13.375 21.5 1.125 5.875 10.5625 8 14, U#2: FP32 pe_mask=0100 | 21.5}}
- name: E5M2 by E5M2, 1 by 37 by 2, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E5M2 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 1.5 -3.5
      M#1: E5M2 shape=16x40 layout=CUBE_N8 pe_mask=1110 valid=2x37 repeat
       | -3.5 -3 -1.5 -1.75 3.5 -0.75 1.75
       | -3 -2 1.25 -2.5 -0.75 2.5 -1.25
  run: BSTART.TMATMUL E5M2; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 37, 2; B.IOT U#1, M#1, mask=1110, ->N<4KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=1110 | 9.875, N#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=1110 valid=1x37 repeat | 5.25 2.5 -6.625 6.125 7.875 -9.875 7}}
- name: HiF8 by E2M1X2, 1 by 32 by 128, AB Shared, mask 1111
  tags: [numeric-profile]
  given:
    tiles:
      S1: HiF8 valid=1x128 repeat | -0.75 -3 -1.5 -1.25 3.5 2 2.5
      S2: E2M1X2 valid=128x32 repeat
       | -4 -4 -2 0.5 2 -2 -2
       | -2 4 1.5 -0.5 -1 1 -2
       | 2 2 4 1 -3 1.5 1.5
       | 0.5 -2 2 -1 2 3 -1
       | 0.5 -1 -2 1.5 -3 -3 1
  run: BSTART.TMATMUL HiF8; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 32, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | -19.5 -15.25 -3.125 4.75 -8 -7.25 -17}}
- name: FP16 by E1M2X2, 1 by 37 by 1, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 pe_mask=0100 | 2
      M#1: E1M2X2 shape=32x40 layout=CUBE_N8 pe_mask=0100 valid=1x37 repeat | 1.75 -1.25 1.75 -0.5 1.75 -1.75 -0.75
      N#1: FP32 pe_mask=0100 | -3
  run: |
    BSTART.TMATMUL FP16; B.DATR E1M2X2, Zero; B.FPATR Group32, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 37, 1; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, ->T<4KB>; B.IOT mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x38 layout=CUBE_M16 pe_mask=0100 valid=1x37 repeat | 3.5 -2.5 3.5 -1 3.5 -3.5 -1.5
      U#2: FP32 pe_mask=0100 | 3.5
      M#2: FP32 pe_mask=0100 | 3.5 3.5
- name: S8 by S8, 1 by 4 by 67, mask 1110
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x72 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | -34 -14 -39 -46 30 -5 28
      M#1: S8 shape=80x8 layout=CUBE_N8 pe_mask=1110 valid=67x4 repeat
       | -48 -6 -34 -11
       | 27 -50 -12 30
       | 59 -54 25 40
       | -42 33 44 57
       | -53 16 -9 -41
  run: BSTART.TMATMUL S8; B.FPATR RowMax; C.B.DIMI 1, 4, 67; B.IOT U#1, M#1, mask=1110, ->N<256B>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1110 | 11097, N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 8624 11097 -2518 -11767}}
- name: TF32 by FP32, 1 by 32 by 16, AB Shared, AB transposed, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      S1: TF32 valid=16x1 repeat | 3.5 | -0.75 | -2 | 3 | -1.75 | 0.5 | 1.5
      S2: FP32 valid=32x16 repeat
       | -1.75 -2.5 2 1.5 0.75
       | 0.75 -2 -0.75 -1.5 2
       | 0.75 2.5 0.5 0.5 -0.5
       | -1.25 2.5 -3.5 1.75 -2.5
       | 3 3.5 1.25 1.75 3
       | -3.5 -3 3 0.5 -1.5
       | -1.25 1.75 -1.25 -3.5 1.5
  run: |
    BSTART.TMATMUL TF32; B.DATR FP32, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 32, 16; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=1x32 repeat | 1 -0.9375 5.1875 -10.125 23.5625 -10.625 0xc1cc8000}}
- name: U4X2 by U4X2, 1 by 19 by 32, mask 0010
  given:
    tiles:
      U#1: U4X2 shape=32x32 layout=CUBE_M32 pe_mask=0010 valid=1x32 repeat | 7 5 3 13 14 4 9
      M#1: U4X2 shape=32x24 layout=CUBE_N8 pe_mask=0010 valid=32x19 repeat
       | 6 6 13 12 7 4 4
       | 14 5 8 13 2 2 11
       | 9 7 10 3 7 9 8
       | 10 9 10 13 12 14 6
       | 11 5 4 8 3 14 2
  run: |
    BSTART.TMATMUL U4X2; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 32; B.IOT U#1, M#1, mask=0010, ->N<4KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 pe_mask=0010 | 2529
      U#2: U32 pe_mask=0010 | 2529 2529
      N#1: U32 shape=32x19 layout=CUBE_M32 pe_mask=0010 valid=1x19 repeat | 2485 1581 2259 2529 1532 2057 1551
- name: E2M1X2 by HiF8, 1 by 19 by 3, mask 0100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E2M1X2 shape=32x8 layout=CUBE_M32 pe_mask=0100 | -4 2 3
      M#1: HiF8 shape=16x24 layout=CUBE_N8 pe_mask=0100 valid=3x19 repeat
       | 1.25 -2.5 -1.25 2 -0.5 1.75 -3
       | -0.75 -0.5 2.5 -1.75 0.75 -3 3
       | -3.5 2 2 1.5 0.75 -1.5 -1.5
  run: |
    BSTART.TMATMUL E2M1X2; B.DATR HiF8, Zero; B.FPATR Group16, RowMax, GroupMax; C.B.DIMI 1, 19, 3; B.IOT U#1, M#1, mask=0100, ->N<4KB>; B.IOT mask=0100, ->T<128B>; B.IOT mask=0100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=0100 | 16
      U#2: FP32 pe_mask=0100 | 16 16
      N#1: FP32 shape=32x19 layout=CUBE_M32 pe_mask=0100 valid=1x19 repeat | -17 15 16 -7 5.75 -17.5 13.5
- name: S8 by S16, 3 by 19 by 2, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -5 59 | -12 21 | 44 -4
      M#1: S16 shape=8x24 layout=CUBE_N8 pe_mask=1000 valid=2x19 repeat | 16 -8 47 36 -41 29 50 | 32 21 -22 -4 28 9 44
  run: |
    BSTART.TMATMUL S8; B.DATR S16, Zero; B.FPATR Group16, GroupMax, MaxAbs; C.B.DIMI 3, 19, 2; B.IOT U#1, M#1, mask=1000, ->N<2KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1000 | 2346 1857 | 1080 1080 | 2156 2156
      N#1: S32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=3x19 repeat
       | 1808 1279 -1533 -416 1857 386 2346
       | 480 537 -1026 -516 1080 -159 324
       | 576 -436 2156 1600 -1916 1240 2024
- name: E1M2X2 by TF32, 1 by 19 by 4, mask 1100
  tags: [numeric-profile]
  given:
    tiles:
      U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pe_mask=1100 | 1.75 -0.75 -1.75 -1.75
      M#1: TF32 shape=4x24 layout=CUBE_N8 pe_mask=1100 valid=4x19 repeat
       | 1.5 1.25 -0.5 -1.75 -3 1.75 3
       | 2.5 -3.5 0.75 -2 -0.5 -1.75 2.5
       | -1.25 3.5 1.5 -0.75 2.5 -1.75 -2.5
       | -0.75 -1.5 -3.5 0.5 -0.75 -3 3
  run: BSTART.TMATMUL E1M2X2; B.DATR TF32, Zero; B.FPATR RowMax; C.B.DIMI 1, 19, 4; B.IOT U#1, M#1, mask=1100, ->N<2KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 pe_mask=1100 | 12.6875
      N#1: FP32 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | 4.25 1.3125 2.0625 -1.125 -7.9375 12.6875 2.5
- name: S4X2 by S4X2, 1 by 19 by 3, mask 0010
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | -3 4 -5
      M#1: S4X2 shape=32x24 layout=CUBE_N8 pe_mask=0010 valid=3x19 repeat | 3 4 5 -2 -2 -4 4 | -3 5 -3 -6 -5 -2 -6 | -5 2 4 5 -4 6 6
  run: |
    BSTART.TMATMUL S4X2; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 3; B.IOT U#1, M#1, mask=0010, ->N<2KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0010 | 66
      U#2: S32 pe_mask=0010 | 66 47
      N#1: S32 shape=16x20 layout=CUBE_M16 pe_mask=0010 valid=1x19 repeat | 4 -2 -47 -43 6 -26 -66
- name: HF32 by TF32, 1 by 2 by 19, mask 1000
  tags: [numeric-profile]
  given:
    tiles:
      U#1: HF32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | -1.75 0.75 -2 -3.5 0.5 2.5 1.5
      M#1: TF32 shape=20x8 layout=CUBE_N8 pe_mask=1000 valid=19x2 repeat | -2 1.75 | -3.5 -0.75 | 2.5 -1.5 | -2.5 -1.75 | 1.25 -0.75
  run: |
    BSTART.TMATMUL HF32; B.DATR TF32, Zero; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 2, 19; B.IOT U#1, M#1, mask=1000, ->N<128B>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pe_mask=1000 | 12.6875, N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0xc14b0000 6.8125}}
