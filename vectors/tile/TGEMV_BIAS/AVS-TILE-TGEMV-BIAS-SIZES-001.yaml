id: AVS-TILE-TGEMV-BIAS-SIZES-001
summary: "TGEMV_BIAS: large products"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: HiF8 by BF16, 1 by 67 by 32
  given:
    tiles:
      U#1: {dtype: HiF8, shape: [32, 32], layout: CUBE_M32, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [0.75 -1.75 2 -2.5 3 3.5 -0.5]}
      M#1:
        dtype: BF16
        shape: [32, 72]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [32, 67]
        repeat: true
        rows: |
          1.25 3 -3.5 3 -2 -1.75 1.5
          -0.75 2.5 -2 3 2 -1.25 0.5
          1.25 1.75 -1.5 3.5 0.75 -3 1.75
          -2.5 1.25 -0.5 -2 -1.5 -2.5 -3.5
          1.5 -3.5 -0.75 2.5 -0.5 1.75 0.5
      N#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0.5 -2.5 -3 -0.75 -1.75 1.25 -1.5]}
  run: |
    BSTART.TGEMV.BIAS HiF8
    B.DATR BF16, Zero
    B.FPATR Group64, RowMax, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 67, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, mask=0100, ->T<16KB>
    B.IOT mask=0100, ->U<128B>
    B.IOT mask=0100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [9.625 8.625 -34.25 42 -4.625 -10.5 9.125]}
      U#2: {dtype: FP32, pe_mask: 0100, rows: [42]}
      M#2: {dtype: FP32, pe_mask: 0100, rows: [42 42]}
- name: S16 by S8, 1 by 256 by 5
  given:
    tiles:
      U#1: {dtype: S16, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [24 -38 10 -6 15]}
      M#1:
        dtype: S8
        shape: [16, 256]
        layout: CUBE_N8
        pe_mask: 0001
        valid: [5, 256]
        repeat: true
        rows: |
          -29 17 5 -11 4 -22 -31
          -51 16 -27 56 -37 -55 6
          53 19 -47 -30 12 -59 -41
          -43 49 50 8 -24 -25 13
          23 44 -34 36 39 -18 -33
      N#1: {dtype: S32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-2 12 -30 13 -41 -14 51]}
  run: |
    BSTART.TGEMV.BIAS S16
    B.DATR S8, Zero
    B.FPATR Group80, RowMax, GroupMax, MaxAbs
    C.B.DIMI 1, ->LB0
    B.DIM zero, 0x100, ->LB1
    C.B.DIMI 5, ->LB2
    B.IOT U#1, M#1, mask=0001
    B.IOT N#1, mask=0001, ->T<16KB>
    B.IOT mask=0001, ->U<128B>
    B.IOT mask=0001, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [16, 256], layout: CUBE_M16, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [2373 368 -164 -2187 2310 838 -1904]}
      U#2: {dtype: S32, pe_mask: 0001, rows: [2373]}
      M#2: {dtype: S32, pe_mask: 0001, rows: [2373*4]}
- name: S8 by S8, 1 by 4 by 512
  given:
    tiles:
      T#1: {dtype: S32, pe_mask: 0010, rows: [13]}
      U#1: {dtype: S8, shape: [32, 512], layout: CUBE_M32, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [2 107 25 112 -71 45 21]}
      M#1:
        dtype: S8
        shape: [512, 8]
        layout: CUBE_N8
        pe_mask: 0010
        valid: [512, 4]
        repeat: true
        rows: |
          58 -101 -108 -74
          -97 -121 -42 -72
          38 -29 -97 96
          -54 73 -107 -92
          51 39 -18 21
      N#1: {dtype: S32, pe_mask: 0010, rows: [0x1f124e73 0x5dee64bd 0xedc73610 0xfdc7b4a8]}
  run: |
    BSTART.TGEMV.BIAS S8
    B.FPATR RowMax, RowMaxInit
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOT U#1, M#1, mask=0010
    B.IOT N#1, T#1, mask=0010, ->U<512B>
    B.IOT mask=0010, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#2: {dtype: S32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [0x1f1232ca 0x5de6bf54 0xedb2fbef 0xfdc117ad]}
      M#2: {dtype: S32, pe_mask: 0010, rows: [0x5de6bf54]}
- name: E1M2X2 by BF16, 1 by 19 by 9
  given:
    tiles:
      U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [0.5 -0.75 -1.5 1.75 -1.75 1.75 1.75 0.5 -0.75]}
      M#1:
        dtype: BF16
        shape: [16, 24]
        layout: CUBE_N8
        pe_mask: 1110
        valid: [9, 19]
        repeat: true
        rows: |
          1.5 0.75 -1.75 0.5 2 -1.25 3
          3 3 -0.5 -3.5 1.5 -3.5 -2.5
          1.75 -2.5 1.75 0.5 -1.5 1.25 2
          -1.25 2 -3 0.75 -2.5 0.5 0.75
          3.5 3.5 1.5 -1.75 1.25 -0.75 -2.5
      N#1: {dtype: FP32, pe_mask: 1110, rows: [3 1.5 2.5 -0.5 -3.5 -0.75 1.25 3 1.5 2.5 -0.5 -3.5 -0.75 1.25 3 1.5 2.5 -0.5 -3.5]}
  run: |
    BSTART.TGEMV.BIAS E1M2X2
    B.DATR BF16, Zero
    B.FPATR Group16, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 9, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, ->T<4KB>
    B.IOT mask=1110, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1110, rows: [0.25 4.5625 -9.3125 0.4375 -0.6875 -6.5 8.625 0.25 4.5625 -9.3125 0.4375 -0.6875 -6.5 8.625 0.25 4.5625 -9.3125 0.4375 -0.6875]}
      U#2: {dtype: FP32, pe_mask: 1110, rows: [8.625 0.4375]}
- name: BF16 by FP16, 1 by 16 by 9
  given:
    tiles:
      U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, rows: [2 3.5 -2.5 -3 -0.5 -0.75 1.75 2 3.5]}
      M#1:
        dtype: FP16
        shape: [16, 16]
        layout: CUBE_N8
        valid: [9, 16]
        repeat: true
        rows: |
          1.25 -0.5 -3 2.5 -1.75 -2.5 1.75
          3.5 -2.5 3.5 0.75 -3 1.75 -1.5
          3.5 -2.5 1.25 -0.5 0.75 -0.5 -1.5
          0.75 -3 2 2 1.5 0.5 3
          2 -1.25 1.5 -2 1.25 3.5 -1.75
      N#1: {dtype: FP32, rows: [-1.5 -2.5 -2 0.75 -3.5 -1.75 3 -1.5 -2.5 -2 0.75 -3.5 -1.75 3 -1.5 -2.5]}
  run: |
    BSTART.TGEMV.BIAS BF16
    B.DATR FP16, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 9, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, rows: [16.0625 -15.875 12.25 10.0625 0xc1ad8000 3.0625 0.4375 16.0625 -15.875 12.25 10.0625 0xc1ad8000 3.0625 0.4375 16.0625 -15.875]}
- name: TF32 by E5M2, 1 by 19 by 128
  given:
    tiles:
      U#1: {dtype: TF32, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [-2 1.25 -0.5 -2.5 3 -0.75 -3.5]}
      M#1:
        dtype: E5M2
        shape: [128, 24]
        layout: CUBE_N8
        valid: [128, 19]
        repeat: true
        rows: |
          1.5 -2 -2 -1.5 -0.5 -1.25 1.75
          -0.75 -3.5 1.25 0.75 0.5 2.5 -3
          1.5 -2.5 -3.5 3.5 -1.75 -2 -2.5
          0.75 -1.75 -0.5 2 2.5 -3 3
          -0.75 1.5 1.25 1.75 -1.25 -0.5 -3
      N#1: {dtype: FP32, rows: [-2.5 -3 1.5 -3.5 -1.75 2 0.75 -2.5 -3 1.5 -3.5 -1.75 2 0.75 -2.5 -3 1.5 -3.5 -1.75]}
  run: |
    BSTART.TGEMV.BIAS TF32
    B.DATR E5M2, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, rows: [0xc2584000 0x431bd000 83.125 -110.75 12.4375 85.125 55.875 0xc2584000 0x431bd000 83.125 -110.75 12.4375 85.125 55.875 0xc2584000 0x431bd000 83.125 -110.75 12.4375]}
- name: E4M3 by E2M1X2, 1 by 37 by 64
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 64], layout: CUBE_M16, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [-0.75 3 -1.75 -3.5 2 -1.5 -0.5]}
      M#1:
        dtype: E2M1X2
        shape: [64, 40]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [64, 37]
        repeat: true
        rows: |
          -4 -1.5 -1 -2 -1.5 -1 -1.5
          2 1 -2 -0.5 -2 2 -1
          -1 -3 -1 2 -2 -3 0.5
          -1 -2 -2 -3 2 4 1.5
          3 4 0.5 -2 0.5 1 -2
      N#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 37], repeat: true, rows: [3.5 -2 0.5 1.75 3 0.75 2.5]}
  run: |
    BSTART.TGEMV.BIAS E4M3
    B.DATR E2M1X2, Zero
    B.FPATR Group32, GroupMax, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 37, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, mask=0100, ->T<4KB>
    B.IOT mask=0100, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [2.5 0.875 22.5 26 17.125 -2.5 17.625]}
      U#2: {dtype: FP32, pe_mask: 0100, rows: [26 17.625]}
- name: FP32 by HiF8, 1 by 2 by 19
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [0xbec09809 0xc0faeaa9 0xc02227e7 0x40ea42d3 0x40028fea 0xbf44bfe3 0x409deb3c 0xbec09809 0xc0faeaa9 0xc02227e7 0x40ea42d3 0x40028fea 0xbf44bfe3 0x409deb3c 0xbec09809 0xc0faeaa9 0xc02227e7 0x40ea42d3 0x40028fea]}
      M#1:
        dtype: HiF8
        shape: [32, 8]
        layout: CUBE_N8
        pe_mask: 1110
        valid: [19, 2]
        repeat: true
        rows: |
          -2.25 5.5
          0.46875 -1.375
          6 1.375
          -4 3
          -0.25 -0.6875
      N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc0fbfea7 0x3fb4800d]}
  run: |
    BSTART.TGEMV.BIAS FP32
    B.DATR HiF8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 19, ->LB2
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, mask=1110, <last>, ->T<128B>
    BSTOP
  expect:
    flags: "inexact?"
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc117805c 0x41af2aed]}
- name: S4X2 by S8, 1 by 16 by 256
  given:
    tiles:
      U#1: {dtype: S4X2, shape: [16, 256], layout: CUBE_M16, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [-5 5 -2 6 -3 6 2]}
      M#1:
        dtype: S8
        shape: [256, 16]
        layout: CUBE_N8
        pe_mask: 1100
        valid: [256, 16]
        repeat: true
        rows: |
          -32 9 6 14 40 -26 -37
          -58 30 -55 -28 -8 -20 2
          27 41 -42 -34 36 25 50
          47 35 -22 -43 -12 -33 16
          56 -18 -3 -49 -38 31 -59
      N#1: {dtype: S32, pe_mask: 1100, rows: [32 -21 -16 33 6 18 52 32 -21 -16 33 6 18 52 32 -21]}
  run: |
    BSTART.TGEMV.BIAS S4X2
    B.DATR S8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT U#1, M#1, mask=1100
    B.IOT N#1, mask=1100, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [1970 6551 -7600 -8875 1170 -2446 -1836 1970 6551 -7600 -8875 1170 -2446 -1836 1970 6551]}
- name: FP16 by E4M3, 1 by 67 by 1
  given:
    tiles:
      T#1: {dtype: FP32, pe_mask: 0001, rows: [-2.5]}
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [3.5]}
      M#1: {dtype: E4M3, shape: [16, 72], layout: CUBE_N8, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [3.5 -1.5 1.75 0.5 -1.25 2 2.5]}
      N#1: {dtype: FP32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [3.5 1.5 0.75 -0.5 -3 1.25 -2.5]}
  run: |
    BSTART.TGEMV.BIAS FP16
    B.DATR E4M3, Zero
    B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 67, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=0001
    B.IOT N#1, T#1, mask=0001, ->U<8KB>
    B.IOT mask=0001, ->M<128B>
    B.IOT mask=0001, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      U#2: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [15.75 -3.75 6.875 1.25 -7.375 8.25 6.25]}
      M#2: {dtype: FP32, pe_mask: 0001, rows: [15.75]}
      N#2: {dtype: FP32, pe_mask: 0001, rows: [15.75 15.75]}
- name: E2M1X2 by HiF8, 1 by 19 by 2
  given:
    tiles:
      U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [1 2]}
      M#1:
        dtype: HiF8
        shape: [16, 24]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [2, 19]
        repeat: true
        rows: |
          -2.5 0.5 -3 -2 1.75 0.75 1.25
          1.5 3.5 3 -1.75 -3.5 0.5 -1.5
      N#1: {dtype: FP32, pe_mask: 0100, rows: [1.75 1.5 3.5 -2.5 -0.5 -0.75 2 1.75 1.5 3.5 -2.5 -0.5 -0.75 2 1.75 1.5 3.5 -2.5 -0.5]}
  run: |
    BSTART.TGEMV.BIAS E2M1X2
    B.DATR HiF8, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, mask=0100, <last>, ->T<4KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 0100, rows: [2.25 9 6.5 -8 -5.75 1 0.25 2.25 9 6.5 -8 -5.75 1 0.25 2.25 9 6.5 -8 -5.75]}
- name: E2M3 by BF16, 1 by 64 by 2
  given:
    tiles:
      U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-1.5 1.75]}
      M#1:
        dtype: BF16
        shape: [8, 64]
        layout: CUBE_N8
        pe_mask: 1100
        valid: [2, 64]
        repeat: true
        rows: |
          -0.5 -2.5 -1.25 -2.5 -2 3.5 1.75
          -3 -2 -0.75 -1.75 0.5 3.5 1.5
      N#1: {dtype: FP32, shape: [1, 64], pe_mask: 1100, valid: [1, 64], repeat: true, rows: [1.75 3.5 -1.5 0.75 2 0.5 -1.25]}
  run: |
    BSTART.TGEMV.BIAS E2M3
    B.DATR BF16, Zero
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 64, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT U#1, M#1, mask=1100
    B.IOT N#1, mask=1100, <last>, ->T<4KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [-2.75 3.75 -0.9375 1.4375 5.875 1.375 -1.25]}
- name: HF32 by HF32, 1 by 9 by 3
  given:
    tiles:
      U#1: {dtype: HF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [-3.5 1.75 3]}
      M#1:
        dtype: HF32
        shape: [4, 16]
        layout: CUBE_N8
        pe_mask: 1000
        rows: |
          1.25 -0.5 -2 -0.5 -3 -2.5 -1.75 1.25 -0.5
          -1.75 -3 0.75 1.5 2 -2 -0.75 -1.75 -3
          1.5 -3 3.5 -2.5 1.5 1.75 0.75 1.5 -3
      N#1: {dtype: FP32, pe_mask: 1000, rows: [2.5 0.5 -1.5 3.5 2 1.75 0.75 2.5 0.5]}
  run: |
    BSTART.TGEMV.BIAS HF32
    B.FPATR Group8, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 3, ->LB2
    B.IOT U#1, M#1, mask=1000
    B.IOT N#1, mask=1000, ->T<2KB>
    B.IOT mask=1000, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1000, rows: [-0.4375 -12 17.3125 0.375 20.5 12.25 7.8125 -0.4375 -12]}
      U#2: {dtype: FP32, pe_mask: 1000, rows: [20.5 -12]}
