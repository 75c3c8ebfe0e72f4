id: AVS-TILE-TMATMUL-ACC-TYPES-001
summary: "TMATMUL_ACC: types, right types, type pairs"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 1.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 -1.75
            -0.5 -2.5
    run: |
      BSTART.TMATMUL.ACC FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 2]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 3]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 -0.5
            -3 -1.75
    run: |
      BSTART.TMATMUL.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-8.5 -2.5]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 1.75]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [2 -1.5]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.25 -1.75
            -0.5 -2
    run: |
      BSTART.TMATMUL.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 1.25]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 -3]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -2.5]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.5 3.5
            3 1.25
    run: |
      BSTART.TMATMUL.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.625 -3.5]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 0.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.5 2
            1.25 3.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.0625 12.125]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 1.75]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -1.25]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -1.5
            0.75 1.75
    run: |
      BSTART.TMATMUL.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.6875 0.3125]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 -1.75]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-1.5 1.25]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 3
            -3.5 -1.5
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.625 -8.125]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 2]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3 3.5]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 2.5
            2 -1.75
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.75 3.375]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 -1.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 -3.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -3
            1.25 2.5
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.875 -16.25]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 -1.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 3.5]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 3.5
            1.25 2.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.5 1.125]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 0.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -2]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 1.25
            3 2
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.625 -0.125]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 -0.75]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -1.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.5 4
            2 2
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -11.75]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 2.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 1.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 1.75
            -0.75 0.5
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.25 6.4375]}
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 0.75]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4 1]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            8 0.25
            1 16
    run: |
      BSTART.TMATMUL.ACC E8M0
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 -1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25 1.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -3
            -2.5 0.5
    run: |
      BSTART.TMATMUL.ACC HiF4X2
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 3]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5
            1.25 1.75
    run: |
      BSTART.TMATMUL.ACC S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [49 6]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [19 42]}
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            48 31
            56 14
    run: |
      BSTART.TMATMUL.ACC S32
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [50 19]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [54 20]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 52
            49 55
    run: |
      BSTART.TMATMUL.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1192 3927]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [31 18]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [25 43]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            39 51
            40 15
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2726 1938]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [45 48]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 5]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 2
            3 4
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [90 80]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2 1.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -3.5
            -2 1.5
    run: |
      BSTART.TMATMUL.ACC U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10 53]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [30 17]}
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            32 53
            11 10
    run: |
      BSTART.TMATMUL.ACC U32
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [41 48]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [50 24]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            27 34
            57 29
    run: |
      BSTART.TMATMUL.ACC U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2759 2444]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25 42]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [58 31]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            49 35
            42 47
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4169 3529]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [51 39]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8 11]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            11 8
            3 9
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [172 202]}
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [16]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TMATMUL.ACC E8M0
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.125]}
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E8M0, Zero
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [59]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [53]}
    run: |
      BSTART.TMATMUL.ACC U32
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [41]}
        N#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [34]}
    run: |
      BSTART.TMATMUL.ACC U16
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [37]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [34]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
    run: |
      BSTART.TMATMUL.ACC S8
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [17]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMUL.ACC U16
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [55]}
    run: |
      BSTART.TMATMUL.ACC E4M3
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
  - name: FP32 by FP32, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xc01f0807 0xc093c0b0 0x40e28dc4]}
        M#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1000, rows: [0xbf8e8ae7 0xbffc3f7e 0x3f697126 0x3fe9a459 0x401464d9]}
        N#1:
          dtype: FP32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0x4010cba3 0x3f14df20 0x3f3a3cd0
            0xbe89d1f0 0xbf0ea10b 0x3f962932
            0xc0a84024 0xbf21e012 0xc0b8a43f
            0xbfa0ca84 0x3ec5dfee 0xbeee9f46
            0x3edf6fb1 0x40ba34a2 0x3f19d60c
    run: |
      BSTART.TMATMUL.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xc128caa6 0x41174399 0xbf42de28]}
  - name: FP32 by HF32, 2 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x3fc003ff 0xbf502d0c 0xc0c6fe02 0x40392101
            0xc0b6ccc4 0x400ef0c6 0x3f87ea76 0xbfa98781
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [2, 16]
          repeat: true
          rows: |
            0xc04d67ed 0x40774018 0xc09608a0 0x3eee1194 0x3f9d63b0 0xbef93c8d 0xbf3ebe9e
            0x4039559e 0x3fa98927 0x3e88368e 0x40f96501 0xc01601e6 0x3ef4158c 0x3ee7a6d9
        S1:
          dtype: HF32
          shape: [4, 16]
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.3833 4.102 -1.867 -0.3585 -0.4497
            -0.4856 1.9644 -1.645 0.5527 0.5798
            -1.1294 -1.769 2.262 -0.4457 -3.372
            3.066 1.5786 -0.2566 -1.89 -2.474
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x42164f33 0x419a9f14 0xc14b2c99 0x41bc8b85
            0xbfad1f43 0xc0a55770 0xc12d61f1 0x4170908e
  - name: FP32 by BF16, 9 by 16 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [9, 16]
          repeat: true
          rows: |
            0.5 -1.75 3.5 -0.5 -1.5 -3.5 2
            2.5 3 3 -0.75 3 -1.75 2.5
            -0.5 -2.5 0.75 0.5 1.5 1.5 -1.25
            -1.75 1.5 -0.75 2 -2 1.25 -1.75
            -2 -1.25 0.75 3.5 -3.5 -1.25 2.5
        M#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            -1.75 -3 -1.25 -2 0.5
            0.5 1.75 0.75 -0.5 2
            0.75 3.5 -1.5 -1.25 -2.5
            3.5 0.75 -3 1.5 3.5
            1.5 2.5 -1.75 2.5 3
            -1.75 -3 -1.25 -2 0.5
            0.5 1.75 0.75 -0.5 2
            0.75 3.5 -1.5 -1.25 -2.5
            3.5 0.75 -3 1.5 3.5
        N#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          valid: [5, 16]
          repeat: true
          rows: |
            1.5 1.5 -1.75 -3 2.5 2 2.5
            -3.5 -1.75 -0.75 1.25 1.5 -3.5 -1.25
            -3 0.5 3.5 2 0.75 -2 1.25
            -0.5 1.75 3.5 0.75 -0.5 -2.5 3
            1.75 1.25 1.5 -0.5 0.75 -2 -2.5
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [9, 16]
          repeat: true
          rows: |
            14 -2.625 -1.8125 -3.25 -9.9375 10 -7.4375
            -1.375 2.6875 4.6875 0.0625 9.1875 -11.125 -4
            -10.875 0xc1590000 0xc1848000 -0.0625 6.25 1.875 -3.125
            15.25 10.9375 -7.4375 0xc1630000 7.5 0.875 -1.9375
            0.75 3.875 3.375 -1 3.6875 -15.75 0.9375
  - name: FP32 by E4M3, 32 by 8 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            0.5 -3 -2 -2.5 1.75 1.25 -0.75
            3 1.5 3.5 1.5 0.75 -1.25 -2.5
            1.75 -0.5 -0.75 2 -1.75 2 -1.25
            -0.5 -1.75 3.5 -0.5 -2.5 2.5 2
            -3.5 -1.5 3.5 -0.75 3 1.25 3
        S1:
          dtype: FP32
          shape: [8, 32]
          valid: [8, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 3 -1.25 3 -1.25
            -2 1.5 -1.75 0.75 0.5
            -0.75 -1.25 -1.5 -3 0.75
            -2 -2.5 -3.5 2.5 -3.5
            -1.75 3.5 -0.5 3 -1.75
            -1.25 -0.5 -0.5 -1.75 -2.5
            -2 -3.5 2 -1.5 -1.5
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2.5 3.5 -1.75 -2.5 -3.5 -2 2 -2.5
            1.5 1.75 2 0.5 1.25 3 1.25 1.5
            3.5 -2.5 1.5 2.5 0.75 1.25 -1.25 3.5
            -0.5 -3.5 0.5 1.75 -0.75 1.5 -3 -0.5
            -1.75 2 -0.75 -1.5 0.5 0.75 -3 -1.75
            -2.5 3.5 -1.75 -2.5 -3.5 -2 2 -2.5
            1.5 1.75 2 0.5 1.25 3 1.25 1.5
            3.5 -2.5 1.5 2.5 0.75 1.25 -1.25 3.5
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            1.5625 -6.5 -9.25 -4.125 -5.6875 -15.375 5.8125
            -5 18.125 -6.125 -11 -5.5625 0xc1330000 -5.1875
            -0.5 11.9375 -2.6875 -5.75 5 -2.8125 11
            -11.25 -1.4375 -1.1875 -4.125 -8.1875 3.75 0xc14f0000
            7.4375 -6.375 6.875 3.375 16.25 -1.4375 10.625
  - name: FP32 by E3M2, 1 by 16 by 8, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-3 0.75 -1.75 -1.25 -2 -0.5 -2.5 -3 0.75 -1.75 -1.25 -2 -0.5 -2.5 -3 0.75]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.5
            -2.5
            -3.5
            1.25
            2
            -0.75
            -1.5
        S2:
          dtype: E3M2
          valid: [16, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -1.25 -0.5 -1.5 -3.5
            -1.5 -0.75 -0.5 -3 -3.5
            1.5 2 3 1.75 0.5
            3.5 0.5 1.25 3 -2
            2.5 1.75 -1.25 -0.75 -3.5
            1.5 -1.75 -1.25 -2 -0.75
            2.5 2.5 3 -2 0.75
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E3M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-0.6875 8.3125 -19 -17.625 2.0625 11.75 -5.9375 -0.6875 8.3125 -19 -17.625 2.0625 11.75 -5.9375 -0.6875 8.3125]}
  - name: FP32 by E2M1X2, 3 by 8 by 4
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -2 1.75 -3 -0.75 3 3.5 1.5 -2
            -0.5 1.25 -1.5 -2.5 2.5 1.25 2 -0.5
            -3.5 -0.5 -3.5 0.75 -1.25 0.5 -2 -3.5
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            2 1.25 0.75 -2.5
            -3 1.75 3 3.5
            0.75 3.5 -1.25 0.5
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 1 0.5 2 2 -1 2 2
            -2 2 -1 1.5 -2 -1.5 3 -2
            -2 2 -4 1 -3 -1.5 3 -2
            2 2 1 2 -1 -3 0.5 2
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -7 2.75 -8.75 0.875 4.75 6 10.25 -7
            -9 14.75 -13.25 4.125 -19.5 -13.375 12 -9
            -5.5 5.75 -1.125 7.25 -3.5 -5.125 6.5 -5.5
  - name: TF32 by TF32, 16 by 4 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          valid: [16, 4]
          repeat: true
          rows: |
            0.75 1.25 -0.5 2
            1.25 1.75 -1.75 2.5
            -0.5 -0.75 0.75 3
            2 -1.5 3.5 -2.5
            3 -1.5 -1.25 -2
        M#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          valid: [16, 2]
          repeat: true
          rows: |
            -1.5 -0.75
            -3.5 -1.75
            0.5 -3
            1.5 -2
            2.5 2.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            1.75 0.5 1.5 -2.5
            -0.75 1.25 -3.5 2
    run: |
      BSTART.TMATMUL.ACC TF32
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          valid: [16, 4]
          repeat: true
          rows: |
            -1.3125 -0.4375 -0.125 4.25
            -3.5625 -2.1875 -0.875 7.75
            2.625 -4.25 12 -4.25
            6.125 -3.25 12.75 -10.25
            5.5 2.875 -6.25 -3.25
  - name: TF32 by FP16, 2 by 16 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            -0.5 1.75 0.75 -1.75 3 -3.5 -1.5
            3.5 2.5 1.25 3 0.75 2 2
        S1:
          dtype: TF32
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2.5 -1.25
            2.5 -0.75
            -3 1.25
            -1.5 -0.75
            1.5 -3.5
            1.75 3
            0.5 3.5
        S2:
          dtype: FP16
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -1.5 2 -3 -2.5 -1.75 0.75
            -1.25 -1.25 -3.5 -2.5 3 -1.75 -1.5
            1.25 -3.5 0.75 0.5 0.5 0.75 2
            0.75 2.5 -2.5 -1.5 -3.5 1.75 -1.25
            -1.5 3.5 -3 0.5 2 -3 -2
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            -3.25 -1.375 -9.0625 -19.875 0.75 0 -9.4375
            15.375 0xc16b0000 12.125 0.875 -14.625 19.125 13.8125
  - name: TF32 by HiF8, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0xc071fbb3 0x409450f8 0x40c6e443 0xc029cc89 0xbf0c0cc2]}
        M#1: {dtype: TF32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-1.665 1.957 1.676 1.324 -3.473 2.383 2.824 -1.665 1.957]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3.25 -3.25 0.75 -1.125 -1.375
            -1.375 -6.5 2.75 -6 1.75
            -0.25 1.75 4 -0.5 0.5625
            0.25 1 -3.75 2 0xb1
            -3.75 0xb7 3.25 0xb3 -0.9375
            -3.25 -3.25 0.75 -1.125 -1.375
            -1.375 -6.5 2.75 -6 1.75
            -0.25 1.75 4 -0.5 0.5625
            0.25 1 -3.75 2 0xb1
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f937898 0xc1bec902 0xc0695378 0xc1c32d91 0x4112c074]}
  - name: TF32 by E5M2, 32 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            -1.25
            1.75
            -3.5
            -1.5
            0.5
        M#1:
          dtype: TF32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            3
            -1.5
            -2
            0.75
            -1.25
        S1: {dtype: E5M2, rows: [-0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            -2.75
            2.5
            -2.5
            -1.875
            1.125
  - name: TF32 by E2M3, 3 by 9 by 1
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -1.75 -0.75 -2.5 2 0.5 -3 1.5 -1.75 -0.75
            3.5 0.75 -3 -3 -1.5 -2.5 -0.5 3.5 0.75
            3.5 1.75 -0.75 1.25 1.25 1.75 -2 3.5 1.75
        M#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -1.25
            -2.5
            1.75
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [-3.5 2 -1.5 -0.75 1.75 -2.5 -1.25 -3.5 2]}
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            2.625 -3.25 -0.625 2.9375 -1.6875 0.125 3.0625 2.625 -3.25
            12.25 -4.25 0.75 -1.125 -5.875 3.75 2.625 12.25 -4.25
            -2.625 5.25 -3.375 -0.0625 4.3125 -2.625 -4.1875 -2.625 5.25
  - name: TF32 by E1M2X2, 8 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -0.5 0.5 -2 -0.75 -1.75 1.5 -2 -0.5
            -1.75 -3.5 3.5 -2 -1.25 2.5 2.5 -1.75
            -1.25 -2.5 0.75 -3 0.75 -1.25 -1.25 -1.25
            -2 3.5 -3.5 -2.5 3 -1.5 3 -2
            3 -0.5 -1.5 1.75 -0.75 0.5 -1.75 3
            -0.5 0.5 -2 -0.75 -1.75 1.5 -2 -0.5
            -1.75 -3.5 3.5 -2 -1.25 2.5 2.5 -1.75
            -1.25 -2.5 0.75 -3 0.75 -1.25 -1.25 -1.25
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.5 0.75 1.25 1.5 1.5 3.5 0.75 1.25
            -0.5 -2.5 -2.5 3.5 -0.75 -0.5 -2.5 -2.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25 1.25
            -1.5 -0.5
            1.75 1.75
            0.5 -0.75
            1.75 -1.75
            -1.5 1.75
            1.75 -1.75
            1.25 1.25
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            3.25 -4.5 3.25 1.375 5.25 -4.625 5 3.25
            -3.9375 -3.375 0.4375 0.25 4.4375 -3 8.1875 -3.9375
            -2.8125 -3.125 -1.4375 -0.5 7.3125 -7.5 5.3125 -2.8125
            4.25 -0.5 5.25 -4.375 -0.5 2.375 -0.5 4.25
            3.9375 -2.375 -0.1875 3.0625 3.1875 -3.0625 2.1875 3.9375
            3.25 -4.5 3.25 1.375 5.25 -4.625 5 3.25
            -3.9375 -3.375 0.4375 0.25 4.4375 -3 8.1875 -3.9375
            -2.8125 -3.125 -1.4375 -0.5 7.3125 -7.5 5.3125 -2.8125
  - name: HF32 by FP32, 16 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
            -3.5
            -0.75
            0.5
            -2
            1.25
        S1:
          dtype: HF32
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 0.5 -3 2.5 -0.5
            -3.5 1.75 1.5 3 -0.75
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            3
            2
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.75
            1.5
            -6.75
            14
            -5
            1.75
            1.5
            -6.75
            14
            -5
            1.75
            1.5
            -6.75
            14
            -5
            1.75
  - name: HF32 by HF32, 1 by 4 by 1, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x3f348d39 0x404967d1 0xc020442e 0x3f79f4f3]}
        M#1: {dtype: HF32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1000, rows: [4.947]}
        S1: {dtype: HF32, rows: [5.49 1.5654 -6.723 2.768], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x41deef78 0x412e43d2 0xc20f0d3d 0x416ab183]}
  - name: HF32 by BF16, 1 by 4 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0d90487 0xc087903d 0x402e416c 0xc0e54a42]}
        S1: {dtype: HF32, rows: [-0.9602 2.032 -6.145 0.3364 -0.4849 -1.1235 1.7905 -0.9602 2.032 -6.145 0.3364 -0.4849 -1.1235 1.7905 -0.9602 2.032], initialized: 1111, published: true}
        S2:
          dtype: BF16
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x405f 0xbf48 0x401b 0x3f8e 2.65625
            -1 0.816 0.314 0.441 7.84375
            -0.479 0xc071 -1.6875 2 0.645
            0xc0fd 0.262 -0.895 0xc076 -0.303
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc22f7b4f 0xc2785086 0x40ea8726 0xc16df824]}
  - name: HF32 by E4M3, 5 by 5 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            3 1.25 2 -3 1.25
            0.75 1.5 -0.75 -1.75 1.5
            0.5 1.75 -3.5 2.5 0.5
            1.75 -1.25 2 3.5 2.5
            -1.5 -0.5 -3.5 -0.75 -2
        M#1:
          dtype: HF32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.5 -1.75 2.5
            2 -0.5 1.25
            3.5 1.25 1.5
            3 -2 -0.75
            0.75 3.5 0.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 0.75 0.5 1.5 -1.25
            2 -3 1.75 2.5 3
            2.5 -0.5 -3.5 -1.25 -0.75
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            2.75 4.125 0xc1290000 -12.75 -4
            6.875 3.875 -5 -1.5625 -3.4375
            13.75 -0.125 -4.8125 9 -1.25
            1.875 7.375 2.625 3.9375 -6.6875
            8.25 0xc12b0000 1.25 8.5 7.1875
  - name: HF32 by E3M2, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x409339a7 0xc01098c9
            0x3f9e93db 0x3f52cef7
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -3.017 5.508
            -0.4235 0x40848000
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1.75 6
            3 2
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x4109c054 0xc1a9a599
            4.02209 0x42289b3c
  - name: HF32 by E2M1X2, 1 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbed8da0b]}
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -1.9634
            1.322
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            3
            -0.5
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0df2fa1]}
  - name: FP16 by TF32, 1 by 1 by 32, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x40872037]}
        S1: {dtype: FP16, valid: [1, 32], repeat: true, rows: [3.557 0x4268 -3.533 0xc4d4 7.074 3.799 -0.4102], initialized: 1111, published: true}
        S2:
          dtype: TF32
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5.402
            0.5923
            -0.768
            1.579
            1.208
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc1a4a23c]}
  - name: FP16 by FP16, 3 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc0b0d071 0xc0aa14ce
            0x3f659d27 0xbfe32127
            0x3fe4945a 0x4052252f
        M#1:
          dtype: FP16
          shape: [32, 10]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -2.87 0.856 -2 -3.16 -0.749 -1.049 -1.267 -2.87 0.856
            -0.5835 0.986 1.666 3.71875 -1.324 -0.275 -0.7397 -0.5835 0.986
            0.5396 -1.842 7.41 -1.375 1.315 -0.26 -2.275 0.5396 -1.842
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            3.22 -1.621
            -0.3926 2.775
            1.489 -1.936
            6.90625 1.971
            2.621 -2.252
            3.22 -1.621
            -0.3926 2.775
            1.489 -1.936
            6.90625 1.971
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc22c718c 0x40cef17e
            0x41e5580e 0x4127550b
            0xc0281998 0xc20523f5
  - name: FP16 by HiF8, 16 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          valid: [16, 2]
          repeat: true
          rows: |
            2.5 -2.5
            -0.5 1.75
            0.75 0.5
            -3 1.25
            -1.25 1.75
        S1:
          dtype: FP16
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -0.75 2.5 0.5 1.25
            3.5 1.75 -1.5 -0.5 -3
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2 0.5
            -1.25 -3.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          valid: [16, 2]
          repeat: true
          rows: |
            7.75 0xc1878000
            -1.125 -3.4375
            5 2.625
            -2.25 2.375
            -0.25 10.6875
  - name: FP16 by E5M2, 16 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 2]
          repeat: true
          rows: |
            -0.5 0.75
            -2.5 -1.5
            2 1.75
            -3 1.25
            3 -3.5
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            -0.75 2 -3 -0.5
            1.75 2.5 -1.25 -3.5
            3.5 -1.5 -2 -3.5
            3 1.75 0.5 0.75
            -1.5 1.25 2.5 1.5
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -2.5 -3.5 1.5 2
            -1.25 1.75 -0.5 -0.75
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 2]
          repeat: true
          rows: |
            -11.125 7.0625
            -24.5 3.9375
            -11.5 -1.625
            -14.375 -0.25
            9.125 -1.8125
  - name: FP16 by E2M3, 17 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          valid: [17, 3]
          repeat: true
          rows: |
            -0.5 -3.5 3
            2 1.5 2.5
            0.5 -2 -3.5
            1.25 -2.5 -0.75
            0.75 1.75 -1.75
        M#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          valid: [17, 2]
          repeat: true
          rows: |
            3.5 1.25
            -2.5 -0.5
            2 -1.5
            -3.5 1.75
            3 -0.5
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 -2 0.5
            1.25 -2.5 -0.75
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          valid: [17, 3]
          repeat: true
          rows: |
            13.3125 -13.625 3.8125
            -7.375 7.75 1.625
            5.625 -2.25 -1.375
            -8.8125 0.125 -3.8125
            10.625 -3 0.125
  - name: FP16 by E1M2X2, 3 by 2 by 19
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc0d544ff 0xbec818bf
            0x3e816ef0 0xbf86a4af
            0x3f4c7068 0xc0a6d7c1
        M#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          rows: |
            -4.12 0.4182 7.957 -1.154 -0.65 -0.488 -0.318
            0.3 1.337 -0.8496 0x42e8 -0.4146 -2.074 -1.832
            -0.3296 -0.333 -0.459 -2.988 -7.01 1.354 0.271
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            -1 -1.75
            -0.75 1.5
            0.25 -1.25
            -0.25 -0.25
            0.25 1.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc0a3537f 0x41b44c3d
            0xc0073e22 0xc1416596
            0x410b4806 0xc1952fb0
  - name: BF16 by FP32, 2 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            -1.75 -0.5 -3.5 -3 2 -2.5 -0.75
            2.5 -3 -1.5 2 1.25 -1.5 -3.5
        M#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 2
            1.25 3.5
        S1:
          dtype: FP32
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 2.5
            0.5 -0.5
            -0.75 -0.75
            -1.5 1.25
            2 -1.75
            3.5 -1.5
            2.5 1.25
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            -2 -2.375 -3.6875 2.125 -5 -11.625 -2.625
            15 -4.125 -5.0625 4.5 -2.375 -2.375 4
  - name: BF16 by HF32, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0b90035]}
        M#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0f1 -0.723 -6 0xc02b 1.57 0.754 0.62 0xc0f1 -0.723]}
        N#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            4.818
            -1.713
            7.424
            -0.2927
            3.717
            4.818
            -1.713
            7.424
            -0.2927
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc303e2f0]}
  - name: BF16 by BF16, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0xbfff8bbb 0xbeb10094 0x4093d435 0x3e8b0e73]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.49
            0.887
            5.25
            0x3f8a
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.195 0.295 0xbe98 0xbfd4
            -4.75 0xc049 6.9375 5.65625
            0.926 0.283 2.21875 5.6875
            0xc09d -2.1875 -0.412 -0.76
    run: |
      BSTART.TMATMUL.ACC BF16
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0xc0b548ff 0x4226df4f 0x41b193dd 0xc00fda32]}
  - name: BF16 by E4M3, 9 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0.75 -2.5 -1.25
            2.5 3 3.5
            1.5 3 -2
            1.75 -3.5 1.75
            1.25 -0.5 1.5
            0.75 -2.5 -1.25
            2.5 3 3.5
            1.5 3 -2
            1.75 -3.5 1.75
        M#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [9, 9]
          repeat: true
          rows: |
            -2.5 1.25 3 -1.25 1.25 -0.75 1.75
            2 -0.5 -0.75 -3.5 -1.5 3.5 -1.5
            -2.5 -2 -3 3 -2.5 0.5 3.5
            -2.5 0.5 1.75 1.75 2 -1.25 -0.75
            -3 1.5 1.5 0.75 -3.5 -0.5 2
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.5 0.75 -2.5
            -3 2 3.5
            -2.5 3.5 -0.75
            -1.25 -1.25 -1.5
            3 -1.75 2
            1.5 0.75 -2.5
            -3 2 3.5
            -2.5 3.5 -0.75
            -1.25 -1.25 -1.5
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -10.625 0.625 19.5
            14.125 15.125 0xc1730000
            -1 -11.625 5.875
            1.9375 -15.75 11.4375
            0xc1c08000 1.9375 13.25
            -10.625 0.625 19.5
            14.125 15.125 0xc1730000
            -1 -11.625 5.875
            1.9375 -15.75 11.4375
  - name: BF16 by E3M2, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xbefc7c61 0x40a428e3]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            1.32
            -0.314
            0.848
            5.125
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            2.5 0.25
            -1.75 -1
            1.75 1.25
            1 0.75
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x411f761d 0x412ad872]}
  - name: BF16 by E2M1X2, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0fd04d5 0xc051ff35]}
        M#1: {dtype: BF16, shape: [32, 6], layout: CUBE_M32, pe_mask: 0100, rows: [0xc045 0xbff2 6.59375 0xc03f 0x3ea4]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3 0.5
            -3 -3
            -1 -1
            6 1.5
            -0.5 -1
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc210849a 0xc1289fcd]}
  - name: HiF8 by TF32, 32 by 1 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0.5
            1.25
            -2
            2.5
            -0.75
        S1:
          dtype: HiF8
          shape: [32, 32]
          valid: [32, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 3 2 -1.75 -1.75
            -1.25 -0.5 1.75 -3 1.5
            3.5 -1.5 3.5 1.25 -1.5
            -0.75 0.75 -2.5 -0.5 -1.25
            2 3.5 -1.5 3 1.75
            -0.75 -0.5 0.5 -2.5 1.25
            -3.5 -3 2.5 2.5 -2
        S2: {dtype: TF32, valid: [1, 32], repeat: true, rows: [-1.75 3.5 2 0.5 2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0xc14f0000
            13.8125
            36.6875
            -15.25
            -13.375
  - name: HiF8 by FP16, 8 by 8 by 64, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0.5 -3.5 0.75 1.75 -1.5 2.5 3.5 0.5
            2.5 2.5 2 -3 -3 -1.5 1.75 2.5
            2 -2 -1.25 0.75 -2 0.5 -0.75 2
            1.25 -1.25 -0.75 3.5 -3.5 -0.5 -3 1.25
            -2.5 -1.5 -3 -0.5 1.25 1.75 -1.5 -2.5
            0.5 -3.5 0.75 1.75 -1.5 2.5 3.5 0.5
            2.5 2.5 2 -3 -3 -1.5 1.75 2.5
            2 -2 -1.25 0.75 -2 0.5 -0.75 2
        S1:
          dtype: HiF8
          shape: [64, 8]
          valid: [64, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 -1.75 -1.25 -3 2
            -3.5 1.5 -1.25 -3 0.75
            0.5 3.5 -2.5 2 0.5
            1.5 0.5 1.25 -1.75 0.75
            -1.75 3.5 -2.5 2.5 -3
            -2 -2 0.75 1.75 2.5
            -1.5 -1.5 0.5 3 -1.25
        S2:
          dtype: FP16
          shape: [8, 64]
          valid: [8, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.5 -1.25 -1.5 -3.5
            -1.25 -2 2 1.5 -2
            -3 -3.5 2.5 0.75 3.5
            1.25 -2.5 1.75 -1.5 -2.5
            -1.75 -0.5 -0.5 3 -2.5
            0.75 -2 1.5 3 0.75
            -3 1.75 0.75 -1.25 -1.75
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            10.9375 8 29.25 15.1875 7.375 -8.5 15.1875 10.9375
            -37.5 -9.25 8.875 -41.5 -5.75 27.625 -20 -37.5
            50.5 17.25 1.4375 45.625 11.375 0xc2044000 26.0625 50.5
            -8.875 -15.125 -7.6875 -15.625 -11.625 -2.5 -4.125 -8.875
            -28.5 -6 9.625 -7.25 -17.875 18.25 0xc1490000 -28.5
            10.9375 8 29.25 15.1875 7.375 -8.5 15.1875 10.9375
            -37.5 -9.25 8.875 -41.5 -5.75 27.625 -20 -37.5
            50.5 17.25 1.4375 45.625 11.375 0xc2044000 26.0625 50.5
  - name: HiF8 by HiF8, 5 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          rows: |
            2 -0.75 -1.25 -2.5 1.5
            0.5 -1.25 -1.5 3.5 3.5
            -3 -1.75 -3 2.5 -1.25
            1.75 -0.5 2.5 0.75 -0.5
            2 1.5 -0.75 -3 1.75
        M#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            1.75 0.5 -1.5 -3 -1.75
            3.5 -1.5 -0.75 0.5 -3.5
            -2.5 2 -2 -0.75 1.5
            -3 -1.25 0.75 -3 -2
            2.5 1.25 -1.25 -2.5 -3.5
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 1.5 -0.75 -0.5 -3.5
            -3.5 2.5 1.25 -2 -1.75
            0.5 -2.5 3.5 -0.75 -0.75
            -1.5 1.25 -3 -2 -1.75
            1.75 3 -0.5 1.5 -3
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          rows: |
            5.3125 -2.125 2.6875 0.125 6.125
            7.25 -7.75 -8.375 -0.9375 4.0625
            -13.5 8.0625 -4.125 5 2.3125
            0 -19.75 15.8125 7.1875 22.875
            0.875 -2.125 3.8125 -6.0625 6.625
  - name: HiF8 by E5M2, 1 by 2 by 16, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3eb85d3f 0xbfdd75e4]}
        M#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-0.625 -0.25 1 1.125 -0.5625 0.40625 -0.875 -0.625 -0.25 1 1.125 -0.5625 0.40625 -0.875 -0.625 -0.25]}
        S1:
          dtype: E5M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4 -0.25
            0.875 1.25
            1.25 0.3125
            3.5 -0.625
            -6 -1.75
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40670ba8 0xc05b9af2]}
  - name: HiF8 by E2M3, 2 by 1 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x3f24e201
            0x3edc050c
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            0.375 -0.75
            5 -2.75
            -4.5 -0.25
            -3.25 0.4375
            -0.75 3.5
            1.75 -7
            -1.125 -1.25
            0.375 -0.75
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -1.25
            -1
            -0.5
            -2
            -1.375
            -1.25
            -1
            -0.5
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x406d3880
            0x410ee028
  - name: HiF8 by E1M2X2, 1 by 2 by 8, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x4016ff5b 0x40c01137]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [1.75 6 6 0.40625 -1.125 1 -7.5 1.75]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.5 -1.5 -0.75 1.75 0.5 -0.5 -1.5 -0.75
            0.5 1.25 1 -0.75 1.75 0.5 1.25 1
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc01b80a4 0x412fa89c]}
  - name: E4M3 by FP32, 2 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0xc0dc65d9 0x40c02813
            0xc035bb9f 0x40a5ac56
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0xab -4.5
            -0.875 5.5
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbee73975 0x3f9fec32
            0xc0e9c40a 0x402d902b
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0xc145abeb 0xc06c01d6
            0x408dac1a 0x41d3e115
  - name: E4M3 by HF32, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x4004ac0f]}
        M#1: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, pe_mask: 1000, rows: [0.25 0.25 -1.5 3.75 -5 0.5625 -1.375 0.25 0.25 -1.5 3.75 -5 0.5625 -1.375 0.25 0.25 -1.5 3.75 -5]}
        N#1:
          dtype: HF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.739
            0.7693
            0xc0b78000
            6.566
            -0.3702
            -1.739
            0.7693
            0xc0b78000
            6.566
            -0.3702
            -1.739
            0.7693
            0xc0b78000
            6.566
            -0.3702
            -1.739
            0.7693
            0xc0b78000
            6.566
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc22c0377]}
  - name: E4M3 by BF16, 1 by 5 by 64
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x401e7859 0x3f37c255 0xbfd29aec 0xc091b577 0x401dd224]}
        M#1: {dtype: E4M3, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [3.75 0.5625 -0.4375 -2.75 0xa9 -0.75 0.625]}
        N#1:
          dtype: BF16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [64, 5]
          repeat: true
          rows: |
            0.543 1.1 -0.918 0xbfe4 -0.668
            6.53125 0.652 0.613 0xc0e9 4.9375
            0xc03b -2.3125 0xbff2 6.21875 0xc00f
            0.467 -1.52 0.496 0x4019 -3.8125
            0xc067 5.4375 -0.291 0.69 0.84
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x41cf864b 0xbedd9b40 0xc0424578 0xc1b2575e 0x411eb488]}
  - name: E4M3 by E4M3, 1 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0e5a9b1 0xbf59286e]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [3.5 1.375 -3 3.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.9375 3.75 -1.375 -2.25
            1.125 0.4375 -2.5 -0.375
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xc01f5362 0x411e0d79]}
  - name: E4M3 by E3M2, 1 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1.25 -0.5 -2 -0.75 3.5 -2.5 -1.5 -1.25 -0.5 -2 -0.75 3.5 -2.5 -1.5 -1.25 -0.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2
            -1.75
        S2:
          dtype: E3M2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -1.25 -0.75 0.5 -0.75 -3.5 2.5
            0.5 1.75 -3 2.5 -3 -1.5 3.5
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-6.125 -1.0625 4.75 -6.125 10.25 7.125 -12.625 -6.125 -1.0625 4.75 -6.125 10.25 7.125 -12.625 -6.125 -1.0625]}
  - name: E4M3 by E2M1X2, 16 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            1.5
            -1.75
            -0.75
            -1.25
            -2.5
            1.5
            -1.75
            -0.75
            -1.25
            -2.5
            1.5
            -1.75
            -0.75
            -1.25
            -2.5
            1.5
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            2.5
            -0.5
            -3
            0.75
            3.5
            2.5
            -0.5
            -3
            0.75
            3.5
            2.5
            -0.5
            -3
            0.75
            3.5
            2.5
        S1: {dtype: E2M1X2, rows: [-1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1
            -1.25
            2.25
            -2
            -6
            -1
            -1.25
            2.25
            -2
            -6
            -1
            -1.25
            2.25
            -2
            -6
            -1
  - name: E5M2 by TF32, 1 by 2 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40af35b9 0x3ee480dc]}
        S1:
          dtype: E5M2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3
            0.25
            0.25
            0.75
            0.375
            -2.5
            -1.75
        S2:
          dtype: TF32
          shape: [32, 2]
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5.41 1.051
            -0.385 -1.636
            0.3584 -0.865
            0.4668 0xbebc0000
            5.098 0.8193
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR TF32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4177a07c 0x3f699070]}
  - name: E5M2 by FP16, 17 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 3]
          repeat: true
          rows: |
            -2.5 1.75 -1.5
            3.5 -0.75 0.5
            -3.5 -1.25 -0.75
            -2 2 -1.75
            2.5 -1.5 -1.25
        M#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 2]
          repeat: true
          rows: |
            2.5 -1.25
            -2 0.75
            -3 3.5
            1.5 1.75
            -0.75 -0.5
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -0.75 2.5 -1.75
            1.25 -3.5 3
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 3]
          repeat: true
          rows: |
            -5.9375 12.375 -9.625
            5.9375 -8.375 6.25
            3.125 -21 15
            -0.9375 -0.375 0.875
            2.4375 -1.625 -1.4375
  - name: E5M2 by HiF8, 1 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbf6b18f9 0x3fc0e280 0xc02aecc2 0xbfc10fed]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-1.5 -6 1.5 -3.5]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            3.25 -2.25 -0.5625 -3.25
            -1.125 6.5 7 -5
            -7.5 -1.75 0.28125 0.375
            -0.375 0.5625 0.375 0.875
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [18.2379 0xc0f9c760 0x41918268 0xc0da43fb]}
  - name: E5M2 by E5M2, 5 by 9 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0.5 -2.5 3.5 0.5 -2.5 -2.5 -2 0.5 -2.5
            -1.75 2 3 -1.5 -1.25 1.25 -0.5 -1.75 2
            3.5 -0.75 -0.75 1.5 -1.25 1.5 -3 3.5 -0.75
            1.25 -1.75 3.5 -1.75 3.5 2 0.5 1.25 -1.75
            3 -1.5 1.75 3 -0.75 0.75 -2 3 -1.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.5 -1.5 2 0.5 -3.5
            1.25 2 -1.25 2.5 -2.5
            -2 0.5 1.5 -3.5 -0.75
            3.5 3 0.75 -1.75 0.75
            -1.75 -1.75 -1.5 -2.5 1.25
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.25 -1.5 2 -1.75 -1.25 -1.75 1.75 -1.25 -1.5
            0.5 1.25 1.5 3.5 2.5 -2 -1.5 0.5 1.25
            -3 3 1.5 -3.5 -0.5 3 0.5 -3 3
            3.5 -0.75 2 1.25 -1.75 -0.75 2 3.5 -0.75
            -2.5 2.5 0.75 -3.5 0.75 -0.5 2.5 -2.5 2.5
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            4.875 -6.75 1.625 2 -10.125 8.75 -7.375 4.875 -6.75
            16.4375 -9.25 9.75 19.5625 -3.4375 -9.3125 -3.1875 16.4375 -9.25
            -8.625 8.125 -9.3125 -0.25 7.3125 11.5 -15.375 -8.625 8.125
            -11.875 2.1875 13.1875 -4.8125 9.875 -6.9375 0.875 -11.875 2.1875
            -3.0625 -0.5625 0xc12b0000 -2.3125 3.125 4.0625 -5.0625 -3.0625 -0.5625
  - name: E5M2 by E2M3, 1 by 1 by 64, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfc2d8cb]}
        M#1: {dtype: E5M2, shape: [16, 64], layout: CUBE_M16, valid: [1, 64], repeat: true, rows: [2.5 -7 -2.5 -2 -2 -0.3125 -1.25]}
        S1: {dtype: E2M3, valid: [1, 64], repeat: true, rows: [-3.25 -1.375 -7.5 -7 0.375], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x43de4d27]}
  - name: E5M2 by E1M2X2, 1 by 1 by 8, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbff26c4f]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.75
            -5
            2.5
            0.375
            6
            3.5
            -0.625
            -1.75
        S2: {dtype: E1M2X2, rows: [-1.75 -1 1 -1 -1.75 -1.75 -1 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1174d8a]}
  - name: E3M2 by FP32, 1 by 8 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, rows: [0xbec0a3df 0xc0bf8021 0x3fda1cad 0xc0cf461c 0xbf93a6bc 0xc047f0a1 0xc0e95ffa 0xbec0a3df]}
        M#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, rows: [2.5 -0.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x40c7ace7 0x3ef7084c 0xbf31e432 0xc069cdde 0xc056c990 0x3f1a1011 0x40de02aa 0x40c7ace7
            0x3ecb0040 0xc02815ef 0x3e9caa1d 0xc0708e4f 0xc0ce9cc7 0x400e9f6d 4.7564 0x3ecb0040
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, rows: [0x41706701 0xc05dc2b2 0xbe3eaea9 0xc15bb1ef 0xc0ca1740 0xc02ef64d 0x40f58c79 0x41706701]}
  - name: E3M2 by HF32, 2 by 1 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0x3ef290a1
            0x3e929d25
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [2, 16]
          repeat: true
          rows: |
            2 2 3 -5 -5 -0.4375 0.375
            1 -3.5 2.5 -0.875 -3.5 1.25 0.4375
        S1: {dtype: HF32, rows: [-1.476 3.965 -1.145 -0.3843 -0.9253 -1.476 3.965 -1.145 -0.3843 -0.9253 -1.476 3.965 -1.145 -0.3843 -0.9253 -1.476], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc14070bb
            0xc1d42d1c
  - name: E3M2 by BF16, 16 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0.75
            -2
            -3
            -2.5
            3.5
            0.75
            -2
            -3
            -2.5
            3.5
            0.75
            -2
            -3
            -2.5
            3.5
            0.75
        S1: {dtype: E3M2, rows: [-3.5 -0.75 1.5 2 0.5 -3.5 -0.75 1.5 2 0.5 -3.5 -0.75 1.5 2 0.5 -3.5], initialized: 1111, published: true}
        S2: {dtype: BF16, rows: [1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -3.625
            -2.9375
            -1.125
            0
            4.125
            -3.625
            -2.9375
            -1.125
            0
            4.125
            -3.625
            -2.9375
            -1.125
            0
            4.125
            -3.625
  - name: E3M2 by E4M3, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-1.75 -1.5 -1.25 2 3.5 -3 2.5 -1.75 -1.5 -1.25 2 3.5 -3 2.5 -1.75 -1.5]}
        S1: {dtype: E3M2, rows: [-1.5], initialized: 1111, published: true}
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.5
            -1.75
            3.5
            -2.5
            0.75
            2
            -3
            1.5
            -1.75
            3.5
            -2.5
            0.75
            2
            -3
            1.5
            -1.75
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-4 1.125 -6.5 5.75 2.375 -6 7 -4 1.125 -6.5 5.75 2.375 -6 7 -4 1.125]}
  - name: E3M2 by E3M2, 3 by 2 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0xbf48954f 0xc02d094c
            0x3eee8fd0 0xbf98b729
            0xbe9d2b98 0xbf63ebbb
        M#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -1.75 5 0.4375
            1.75 2.5 -0.4375
            6 7 0.3125
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 -0.625
            -5 7
            -0.4375 -0.625
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0xc1ddccaa 0x4204776b
            0xc1217b82 0x4177c91b
            0xc1eb8cae 0x4230a851
  - name: E3M2 by E2M1X2, 17 by 3 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [17, 3]
          repeat: true
          rows: |
            -1.75 1.75 1.5
            -3 -1.5 2
            -1.25 -1.25 3.5
            0.75 2.5 3.5
            0.5 -2 -0.5
        M#1:
          dtype: E3M2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [17, 5]
          repeat: true
          rows: |
            3.5 2 -3.5 -1.75 2.5
            0.75 2.5 1.5 0.75 -0.75
            3.5 1.25 1.5 -2 0.5
            3 3 1.25 -2 -2.5
            -1.5 -3 -0.5 -0.5 -1.75
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -4 -1 1
            -2 2 1.5
            -4 2 -2
            3 2 -1.5
            1 2 0.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [17, 3]
          repeat: true
          rows: |
            -8.5 -3.25 18.875
            -15.5 5.75 2
            -29.25 -2.25 9.125
            -30.75 -1 10.25
            11.25 -12 -5.625
  - name: E2M3 by TF32, 2 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x3fc91e1f 0x409e7ff8
            0xc0655d13 0x402a8907
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -7 1.25
            0.375 0.25
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            7.723 -1.346
            -0.4634 1.215
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -52.992 8.65234
            0x40b77576 0x4018e707
  - name: E2M3 by FP16, 1 by 1 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xbfebd931]}
        M#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, rows: [-5.5 -5.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.568
            4.56
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR FP16, Zero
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
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xc0e93e4c]}
  - name: E2M3 by HiF8, 1 by 2 by 32, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3ed133d5 0x40a18e11]}
        M#1: {dtype: E2M3, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [1.5 -3.25 6 0.75 2 0.375 -5]}
        S1:
          dtype: HiF8
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.25 0.875 1 -6 0.25
            6.5 0xb5 0.3125 0.25 1.875
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3ed93400 0x4207ddc2]}
  - name: E2M3 by E5M2, 1 by 1 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbfb3f9c9]}
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -3.25
            6
            0.625
            -0.25
            -2
            -1.25
            -0.75
            -3.25
            6
            0.625
            -0.25
            -2
            -1.25
            -0.75
            -3.25
            6
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -7
            3
            1.75
            0.625
            -4
            -7
            3
            1.75
            0.625
            -4
            -7
            3
            1.75
            0.625
            -4
            -7
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x416700c8]}
  - name: E2M3 by E2M3, 9 by 3 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -1.5 0.75 -2.5
            1.25 -1.5 3.5
            -1.25 -2 -0.75
            2 -1.75 -0.5
            -3 3 -2.5
            -1.5 0.75 -2.5
            1.25 -1.5 3.5
            -1.25 -2 -0.75
            2 -1.75 -0.5
        M#1:
          dtype: E2M3
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -3.5 1.75 -1.25 -0.5 -2.5
            -0.75 -2 -2.5 -1.5 -0.5
            3 1.5 -1.75 -3 2.5
            -1.5 0.75 -1.25 -2 3.5
            -3.5 2 -1.75 -1.25 -0.75
            -3.5 1.75 -1.25 -0.5 -2.5
            -0.75 -2 -2.5 -1.5 -0.5
            3 1.5 -1.75 -3 2.5
            -1.5 0.75 -1.25 -2 3.5
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.75 -1.75 -0.75
            2 -1.25 -3
            -2.5 -0.5 3.5
            0.5 -1.5 0.75
            1.25 3 -2.5
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -4.375 -1.4375 -3.625
            0.8125 4.3125 1.4375
            13 3.75 -22.125
            7.375 14.0625 -16.25
            -2.3125 7.125 0xc1310000
            -4.375 -1.4375 -3.625
            0.8125 4.3125 1.4375
            13 3.75 -22.125
            7.375 14.0625 -16.25
  - name: E2M3 by E1M2X2, 1 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0018a4d]}
        S1: {dtype: E2M3, rows: [-1.5], initialized: 1111, published: true}
        S2: {dtype: E1M2X2, rows: [-0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfa3149a]}
  - name: E2M1X2 by FP32, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0x3e96a70f 0x3f619350
            0x4047dbe9 0x3f036c4f
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -6 -2
            -4 0.5
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xc0a4e259 0xbfaf6037
            0x3fb23458 0xbf6f99c3
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0x41cd210c 0x414d87cf
            0x4161fc98 0x40324813
  - name: E2M1X2 by HF32, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0xc0a882bf 0x3f2d7c17 0xc092d975 0x3f6e9a92 0xc01daf5a]}
        M#1: {dtype: E2M1X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 0010, rows: [-2 4 6 -3 -3 -1.5 4 -2 4]}
        N#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.4425 -0.4576 -0.4553 -5.146 -0.464
            -3.134 1.5 7.559 7.836 1.112
            3.614 -1.0884 1.1484 -1.0806 6.838
            1.389 0.6292 -0.305 -4.254 0.5903
            -6.568 0.461 0.8298 4.738 1.981
            0.4425 -0.4576 -0.4553 -5.146 -0.464
            -3.134 1.5 7.559 7.836 1.112
            3.614 -1.0884 1.1484 -1.0806 6.838
            1.389 0.6292 -0.305 -4.254 0.5903
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR HF32, Zero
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
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0x406aa380 0x4112c002 0x426d1712 0x426b5d6a 0x41f06df4]}
  - name: E2M1X2 by BF16, 1 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3ffad161 0xbff9fb31 0xc09684b3 0x40703ee9]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-6 -3 -1.5 3]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.723 0xbf08 0x3f72 7.03125
            1.73 0xbf94 4.21875 5.1875
            0.926 -4.375 1.59375 2.375
            7.375 0xbf4c 1.98 5.3125
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x41dc8516 0x3ec81340 0x40f33b4c 0xc1c91022]}
  - name: E2M1X2 by E4M3, 8 by 2 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            1.75 -1.5
            -0.5 3.5
            -3.5 -2.5
            2 -2.5
            -0.75 -3
            1.75 -1.5
            -0.5 3.5
            -3.5 -2.5
        S1:
          dtype: E2M1X2
          shape: [128, 8]
          valid: [128, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 1 1.5 -2 1
            -3 3 -4 2 -0.5
            -0.5 2 -1 1 -4
            -2 3 2 2 -4
            -4 -2 -1 1 -1.5
            -0.5 -2 1 1 2
            -2 3 2 -1.5 -0.5
        S2:
          dtype: E4M3
          shape: [128, 2]
          valid: [128, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 2.5
            -1.25 -0.75
            -3.5 -2.5
            -2 -1.75
            -0.5 1.75
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            286.375 41.25
            -173.25 -31.25
            -1.75 8.375
            -78.25 -21.375
            166 33.75
            286.375 41.25
            -173.25 -31.25
            -1.75 8.375
  - name: E2M1X2 by E3M2, 1 by 1 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3ff86a53]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [0.5 0.5 1.5 -1]}
        S1: {dtype: E3M2, rows: [-7 3 7 3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR E3M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40ee1a94]}
  - name: E2M1X2 by E2M1X2, 1 by 16 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-1.25 3.5 3 1.75 0.75 1.5 -2.5 -1.25 3.5 3 1.75 0.75 1.5 -2.5 -1.25 3.5]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1
            2
            3
            4
        S2:
          dtype: E2M1X2
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 1 -4 -2
            2 -1 -2 -1
            -1.5 -3 -2 2
            -4 2 3 3
            0.5 2 -1 2
            -2 1 3 1
            -1 -1.5 0.5 0.5
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-21.25 -6.5 -2.5 22.75 10.25 14.5 -3 -21.25 -6.5 -2.5 22.75 10.25 14.5 -3 -21.25 -6.5]}
  - name: E1M2X2 by TF32, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f9b2847 0xc01fcfe0 0x3fe75cfb 0xbef42cfc 0xbf4e7202]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 -1]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.603 1.137 -3.107 -0.4575 7.34375
            -1.268 -3.82 3.193 -1.054 0.987
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0x404ef224 0x402fa020 0xc0a8a4c1 0x3ba0c100 0x40ec5dc0]}
  - name: E1M2X2 by FP16, 2 by 2 by 16, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0x3e8a9039 0xc05f1ca4
            0xbeeb2ad2 0xbfff832a
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [2, 16]
          repeat: true
          rows: |
            -0.5 1 1.25 0.75 1.5 -1.5 -1.75
            -1.25 1.75 -1 1 1.5 -1.5 -1.25
        S1:
          dtype: FP16
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.287 0.3596
            -3.498 5.49
            -0.512 7.28125
            -1.377 6.977
            0xc498 -2.16
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0xc14e05fe 0xc11c7f68
            0xc084f3ac 0xc0c7a8ca
  - name: E1M2X2 by HiF8, 1 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [1.25 -2.5 2 -0.75 1.75 1.5 3.5 1.25 -2.5 2 -0.75 1.75 1.5 3.5 1.25 -2.5]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.75
            -1.75
        S2:
          dtype: HiF8
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 1.75 1.25 -1.5 -2 0.5 -2
            3 -0.75 1.75 -3.5 1.5 0.5 0.75
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-10.125 1.875 1.125 2.75 -4.375 1.5 -1.3125 -10.125 1.875 1.125 2.75 -4.375 1.5 -1.3125 -10.125 1.875]}
  - name: E1M2X2 by E5M2, 1 by 5 by 67
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0x40735c2f 0x3f381dc9 0x3eb26719 0x400f40d3 0xbeb4413c]}
        M#1: {dtype: E1M2X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-0.5 0.75 -1.25 -1.25 -0.5 1.25 1.75]}
        N#1:
          dtype: E5M2
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 5]
          repeat: true
          rows: |
            -0.3125 1.25 -0.5 1 7
            0.5 -6 -0.375 3 -1.25
            -0.5 0.4375 7 0.75 -4
            0.375 3.5 -0.4375 -1.25 -0.75
            3 -1.25 -0.375 -5 0.3125
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf228f40 0xc011f890 0x40f6a672 0x4142d034 0xbfa71050]}
  - name: E1M2X2 by E2M3, 1 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e87e18b]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.25
            1.25
        S2: {dtype: E2M3, rows: [-6.5 -1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc116c0f4]}
  - name: E1M2X2 by E1M2X2, 1 by 1 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f8b3d37]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 1 1 -1.25]}
        S1: {dtype: E1M2X2, rows: [1.75 1.25 0.5 -1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40e0cf4e]}
  - name: S16 by S16, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0xa02facad 0x2f5ffc58 0xb5772d9c]}
        M#1: {dtype: S16, shape: [32, 6], layout: CUBE_M32, pe_mask: 1000, rows: [-14325 -31497 -2629 -28186 -6987]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1839 -8045 2715
            17664 -24897 -15222
            16959 1996 -2918
            30549 23788 31884
            -4014 -32621 -13776
    run: |
      BSTART.TMATMUL.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x4925430f 0x4a4b0aed 0xa05a77a1]}
  - name: S16 by S8, 8 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            31 42
            56 39
            53 -35
            8 34
            -4 -46
            31 42
            56 39
            53 -35
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -33 55 -42 -21 -4 -33 55 -42
            -30 3 45 37 48 -30 3 45
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -23 -44
            -28 31
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S8, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1630 564
            -1293 -2288
            -241 3208
            -545 2105
            -1256 1618
            1630 564
            -1293 -2288
            -241 3208
  - name: S16 by S4X2, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbb946465 0xa14a1503 0x5d1360e2 0x99646d1b]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -27425
            -26693
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            4 7
            6 5
            -5 -2
            7 -8
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbb8fddfe 0xa14588e4 0x5d164911 0x9964c15c]}
  - name: S8 by S16, 1 by 4 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: S32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0x24a9ddc1 0x28cf0221 0x64cb7fc7 0xc3e30ef3]}
        M#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [-78]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -3787
            25477
            16175
            -31750
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0x24ae5f9b 0x28b0af9b 0x64b83f75 0xc408d8c7]}
  - name: S8 by S8, 9 by 5 by 37
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -30 -5 49 -25 -35
            4 -34 38 23 53
            17 -55 3 37 -45
            19 26 -59 29 -57
            -6 13 8 -47 -39
            -30 -5 49 -25 -35
            4 -34 38 23 53
            17 -55 3 37 -45
            19 26 -59 29 -57
        M#1:
          dtype: S8
          shape: [16, 40]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [9, 37]
          repeat: true
          rows: |
            22 -9 31 3 -53 29 -32
            -15 -47 57 -26 35 -11 28
            -40 -6 -13 30 17 -19 -33
            54 20 -49 -12 -34 4 25
            5 -7 44 2 59 -56 -42
        N#1:
          dtype: S8
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [37, 5]
          repeat: true
          rows: |
            -12 -38 52 24 -23
            39 42 9 -21 3
            -37 -13 -45 59 -22
            -27 28 -26 14 -7
            35 30 25 -46 32
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -627 -1660 977 422 -415
            -1691 -409 -850 1280 -100
            391 -1923 -3091 -2717 1945
            135 -794 3049 1145 -1375
            -349 -226 280 370 -260
            -627 -1660 977 422 -415
            -1691 -409 -850 1280 -100
            391 -1923 -3091 -2717 1945
            135 -794 3049 1145 -1375
  - name: S8 by S4X2, 2 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x44c548b9
            0x0ba64cf5
        S1: {dtype: S8, rows: [-101 -65], initialized: 1111, published: true}
        S2: {dtype: S4X2, rows: [7], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x44c545f6
            0x0ba64b2e
  - name: S4X2 by S16, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x0841db39 0x8acdcbe5]}
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -1
            1
        S2:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -3645 1223
            -21845 11593
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.DATR S16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x0841ee3d 0x8ace4e83]}
  - name: S4X2 by S8, 17 by 3 by 37
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 3]
          repeat: true
          rows: |
            -53 -32 45
            3 -30 -55
            36 -22 16
            11 -23 18
            42 49 33
        M#1:
          dtype: S4X2
          shape: [32, 40]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 37]
          repeat: true
          rows: |
            -6 -6 4 6 4 5 2
            2 5 5 -4 -4 2 -2
            -3 4 -3 3 -2 -6 -6
            -3 -5 -2 -6 -5 -6 4
            -5 -3 -4 -5 -3 -3 2
        N#1:
          dtype: S8
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 3]
          repeat: true
          rows: |
            19 51 26
            13 -20 -8
            25 -39 -46
            -24 17 -21
            50 56 11
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 3]
          repeat: true
          rows: |
            502 367 -405
            438 232 -195
            -1048 -1100 400
            -2020 -1571 854
            -1835 -1511 725
  - name: S4X2 by S4X2, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xcbc286e5 0x42b03dbc
            0x1482a80b 0x255c7461
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            5 -4
            -8 -3
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            4 -4
            7 -8
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xcbc286c1 0x42b03de8
            0x1482a7e6 0x255c7489
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xbbeec263 0x6716f276]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            63957
            30501
            8010
            41031
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            57201 48902
            31024 55745
            6528 44017
            10510 38001
    run: |
      BSTART.TMATMUL.ACC U16
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xeb366a3a 0xf8ce965a]}
  - name: U16 by U8, 9 by 2 by 5
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            8 4
            36 53
            2 29
            56 28
            38 48
            8 4
            36 53
            2 29
            56 28
        M#1:
          dtype: U16
          shape: [32, 6]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            13 16 7 3 35
            40 58 28 19 32
            29 22 27 44 21
            41 34 46 57 54
            9 25 56 52 55
            13 16 7 3 35
            40 58 28 19 32
            29 22 27 44 21
            41 34 46 57 54
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            36 19
            10 17
            57 2
            38 14
            5 46
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            1324 2189
            4534 3593
            4582 2590
            6930 4759
            6055 4014
            1324 2189
            4534 3593
            4582 2590
            6930 4759
  - name: U16 by U4X2, 2 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x56d37805 0x22041b37 0xa33c8894 0xfeeedd4d
            0xf47c4767 0x167772e8 0x8d5e592c 0xb4339720
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            13487 28681 45782 23808
            6836 5691 7559 38141
        S1:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            11 13 13 3
            12 8 3 7
            4 9 12 8
            5 12 6 13
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U4X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x56e597dd 0x220eb735 0xa34c95a9 0xfefe0f28
            0xf481ccf4 0x167dd0b0 0x8d65964b 0xb43d696b
  - name: U8 by U16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x1ee5e2e7 0xcbfda4e3]}
        M#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [121 198]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            26303 313
            44676 54847
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x1f9d6d46 0xcca3ed8e]}
  - name: U8 by U8, 1 by 1 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x8fd36f67]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            45
            120
            37
            24
            10
            141
            21
            45
            120
            37
            24
            10
            141
            21
            45
            120
        S2: {dtype: U8, rows: [40 218 19 123 175 40 218 19 123 175 40 218 19 123 175 40], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x8fd4c245]}
  - name: U8 by U4X2, 2 by 8 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            23 41 3 8 6 11 16 23
            2 58 50 10 47 18 27 2
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            42
            45
        S1:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            11
            13
            4
            14
            6
            10
            3
            11
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U4X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            485 587 171 596 258 431 142 485
            497 643 230 640 317 468 162 497
  - name: U4X2 by U16, 1 by 4 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xb2e64081 0xcbbbbafa 0x26573235 0x5ac61279]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [6 9]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            15453 22572 20880 9588
            5776 39690 46562 49175
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xb2e875bf 0xcbc33f5c 0x265f8087 0x5acdb400]}
  - name: U4X2 by U8, 5 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            28 34 58
            33 37 52
            26 6 47
            8 38 18
            29 35 2
        M#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            5 3 4
            4 3 6
            8 7 11
            14 2 13
            10 12 11
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            33 55 52
            50 36 38
            8 26 25
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            375 521 532
            363 521 524
            728 984 1004
            674 1218 1147
            1047 1303 1253
  - name: U4X2 by U4X2, 1 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x2813c82b 0xdebf237a]}
        S1:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            15
            8
        S2:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            9 4
            12 1
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x2813c912 0xdebf23be]}
