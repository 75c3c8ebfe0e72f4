id: AVS-TILE-TGEMV-SIZES-001
summary: "TGEMV: large products"
instruction: TGEMV
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: HF32 by E3M2, 1 by 8 by 261
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 262], layout: CUBE_M16, pe_mask: 0100, valid: [1, 261], repeat: true, rows: [1.641 -0.2987 -1.8447 1.34 2.782 -1.8965 0.2701]}
        M#1:
          dtype: E3M2
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [261, 8]
          repeat: true
          rows: |
            -0.375 -0.5 -0.625 -4 -7 -0.5 -4
            -0.875 -5 -2.5 0.75 0.25 3 0.75
            -1.25 -0.25 -0.625 -1 -6 -1.75 2.5
            0.4375 1 -1 0.75 -1.5 1 0.3125
            0.75 0.875 -6 -1 1.25 3 0.625
        N#1: {dtype: FP32, pe_mask: 0100, rows: [1.75]}
    run: |
      BSTART.TGEMV HF32
      B.DATR E3M2, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<512B>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0xc17e2c30 0xc2804794 0xc32cd981 0xc27d7600 0xc32c5aec 0x42adbe10 0xbfd85c00 0xc17e2c30]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [0x432cd981]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E5M2 by E2M1X2, 1 by 67 by 32
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 32], layout: CUBE_M32, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-3.5 2.5 1.5 -1.25 0.5 -2 -1.75]}
        M#1:
          dtype: E2M1X2
          shape: [32, 72]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [32, 67]
          repeat: true
          rows: |
            -3 1 -0.5 -4 2 1 1.5
            2 -4 -1 -0.5 4 2 -2
            1.5 2 1.5 1 -2 2 -0.5
            2 -3 1 -2 -1.5 -3 0.5
            3 -2 2 2 4 -1 1
    run: |
      BSTART.TGEMV E5M2
      B.DATR E2M1X2, Zero
      B.FPATR Group64, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0100, ->N<16KB>
      B.IOT mask=0100, ->T<128B>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [13.5]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [13.5 13.5]}
        N#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-13.5 13.5 -7.25 13 -21 -12.75 1]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E4M3 by E2M1X2, 1 by 256 by 2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [-1.5 -3.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 256]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [2, 256]
          repeat: true
          rows: |
            2 4 1.5 2 2 -1 4
            -0.5 -0.5 2 -1 1 1.5 -1
    run: |
      BSTART.TGEMV E4M3
      B.DATR E2M1X2, Zero
      B.FPATR Group80, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001, ->N<32KB>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [9.25*4]}
        N#1: {dtype: FP32, shape: [32, 256], layout: CUBE_M32, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-1.25 -4.25 -9.25 0.5 -6.5 -3.75 -2.5]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: TF32 by BF16, 1 by 9 by 64
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 64], layout: CUBE_M16, valid: [1, 64], repeat: true, rows: [2 -2.5 -3.5 -1.25 1.75 -1.5 -0.5]}
        M#1:
          dtype: BF16
          shape: [64, 16]
          layout: CUBE_N8
          valid: [64, 9]
          repeat: true
          rows: |
            -3.5 3.5 -1.75 -0.5 -1.5 -1.25 -0.5
            1.25 -2.5 -2.5 0.5 1.75 3 0.75
            1.5 -1.25 0.5 3 1.75 0.75 -2.5
            -0.75 -3.5 -2.5 -1.75 2 1.5 2
            0.75 2 2 1.25 3 3.5 1.5
    run: |
      BSTART.TGEMV TF32
      B.DATR BF16, Zero
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<1KB>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [71.6875]}
        U#2: {dtype: FP32, rows: [71.6875 31.3125]}
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-3.9375 31.3125 38.875 -32.75 -71.125 0xc28f6000 -2.6875 -3.9375 31.3125]}
  - name: S8 by S4X2, 1 by 9 by 16
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [-6 -34 40 33 23 -48 -55 -6 -34 40 33 23 -48 -55 -6 -34]}
        M#1:
          dtype: S4X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [16, 9]
          repeat: true
          rows: |
            -3 2 -4 -2 -6 -2 -5
            2 3 3 -6 4 6 6
            -3 -6 6 -4 -3 3 -2
            3 -6 2 -5 -5 -2 -5
            4 -4 -4 -5 -4 5 -5
    run: |
      BSTART.TGEMV S8
      B.DATR S4X2, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110, ->N<2KB>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, pe_mask: 1110, rows: [557]}
        N#1: {dtype: S32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1110, rows: [135 -116 -402 557 160 69 -98 135 -116]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U8, 1 by 32 by 1
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], layout: CUBE_M32, rows: [20]}
        M#1: {dtype: U8, shape: [16, 32], layout: CUBE_N8, valid: [1, 32], repeat: true, rows: [14 33 16 39 29 48 53]}
    run: |
      BSTART.TGEMV U16
      B.DATR U8, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<4KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [1060]}
        N#1: {dtype: U32, shape: [32, 32], layout: CUBE_M32, valid: [1, 32], repeat: true, rows: [280 660 320 780 580 960 1060]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S4X2 by S16, 1 by 64 by 3
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-5 -4 3]}
        M#1:
          dtype: S16
          shape: [8, 64]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [3, 64]
          repeat: true
          rows: |
            22 38 4 -32 -58 56 -24
            -49 48 12 13 45 -8 16
            5 55 39 -19 -28 36 54
        N#1: {dtype: S32, pe_mask: 1110, rows: [-47]}
    run: |
      BSTART.TGEMV S4X2
      B.DATR S16, Zero
      B.FPATR Group48, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<4KB>
      B.IOT mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [101 -217 49 51 26 -140 218]}
        U#2: {dtype: S32, pe_mask: 1110, rows: [218]}
        M#2: {dtype: S32, pe_mask: 1110, rows: [218 218]}
  - name: FP32 by FP32, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [0xbfc6bd07 0xbfb86034 0xbf788550 0x408f4d7b 0xbfece03c 0xbecdf3df 0xc00e2249 0xbfc6bd07 0xbfb86034]}
        M#1:
          dtype: FP32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0xbee42c0f 0xc0c978d7 0xc00b08c2 0x3f3e66a2
            0xc0dd89b3 0x3e9e8741 0x4091b75a 0xbfcfd134
            0xc0770224 0xbfa1f66b 0xbf4a6c12 0x3f5b596e
            0x3ff7d605 0xc0e9ff61 0x3ece1b93 0xc049d6a9
            0x3f2f3ebe 0x40170ce0 0x40dc2c76 0xc0a31165
            0xbee42c0f 0xc0c978d7 0xc00b08c2 0x3f3e66a2
            0xc0dd89b3 0x3e9e8741 0x4091b75a 0xbfcfd134
            0xc0770224 0xbfa1f66b 0xbf4a6c12 0x3f5b596e
            0x3ff7d605 0xc0e9ff61 0x3ece1b93 0xc049d6a9
    run: |
      BSTART.TGEMV FP32
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, ->N<512B>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0x42224a56]}
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0x42224a56 0xc1436bbf 0xc1af8515 0x400b6989]}
  - name: E3M2 by HiF8, 1 by 19 by 131
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 136], layout: CUBE_M16, pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-3 0.75 3.5 2.5 2 -1.75 -1.25]}
        M#1:
          dtype: HiF8
          shape: [144, 24]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [131, 19]
          repeat: true
          rows: |
            -1.25 -1.25 3.5 -3.5 0.75 2 -1.5
            -1.75 1.75 3 -0.75 -3.5 -2 3
            -0.5 -1.25 -2.5 1.5 -2.5 0.75 0.75
            0.5 2.5 -1.75 2 -2.5 0.5 -0.5
            -1.75 -1.5 -3 2 3.5 -1.5 3
    run: |
      BSTART.TGEMV E3M2
      B.DATR HiF8, Zero
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=0010, ->N<2KB>
      B.IOT mask=0010, ->T<128B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [55]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [55 55]}
        N#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0010, rows: [0xc232c000 17.875 0xc1f58000 35.9375 -55 -7.1875 53.8125 0xc232c000 17.875 0xc1f58000 35.9375 -55 -7.1875 53.8125 0xc232c000 17.875 0xc1f58000 35.9375 -55]}
  - name: E2M1X2 by HiF8, 1 by 16 by 67
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 72], layout: CUBE_M32, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1.5 -3 2 0.5 4 2 2]}
        M#1:
          dtype: HiF8
          shape: [80, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [67, 16]
          repeat: true
          rows: |
            -1.25 1.75 1.25 -2 2.5 -2 2.5
            0.75 1.25 -0.5 1.5 -3.5 0.75 -1.75
            -1.5 -3 3 -1.25 1.5 0.5 -3.5
            3 3 3.5 -1.75 0.75 2 3.5
            -1.75 -0.5 2.5 -2 0.75 -1.5 -2.5
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [-10 52 151.5 -86.5 27 -7.5 -19.5 -10 52 151.5 -86.5 27 -7.5 -19.5 -10 52]}
  - name: S16 by S16, 1 by 9 by 8
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-45 -54 -42 49 17 -22 -39 -45]}
        M#1:
          dtype: S16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [8, 9]
          repeat: true
          rows: |
            -16 44 -58 -50 31 37 48
            24 30 12 -57 -18 10 56
            -53 3 36 -27 55 -8 -20
            -7 -6 25 19 -5 49 9
            -39 -34 42 -28 14 -46 -59
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1000, rows: [2445 -6871 1577 11455 -5195 -1094 -7246 2445 -6871]}
  - name: E2M3 by BF16, 1 by 37 by 2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [3 -0.5]}
        M#1:
          dtype: BF16
          shape: [8, 40]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [2, 37]
          repeat: true
          rows: |
            -1.5 -1.75 3 -2.5 3 -3.5 -0.5
            -1.25 -0.75 -1.5 -1.75 -0.75 -2 -2.5
        N#1: {dtype: FP32, pe_mask: 0010, rows: [1.5]}
    run: |
      BSTART.TGEMV E2M3
      B.DATR BF16, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<8KB>
      B.IOT mask=0010, ->U<128B>
      B.IOT mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-3.875 -4.875 9.75 -6.625 9.375 -9.5 -0.25]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [9.75]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [9.75 9.375]}
  - name: E1M2X2 by FP16, 1 by 1 by 256
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 256], layout: CUBE_M32, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-1.25 -0.5 -0.75 -1 0.5 -1.75 -1.5]}
        M#1:
          dtype: FP16
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [256, 1]
          repeat: true
          rows: |
            -2.693
            -0.4177
            4.105
            3.941
            -3.709
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc25d09f0]}
