id: AVS-TILE-TGEMV-ACC-TYPES-001
summary: "TGEMV_ACC: types, right types, type pairs"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -0.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 -3
            3.5 2
    run: |
      BSTART.TGEMV.ACC FP64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 3.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 3.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 -2.5
            -1.75 -1.5
    run: |
      BSTART.TGEMV.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.625 0.125]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 2.5]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3 -0.75]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.25 -0.5
            3.5 -1.5
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.875 2.125]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -1.25]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -1.25]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -2 -3.5
            -1.75 1.25
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8.1875 3.3125]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3 -0.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 3
            2.5 1.5
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4 -9.25]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -3.5]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -0.75
            -3 -3.5
    run: |
      BSTART.TGEMV.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8.5625 15.6875]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 1.75]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2 1.75]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 -3.5
            -1.25 -1.75
    run: |
      BSTART.TGEMV.ACC HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-9.6875 -8.3125]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -2]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5 -2]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 2
            -3.5 -0.75
    run: |
      BSTART.TGEMV.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [11.875 6.5]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -3]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 -0.75]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 2
            1.25 -0.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.3125 1.375]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 1.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.5 -2.5]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -3
            -2 1.25
    run: |
      BSTART.TGEMV.ACC E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.625 -2.875]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 3.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2 -1.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 0.5
            -2.5 3.5
    run: |
      BSTART.TGEMV.ACC E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.75 -0.75]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -1.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -4]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -3 1
            2 0.5
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-13.25 -1.5]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 0.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -1.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.75
            0.75 1.5
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -4.9375]}
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 1.25]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [16 2]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16 2
            4 8
    run: |
      BSTART.TGEMV.ACC E8M0
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 -2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 -2.5
            0.5 0.75
    run: |
      BSTART.TGEMV.ACC HiF4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 2.5
            1.5 -0.75
    run: |
      BSTART.TGEMV.ACC S64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [9 23]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [54 11]}
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            16 47
            11 28
    run: |
      BSTART.TGEMV.ACC S32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [52 16]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [16 55]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            12 54
            20 42
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1344 3190]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [4 52]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [16 49]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            11 13
            32 34
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1748 1926]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [21 26]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 3]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 3
            5 4
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [48 56]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 3]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5
            0.75 0.5
    run: |
      BSTART.TGEMV.ACC U64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [19 49]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2 18]}
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            43 51
            6 54
    run: |
      BSTART.TGEMV.ACC U32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10 43]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [15 24]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            59 2
            30 29
    run: |
      BSTART.TGEMV.ACC U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1615 769]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [30 57]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [26 34]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            21 18
            45 15
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2106 1035]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [27 17]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [9 12]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            11 3
            10 13
    run: |
      BSTART.TGEMV.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [246 200]}
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: S32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [47]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [24]}
        N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [53]}
    run: |
      BSTART.TGEMV.ACC S32
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [12]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [33]}
        N#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [22]}
    run: |
      BSTART.TGEMV.ACC S16
      B.DATR S32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [30]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [50]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [59]}
    run: |
      BSTART.TGEMV.ACC U32
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [13]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [47]}
        N#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [25]}
    run: |
      BSTART.TGEMV.ACC U16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [17]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [7]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
    run: |
      BSTART.TGEMV.ACC S8
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [55]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TGEMV.ACC U16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP32 by FP32, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc03fd5a9 0xc0eed3cf 0x406e2340 0x3eb7e545]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3e812ff3 0x3f7a60dd]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0x40c02eeb 0xbfc9950a 0x3f697911 0xbeb3a2e1
            0x3f2bafb2 0xc0b37627 0xc041e4fc 0x3f0fef93
    run: |
      BSTART.TGEMV.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbf537d8c 0xc155882a 0x3f7ce9f3 0x3f520f60]}
  - name: FP32 by HF32, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xbff6048b 0x3fd41f38 0x3f8f81d6]}
        M#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0001, rows: [0xbfea1907 0xc0a15806 0x3f561336 0x4027ef92 0x3f46bc98]}
        N#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -4.025 -6.611 0.884
            -6.148 -2.476 -0.3395
            3.674 -3.206 -3.065
            7.541 0.5696 -3.033
            1.2324 0xbfc20000 3.682
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0x4271070e 0x41bef08a 0xc0ce5967]}
  - name: FP32 by BF16, 1 by 9 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [-0.75 3.5 -0.5 2 1.5 3 1.75 -0.75 3.5]}
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [1.5 -3.5 0.5 2.5 -1.75 2 0.75 1.5 -3.5 0.5 2.5 -1.75 2 0.75 1.5 -3.5]}
        N#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [16, 9]
          repeat: true
          rows: |
            2.5 0.75 3.5 -1.75 3 2.5 -1.5
            2 -2 1.25 -2.5 2 -0.5 -0.5
            1.25 3 1.75 -3 -0.75 1.25 -3.5
            -0.5 3.5 -0.75 -1.25 1.75 0.75 -3.5
            0.5 2.5 -1.5 -1.5 1.5 3 1.75
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [1.75 26.125 9.4375 -3.1875 -3.0625 17.0625 0xc1470000 1.75 26.125]}
  - name: FP32 by E4M3, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3ef03955 0x3f7bebb2 0xbf14b41f 0xbf91c138]}
        M#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0xc0897a35 0xbfc00f48 0x3fc5289b 0x3f5c19ad 0xc007465c 0x402837fe 0xbf1c4ca1 0xc0897a35 0xbfc00f48]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.625 4 7.5 0.46875
            -1 3.25 0.40625 1.5
            1.625 -1.75 -2.75 2.5
            7.5 0.625 -1.625 3.5
            -2.25 0.5 0.40625 -6
            1.625 4 7.5 0.46875
            -1 3.25 0.40625 1.5
            1.625 -1.75 -2.75 2.5
            7.5 0.625 -1.625 3.5
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0950ba1 0xc112ea69 0xc0c5efad 0xbfc4bf0e]}
  - name: FP32 by E3M2, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [2 -1.5 0.75 -0.5 3.5 1.75 2.5 2 -1.5]}
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -0.75 0.5]}
        N#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            -3.5 -0.75 1.5 -1.75 1.25 1.5 -2.5 -3.5 -0.75
            0.75 1.25 -3 1.75 -1.5 -0.75 -0.5 0.75 1.25
            -0.5 -1.75 -3.5 3 0.5 -2.5 2 -0.5 -1.75
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [7.3125 -2 -1.375 2.75 2.6875 -1.5625 8.25 7.3125 -2]}
  - name: FP32 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc0588bb3 0xc0f870ad]}
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc07db48b 0xc01e71e3]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 2
            3 -4
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc0db1668 0xc0b94172]}
  - name: TF32 by TF32, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0xc029f975 0x3edaa1da 0x40307a6f]}
        M#1: {dtype: TF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [-0.5386 -0.5947]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.433 0.959 3.625
            2.598 -6.914 0.3027
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0xc09f1d38 0x4080b864 0x3f20065c]}
  - name: TF32 by FP16, 1 by 16 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-1.5 3 0.5 -1.75 2.5 -2 -0.75 -1.5 3 0.5 -1.75 2.5 -2 -0.75 -1.5 3]}
        M#1: {dtype: TF32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0010, rows: [0.75 -2 -1.5 3.5 -3]}
        N#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [5, 16]
          repeat: true
          rows: |
            1.25 -0.5 -3 -3.5 -1.25 -0.75 -0.75
            -3.5 -1.5 -2 0.5 1.75 -2 2.5
            1.5 1.75 -0.5 -2.5 -0.5 -1.25 -2.5
            -1.5 -3 -3.5 3.5 1.25 2 -3
            2.5 -0.75 -2 -1.75 1.75 1.5 0.75
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-8.5625 -5.25 -3.25 15.875 -2.0625 5.8125 0xc1750000 -8.5625 -5.25 -3.25 15.875 -2.0625 5.8125 0xc1750000 -8.5625 -5.25]}
  - name: TF32 by HiF8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xbe9ec123 0xc0a7cd9a]}
        M#1: {dtype: TF32, shape: [32, 3], layout: CUBE_M32, rows: [-0.78 1.512 -0.329]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.625 6
            3.25 -0.875
            0xb5 0.75
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x4087faae 0xc137dfcd]}
  - name: TF32 by E5M2, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [1.75 3 2.5 2 1.5 -3.5 -1.25 1.75 3]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-1.25]}
        N#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 1100, rows: [1.75 3 -2 2.5 -0.75 -1.25 0.5 1.75 3]}
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-0.4375 -0.75 5 -1.125 2.4375 -1.9375 -1.875 -0.4375 -0.75]}
  - name: TF32 by E2M3, 1 by 1 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xbed0e133]}
        M#1: {dtype: TF32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-6.105 -0.596 -3.326 7.793 0.4592 -0.6445 0.675 -6.105 -0.596 -3.326 7.793 0.4592 -0.6445 0.675 -6.105 -0.596]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2.5
            -0.625
            -3.5
            -1.125
            1.75
            2.5
            -0.625
            -3.5
            -1.125
            1.75
            2.5
            -0.625
            -3.5
            -1.125
            1.75
            2.5
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x41315096]}
  - name: TF32 by E1M2X2, 1 by 4 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xbfd63d45 0xc07caf9e 0x4026beed 0xc0b66339]}
        M#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [1.446 0.5576 -3.363]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.25 -1.25 -0.5 -0.75
            -0.25 -1.25 -1.75 0.25
            -0.75 0.5 0.75 -0.75
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x3f8912bb 0xc10227e8 0xbfceda26 0xc083eb39]}
  - name: HF32 by FP32, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x3f16b525 0xbea18e13 0x3eab9901]}
        M#1: {dtype: HF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0.2933 0.9895 -0.3851]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0xbfe24425 0xbf7bf3ad 0xbf8a91e5
            0xc0f7fe20 0xbf79bf36 0x3ed3b82f
            0xc0410edd 0x3fe7615a 0x3fd6bbab
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0cdf7a3 0xc0110217 0xbe609833]}
  - name: HF32 by HF32, 1 by 8 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [0x401f978b 0xbf0b8716 0x3f994395 0xc01f2757 0x3f8b6ee0 0xbf857782 0xbf5f7f21 0x401f978b]}
        M#1: {dtype: HF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [3.89 -0.7256]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -5.443 2.768 0.604 0.6902 -2.1 2.5205 4.256 -5.443
            -0.5183 5.307 0.6487 1.425 1.312 -0.4777 -0.7488 -0.5183
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [0xc1926ca6 0x40cbd28e 0x4044de39 0xbf560518 0xc100786a 0x4111b967 0x4181cae4 0xc1926ca6]}
  - name: HF32 by BF16, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-2 1.5 0.75 3.5 3 -0.5 1.25 -2 1.5 0.75 3.5 3 -0.5 1.25 -2 1.5]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-2 3]}
        N#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          valid: [2, 16]
          repeat: true
          rows: |
            -1.5 0.5 -1.25 -1.75 3 1.5 -2.5
            -1.25 0.5 -3 2 2 -2.5 -1.75
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-2.75 2 -5.75 13 3 -11 1 -2.75 2 -5.75 13 3 -11 1 -2.75 2]}
  - name: HF32 by E4M3, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc0098709 0x3f4d8bb4 0x3e803257]}
        M#1: {dtype: HF32, shape: [32, 2], layout: CUBE_M32, rows: [-0.4796 -0.3317]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.375 0.375 0.3125
            -1.25 0.9375 0.8125
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xbfc6f792 0x3e9fce68 0xbe2d0752]}
  - name: HF32 by E3M2, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x4039cdd7 0x4009810a 0xc0a56d6b 0xc005bd7e]}
        M#1: {dtype: HF32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [-0.924 6.176 -0.9543 -0.532 3.378 0.2684 1.8267 -0.924 6.176]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -3 5 0.5 0.375
            0.75 0.75 1.5 -5
            1.75 -3 0.3125 -1.5
            -1 -0.5 -3 0.5
            0.5 -2.5 0.625 -0.5
            -3 5 0.5 0.375
            0.75 0.75 1.5 -5
            1.75 -3 0.3125 -1.5
            -1 -0.5 -3 0.5
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x40684fd8 0xbf4263d8 0xc10e6a56 0xc21996bc]}
  - name: HF32 by E2M1X2, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xbfeacc51 0x40e10192 0xbff14c8e]}
        M#1: {dtype: HF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [4.928 -3.811]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -4 1 1
            0.5 1 6
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xc1bb9ac5 0x410260c9 0xc19e90c9]}
  - name: FP16 by TF32, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x3fb1d681]}
        M#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0001, rows: [-3.244 -0.581 -5.32 0.6235 1.761 -7.1 0.857 -3.244 -0.581 -5.32 0.6235 1.761 -7.1 0.857 -3.244 -0.581 -5.32 0.6235 1.761]}
        N#1:
          dtype: TF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.294
            -4.004
            -0.394
            0.597
            0.5615
            1.294
            -4.004
            -0.394
            0.597
            0.5615
            1.294
            -4.004
            -0.394
            0.597
            0.5615
            1.294
            -4.004
            -0.394
            0.597
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x409cd210]}
  - name: FP16 by FP16, 1 by 3 by 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc02e964f 0x3f52e34a 0x3f649c93]}
        M#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, rows: [-1.335 4.71875 -6.7 0.4822]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -5.715 -0.5806 -0.9336
            0.671 -1.604 6.695
            -0.807 0.688 3.566
            0xc048 3.264 0.989
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0x41471232 0xc1100ca8 0x4125144e]}
  - name: FP16 by HiF8, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x3eca4e35 0xc032a5b7 0xc04c1144]}
        M#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1110, rows: [0.5015 -0.2603 0.3853 6.176 1.8 -0.4966 0.452 0.5015 -0.2603]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.28125 3.75 1.25
            3 0.625 -0.75
            -4.5 7 0.8125
            -4.5 -3 1.375
            -1.125 0.5 -7
            0.28125 3.75 1.25
            3 0.625 -0.75
            -4.5 7 0.8125
            -4.5 -3 1.375
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0xc1fd4eb8 0xc154afce 0xc0e241a2]}
  - name: FP16 by E5M2, 1 by 1 by 32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3edb5fcf]}
        M#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-0.2932 7.277 -6.992 -3.277 2.395 0xc6b8 7.113]}
        N#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            4
            -4
            -0.75
            -1
            -0.25
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xbfdc9800]}
  - name: FP16 by E2M3, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-1.75 2.5 -0.5 0.75 -3.5 -1.25 1.5 -1.75 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0.75 -1.25 -1.5]}
        N#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3 -0.75 -0.75 1.75 1.75 2 1.25 3 -0.75
            2 1.5 -0.5 -2.5 -1.5 1.5 -0.5 2 1.5
            -2.5 2.5 -3.5 0.75 0.5 2 -3.5 -2.5 2.5
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [1.75 -3.6875 4.8125 4.0625 -1.0625 -4.625 8.3125 1.75 -3.6875]}
  - name: FP16 by E1M2X2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc04d5a29 0xbf5c5dc2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-7.426 6.418 0.343]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.25 0.75
            1 1.75
            -0.25 -1
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3fa231b0 0x408eaa48]}
  - name: BF16 by FP32, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xbf289593 0x4049d99c 0x3f2f7f84]}
        M#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [-1.23 -1.805 1.78125 0.488 0xc012 0x3e88 0xc05e -1.23 -1.805 1.78125 0.488 0xc012 0x3e88 0xc05e -1.23 -1.805 1.78125 0.488 0xc012]}
        N#1:
          dtype: FP32
          shape: [20, 8]
          layout: CUBE_N8
          valid: [19, 3]
          repeat: true
          rows: |
            0x3ebdad5b 0x3f930409 0xc0e2de7f
            0xbfb3f583 0x406cf035 0x3ed34e42
            0x403d1079 0x40d8eaea 0xbf1e374f
            0x40b80a19 0xc093dc3d 0xc0da0da7
            0xbf0f7871 0xbe9980aa 0xc04b3515
    run: |
      BSTART.TGEMV.ACC BF16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc1e989e2 0x41a9a0c3 0x42868bf4]}
  - name: BF16 by HF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0x403d0ffb 0x3f99c4f9]}
        M#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [-1.71 -1.63]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -0.3202 3.813
            -6.963 -6.076
    run: |
      BSTART.TGEMV.ACC BF16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0x416defb4 0x4093226e]}
  - name: BF16 by BF16, 1 by 1 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc05fea9f]}
        M#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0.455 4.59375]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0x401f
            0xc081
    run: |
      BSTART.TGEMV.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc1a717e4]}
  - name: BF16 by E4M3, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc05b620d 0xc0e56b6f]}
        M#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 0010, rows: [0.467 0xbf06 0xc0cd -0.6875 4.625 0xbfd6 -7.4375 0.467 0xbf06]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -4.5 5
            6 -3.25
            -3.75 0.4375
            0xab -3.5
            0.28125 0.4375
            -4.5 5
            6 -3.25
            -3.75 0.4375
            0xab -3.5
    run: |
      BSTART.TGEMV.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc1ae3ec2 16.3415]}
  - name: BF16 by E3M2, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xbf0d8c55 0xbf99f3fd]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0.94 -0.465 0xc057 7.40625]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -3 -0.625
            4 0.875
            5 -2
            0.375 -0.5
    run: |
      BSTART.TGEMV.ACC BF16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc19a0c62 0x3f515808]}
  - name: BF16 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc0ca41fb 0xbfadc5cd]}
        M#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0.76 -0.527]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.5 -1
            -4 -6
    run: |
      BSTART.TGEMV.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc0ab51fb 0x3f85ba34]}
  - name: HiF8 by TF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc049c2c1 0x3fd060b5]}
        M#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [3.25 5 -1.75]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.366 -0.4543
            0xbfea0000 -0.838
            2.408 0.721
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc18d9338 0xc0a99b53]}
  - name: HiF8 by FP16, 1 by 2 by 37
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0227e0d 0x3ede8b3d]}
        M#1: {dtype: HiF8, shape: [16, 40], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [-0.8125 0.9375 -7 -7.5 -0.4375 2.25 0.34375]}
        N#1:
          dtype: FP16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 2]
          repeat: true
          rows: |
            -2.88 -0.7295
            0.3804 0xc66c
            0xc358 4.816
            -4.477 -5.492
            0.4028 0x3e10
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x42fab4a4 0x42904067]}
  - name: HiF8 by HiF8, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [0.5 2.5 -2 -1.75 0.75 -1.25 -3 0.5 2.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-2 -3.5]}
        N#1:
          dtype: HiF8
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -2.5 -1.5 0.5 -2.5 -3.5 3 -1.5 -2.5 -1.5
            1.75 2 -3 1.25 2 0.75 3.5 1.75 2
    run: |
      BSTART.TGEMV.ACC HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-0.625 -1.5 7.5 -1.125 0.75 -9.875 -12.25 -0.625 -1.5]}
  - name: HiF8 by E5M2, 1 by 1 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0x3ed763a9]}
        M#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, rows: [-1]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xbfca2716]}
  - name: HiF8 by E2M3, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x403b2d85]}
        M#1: {dtype: HiF8, shape: [32, 20], layout: CUBE_M32, pe_mask: 1100, rows: [-0.6875 -2.5 -0.75 2.25 -1.875 -0.5625 -2.5 -0.6875 -2.5 -0.75 2.25 -1.875 -0.5625 -2.5 -0.6875 -2.5 -0.75 2.25 -1.875]}
        N#1:
          dtype: E2M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.625
            -0.75
            -2.75
            1.375
            -6.5
            -0.625
            -0.75
            -2.75
            1.375
            -6.5
            -0.625
            -0.75
            -2.75
            1.375
            -6.5
            -0.625
            -0.75
            -2.75
            1.375
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x41c085b0]}
  - name: HiF8 by E1M2X2, 1 by 2 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x404bab03 0xbffd1f16]}
        M#1: {dtype: HiF8, shape: [32, 16], layout: CUBE_M32, pe_mask: 0010, rows: [-0.6875 3.75 -1.25 -4 -0.625 -6 -1.125 -0.6875 3.75 -1.25 -4 -0.625 -6 -1.125 -0.6875 3.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [16, 2]
          repeat: true
          rows: |
            -0.75 -0.25
            -1.25 -0.5
            0.75 -1
            -0.75 0.25
            1.75 -1.5
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc06154fc 0x41231c1d]}
  - name: E4M3 by FP32, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x3fe18cb7 0xbea3cc4a 0xc076ae10]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [-6 0.3125]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0x40af7a65 0x3f15d211 0xbf877d93
            0x3fde5666 0xc0dcb955 0x3fe3465b
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xc1f4c71c 0xc0bf943c 0x40434da7]}
  - name: E4M3 by HF32, 1 by 16 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.5 -1.25 -3.5 0.5 -2 1.75 -3 1.5 -1.25 -3.5 0.5 -2 1.75 -3 1.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-3 -1.75 0.5]}
        N#1:
          dtype: HF32
          shape: [4, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [3, 16]
          repeat: true
          rows: |
            -2 1.75 3 -2 -3.5 0.5 -3.5
            -2.5 0.5 0.75 -1.25 1.75 -1.5 -0.5
            -0.75 3 -3 1.25 1.25 -2.5 0.75
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [11.5 -5.875 0xc1750000 9.3125 6.0625 1.625 8.75 11.5 -5.875 0xc1750000 9.3125 6.0625 1.625 8.75 11.5 -5.875]}
  - name: E4M3 by BF16, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40f05069 0x40a0a469 0xbf583406 0x3f74d291]}
        M#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, rows: [-7.5 0.875 -0.4375 -0.25 -1.25 -1.875 -7 -7.5 0.875]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.13 0.51 5.90625 1.75
            0.4 0xc06e 0x3f7c 0.307
            -0.443 4.5625 0.75 0.295
            1 -1.13 -2.1875 -0.637
            1.695 -0.412 0xbfb6 1.76
            -1.13 0.51 5.90625 1.75
            0.4 0xc06e 0x3f7c 0.307
            -0.443 4.5625 0.75 0.295
            1 -1.13 -2.1875 -0.637
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x418d9eda 0xc15685cc 0xc2879368 0xc1b21d2c]}
  - name: E4M3 by E4M3, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xbfcddb51 0xbf1ac6b2 0xbfacd2f0]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [-3.25 0.5625]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.75 -4 -7
            3.25 -6 4.5
    run: |
      BSTART.TGEMV.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xc0aef6d4 0x41105395 0x41bf72d1]}
  - name: E4M3 by E3M2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc02158f5 0xc0792aa9]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [-0.75 -3.75]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.875 0.625
            2.5 -0.5
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc148d63d 0xc01f2aa8]}
  - name: E4M3 by E2M1X2, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0985c8b 0xc0b5a653 0xc0c0eca1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [1.75 0.40625]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.5 2 -4
            6 -3 -1.5
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc04cb916 0xc0594ca6 0xc15a3650]}
  - name: E5M2 by TF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc0f057d9 0x3ebcfbdc]}
        M#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [0.5 0.3125]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -5.816 -0.4668
            3.754 0xc0160000
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc113eeec 0xbf18c212]}
  - name: E5M2 by FP16, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f87d36d 0x4074ab5f 0xbed255bf]}
        M#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 0.625 0.625 -3.5 2.5 -0.625 -7 1.25 0.625]}
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3.88 -0.552 4.355
            7.38 -0.475 1.425
            -1.5205 0.4412 -0.552
            0x44ec -3.275 2.166
            0.9663 3.402 -0.4502
            -3.88 -0.552 4.355
            7.38 -0.475 1.425
            -1.5205 0.4412 -0.552
            0x44ec -3.275 2.166
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc27bf644 0x41ca0d9c 0xc1728bae]}
  - name: E5M2 by HiF8, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [-3.5 -0.5 -2.5 1.5 -0.75 1.25 3 -3.5 -0.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-2.5]}
        N#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_N8, pe_mask: 1000, rows: [-3 0.5 -2 -1.25 -0.75 -3.5 1.75 -3 0.5]}
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [4 -1.75 2.5 4.625 1.125 10 -1.375 4 -1.75]}
  - name: E5M2 by E5M2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xbe9a4e51 0x3f7cf078]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-0.5 3 0.375]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.4375 -0.3125
            4 -0.75
            -1.25 -0.3125
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x41372d8d 0xbf9c87c4]}
  - name: E5M2 by E2M3, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x40e2fa29 0xbe968abd]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-7 0.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            4 -2
            -0.875 -2.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1aac176 0x41474baa]}
  - name: E5M2 by E1M2X2, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1100, rows: [0xbec0d461 0x3ed0b42e 0xc06799f6 0xc0c09fb2 0xbf8e0f3f]}
        M#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-6 1.5]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1 1.5 -0.5 1.75 0.5
            -1.5 1.75 -0.75 -1.25 -1.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1100, rows: [0x4057e574 0xc0bef4be 0xbfdf33ec 0xc19327ec 0xc0cb83d0]}
  - name: E3M2 by FP32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc02d6005 0xc0a15fc1]}
        M#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [0.375 1.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0xbeda552b 0x3fcfca49
            0x400eec53 0xbeb11c3b
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x3ef633cc 0xc09e7f70]}
  - name: E3M2 by HF32, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x3fb6d1ad 0x4076d276 0xc0830cf2]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [4 2]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2.263 0.412 -0.2826
            1.82 -2.895 0.429
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x4161e636 0xbe91ac50 0xc08bc4f2]}
  - name: E3M2 by BF16, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x3ffc80dd 0xbf65a982]}
        M#1: {dtype: E3M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [0.75 1.5 0.25 0.75 -7 -2.5 -0.375 0.75 1.5]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0xc0b7 -3.875
            1.9 1.805
            -0.645 0.496
            6.53125 1.90625
            1.1 0x3f0c
            0xc0b7 -3.875
            1.9 1.805
            -0.645 0.496
            6.53125 1.90625
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x41a3a60e 0x410df168]}
  - name: E3M2 by E4M3, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x40ff8b73 0x3f592910]}
        M#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, rows: [-0.625 0.25 1.25]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.46875 -2.5
            -0.625 0.375
            0.25 2
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x40fb2b73 0x40a02522]}
  - name: E3M2 by E3M2, 1 by 9 by 64
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-1.75 -3.5 0.75 -1.5 1.25 0.5 2 -1.75 -3.5]}
        M#1: {dtype: E3M2, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [1.5 0.75 -0.5 -2 -3 1.25 -1.75]}
        N#1:
          dtype: E3M2
          shape: [64, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 9]
          repeat: true
          rows: |
            -3.5 -0.75 -0.5 1.75 1.75 -1.5 -3
            -3 3.5 1.5 -3.5 2.5 0.75 0.5
            0.5 1.25 -2 -2.5 1.75 -1.25 2
            0.75 1.25 -3 -3 -1.25 2.5 -3.5
            -1.5 -2.5 0.5 1.5 -1.75 2 2
    run: |
      BSTART.TGEMV.ACC E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [40.1875 0xc18e8000 28 33.25 0xc1250000 -22.375 28.875 40.1875 0xc18e8000]}
  - name: E3M2 by E2M1X2, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0xbfad42b1 0x3f33814b 0xbeb9e57f]}
        M#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [-0.25 7]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            4 1 -4
            -6 -2 -6
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0xc2316a16 0xc158c7eb 0xc22573cb]}
  - name: E2M3 by TF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x4060bf07 0x3e9e5540]}
        M#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [3.75 6.5]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3.768 -3.512
            -6.633 -0.509
    run: |
      BSTART.TGEMV.ACC E2M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc256eb90 0xc18155ab]}
  - name: E2M3 by FP16, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0001, rows: [0xbed36afd 0x40556784 0xbf556308 0xbeb3dc7f 0xc09a668f]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0.25 -1.25 3.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -0.4705 2.486 -0.6445 0x4368 -2.887
            0.676 3.035 0xc110 -1.307 -0.4526
            -0.4504 -3.955 -5.992 -3.441 0.2595
    run: |
      BSTART.TGEMV.ACC E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0001, rows: [0xc035b560 0xc14b121f 0xc18a7118 0xc10fa0e4 0xc084660f]}
  - name: E2M3 by HiF8, 1 by 2 by 37
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fe017e7 0xbfae8be1]}
        M#1: {dtype: E2M3, shape: [16, 40], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [-5.5 2.75 -0.5 -2.75 4 -3.5 -1.75]}
        N#1:
          dtype: HiF8
          shape: [48, 8]
          layout: CUBE_N8
          valid: [37, 2]
          repeat: true
          rows: |
            -2 0.6875
            -0.8125 -6.5
            1.875 -7
            3.5 5.5
            0.875 2.75
    run: |
      BSTART.TGEMV.ACC E2M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1667d04 0x4120ee80]}
  - name: E2M3 by E5M2, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0x3f0bf6cd 0xbf1d956e 0xc05b2129]}
        M#1: {dtype: E2M3, shape: [32, 12], layout: CUBE_M32, rows: [-0.5 -1.625 3 6 -1.125 -1 -0.625 -0.5 -1.625]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2.5 0.75 -5
            5 4 -0.375
            -0.3125 0.4375 -2.5
            -0.5 6 0.875
            -7 -0.5 -0.4375
            -2.5 0.75 -5
            5 4 -0.375
            -0.3125 0.4375 -2.5
            -0.5 6 0.875
    run: |
      BSTART.TGEMV.ACC E2M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc003024c 0x41895354 0x403f5ed8]}
  - name: E2M3 by E2M3, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x3e8c1aab 0x40b41283]}
        M#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, rows: [-1.125 -1.625 -4.5 -2.25]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -7.5 -1.5
            -2 2.75
            -3.25 -0.375
            3.25 -0.375
    run: |
      BSTART.TGEMV.ACC E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x419a306a 0x40ac1283]}
  - name: E2M3 by E1M2X2, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [-2 1.75 1.5 2.5 -3.5 0.75 -3 -2 1.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0.5 -1.75 -3.5 -2.5 0.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.75 -1.75 -1.5 1.5 1.75 0.5 -1.75 -1.75 -1.75
            1.75 -1.75 -1.75 1.75 -1.75 1.75 -1.75 1.75 -1.75
            1.25 1.75 -0.75 0.75 -0.75 1.75 0.5 1.25 1.75
            -1.75 -1.75 1.5 -1.75 -1.75 1.75 0.75 -1.75 -1.75
            -1.25 0.5 -1.25 1.75 1.75 1.5 0.5 -1.25 0.5
    run: |
      BSTART.TGEMV.ACC E2M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [-6.875 2.5625 1.75 3.25 8.75 0xc1370000 -4.0625 -6.875 2.5625]}
  - name: E2M1X2 by FP32, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0010, rows: [0x3ef33225 0x3f294f5d 0xbf8f921c 0x40bb5f6f 0x40035809]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [0.5 1.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0x3fee87df 0xc0cf3045 0x3eaea0b2 0x40464f27 0x404aaaf5
            0xbee7e99c 0x3f6e374a 0x40e2b51b 0x3fe6550f 0x3ff8d58d
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0010, rows: [0x3f3a31bd 0xbf970f64 9.6758 0x4121a98f 0x40d1a6d7]}
  - name: E2M1X2 by HF32, 1 by 8 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0xbea58567 0x3f6cc956 0x40b9a8bf 0x4041bbda 0x3ee09416 0x4081a213 0xbeee35f4 0xbea58567]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5 1 -4 -4 1.5]}
        N#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            5.361 3.248 7.754 -0.5552 -3.602 -6.607 -7.682 5.361
            0.569 -0.639 1.6367 -5.742 0.5347 -0.2557 -0.8835 0.569
            -6.455 -0.283 -3.659 3.218 4.854 -0.956 1.3403 -6.455
            6.086 2.341 -0.4601 -2.772 -3.426 0x3f5e0000 -0.6824 6.086
            4.215 -0.4904 0.4194 7.693 7.90625 -1.08 -1.755 4.215
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0x40aba5a8 0xc124e12b 0x41a557b0 0x40ea47ec 0x410ec2a0 5.83436 0xc0316abe 0x40aba5a8]}
  - name: E2M1X2 by BF16, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xbf062df7 0x3fccf8fe 0x40c3d6b8]}
        M#1: {dtype: E2M1X2, shape: [32, 16], layout: CUBE_M32, rows: [-2 6 -0.5 -4 -2 -6 -6 -2 6]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.26 0xbf76 0xc0a9
            -0.479 3.1875 0xc0fb
            0x3fe6 -1.88 6.34375
            0.354 0.486 3.625
            0xc045 5.125 0x401b
            1.26 0xbf76 0xc0a9
            -0.479 3.1875 0xc0fb
            0x3fe6 -1.88 6.34375
            0.354 0.486 3.625
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc10372e0 0x4096fe40 0x420baad7]}
  - name: E2M1X2 by E4M3, 1 by 3 by 128
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f369065 0xbefe3f6a 0x3f3c05e0]}
        M#1: {dtype: E2M1X2, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [3 2 -0.5 6 2 -1 2]}
        N#1:
          dtype: E4M3
          shape: [128, 8]
          layout: CUBE_N8
          valid: [128, 3]
          repeat: true
          rows: |
            3.25 -6.5 -1.75
            0.4375 -0.9375 0.40625
            -5.5 0.875 3.75
            1.375 0xa9 2.75
            -1.75 0.40625 -2.25
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc2ae12df 0xc3aa6990 0x4321a406]}
  - name: E2M1X2 by E3M2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xbf6eddd3 0x40d81017]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-0.5 1.5]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -2 -0.75
            -0.25 -3.5
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xbe9dbba6 0x3ff0405c]}
  - name: E2M1X2 by E2M1X2, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf7abde9 0xc0c6b7e8 0xbeb4e5db]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0.5 -0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.5 -3 6
            -4 2 2
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x3fe2a10c 0xc10b5bf4 0x3fd2c68a]}
  - name: E1M2X2 by TF32, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0x3ee4dea1 0xbe95ed2a 0x405e4d59 0x3fbd35d0]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [-1 -1.25]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            5.465 -1.555 -0.2542 -1.417
            0x40db8000 0x3f5c0000 1.339 -0.365
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xc159790b 0x3e4025b0 0x40037559 0x40567de8]}
  - name: E1M2X2 by FP16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x4056631f 0xbf03c4e6 0x3fbbd5b5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [1.5 1 1.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -7.16 1.509 -2.428
            -0.3809 1.856 7.867
            -3.332 1.916 -1.254
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc14c4f38 0x40cf5363 0x4073fada]}
  - name: E1M2X2 by HiF8, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0.5 -1.5 1.25 1.75 -2.5 -3.5 -2 0.5 -1.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_N8, rows: [-1.25 -3.5 1.5 0.75 -1.75 2 -2.5 -1.25 -3.5]}
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-1.6875 -7.625 3.875 3.0625 -5.5625 0 -6.375 -1.6875 -7.625]}
  - name: E1M2X2 by E5M2, 1 by 2 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0e1b6c7 0xbff185be]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-0.75 -1.5 -1 -1.5 0.5 1.75 -0.5 -0.75 -1.5 -1 -1.5 0.5 1.75 -0.5 -0.75 -1.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [16, 2]
          repeat: true
          rows: |
            1.75 -4
            -7 1.25
            1.25 3.5
            1 -4
            3.5 1.5
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0fdb6c8 0x4182e7a4]}
  - name: E1M2X2 by E2M3, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x40eacfc3 0xbffac465]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-0.5 -0.75 0.5 0.75 -1.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -7.5 2.75
            0.75 -1.375
            3.75 3.75
            4.5 2.75
            4 -3.5
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x411c67e2 0x40dc4ee7]}
  - name: E1M2X2 by E1M2X2, 1 by 1 by 67
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xbf8a53ab]}
        M#1: {dtype: E1M2X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-1.75 1.75 -0.75 -0.25 -0.75 1.25 0.5]}
        N#1:
          dtype: E1M2X2
          shape: [96, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            -1.25
            0.5
            1
            1.75
            0.25
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc02929d6]}
  - name: S16 by S16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0x1b0f95ed 0xd60c2324 0x51e01511]}
        M#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [24219 -22318]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -19183 -2953 -26250
            -24958 -16917 -21628
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0x2091cbdc 0xe849dbf7 0x48c0a5cb]}
  - name: S16 by S8, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x9afecae3 0x6677c600]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2103 -32102]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            88 98
            -40 -57
    run: |
      BSTART.TGEMV.ACC S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x9b0f8feb 0x66908ca8]}
  - name: S16 by S4X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [3 11 6 33 -38 55 20 3 11]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [57 24]}
        N#1:
          dtype: S4X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            4 2 2 -5 6 3 -3 4 2
            6 3 4 -5 2 5 4 6 3
    run: |
      BSTART.TGEMV.ACC S16
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [375 197 216 -372 352 346 -55 375 197]}
  - name: S8 by S16, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x8d017b6b 0x69dad559]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-57 78 49]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -12173 -22163
            -11726 21733
            19249 12519
    run: |
      BSTART.TGEMV.ACC S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x8d0c816d 0x6a115611]}
  - name: S8 by S8, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, rows: [0xe9d9bbd3 0xb7ebdf77 0x3bfa7616]}
        M#1: {dtype: S8, shape: [32, 16], layout: CUBE_M32, rows: [-12 58 -79 -114 101 -12 -79 -12 58 -79 -114 101 -12 -79 -12 58]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 3]
          repeat: true
          rows: |
            80 -32 -72
            116 125 -48
            93 -20 -104
            70 -23 -102
            45 -73 106
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, rows: [0xe9d97e80 0xb7ec21da 0x3bfae15c]}
  - name: S8 by S4X2, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0x5ca036d1 0x9ed5bd2a 0xf911ead8 0x0dbc043e 0x55c87127]}
        M#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [-15 59]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -4 -7 1 -2 -4
            2 -5 -5 -1 -8
    run: |
      BSTART.TGEMV.ACC S8
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0x5ca03783 0x9ed5bc6c 0xf911e9a2 0x0dbc0421 0x55c86f8b]}
  - name: S4X2 by S16, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [0xcb1bc8cd 0xcb6a97a0 0x952aa9d2 0x9d62b5c1 0xb026a0d8]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-2 1 1]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -12709 14956 -16426 -891 29443
            -2938 -29730 -29414 -31264 -610
            12941 -28528 32757 -3644 -23418
    run: |
      BSTART.TGEMV.ACC S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [0xcb1c532a 0xcb693f36 0x952b3735 0x9d62345b 0xb0255cf6]}
  - name: S4X2 by S8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x4f52750b 0x35c8eb5a]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -8 1]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -50 -87
            -85 -26
            -122 -42
    run: |
      BSTART.TGEMV.ACC S4X2
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x4f52779d 0x35c8ecae]}
  - name: S4X2 by S4X2, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x3076dbef 0xacd10435]}
        M#1: {dtype: S4X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [1 2 -3 1 -7 2 7 1 2]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 1
            -7 -8
            -8 5
            4 4
            -3 -6
            2 1
            -7 -8
            -8 5
            4 4
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x3076dbe7 0xacd1041c]}
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x6fdd47c3 0xea6bc885]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [4069 64163]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            6737 49076
            46413 21067
    run: |
      BSTART.TGEMV.ACC U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x2300333f 0x46e4744a]}
  - name: U16 by U8, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x922d22f5 0x363882eb]}
        M#1: {dtype: U16, shape: [32, 6], layout: CUBE_M32, pe_mask: 0010, rows: [12419 5894 22931 38598 60362]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            217 119
            26 146
            116 187
            36 45
            55 177
    run: |
      BSTART.TGEMV.ACC U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x92c90b76 0x375b2715]}
  - name: U16 by U4X2, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x55eec885 0x993110b0 0xbed9e1ca]}
        M#1: {dtype: U16, shape: [16, 8], layout: CUBE_M16, rows: [55239 48030 36596 39866 12258]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            11 7 14
            7 10 4
            8 9 15
            5 8 2
            14 14 8
    run: |
      BSTART.TGEMV.ACC U16
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x56075002 0x994ace0d 0xbef3b3f4]}
  - name: U8 by U16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x62d89c17 0xba535a40 0xb1dbd07e]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [125 166]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            32189 10671 50684
            14752 57015 41054
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x633b5f20 0xbaf81f5d 0xb2a4797e]}
  - name: U8 by U8, 1 by 2 by 19
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, rows: [0x9740e68f 0x41c47cc5]}
        M#1: {dtype: U8, shape: [32, 20], layout: CUBE_M32, rows: [117 221 204 59 48 165 25 117 221 204 59 48 165 25 117 221 204 59 48]}
        N#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 2]
          repeat: true
          rows: |
            96 245
            126 238
            62 130
            226 241
            144 136
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, rows: [0x9745399b 0x41cb8ab6]}
  - name: U8 by U4X2, 1 by 1 by 1
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x751a1213]}
        M#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [137]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, pe_mask: 1100, rows: [10]}
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x751a176d]}
  - name: U4X2 by U16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x59b3e6b5 0x10e7f1c5]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [6 1]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            58047 28394
            36893 40889
    run: |
      BSTART.TGEMV.ACC U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x59b9c74c 0x10eb2afa]}
  - name: U4X2 by U8, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0x303c3e9b 0x1a95d304 0xc51eef07 0xed9b29d6 0x0b38268c]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [1 2 13 2 10 12 11 1 2]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            251 7 16 27 93
            245 4 179 29 117
            25 137 212 148 210
            189 175 235 30 58
            70 5 202 241 221
            251 7 16 27 93
            245 4 179 29 117
            25 137 212 148 210
            189 175 235 30 58
    run: |
      BSTART.TGEMV.ACC U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0x303c5ed9 0x1a95ddff 0xc51f1016 0xed9b3ea8 0x0b38463c]}
  - name: U4X2 by U4X2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, rows: [0x3496998d 0x3032882b]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, rows: [15 9 8]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            10 3
            3 7
            1 4
    run: |
      BSTART.TGEMV.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, rows: [0x34969a46 0x303288b7]}
