id: AVS-TILE-TGEMV-BIAS-TYPES-001
summary: "TGEMV_BIAS: types, right types, type pairs"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 1.75]}
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3 1.25]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -1.75
            2 -0.5
        N#1: {dtype: FP32, rows: [-3 1.5]}
    run: |
      BSTART.TGEMV.BIAS FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 0.75]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.75 1.25
            3 -0.5
        N#1: {dtype: FP32, rows: [1.25 0.75]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.875 -2.75]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 2]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.5 3
            1.75 -2
        N#1: {dtype: FP32, rows: [-2 0.75]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.25 -10.75]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 3]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.5
            1.25 0.5
        N#1: {dtype: FP32, rows: [2.5 1.25]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.625 1.625]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 1.25
            -0.5 -3
        N#1: {dtype: FP32, rows: [2.5 -0.5]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.25 0.5]}
  - name: ordinary BF16
    given:
      tiles:
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 1.75
            2 -0.5
        N#1: {dtype: FP32, rows: [-2.5 1.5]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [9.75 -3.75]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -2.5]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 -1.25
            0.5 1.75
        N#1: {dtype: FP32, rows: [0.5 2.5]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -2.8125]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -2.5]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 3
            1.25 -2
        N#1: {dtype: FP32, rows: [3 3.5]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.1875 3.25]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 2]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 -3
            1.25 -2
        N#1: {dtype: FP32, rows: [-3.5 -3]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.4375 -9.25]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 1.5]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 2
            1.25 3
        N#1: {dtype: FP32, rows: [2 1.5]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.75 7.5]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3 1.25]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 -1.5
            2.5 -1.75
        N#1: {dtype: FP32, rows: [-1.5 -2]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [12.125 -8.6875]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-4 1]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 2
            -2 3
        N#1: {dtype: FP32, rows: [1.25 1.5]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.25 -3.5]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -1.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -1.5
            1.25 1.75
        N#1: {dtype: FP32, rows: [1.25 3]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4 -2.6875]}
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8 0.25]}
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            16 1
            2 4
        N#1: {dtype: FP32, rows: [-3.5 -1.75]}
    run: |
      BSTART.TGEMV.BIAS E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 -1.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -2
            -0.5 -3.5
        N#1: {dtype: FP32, rows: [1.25 -1.75]}
    run: |
      BSTART.TGEMV.BIAS HiF4X2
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 1.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.5 -3.5
            0.5 1.25
        N#1: {dtype: FP32, rows: [-2 0.5]}
    run: |
      BSTART.TGEMV.BIAS S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [35 30]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            55 6
            20 37
        N#1: {dtype: S32, rows: [53 27]}
    run: |
      BSTART.TGEMV.BIAS S32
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
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [7 52]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            18 41
            10 15
        N#1: {dtype: S32, rows: [37 10]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [683 1077]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [11 20]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            4 21
            59 31
        N#1: {dtype: S32, rows: [51 17]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1275 868]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [4 3]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 2
            5 6
        N#1: {dtype: S32, rows: [49 9]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [76 35]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.5
            1.25 -3
        N#1: {dtype: FP32, rows: [0.75 -1.25]}
    run: |
      BSTART.TGEMV.BIAS U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [16 41]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            21 32
            35 42
        N#1: {dtype: U32, rows: [34 53]}
    run: |
      BSTART.TGEMV.BIAS U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [9 32]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            38 44
            6 24
        N#1: {dtype: U32, rows: [32 11]}
    run: |
      BSTART.TGEMV.BIAS U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [566 1175]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56 38]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            56 33
            32 28
        N#1: {dtype: U32, rows: [56 49]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4408 2961]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 12]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            6 8
            9 12
        N#1: {dtype: U32, rows: [23 57]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [143 217]}
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: S32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [54]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [51]}
        N#1: {dtype: S32, rows: [44]}
    run: |
      BSTART.TGEMV.BIAS S32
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
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [34]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [54]}
        N#1: {dtype: S32, rows: [59]}
    run: |
      BSTART.TGEMV.BIAS S16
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [29]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [31]}
        N#1: {dtype: U32, rows: [51]}
    run: |
      BSTART.TGEMV.BIAS U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [43]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [55]}
        N#1: {dtype: U32, rows: [49]}
    run: |
      BSTART.TGEMV.BIAS U16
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
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [31]}
        N#1: {dtype: S32, rows: [32]}
    run: |
      BSTART.TGEMV.BIAS S8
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [29]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: U32, rows: [50]}
    run: |
      BSTART.TGEMV.BIAS U16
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
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [43]}
        N#1: {dtype: FP32, rows: [-2]}
    run: |
      BSTART.TGEMV.BIAS E4M3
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
  - name: FP32 by TF32, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbeb3e319 0xbfe25720]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.771 1.214 -4.1 -0.825
            -1.905 6.51 1.062 0.844
        N#1: {dtype: FP32, rows: [0x4017b85d 0x3f6e563c 0x3f2671b9 0x3f644b58]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x409882b0 0xc1302926 0x3e5b49ea 0xbe9f4f60]}
  - name: FP32 by FP16, 1 by 16 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [3.5 -3 2.5 0.75 -1.25 -0.5 -1.5 3.5 -3]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [9, 16]
          repeat: true
          rows: |
            1.25 2 -0.5 -1.5 1.5 2.5 1.75
            0.75 0.75 -2.5 -2 1.5 1.5 0.5
            0.75 -3.5 -3 1.25 -1.75 1.25 -3
            -0.5 1.75 3.5 2 1.25 1.75 2.5
            0.75 -3 -0.5 2.5 -3 2 3.5
        N#1: {dtype: FP32, pe_mask: 1000, rows: [-1.25 0.75 -3.5 0.5 2.5 -3 -1.75 -1.25 0.75 -3.5 0.5 2.5 -3 -1.75 -1.25 0.75]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [3.8125 0xc18e8000 -19 4.875 -9.3125 -1.1875 -26.75 3.8125 0xc18e8000 -19 4.875 -9.3125 -1.1875 -26.75 3.8125 0xc18e8000]}
  - name: FP32 by HiF8, 1 by 5 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf8f7c5d 0xbfed8fdd 0xc0037f09 0x4097985b 0x3f633d3e]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 -1.25 -1.875 -0.875 0.875
            0.9375 0.6875 4 0.75 -0.8125
            0.3125 0.875 -0.75 -0.25 -0.625
            -0.625 0.375 -2.75 0.28125 0xb3
            2 3 -2 0.5 -3
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc083059f 0xc0d1874c 0x40302de2 0xc0e91df3 0x3f98d892]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0xc11e76a4 0xc071f947 0xc17d4ca4 0xc0acff2a 0xbfa49dec]}
  - name: FP32 by E5M2, 1 by 3 by 8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [0x40262497 0xbfcb10f3 0xc098d3fa 0x3f4d1bc9 0x3f499768 0x3f7f6afe 0x40032097 0x40262497]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.75 -1 -7
            -2.5 3.5 6
            -1 0.3125 -3
            0.375 -0.375 5
            -0.3125 3 0.625
            -0.75 -1 -7
            -2.5 3.5 6
            -1 0.3125 -3
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x409e9c25 0xbf866707 6.01701]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0x4055baa4 0xbfd28118 0xc0aa73bf]}
  - name: FP32 by E2M3, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.5 -1.75 -0.75 3.5]}
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            1.25 -3.5 3 1.75 2 1.5 2.5 1.25 -3.5
            1.25 1.5 -3.5 -1.75 0.5 1.75 -1.25 1.25 1.5
            -0.75 -2.5 1.25 -0.75 -0.5 3.5 -2.5 -0.75 -2.5
            2 -3 0.5 0.75 -3 -0.5 -1.75 2 -3
        N#1: {dtype: FP32, rows: [-3 1.5 0.75 2.5 -1.75 3.5 -1.25 -3 1.5]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [3 -11.5 9.1875 9.625 -11.75 -3.1875 -2.0625 3 -11.5]}
  - name: FP32 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xbf0b707f 0xbf230f81]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.5 1.5
            1.5 -0.75
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x3fee3b73 0xbee6b237]}
    run: |
      BSTART.TGEMV.BIAS FP32
      B.DATR E1M2X2, Zero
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
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x3db5b730 0xbf4a3638]}
  - name: TF32 by FP32, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 16], layout: CUBE_M16, rows: [-3.154 -3.223 1.291 -1.642 -2.084 0.4111 -3.395 -3.154 -3.223 1.291 -1.642 -2.084 0.4111 -3.395 -3.154 -3.223]}
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 3]
          repeat: true
          rows: |
            0xbfdc2845 5.75179 0xbf5628ec
            0x40cfe280 0xbf81435d 0xc00c30e3
            0x3fa280d8 0xc0db338e 0xbeaccb08
            0x400c2f5f 0xc087d16b 0x40bbdf1a
            0xc0a9af13 0x3ea343e2 0x4027cad4
        N#1: {dtype: FP32, rows: [0xbebd84b1 0xbf263909 0x3f534b14]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc22b4217 0x4101f778 0xc2006300]}
  - name: TF32 by HF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0.3083 0.9746 -7.504]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.2924 1.459
            2.458 -0.7163
            0.6643 1.7617
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3eb2c1a9 1.9001]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc01523d6 0xc139162f]}
  - name: TF32 by BF16, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [-0.75]}
        M#1: {dtype: BF16, shape: [8, 16], layout: CUBE_N8, pe_mask: 1110, rows: [1.75 3 0.5 -1.25 -0.75 -2.5 2 1.75 3]}
        N#1: {dtype: FP32, pe_mask: 1110, rows: [-1.25 -3 -1.75 -1.5 2.5 0.75 -2 -1.25 -3]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-2.5625 -5.25 -2.125 -0.5625 3.0625 2.625 -3.5 -2.5625 -5.25]}
  - name: TF32 by E4M3, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 3], layout: CUBE_M32, rows: [-4.293 3.91 -1.685]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -6.5 -3.5
            -1.25 0.46875
            -1.875 0xaf
        N#1: {dtype: FP32, rows: [0xc0301b6b 0xc0dc43f9]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR E4M3, Zero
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
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x41bb6353 0x412c3be4]}
  - name: TF32 by E3M2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [-6.184 5.395]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            0.4375 -0.4375
            -1 -0.875
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0xbe95b9eb 0xc054cf81]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR E3M2, Zero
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
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xc10646cf 0xc0aae1c0]}
  - name: TF32 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [1.097 -0.3943]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.5 -3
            2 -6
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0x404a9e67 0x3ead522f]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x4080b734 0xbf15f6e8]}
  - name: HF32 by TF32, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [0.4364 1.0576 -3.599 -1.8877 3.048 3.686 2.445 0.4364 1.0576]}
        M#1:
          dtype: TF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.8745
            7.54
            0.695
            -0.549
            -5.69
            0.8745
            7.54
            0.695
            -0.549
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc028e301]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x41049555]}
  - name: HF32 by FP16, 1 by 3 by 8
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 8], layout: CUBE_M32, rows: [-0.495 3.018 -0.2996 -0.9504 1.847 -0.2625 3.804 -0.495]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.8257 0.919 -2.287
            -0.4595 3.996 -2.78
            0.3416 -0.4783 -7.55
            3.309 2.5 3.24
            -0.3123 -5.48 0.3474
            0.8257 0.919 -2.287
            -0.4595 3.996 -2.78
            0.3416 -0.4783 -7.55
        N#1: {dtype: FP32, rows: [0xc0d69a9b 0xc0e242b7 0x3fb30562]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc167571e 0x40ebea91 0xc14440d2]}
  - name: HF32 by HiF8, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0001, rows: [-3.5 -1.5 2 -3 -1.75]}
        M#1:
          dtype: HiF8
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -1.75 -2.5 1.5 0.75 -0.5 3.5 0.75 -1.75 -2.5
            1.5 1.75 3 -0.75 -2.5 -3.5 -2 1.5 1.75
            -2 -2 -1.75 1.5 -1.25 -0.5 -3.5 -2 -2
            3 -2 -2.5 -3 -1.25 -1.25 2.5 3 -2
            1.5 1.75 -0.75 1.25 -0.5 -3 0.5 1.5 1.75
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-0.5 0.75 -1.75 -1.5 -2 -1.25 -2.5 -0.5 0.75]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [-12.25 5.8125 -6.1875 6.8125 5.625 -0.25 -17.5 -12.25 5.8125]}
  - name: HF32 by E5M2, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1.7153 0.8147 -0.7866]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2 -3.5 0.625
            1 4 1.5
            1 5 -1.5
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x40fb7ce5 0xbf70dd96 0x404932b2]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0x41351572 0xc0f3cdb3 0x40d3c4d9]}
  - name: HF32 by E2M3, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [4.6 -1.345]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3 1.75
            0.625 0.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x3ece8695 0xc09ddf7f]}
    run: |
      BSTART.TGEMV.BIAS HF32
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc163c78b 0x401c5d02]}
  - name: HF32 by E1M2X2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 3], layout: CUBE_M32, rows: [2.542 0xbe880000 1.96875]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.25 -0.75
            1.25 -1
            0.75 0.75
        N#1: {dtype: FP32, rows: [0xbeb1ef2f 0x4075f794]}
    run: |
      BSTART.TGEMV.BIAS HF32
      B.DATR E1M2X2, Zero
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
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x3fb75c34 0x406b7394]}
  - name: FP16 by FP32, 1 by 2 by 16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [7.74 -2.178 -1.732 -1.15 3.5 -1.449 0x36a0 7.74 -2.178 -1.732 -1.15 3.5 -1.449 0x36a0 7.74 -2.178]}
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [16, 2]
          repeat: true
          rows: |
            0x3f4925b5 0xc010e32e
            0xbff95a1f 2.33909
            0xc0e34d96 0xbefaefc9
            0xc0c2a4e9 0xc077bc75
            0xbfd1a7fb 0xc03a8338
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x40ba47a7 0x40c5cb5d]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xc1cb923b 0xc171dd1a]}
  - name: FP16 by HF32, 1 by 8 by 32
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [0.368 0xc658 0.844 0xc2d8 7.785 0x4068 -7.723]}
        M#1:
          dtype: HF32
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            1.8735 6.46875 6.412 2.9375 -2.308 7.908 2.362
            -1.8315 -3.035 0.959 1.9014 -0.4974 -3.593 1.903
            -5.123 0.988 -7.566 0.3716 0xc0810000 -1.7803 -6.47
            3.55 -1.013 -0.3877 4.777 -2.146 -4.037 0.7837
            6.24 1.247 -0.3263 0.4005 0.9275 -5.646 -7.508
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3e85bef7 0x3fee1cc1 0xbf100470 0xc02c510b 0x40412c51 0x3f661cac 0x40fc0943 0x3e85bef7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [0x424b9fdc 0xc1b9efc0 0x42799464 0xc29cacba 0x42c1e380 0x41c7f639 0x425ac5d4 0x424b9fdc]}
  - name: FP16 by BF16, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0001, rows: [1.882 -6.2 5.15625 1.622 0.321 0xc764 -0.3723 1.882 -6.2 5.15625 1.622 0.321 0xc764 -0.3723 1.882 -6.2 5.15625 1.622 0.321]}
        M#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          rows: |
            0x4043 -2.3125 0x4001
            0xc06b 0.37 -0.387
            0x401d 0xc015 3.5
            -7.1875 1.84375 0xc093
            0xc049 0xc045 0x3f04
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0xc0a933af 0xc06236ef 0x3fea304e]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc195d9fe 0xc16c1a34 0x4136c49e]}
  - name: FP16 by E4M3, 1 by 8 by 1
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.767]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.875 0.40625 2.25 0.75 2.75 -0.375 7 -1.875]}
        N#1: {dtype: FP32, rows: [0x3ffef829 0x3e9eb698 7.07416 0x4004c97b 0x40652638 0xbea489f0 0x40a8c2eb 0x3ffef829]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x40a9bd0a 0xbed0bd68 0x40465b0a 0x3f3ff5ec 0xbfa38b90 0x3eaea610 0xc0e2f515 0x40a9bd0a]}
  - name: FP16 by E3M2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-0.5 3]}
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3 1.25 1.25 -0.5 -1.75 1.75 3.5 -3 1.25
            2 -0.5 -2 -3 0.75 -3.5 -1.5 2 -0.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-0.5 0.75 -1.75 1.5 -3 -3.5 2 -0.5 0.75]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [7 -1.375 -8.375 -7.25 0.125 -14.875 -4.25 7 -1.375]}
  - name: FP16 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [0.348 0.4487]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 0.5
            -2 3
        N#1: {dtype: FP32, rows: [0xbf903bc7 0xbe997608]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xbfc04fc7 0x3f9c367e]}
  - name: BF16 by TF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [-0.527 3.9375]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.4236 -0.9355
            7.73 0.4077
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x4002ca2b 0x3f389424]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x4202d29f 0x403476a9]}
  - name: BF16 by FP16, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 0100, rows: [0.684 -0.373 5.75 6.3125 0xbf02 0x3fce 0.816 0.684 -0.373]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.5747 -0.6885 -2.305
            -0.5063 2.19 -1.91
            0.4333 -1.779 0.2957
            -3.865 -1.331 -0.9473
            -1.763 1.899 -0.6743
            -0.5747 -0.6885 -2.305
            -0.5063 2.19 -1.91
            0.4333 -1.779 0.2957
            -3.865 -1.331 -0.9473
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xc096f6fd 0x3e887eb3 0x3efa492e]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc1cc4607 0xc1a54570 0xc110639a]}
  - name: BF16 by HiF8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [5.71875 0xbf1a 0x404f]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.3125 3.5
            -1.5 -1.25
            -7 -1.125
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0xc0a2dad9 0x3f0cdd6d]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1e4eab6 0x418d6eeb]}
  - name: BF16 by E5M2, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [0.973 0xbf0e -0.75 -1.9375 -6.8125 -1.74 0xc009 0.973 0xbf0e -0.75 -1.9375 -6.8125 -1.74 0xc009 0.973 0xbf0e -0.75 -1.9375 -6.8125]}
        M#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 3]
          repeat: true
          rows: |
            1 0.3125 0.25
            0.25 -0.25 -2
            -7 4 -0.375
            -3.5 -7 1.75
            -0.3125 1 0.3125
        N#1: {dtype: FP32, rows: [0x407f6f35 0x3eb00697 0x3e8ca13f]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR E5M2, Zero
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x4280f6da 0x42765a4d 0xbf513f60]}
  - name: BF16 by E2M3, 1 by 9 by 2
    given:
      tiles:
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            -0.5 -1.5 -2.5 -3.5 1.25 -1.25 -0.75 -0.5 -1.5
            0.75 2 3 -2 0.5 -1.75 -1.75 0.75 2
        N#1: {dtype: FP32, rows: [-3.5 3 1.75 -2.5 0.5 1.25 1.5 -3.5 3]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-0.9375 10.25 13.25 2.75 -1.75 1.3125 0.3125 -0.9375 10.25]}
  - name: BF16 by E1M2X2, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0.652 3.125]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1 0.5 -0.75 -0.25 -1.25
            0.75 -1.25 -1.25 1 0.75
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f58e779 0x3fabd0f8 0x3e9967d4 0x3f361fd9 0x40d39c88]}
    run: |
      BSTART.TGEMV.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0x4075f9de 0xc00f3784 0xc0831183 0x406b17f6 0x41024244]}
  - name: HiF8 by FP32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0.4375 0.40625 6.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0x40ec98f1 0xc007e026
            0x40a5138d 0xc0b5d717
            0x3fb3ea26 0xc040e637
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xbecfebd1 0x40e0dcdc]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x4160f84d 0xc17cd3e0]}
  - name: HiF8 by HF32, 1 by 5 by 4
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-2.5 -0.8125 4 -6]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            3.286 -1.2407 -1.584 5.846 2.261
            -0.2732 -0.826 -2.051 -2.526 -0.8445
            -2.441 6.111 0.4569 -2.523 -2.715
            -1.835 -0.3369 0x40b78000 0x40ee8000 0.2588
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f51b76d 0xbff9db5d 0x404b3370 0xbeba0545 0x40980682]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0bdc2b2 0x41e24d22 0xc1be3812 0xc287798d 0xc14a084f]}
  - name: HiF8 by BF16, 1 by 1 by 64
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 64], layout: CUBE_M16, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [-5 -2.5 1 0xb5 0.25 -1.5 2]}
        M#1:
          dtype: BF16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [64, 1]
          repeat: true
          rows: |
            -1.87
            0.824
            0x3eac
            0.957
            1.53125
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x3f7ec0cf]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc184f03a]}
  - name: HiF8 by E4M3, 1 by 1 by 2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, rows: [6 -0.8125]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25
            5.5
        N#1: {dtype: FP32, rows: [0x3feb090d]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xc1221ede]}
  - name: HiF8 by E3M2, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 20], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5 0.4375 4 1.75 0.4375 -0.5625 -0.375 -0.5 0.4375 4 1.75 0.4375 -0.5625 -0.375 -0.5 0.4375 4 1.75 0.4375]}
        M#1:
          dtype: E3M2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          rows: |
            -2.5 -7 0.25
            -1.5 -0.875 -7
            -4 3 -0.625
            0.3125 -0.5 0.5
            -1.25 2.5 0.4375
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xbff18d95 0x40f294fa 0x3ea077e5]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0xc209ac6d 0x4194653e 0xc1f7e620]}
  - name: HiF8 by E2M1X2, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 12], layout: CUBE_M32, rows: [-0.4375 -1.625 0.40625 0.875 7 -0.25 4.5 -0.4375 -1.625]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 -3 6 0.5
            4 3 -0.5 -1
            6 2 0.5 -0.5
            2 3 4 -1.5
            -1.5 -4 3 1.5
            1 -3 6 0.5
            4 3 -0.5 -1
            6 2 0.5 -0.5
            2 3 4 -1.5
        N#1: {dtype: FP32, rows: [0xbfbb9499 0xc00b1215 0x3ea0a7c4 0xbea61431]}
    run: |
      BSTART.TGEMV.BIAS HiF8
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0xc035ca4c 0xc1ae6243 0x414bc53e 0x41018f5e]}
  - name: E4M3 by TF32, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-0.25 4]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -4.12 0.3728 3.143 0.401
            0.7095 0xc0b98000 -1.034 0.4763
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0xc006b191 0x40eec35b 0xc0d483fc 0xbff84404]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x3fe1bcde 0xc17d1c12 0xc13903fe 0xbe09c020]}
  - name: E4M3 by FP16, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 20], layout: CUBE_M32, pe_mask: 1100, rows: [1.125 0.8125 0.6875 1.125 -5.5 -4 7.5 1.125 0.8125 0.6875 1.125 -5.5 -4 7.5 1.125 0.8125 0.6875 1.125 -5.5]}
        M#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          rows: |
            -1.034 -0.4248 0.7676
            0.4033 -0.898 -2.926
            0.3574 0.882 0.4465
            -0.42 0.4497 0x3a90
            0.4805 2.592 0.397
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0xbeccffe9 0x3fd42772 0xbf70b9c6]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0xbfe97dfa 0xc11cf832 0xc129bc4c]}
  - name: E4M3 by HiF8, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.4375 -0.625 -0.3125 0.3125]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.875 6
            -0.75 -6
            -7 2.25
            -4 1.625
        N#1: {dtype: FP32, rows: [0x3ec96f73 0x3f8a6a8c]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x400badee 0x40e85aa3]}
  - name: E4M3 by E5M2, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [1.75]}
        M#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 1110, rows: [2 3 -0.5 -2.5 3.5 -1.5 -0.75 2 3]}
        N#1: {dtype: FP32, pe_mask: 1110, rows: [-0.75 -1.5 1.25 -3.5 -0.5 -2.5 3 -0.75 -1.5]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [2.75 3.75 0.375 -7.875 5.625 -5.125 1.6875 2.75 3.75]}
  - name: E4M3 by E2M3, 1 by 2 by 16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-0.3125 1.5 1.125 7 -3.75 1.875 0.875 -0.3125 1.5 1.125 7 -3.75 1.875 0.875 -0.3125 1.5]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [16, 2]
          repeat: true
          rows: |
            -0.5 -1.75
            1.125 1.75
            3.5 -0.875
            -0.25 2.75
            0.5 -5.5
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc049f57b 0x40a2d80f]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc0847abe 0x41c54604]}
  - name: E4M3 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [5.5 6]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.5 -1
            0.75 -1.5
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x4045119f 0xc07fdfdd]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x409a88d0 0xc193fbfc]}
  - name: E5M2 by FP32, 1 by 1 by 1
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0.375]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, pe_mask: 1100, rows: [0x400f9743]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x3f748533]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x3fe5f40c]}
  - name: E5M2 by HF32, 1 by 9 by 9
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-1.25 0.75 0.5 -2 -3.5 2.5 -1.5 -1.25 0.75]}
        M#1:
          dtype: HF32
          shape: [12, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [9, 9]
          repeat: true
          rows: |
            3 0.5 0.75 -1.25 -1.5 -2 1.75
            -1.75 -3.5 3 -3.5 3.5 -2 1.5
            1.75 1.5 0.5 1.25 0.75 1.5 -0.5
            -3.5 -0.75 -2.5 0.75 2 -3 -1.25
            2 -1.25 -0.5 2.5 -1.75 3 -2.5
        N#1: {dtype: FP32, pe_mask: 0010, rows: [1.75 2 3 3.5 -0.75 2.5 -0.5 1.75 2]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [2.875 9.4375 6.1875 -6.0625 -2.1875 -6.375 11.25 2.875 9.4375]}
  - name: E5M2 by BF16, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, rows: [-2.5 -4 0.25 2.5 0.4375 7 -6 -2.5 -4]}
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.98
            0x4063
            0xc061
            -1.8125
            7.5
            -1.98
            0x4063
            0xc061
            -1.8125
        N#1: {dtype: FP32, rows: [0x3febd97b]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1e4e268]}
  - name: E5M2 by E4M3, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0.5 0.375]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1 -0.75
            -0.9375 -1.25
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f9bec47 0x40e0fa58]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3ebbb11c 0x40c5fa58]}
  - name: E5M2 by E3M2, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 40], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [-0.75 0.4375 7 0.625 -0.4375 0.25 -6]}
        M#1:
          dtype: E3M2
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 1]
          repeat: true
          rows: |
            5
            -2.5
            -2
            -0.375
            2.5
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xc08aa2c9]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0c722c9]}
  - name: E5M2 by E2M1X2, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-0.4375 -2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.5 -0.5 -2 1.5
            1.5 -0.5 2 -4
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0xbf5da37b 0xc0d37150 0xc0c2aa9a 0x3eec52d8]}
    run: |
      BSTART.TGEMV.BIAS E5M2
      B.DATR E2M1X2, Zero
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
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xc06968df 0xc0ac7150 0xc113554d 7.80532]}
  - name: E3M2 by TF32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.5 -3.5 -0.4375 -0.3125]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -6.254 -0.4502
            -0.4236 -1.699
            -0.4873 0.2502
            1.497 2.67
        N#1: {dtype: FP32, rows: [0xbec906d9 0x3fe875c4]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41237549 7.49482]}
  - name: E3M2 by FP16, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 12], layout: CUBE_M32, pe_mask: 0010, rows: [0.25 -0.875 -1.5 6 -0.3125 4 -3.5 0.25 -0.875]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.9126 -0.6274 -2.418 -0.523 0xc178
            -1.167 0xba40 -3.443 -0.6567 7.305
            -0.5654 0xc238 -2.887 -7.3125 6.29
            0.2861 -0.4775 -0.905 0.3096 0x3c90
            -1.849 0x45b4 1.927 0.4915 1.644
            -0.9126 -0.6274 -2.418 -0.523 0xc178
            -1.167 0xba40 -3.443 -0.6567 7.305
            -0.5654 0xc238 -2.887 -7.3125 6.29
            0.2861 -0.4775 -0.905 0.3096 0x3c90
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0xbe9908bb 0xc0e4cdec 0xc0929f4d 0xbf36cc32 0x407b86ea]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0x406b75e9 0xc0d7bbec 0xbfb65134 0x412829ed 0xc228b681]}
  - name: E3M2 by HiF8, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [5 -0.75]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3 0.46875 -0.875 1.75
            -0.75 1.125 -0.6875 -1.75
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc01a9b63 0x40baa0dd 0xc0548974 0xbef22bf7]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR HiF8, Zero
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc186d36c 0x40eaa0dd 0xc0e5c4ba 0x41196ea0]}
  - name: E3M2 by E5M2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1 4]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.5 -4
            -4 -2
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f53ea6b 0x40ec54e5]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc17ac159 0x4058a9ca]}
  - name: E3M2 by E2M3, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-3]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [1.5 -1.75 -3 -2.5 -1.25 0.75 -0.5 1.5 -1.75]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [-3 -0.75 2 1.75 -0.5 -1.5 -3.5 -3 -0.75]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-7.5 4.5 11 9.25 3.25 -3.75 -2 -7.5 4.5]}
  - name: E3M2 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [2 3]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.75 -1.5
            1 -1
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xbfea799f 0xbef8efcd]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x402ac330 0xc0cf8efd]}
  - name: E2M3 by FP32, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1.125 3.25 -1.125]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0xbf1abab5 0x3fc7dbfb 0x3fc92b19
            0x3ee291be 0xc0060c3b 0x40351591
            0xc05b13aa 0x401c6c24 0xc0c49aac
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xc055f693 0x40d7f03d 0x40338537]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR FP32, Zero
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x40280f45 0xc0921655 0x418927e2]}
  - name: E2M3 by HF32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-0.625 -0.875 -2 7.5]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            3.624 -0.4857
            1.313 1.5054
            0.9617 -0.526
            -0.895 0.812
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x400be6db 0xbf16ffc1]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [-9.8639 0x40b13a68]}
  - name: E2M3 by BF16, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 12], layout: CUBE_M32, pe_mask: 0010, rows: [2 3 0.25 -1.375 7 -6 -7.5 2 3]}
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -1.21 -0.676
            3.5625 -7.4375
            0x4079 0.652
            3.40625 -5.5
            6.3125 0x4045
            -1.21 -0.676
            3.5625 -7.4375
            0x4079 0.652
            3.40625 -5.5
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0xc035c641 0xc096c62b]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x4231cb9c 0x4236263b]}
  - name: E2M3 by E4M3, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -0.625 0.375]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -5 -4
            2.25 -3.25
            -1.375 6.5
        N#1: {dtype: FP32, rows: [0xc08fe0d1 0xbfd66040]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1975834 0xc0e69810]}
  - name: E2M3 by E3M2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0.75 2.5]}
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            2.5 2.5 -1.5 0.5 -1.75 1.5 3.5 2.5 2.5
            1.75 -1.25 0.75 3 -2 0.5 -2 1.75 -1.25
        N#1: {dtype: FP32, pe_mask: 1000, rows: [1.75 2 3.5 -0.5 3 2.5 -1.5 1.75 2]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [8 0.75 4.25 7.375 -3.3125 4.875 -3.875 8 0.75]}
  - name: E2M3 by E2M1X2, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 40], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [0.75 0.75 -3.25 0.625 2.75 -2.75 0.5]}
        M#1:
          dtype: E2M1X2
          shape: [64, 8]
          layout: CUBE_N8
          valid: [37, 1]
          repeat: true
          rows: |
            -1
            1
            -4
            -2
            0.5
        N#1: {dtype: FP32, rows: [0x3e917eeb]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x406e2fdd]}
  - name: E2M1X2 by TF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-6 6]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.112 0.3413
            0xc0908000 -0.5483
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x400352c9 0x4058c1b6]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR TF32, Zero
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1fdb9a7 0xbff9bc94]}
  - name: E2M1X2 by FP16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [1.5 1.5 -6]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            3.158 0xc5c8 0.3801
            5.75 0.821 0.7173
            0.2659 3.945 1.581
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0xbf34c617 0xc07ddcc2 0xc06ccbf3]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0x4130f99f 0xc20c510c 0xc138a47d]}
  - name: E2M1X2 by HiF8, 1 by 5 by 128
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 128], layout: CUBE_M16, pe_mask: 0010, valid: [1, 128], repeat: true, rows: [-1 0.5 -4 4 -2 1.5 1]}
        M#1:
          dtype: HiF8
          shape: [128, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [128, 5]
          repeat: true
          rows: |
            -0.6875 4.5 -0.5625 0.4375 2.5
            -4 1.75 0xb3 -1.125 6.5
            0.4375 0.34375 0.5625 0xb1 0xb1
            5 -7.5 -1.625 2.75 0xb1
            4 1.75 -5 1.5 1.125
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x3f3a6d35 0xc056754d 0x3fb86b91 0x3ead5714 0xc011d95e]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0010, rows: [0x4168a6d3 0xc1ac0eaa 0x41b2a6b9 0x4123eab9 0xc1f3db2c]}
  - name: E2M1X2 by E5M2, 1 by 1 by 4
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -6 2 -4]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3
            -0.3125
            0.875
            5
        N#1: {dtype: FP32, rows: [0xc08ac77f]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc16b63c0]}
  - name: E2M1X2 by E2M3, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-3 0.5 4 1.5 -1.5 3 0.5 -3 0.5]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -5.5 1.375 -2.25
            -1.875 3.5 6
            -6.5 -6 5.5
            3.75 -3.25 5.5
            -1.25 -2.75 -2.5
            -5.5 1.375 -2.25
            -1.875 3.5 6
            -6.5 -6 5.5
            3.75 -3.25 5.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x400f93ff 0x3e941862 0xc0d77a59]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x404f93ff 0xc092be7a 0x419c216a]}
  - name: E2M1X2 by E1M2X2, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [3 4 -1.5 1.5 2 0.5 -3 3 4 -1.5 1.5 2 0.5 -3 3 4 -1.5 1.5 2]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.5
            1.5
            -0.5
            -0.25
            -0.75
            0.5
            1.5
            -0.5
            -0.25
            -0.75
            0.5
            1.5
            -0.5
            -0.25
            -0.75
            0.5
            1.5
            -0.5
            -0.25
        N#1: {dtype: FP32, rows: [0xc056cbc5]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc006cbc5]}
  - name: E1M2X2 by FP32, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5 0.75]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xbe9fb3ab 0xbfb5e6d1 0xbec685c9 0xc0f2f091
            0xbfd6d91b 1.44554 0xbfe7f317 0xbf318356
        N#1: {dtype: FP32, rows: [0x40eafe2d 0xc05a72e8 0xbf67ca51 0x3f7db558]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40bdb7da 0xc04289d1 0xc01d5619 0xc054cbdc]}
  - name: E1M2X2 by HF32, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [1.5 1.75 0.5 1.5 -1.5 -0.75 -1.75 1.5 1.75]}
        M#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.316 2.88 2.746
            0.7334 0.2678 0.2794
            7.371 -0.4814 -0.3994
            7.986 0xc0c10000 0.3395
            0.4615 -0.76 -1.7817
            1.316 2.88 2.746
            0.7334 0.2678 0.2794
            7.371 -0.4814 -0.3994
            7.986 0xc0c10000 0.3395
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0xc0e7a33b 0x3f3ad84d 0x406e61da]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x420703c9 0xc18446fe 0x410c2e96]}
  - name: E1M2X2 by BF16, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-1.75 1.75 -0.5 1.75]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            3 0.75 -3.5 -2.5 1.25 -2 -2 3 0.75
            2 2.5 1.25 -1.25 -1.5 -3 -3 2 2.5
            -1.75 -1.75 -2 1.25 -0.75 0.5 1.75 -1.75 -1.75
            1.5 -0.75 1.75 0.5 0.75 3 3.5 1.5 -0.75
        N#1: {dtype: FP32, pe_mask: 1110, rows: [-2.5 0.5 3 3.5 1.25 2 -1.75 -2.5 0.5]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-0.75 3.125 15.375 5.9375 -1.875 5.25 1.75 -0.75 3.125]}
  - name: E1M2X2 by E4M3, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 24], layout: CUBE_M32, pe_mask: 1100, rows: [-1 -0.25 0.5 0.25 -0.5 -0.5 -1.5 -1 -0.25 0.5 0.25 -0.5 -0.5 -1.5 -1 -0.25 0.5 0.25 -0.5]}
        M#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0xad
            -1.375
            1
            -1.875
            -6.5
            0xad
            -1.375
            1
            -1.875
            -6.5
            0xad
            -1.375
            1
            -1.875
            -6.5
            0xad
            -1.375
            1
            -1.875
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x3ec335e3]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR E4M3, Zero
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
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x414e59af]}
  - name: E1M2X2 by E3M2, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 40], layout: CUBE_M32, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-0.25 -0.25 -0.25 0.75 -0.75 0.5 -1.5]}
        M#1:
          dtype: E3M2
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [37, 1]
          repeat: true
          rows: |
            -6
            5
            -0.25
            7
            -7
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x3ece0f93]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0010, rows: [0x4035c1f2]}
  - name: E1M2X2 by E2M1X2, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [1.25 1.25 -1.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3 -4
            -3 1.5
            -0.5 -0.5
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f8960b1 0x40bb6764]}
    run: |
      BSTART.TGEMV.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3fe960b1 0x405ecec8]}
  - name: S16 by S16, 1 by 3 by 4
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [19271 -5760 -4816 -28993]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -24591 -17626 -11528
            -15976 7899 -11559
            -14179 30888 4006
            -31364 15475 25905
        N#1: {dtype: S32, pe_mask: 0010, rows: [0x2409ed45 0xbbe44e50 0x7dde0f87]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0x478c5e10 0x815323a7 0x46ad727e]}
  - name: S16 by S8, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0010, rows: [14727 3172 -3503 8335 -30585 -13966 25692 14727 3172]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -105 -107
            -40 53
            -56 -106
            -7 98
            124 59
            -105 -107
            -40 53
            -56 -106
            -7 98
        N#1: {dtype: S32, pe_mask: 0010, rows: [0x8db84277 0xffd12d58]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x8d60bbd5 0xffcacbb8]}
  - name: S16 by S4X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [13 -4]}
        M#1:
          dtype: S4X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -4 -6 3 -5 2 6 -3 -4 -6
            6 -4 -5 -2 -5 3 2 6 -4
        N#1: {dtype: S32, pe_mask: 1100, rows: [9 32 41 52 49 2 30 9 32]}
    run: |
      BSTART.TGEMV.BIAS S16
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
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-67 -30 100 -5 95 68 -17 -67 -30]}
  - name: S8 by S16, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [64 70]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            19215 -9107 -20632 -4532
            -6222 15039 -29105 -10045
        N#1: {dtype: S32, pe_mask: 1110, rows: [0x146fd157 0x7adf4b30 0x41df347c 0x80c32e90]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x147befc3 0x7ae676aa 0x41abf816 0x80b406e2]}
  - name: S8 by S8, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 12], layout: CUBE_M32, pe_mask: 0001, rows: [-12 -27 68 56 -50 -44 103 -12 -27]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -92 -45 -105
            5 37 58
            23 42 39
            -14 110 -37
            79 89 69
            -92 -45 -105
            5 37 58
            23 42 39
            -14 110 -37
        N#1: {dtype: S32, pe_mask: 0001, rows: [0xdfb8608b 0x1a60c27d 0x1f561420]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xdfb86a2b 0x1a60db95 0x1f56332d]}
  - name: S8 by S4X2, 1 by 8 by 2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [108 -73]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 3 -4 -5 -6 5 7 1
            -8 -6 7 -5 3 5 -4 -8
        N#1: {dtype: S32, rows: [0x83b7ad49 0x4434c237 0x44ecb854 0x0a8609a5 0x83bd4e6e 0x12c748a8 0x3c13b3f8 0x83b7ad49]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 8], layout: CUBE_M16, rows: [0x83b7affd 0x4434c531 0x44ecb4a5 0x0a8608f6 0x83bd4b0b 0x12c74957 0x3c13b810 0x83b7affd]}
  - name: S4X2 by S16, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -2 -7]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            11361 14550
            19710 31963
            26196 18714
        N#1: {dtype: S32, rows: [0x390576e9 0x87930ce0]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x39023d02 0x87904c4a]}
  - name: S4X2 by S8, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [-4 -2 3 -5 -5 -7 -5 -4 -2]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            59 42 16
            -98 13 51
            -86 102 -43
            -97 -40 -43
            -116 -17 -38
            59 42 16
            -98 13 51
            -86 102 -43
            -97 -40 -43
        N#1: {dtype: S32, pe_mask: 1110, rows: [0x75c3125b 0xae547532 0xefa4bbfa]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x75c317c1 0xae547410 0xefa4bbfb]}
  - name: S4X2 by S4X2, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [2]}
        M#1: {dtype: S4X2, shape: [32, 16], layout: CUBE_N8, pe_mask: 1000, rows: [3 -4 -5 2 3 6 5 3 -4]}
        N#1: {dtype: S32, pe_mask: 1000, rows: [-10 49 38 -45 -30 -54 -48 -10 49]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [-4 41 28 -41 -24 -42 -38 -4 41]}
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [3243 3718 56000]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            9035 12059 39041 24696 7844
            13145 50046 13713 988 28725
            39977 65048 35996 9207 32199
        N#1: {dtype: U32, pe_mask: 0010, rows: [0x8eb6218f 0x846738a2 0x81f74c65 0xe26af7d9 0xef8ad7b2]}
    run: |
      BSTART.TGEMV.BIAS U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0x18cefffe 0x6af22d9f 0x04b37b76 0x06246469 0x62e66c3c]}
  - name: U16 by U8, 1 by 4 by 4
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [56375 5320 8406 60045]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            194 137 156 191
            236 236 14 197
            175 158 16 253
            63 138 97 187
        N#1: {dtype: U32, pe_mask: 1110, rows: [0xa20449c3 0xf7064ebf 0xf5d55304 0xb5fa4aad]}
    run: |
      BSTART.TGEMV.BIAS U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xa30e7ece 0xf82204a4 0xf6b79445 0xb77a5e1b]}
  - name: U16 by U4X2, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 20], layout: CUBE_M16, rows: [61893 12854 48445 8817 11009 63924 50299 61893 12854 48445 8817 11009 63924 50299 61893 12854 48445 8817 11009]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            9
            12
            3
            5
            9
            9
            12
            3
            5
            9
            9
            12
            3
            5
            9
            9
            12
            3
            5
        N#1: {dtype: U32, rows: [0xbffec0e5]}
    run: |
      BSTART.TGEMV.BIAS U16
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0xc048d578]}
  - name: U8 by U16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [79 87]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            15747 49386
            36996 2402
        N#1: {dtype: U32, pe_mask: 0001, rows: [0x2c20c091 0x213ce79a]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0x2c64d8da 0x217ba01e]}
  - name: U8 by U8, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [51 58]}
        M#1:
          dtype: U8
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            48 25 20 10 29 55 32 48 25
            14 44 58 40 41 47 6 14 44
        N#1: {dtype: U32, rows: [12 47 13 11 8 54 55 12 47]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [3272 3874 4397 2841 3865 5585 2035 3272 3874]}
  - name: U8 by U4X2, 1 by 4 by 3
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [123 229 78]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            5 15 13 6
            2 4 6 2
            10 3 13 12
        N#1: {dtype: U32, pe_mask: 1100, rows: [0x138a736f 0x0f43b476 0xce22a23c 0xe67d181a]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0x138a7aac 0x0f43c029 0xce22b1cf 0xe67d206e]}
  - name: U4X2 by U16, 1 by 4 by 4
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [2 5 6 11]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            16001 60030 28632 29750
            54527 34400 24601 39079
            26087 7755 36368 26054
            30577 45354 54602 41475
        N#1: {dtype: U32, pe_mask: 0100, rows: [0xcaa69e8d 0x9ce9ed00 0xce2a4be1 0xebcc2c41]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xcab2c9cf 0x9cf6b46c 0xce398a9c 0xebd968b5]}
  - name: U4X2 by U8, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [6 5 13]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            116 212 108 77 233
            159 122 215 174 210
            103 88 251 38 2
        N#1: {dtype: U32, pe_mask: 1110, rows: [0x9876fcbb 0x2c14ade0 0xc1273e33 0x9b31f631 0xc3676602]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0x987707c9 0x2c14b9b2 0xc12751ad 0x9b31fd53 0xc3676fac]}
  - name: U4X2 by U4X2, 1 by 8 by 2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [10 2]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4 4 11 3 12 12 2
            13 1 4 4 13 1 14 13
        N#1: {dtype: U32, rows: [0x586cc2e3 0x40ed513e 0x7e986d01 0x940041e6 0x9fcd889e 0xa2b01ab0 0xa74d5692 0x586cc2e3]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: CUBE_M16, rows: [0x586cc311 0x40ed5168 0x7e986d31 0x9400425c 0x9fcd88d6 0xa2b01b2a 0xa74d5726 0x586cc311]}
