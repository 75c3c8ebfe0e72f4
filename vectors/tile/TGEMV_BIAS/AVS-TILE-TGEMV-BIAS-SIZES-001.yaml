id: AVS-TILE-TGEMV-BIAS-SIZES-001
summary: "TGEMV_BIAS: large products"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: HiF8 by BF16, 1 by 128 by 37
  given:
    tiles:
      U#1: {dtype: HiF8, shape: [16, 40], layout: CUBE_M16, pe_mask: 1000, rows: [1.5 0.5 -2 1.75 3 -3.5 1.25 1.5 0.5 -2 1.75 3 -3.5 1.25 1.5 0.5 -2 1.75 3 -3.5 1.25 1.5 0.5 -2 1.75 3 -3.5 1.25 1.5 0.5 -2 1.75 3 -3.5 1.25 1.5 0.5]}
      M#1:
        dtype: BF16
        shape: [40, 128]
        layout: CUBE_N8
        pe_mask: 1000
        valid: [37, 128]
        repeat: true
        rows: |
          2 0.5 -1.5 2.5 0.75 2 1.25
          0.75 -1.5 1.75 2.5 2.5 -0.5 -3
          -3 -2 -3.5 3.5 1.5 0.75 -0.75
          2.5 2 -3.5 -0.5 -3 -1.75 -1.75
          0.5 1.5 3 1.25 -3.5 -1.25 1.75
      N#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, rows: [0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5 -2 -1.5 -1.25 -3 1.75 0.75 -0.5]}
  run: |
    BSTART.TGEMV.BIAS HiF8
    B.DATR BF16, Zero
    B.FPATR Group112, RowMax, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 37, ->LB2
    B.IOT U#1, M#1, mask=1000
    B.IOT N#1, mask=1000, ->T<8KB>
    B.IOT mask=1000, ->U<128B>
    B.IOT mask=1000, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1000, rows: [11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75 -12.75 26.625 -3.25 -2.125 -4.125 11 0.75]}
      U#2: {dtype: FP32, pe_mask: 1000, rows: [26.625]}
      M#2: {dtype: FP32, pe_mask: 1000, rows: [26.625 26.625]}
- name: S16 by S8, 1 by 19 by 256
  given:
    tiles:
      T#1: {dtype: S32, pe_mask: 0100, rows: [42]}
      U#1: {dtype: S16, shape: [32, 256], layout: CUBE_M32, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [-28 48 34 -33 -26 30 36]}
      M#1:
        dtype: S8
        shape: [256, 24]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [256, 19]
        repeat: true
        rows: |
          -27 55 32 39 22 44 3
          -13 -8 -58 14 5 -48 47
          -9 -51 -52 -31 -17 -59 -45
          -37 -43 -18 -57 -26 -28 30
          42 11 -34 -2 -12 7 36
      N#1: {dtype: S32, pe_mask: 0100, rows: [3 42 -43 29 -6 33 -44 3 42 -43 29 -6 33 -44 3 42 -43 29 -6]}
  run: |
    BSTART.TGEMV.BIAS S16
    B.DATR S8, Zero
    B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, T#1, mask=0100, ->U<4KB>
    B.IOT mask=0100, ->M<128B>
    B.IOT mask=0100, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      U#2: {dtype: S32, shape: [32, 19], layout: CUBE_M32, pe_mask: 0100, rows: [-19313 -18570 -62271 -16860 -12812 -41949 34596 -19313 -18570 -62271 -16860 -12812 -41949 34596 -19313 -18570 -62271 -16860 -12812]}
      M#2: {dtype: S32, pe_mask: 0100, rows: [62271]}
      N#2: {dtype: S32, pe_mask: 0100, rows: [62271 62271]}
- name: S8 by S8, 1 by 256 by 8
  given:
    tiles:
      T#1: {dtype: S32, pe_mask: 0100, rows: [16]}
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [53 58 5 -30 37 22 11 53]}
      M#1:
        dtype: S8
        shape: [16, 256]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [8, 256]
        repeat: true
        rows: |
          -40 24 34 9 12 43 -27
          -55 45 5 -22 -28 -4 49
          -42 46 -35 51 -6 11 8
          53 37 -57 58 -54 52 29
          25 50 -2 13 38 -19 59
      N#1: {dtype: S32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [32 -37 -35 48 -42 9 -2]}
  run: |
    BSTART.TGEMV.BIAS S8
    B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs
    C.B.DIMI 1, ->LB0
    B.DIM zero, 0x100, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, T#1, mask=0100, ->U<16KB>
    B.IOT mask=0100, ->M<128B>
    B.IOT mask=0100, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      U#2: {dtype: S32, shape: [16, 256], layout: CUBE_M16, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [-9864 8276 2466 904 1604 1333 3131]}
      M#2: {dtype: S32, pe_mask: 0100, rows: [9864]}
      N#2: {dtype: S32, pe_mask: 0100, rows: [9864*4]}
- name: E1M2X2 by BF16, 1 by 2 by 67
  given:
    tiles:
      U#1: {dtype: E1M2X2, shape: [32, 72], layout: CUBE_M32, pe_mask: 1110, rows: [-1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5 -0.75 -1.5 -0.75 -1.75 1.75 1.75 -1.5]}
      M#1:
        dtype: BF16
        shape: [72, 8]
        layout: CUBE_N8
        pe_mask: 1110
        rows: |
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
          0xbf38 1.74
          -1.914 0x4049
          1.84375 0x3fb6
          0xc029 1.0625
          0x3f06 -7.1875
      N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3fc8d2db 0xbf659da7]}
  run: |
    BSTART.TGEMV.BIAS E1M2X2
    B.DATR BF16, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 67, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, <last>, ->T<256B>
    BSTOP
  expect:
    flags: "inexact?"
    tiles:
      T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x41786a5b 0x40a65c4b]}
- name: BF16 by FP16, 1 by 37 by 9
  given:
    tiles:
      U#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [3 -0.5 2.5 -2 -0.75 3.5 1.5 3 -0.5]}
      M#1:
        dtype: FP16
        shape: [16, 40]
        layout: CUBE_N8
        valid: [9, 37]
        repeat: true
        rows: |
          1.25 2.5 1.5 1.5 -1.25 -0.75 -0.5
          2 -0.75 -0.5 -1.5 -3 -1.5 3
          3.5 -1.75 0.75 3.5 -3.5 -1.25 2
          3.5 -2.5 -1.75 0.5 1.75 -2 1.75
          0.75 3 -1.25 2.5 -3 2.5 2
      N#1: {dtype: FP32, shape: [1, 64], rows: [3.5 -2 -1.75 1.5 3 -0.75 0.5 3.5 -2 -1.75 1.5 3 -0.75 0.5 3.5 -2 -1.75 1.5 3 -0.75 0.5 3.5 -2 -1.75 1.5 3 -0.75 0.5 3.5 -2 -1.75 1.5 3 -0.75 0.5 3.5 -2]}
  run: |
    BSTART.TGEMV.BIAS BF16
    B.DATR FP16, Zero
    B.FPATR Group32, RowMax, GroupMax, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 37, ->LB1
    C.B.DIMI 9, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, ->T<4KB>
    B.IOT mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, rows: [23.5625 7.875 16.9375 25.875 -29.5 -10.875 5.375 23.5625 7.875 16.9375 25.875 -29.5 -10.875 5.375 23.5625 7.875 16.9375 25.875 -29.5 -10.875 5.375 23.5625 7.875 16.9375 25.875 -29.5 -10.875 5.375 23.5625 7.875 16.9375 25.875 -29.5 -10.875 5.375 23.5625 7.875]}
      U#2: {dtype: FP32, rows: [29.5]}
      M#2: {dtype: FP32, rows: [29.5 29.5]}
- name: TF32 by E5M2, 1 by 9 by 19
  given:
    tiles:
      U#1: {dtype: TF32, shape: [32, 19], layout: CUBE_M32, pe_mask: 0100, rows: [1.5 0.75 -3 -2.5 -3.5 1.25 -0.5 1.5 0.75 -3 -2.5 -3.5 1.25 -0.5 1.5 0.75 -3 -2.5 -3.5]}
      M#1:
        dtype: E5M2
        shape: [32, 16]
        layout: CUBE_N8
        pe_mask: 0100
        rows: |
          -2.5 2 1.25 -1.25 1.75 1.5 3 -2.5 2
          1.75 0.5 -1.75 -3.5 -3 -2.5 -2.5 1.75 0.5
          -3.5 1.25 1.75 3 0.75 -2 3.5 -3.5 1.25
          1.5 -0.75 -1.5 -0.5 2 -2.5 -0.75 1.5 -0.75
          0.75 0.5 -3.5 1.5 0.5 1.25 3 0.75 0.5
          -2.5 2 1.25 -1.25 1.75 1.5 3 -2.5 2
          1.75 0.5 -1.75 -3.5 -3 -2.5 -2.5 1.75 0.5
          -3.5 1.25 1.75 3 0.75 -2 3.5 -3.5 1.25
          1.5 -0.75 -1.5 -0.5 2 -2.5 -0.75 1.5 -0.75
          0.75 0.5 -3.5 1.5 0.5 1.25 3 0.75 0.5
          -2.5 2 1.25 -1.25 1.75 1.5 3 -2.5 2
          1.75 0.5 -1.75 -3.5 -3 -2.5 -2.5 1.75 0.5
          -3.5 1.25 1.75 3 0.75 -2 3.5 -3.5 1.25
          1.5 -0.75 -1.5 -0.5 2 -2.5 -0.75 1.5 -0.75
          0.75 0.5 -3.5 1.5 0.5 1.25 3 0.75 0.5
          -2.5 2 1.25 -1.25 1.75 1.5 3 -2.5 2
          1.75 0.5 -1.75 -3.5 -3 -2.5 -2.5 1.75 0.5
          -3.5 1.25 1.75 3 0.75 -2 3.5 -3.5 1.25
          1.5 -0.75 -1.5 -0.5 2 -2.5 -0.75 1.5 -0.75
      N#1: {dtype: FP32, pe_mask: 0100, rows: [1.5 -0.5 -3.5 1.25 -2 -0.75 1.75 1.5 -0.5]}
  run: |
    BSTART.TGEMV.BIAS TF32
    B.DATR E5M2, Zero
    B.FPATR Group8, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 19, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, mask=0100, ->T<2KB>
    B.IOT mask=0100, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [0xc16b0000 -3.25 30 9 2.4375 30 0.0625 0xc16b0000 -3.25]}
      U#2: {dtype: FP32, pe_mask: 0100, rows: [30 -3.25]}
- name: E4M3 by E2M1X2, 1 by 8 by 261
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 264], layout: CUBE_M16, pe_mask: 0010, valid: [1, 261], repeat: true, rows: [0xaf 2.75 -4.5 -1.25 1.875 0xab -0.8125]}
      M#1:
        dtype: E2M1X2
        shape: [288, 8]
        layout: CUBE_N8
        pe_mask: 0010
        valid: [261, 8]
        repeat: true
        rows: |
          -3 -2 6 -4 -1.5 2 1
          6 -0.5 3 -1 -4 -3 4
          2 4 1.5 2 -1.5 1 -3
          -0.5 1.5 2 3 4 -1.5 -1.5
          3 4 -3 2 0.5 6 0.5
      N#1: {dtype: FP32, pe_mask: 0010, rows: [0xbf263ca9 0xbf2dbefc 0x3fb926e3 0x40e1b653 0xc06b5429 0xc01fe553 0x3ff8dba5 0xbf263ca9]}
  run: |
    BSTART.TGEMV.BIAS E4M3
    B.DATR E2M1X2, Zero
    B.FPATR RowMax, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 8, ->LB1
    B.DIM zero, 0x105, ->LB2
    B.IOT U#1, M#1, mask=0010
    B.IOT N#1, mask=0010, ->T<512B>
    B.IOT mask=0010, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "inexact?"
    tiles:
      T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [0xc310763d 0xc32b4dbf 0xc3232db2 0xc2530936 0x42155abd 0xc2f82f2b 0x413fdb75 0xc310763d]}
      U#2: {dtype: FP32, pe_mask: 0010, rows: [0x432b4dbf]}
- name: FP32 by HiF8, 1 by 4 by 16
  given:
    tiles:
      U#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [0xc0704fd1 0xbf329444 0xc0764f3c 0x40a2aec7 0xc02a38bc 0x3f8be2d9 0x3f5372bf 0xc0704fd1 0xbf329444 0xc0764f3c 0x40a2aec7 0xc02a38bc 0x3f8be2d9 0x3f5372bf 0xc0704fd1 0xbf329444]}
      M#1:
        dtype: HiF8
        shape: [16, 8]
        layout: CUBE_N8
        pe_mask: 1000
        rows: |
          0.46875 1.25 -0.5 -6
          -2.5 1.125 -0.5625 5.5
          -2.5 4.5 -3.5 -0.25
          -0.5 -0.875 -5.5 0.875
          6.5 0xb1 0.875 0.5625
          0.46875 1.25 -0.5 -6
          -2.5 1.125 -0.5625 5.5
          -2.5 4.5 -3.5 -0.25
          -0.5 -0.875 -5.5 0.875
          6.5 0xb1 0.875 0.5625
          0.46875 1.25 -0.5 -6
          -2.5 1.125 -0.5625 5.5
          -2.5 4.5 -3.5 -0.25
          -0.5 -0.875 -5.5 0.875
          6.5 0xb1 0.875 0.5625
          0.46875 1.25 -0.5 -6
      N#1: {dtype: FP32, pe_mask: 1000, rows: [0x3e9b7187 0x40cef58a 0xbfe3e614 0xbf4c2139]}
  run: |
    BSTART.TGEMV.BIAS FP32
    B.DATR HiF8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT U#1, M#1, mask=1000
    B.IOT N#1, mask=1000, <last>, ->T<512B>
    BSTOP
  expect:
    flags: "inexact?"
    tiles:
      T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0xc236667f 0xc1c99316 0xc180a222 0xc1c532cd]}
- name: S4X2 by S8, 1 by 19 by 3
  given:
    tiles:
      U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [3 -6 -4]}
      M#1:
        dtype: S8
        shape: [16, 24]
        layout: CUBE_N8
        pe_mask: 0010
        rows: |
          -14 -28 9 15 -30 -12 24 -14 -28 9 15 -30 -12 24 -14 -28 9 15 -30
          5 -37 -26 -23 -38 -20 -58 5 -37 -26 -23 -38 -20 -58 5 -37 -26 -23 -38
          21 -48 -7 -4 47 29 13 21 -48 -7 -4 47 29 13 21 -48 -7 -4 47
      N#1: {dtype: S32, pe_mask: 0010, rows: [-37 32 50 -18 42 15 59 -37 32 50 -18 42 15 59 -37 32 50 -18 42]}
  run: |
    BSTART.TGEMV.BIAS S4X2
    B.DATR S8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 3, ->LB2
    B.IOT U#1, M#1, mask=0010
    B.IOT N#1, mask=0010, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0010, rows: [-193 362 261 181 -8 -17 427 -193 362 261 181 -8 -17 427 -193 362 261 181 -8]}
- name: FP16 by E4M3, 1 by 64 by 32
  given:
    tiles:
      U#1: {dtype: FP16, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5 -1.5 -2 -3.5 1.25 2.5 -3 -0.5 -1.5 -2 -3.5 1.25 2.5 -3 -0.5 -1.5 -2 -3.5 1.25 2.5 -3 -0.5 -1.5 -2 -3.5 1.25 2.5 -3 -0.5 -1.5 -2 -3.5]}
      M#1:
        dtype: E4M3
        shape: [32, 64]
        layout: CUBE_N8
        pe_mask: 1110
        valid: [32, 64]
        repeat: true
        rows: |
          0.75 -0.75 1.75 2 3 3.5 1.75
          -2.5 2 2.5 3 -1.25 -0.75 0.5
          -1.5 -3 -3.5 1.75 -1.25 2.5 -1.5
          0.5 -0.75 -2 -3.5 -2 1.5 1.75
          3.5 -1.25 3 -0.5 0.5 1.5 -2.5
      N#1: {dtype: FP32, shape: [1, 64], pe_mask: 1110, rows: [2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5 2 -1.5 1.25 1.75 0.75 3 2.5]}
  run: |
    BSTART.TGEMV.BIAS FP16
    B.DATR E4M3, Zero
    B.FPATR Group48, RowMax, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 64, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, ->T<8KB>
    B.IOT mask=1110, ->U<128B>
    B.IOT mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, pe_mask: 1110, rows: [8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625 29.1875 5.0625 -12.25 16.5625 0xc2654000 -7 8.5625]}
      U#2: {dtype: FP32, pe_mask: 1110, rows: [29.1875]}
      M#2: {dtype: FP32, pe_mask: 1110, rows: [29.1875 29.1875]}
- name: E2M1X2 by HiF8, 1 by 16 by 2
  given:
    tiles:
      U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [-2 1.5]}
      M#1:
        dtype: HiF8
        shape: [16, 16]
        layout: CUBE_N8
        pe_mask: 1110
        rows: |
          -3 2.5 3.5 0.75 -3.5 -1.5 -0.75 -3 2.5 3.5 0.75 -3.5 -1.5 -0.75 -3 2.5
          -1.25 0.5 1.25 -1.75 0.5 -1.75 -2.5 -1.25 0.5 1.25 -1.75 0.5 -1.75 -2.5 -1.25 0.5
      N#1: {dtype: FP32, pe_mask: 1110, rows: [1.25 -0.5 0.75 -1.75 -3 1.5 2 1.25 -0.5 0.75 -1.75 -3 1.5 2 1.25 -0.5]}
  run: |
    BSTART.TGEMV.BIAS E2M1X2
    B.DATR HiF8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [5.375 -4.75 -4.375 -5.875 4.75 1.875 -0.25 5.375 -4.75 -4.375 -5.875 4.75 1.875 -0.25 5.375 -4.75]}
- name: E2M3 by BF16, 1 by 16 by 131
  given:
    tiles:
      U#1: {dtype: E2M3, shape: [32, 132], layout: CUBE_M32, rows: [-3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75 -1.5 -0.5 -3 0.75 2 -1.25 1.75]}
      M#1:
        dtype: BF16
        shape: [136, 16]
        layout: CUBE_N8
        valid: [131, 16]
        repeat: true
        rows: |
          -2 1.25 0.5 -2.5 3.5 -1.5 -0.75
          -3 -1.75 0.75 1.75 0.5 -3 1.5
          2 1.5 -1.5 3.5 -3.5 0.75 -2.5
          -3 -1.25 0.5 2 -3.5 0.5 2
          0.75 1.25 1.25 1.75 1.75 2.5 -2.5
      N#1: {dtype: FP32, rows: [-1.25 -3 1.75 -1.5 -2.5 2 0.5 -1.25 -3 1.75 -1.5 -2.5 2 0.5 -1.25 -3]}
  run: |
    BSTART.TGEMV.BIAS E2M3
    B.DATR BF16, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 131, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, rows: [15.0625 -25.125 -3.875 -33 0xc1330000 2.6875 34.625 15.0625 -25.125 -3.875 -33 0xc1330000 2.6875 34.625 15.0625 -25.125]}
- name: HF32 by HF32, 1 by 19 by 64
  given:
    tiles:
      U#1: {dtype: HF32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, rows: [-3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5 3 -1.75 0.75 -1.5 2 0.5 -3.5]}
      M#1:
        dtype: HF32
        shape: [64, 24]
        layout: CUBE_N8
        pe_mask: 1110
        valid: [64, 19]
        repeat: true
        rows: |
          3.5 2.5 -3.5 0.5 1.25 1.75 -1.25
          -2 0.75 0.75 2.5 -0.5 -1.25 0.5
          3.5 -3 0.75 -3 1.75 -0.5 -2
          -3.5 -2 2 2.5 1.5 -1.25 3
          -1.5 -3 2.5 -1.75 -1.5 0.75 -1.5
      N#1: {dtype: FP32, pe_mask: 1110, rows: [2 -0.5 -3.5 1.5 -1.25 -2.5 -0.75 2 -0.5 -3.5 1.5 -1.25 -2.5 -0.75 2 -0.5 -3.5 1.5 -1.25]}
  run: |
    BSTART.TGEMV.BIAS HF32
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [27.125 18.0625 0xc1c28000 -3.625 3.6875 1.125 -5.8125 27.125 18.0625 0xc1c28000 -3.625 3.6875 1.125 -5.8125 27.125 18.0625 0xc1c28000 -3.625 3.6875]}
