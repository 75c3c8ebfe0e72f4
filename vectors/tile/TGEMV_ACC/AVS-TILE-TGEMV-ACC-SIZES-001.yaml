id: AVS-TILE-TGEMV-ACC-SIZES-001
summary: "TGEMV_ACC: large products"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E3M2 by FP16, 1 by 67 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-3.5 -1.75 -1.5 -2 -1.25 -3 0.75]}
        M#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [1.25]}
        N#1: {dtype: FP16, shape: [8, 72], layout: CUBE_N8, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-2.5 3 3.5 2 -1.5 -1.25 0.5]}
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR FP16, Zero
      B.FPATR Group64, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<16KB>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-6.625 2 2.875 0.5 -3.125 -4.5625 1.375]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [6.625 2.875]}
  - name: S8 by S8, 1 by 2 by 261
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xbbe262d5 0xd1864ec9]}
        M#1: {dtype: S8, shape: [32, 264], layout: CUBE_M32, pe_mask: 0001, valid: [1, 261], repeat: true, rows: [-70 -54 35 -48 -72 -53 41]}
        N#1:
          dtype: S8
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [261, 2]
          repeat: true
          rows: |
            -97 -64
            70 -122
            -72 -47
            111 -32
            95 32
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xbbdff0d7 0xd18c39f6]}
- rule: Products past the size of any array are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: U8 by U16, 1 by 261 by 9
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 262], layout: CUBE_M16, pe_mask: 0001, valid: [1, 261], repeat: true, rows: [9 57 44 37 46 14 2]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [50 44 41 21 30 59 28 50 44]}
        N#1:
          dtype: U16
          shape: [16, 264]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [9, 261]
          repeat: true
          rows: |
            10 19 45 36 49 51 16
            58 5 15 20 18 21 38
            3 42 26 7 29 4 32
            48 24 40 46 47 22 8
            27 17 52 11 43 33 41
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR U16, Zero
      B.FPATR Group80, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<32KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 262], layout: CUBE_M16, pe_mask: 0001, valid: [1, 261], repeat: true, rows: [9478 8380 12555 9358 13667 9869 9144]}
        U#2: {dtype: U32, pe_mask: 0001, rows: [13667*4]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by TF32, 1 by 16 by 128
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-0.5]}
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [0.5 -2.5 1.25 3 2 -3.5 1.5 0.5 -2.5 1.25 3 2 -3.5 1.5 0.5 -2.5]}
        M#1: {dtype: HF32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1110, valid: [1, 128], repeat: true, rows: [1.25 -1.75 1.5 -0.75 -3.5 0.5 -2.5]}
        N#1:
          dtype: TF32
          shape: [128, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [128, 16]
          repeat: true
          rows: |
            0.75 1.5 -3.5 0.5 -3 -1.25 -2
            3 1.75 3 2.5 -0.5 2 -3.5
            1.5 2 2.5 -0.5 -1.75 3.5 3
            -1.25 -0.75 -2.5 -1.5 0.75 3.5 -1.5
            -1.25 2 -1.25 -1.75 -2.5 0.75 1.75
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR TF32, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<1KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [0xc240c000 0xc2de4000 48.625 13.5 0x42eae000 0xc32aa000 75.5 0xc240c000 0xc2de4000 48.625 13.5 0x42eae000 0xc32aa000 75.5 0xc240c000 0xc2de4000]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [0x42eae000]}
  - name: E2M1X2 by E3M2, 1 by 37 by 32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [-1.75 3 -0.75 -1.25 2.5 -0.5 2]}
        M#1: {dtype: E2M1X2, shape: [32, 32], layout: CUBE_M32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [-2 4 -2 1.5 -1 0.5 3]}
        N#1:
          dtype: E3M2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [32, 37]
          repeat: true
          rows: |
            -1.5 -1.75 1.5 2 -2.5 3 -0.5
            3.5 3 -0.75 1.5 -2 2.5 -2
            0.5 2 1.75 0.5 -0.5 -3 -1.5
            1.25 -1.25 1.75 -1.25 1.25 -2.5 3.5
            0.75 -0.75 0.75 1.75 -3 3.5 -3.5
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR E3M2, Zero
      B.FPATR Group32, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<8KB>
      B.IOT mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [13.875 12.875 17.875 12.625 -16.625 1.25 -6.75]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [17.875]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [17.875 16.625]}
  - name: E5M2 by BF16, 1 by 32 by 5
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5]}
        U#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [3.5 1.75 2 -0.75 2.5 0.5 -1.25]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 2 1.5 3 -3.5]}
        N#1:
          dtype: BF16
          shape: [8, 32]
          layout: CUBE_N8
          valid: [5, 32]
          repeat: true
          rows: |
            -1.75 1.75 3 0.5 0.75 0.5 2
            -1.5 -3.5 3 0.5 -3.5 0.75 -1.25
            -2.5 1.5 2.5 1.75 -2.5 -0.75 -1.5
            -0.5 3.5 -1.5 -3 -0.75 3.5 2.5
            1.25 -3 2 2 -1.75 1.25 2
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<2KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-7.8125 16.6875 -2 -13.5 -4.9375 6.625 -7]}
        M#2: {dtype: FP32, rows: [16.6875]}
  - name: TF32 by HiF8, 1 by 64 by 37
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, valid: [1, 64], repeat: true, rows: [3.5 3 2 -0.75 -1.75 1.25 0.5]}
        M#1: {dtype: TF32, shape: [32, 37], layout: CUBE_M32, valid: [1, 37], repeat: true, rows: [2.5 3 -0.5 -2 0.75 3.5 -1.25]}
        N#1:
          dtype: HiF8
          shape: [48, 64]
          layout: CUBE_N8
          valid: [37, 64]
          repeat: true
          rows: |
            -2.5 2 -0.75 2.5 -3.5 -0.75 0.5
            -1.75 -1.25 1.5 1.5 -2 0.5 -0.5
            1.25 1.75 -0.75 -3 3 1.25 0.5
            3.5 1.75 2.5 -2 -3.5 0.75 -1.75
            -1.5 1.25 -2 -3.5 1.5 -2.5 -3
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR HiF8, Zero
      B.FPATR Group48, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<8KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 64], layout: CUBE_M32, valid: [1, 64], repeat: true, rows: [-14 37.25 7.625 -17 -43.5 -3.625 -25.25]}
        U#2: {dtype: FP32, rows: [37.25 37.25]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U16, 1 by 3 by 256
    given:
      tiles:
        T#1: {dtype: U32, rows: [45]}
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xb443674f 0x24c45303 0x967dc69f]}
        M#1: {dtype: U16, shape: [16, 256], layout: CUBE_M16, valid: [1, 256], repeat: true, rows: [14867 62366 40924 47666 27698 47665 49332]}
        N#1:
          dtype: U16
          shape: [256, 8]
          layout: CUBE_N8
          valid: [256, 3]
          repeat: true
          rows: |
            24129 25757 36308
            5513 6706 36563
            10574 48316 3999
            38944 3725 7561
            17409 59852 19779
    run: |
      BSTART.TGEMV.ACC U16
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x9ab4b691 0x026765c9 0x5fd9cbac]}
        M#2: {dtype: U32, rows: [0x9ab4b691]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: FP32 by HiF8, 1 by 16 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [-1.25]}
        U#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-0.5 0.75 -1.25 -3.5 1.75 2 -3 -0.5 0.75 -1.25 -3.5 1.75 2 -3 -0.5 0.75]}
        M#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [2.5 -2 0.5]}
        N#1:
          dtype: HiF8
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [3, 16]
          repeat: true
          rows: |
            -3 0.5 1.25 1.25 -2 -1.5 -0.5
            -1.5 -1.75 0.5 2.5 -1.75 2.5 0.75
            3.5 -3 2 -1.75 3.5 -3.5 0.75
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR HiF8, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, ->U<2KB>
      B.IOT mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-3.25 4 1.875 -6.25 2 -8.5 -5.375 -3.25 4 1.875 -6.25 2 -8.5 -5.375 -3.25 4]}
        M#2: {dtype: FP32, pe_mask: 1000, rows: [4]}
  - name: FP16 by BF16, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0010, rows: [0x3fd7e473]}
        M#1: {dtype: FP16, shape: [32, 20], layout: CUBE_M32, pe_mask: 0010, rows: [-0.2805 0.394 -5.65 -4.133 5.402 0.3555 6.785 -0.2805 0.394 -5.65 -4.133 5.402 0.3555 6.785 -0.2805 0.394 -5.65 -4.133 5.402]}
        N#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0x4037
            -1.85
            -1.57
            -1.62
            0.63
            0x4037
            -1.85
            -1.57
            -1.62
            0.63
            0x4037
            -1.85
            -1.57
            -1.62
            0.63
            0x4037
            -1.85
            -1.57
            -1.62
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR BF16, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<128B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0010, rows: [0xc1a30864]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [0x41a30864]}
  - name: E1M2X2 by TF32, 1 by 32 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [1.5 1.25 2.5 -1.75 3 0.75 0.5]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0001, rows: [-1.75]}
        N#1: {dtype: TF32, shape: [4, 32], layout: CUBE_N8, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [1.25 -1.5 0.5 1.75 -3.5 -2 0.75]}
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [-0.6875 3.875 1.625 -4.8125 9.125 4.25 -0.8125]}
  - name: HiF8 by E4M3, 1 by 1 by 64
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75]}
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x3ede6c2b]}
        M#1: {dtype: HiF8, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [3 2.75 1.75 1.875 0.5625 2.75 -6]}
        N#1:
          dtype: E4M3
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 1]
          repeat: true
          rows: |
            3
            -3.75
            -1.75
            -6.5
            1.5
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0xc294b994]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [0x4294b994]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U8, 1 by 16 by 9
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 16], layout: CUBE_M32, rows: [28 42 23 38 32 55 3 28 42 23 38 32 55 3 28 42]}
        M#1: {dtype: U4X2, shape: [32, 16], layout: CUBE_M32, rows: [12 2 14 11 13 8 6 12 2]}
        N#1:
          dtype: U8
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 16]
          repeat: true
          rows: |
            48 50 36 8 25 19 10
            30 57 40 13 22 17 51
            41 33 45 38 58 2 15
            56 28 54 34 27 14 24
            20 53 35 11 49 9 5
    run: |
      BSTART.TGEMV.ACC U4X2
      B.DATR U8, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 16], layout: CUBE_M32, rows: [3282 3409 3390 1875 3204 922 1378 3282 3409 3390 1875 3204 922 1378 3282 3409]}
        U#2: {dtype: U32, rows: [3409]}
