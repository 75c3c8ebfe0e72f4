id: AVS-TILE-TMATMUL-BIAS-TYPES-001
summary: "TMATMUL_BIAS: types, right types, type pairs"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 -0.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 -0.5
            3 1.25
        N#1: {dtype: FP32, rows: [-1.75 -3]}
    run: |
      BSTART.TMATMUL.BIAS FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -0.75]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -3.5 2.5
            1.25 -0.5
        N#1: {dtype: FP32, rows: [-1.5 2.5]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1330000 9.125]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 0.5]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 3
            -3.5 -2.5
        N#1: {dtype: FP32, rows: [1.75 1.5]}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -2]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 -1.25]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.75 0.5
            3 -0.75
        N#1: {dtype: FP32, rows: [3.5 1.5]}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.125 2.6875]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 0.5
            3.5 -1.75
        N#1: {dtype: FP32, rows: [0.75 -2]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.875 -4.625]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -0.75]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 2
            0.5 1.75
        N#1: {dtype: FP32, rows: [3 2]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.4375 4.1875]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.75 -1.25]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 3.5
            -2 0.5
        N#1: {dtype: FP32, rows: [-2.5 -2]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.375 3.5]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -1.5]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 1.25
            -0.75 -0.5
        N#1: {dtype: FP32, rows: [3 2.5]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.875 4.8125]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.75 -0.75]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 0.75
            0.5 1.5
        N#1: {dtype: FP32, rows: [3 1.25]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.125 1.4375]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.5 1.5]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 -1.75
            3 0.5
        N#1: {dtype: FP32, rows: [0.75 -3]}
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.875 -3.125]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5 2.5]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -3.5
            2.5 0.75
        N#1: {dtype: FP32, rows: [1.75 -1.5]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.375 -1.375]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -0.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 -2
            -2 -4
        N#1: {dtype: FP32, rows: [0.75 -1.25]}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.25 -3.25]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 1.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 1.5
            -1.75 -0.75
        N#1: {dtype: FP32, rows: [-1.25 -3]}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.375 -1.6875]}
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [2 0.25]}
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 2
            8 4
        N#1: {dtype: FP32, rows: [-1.75 1.5]}
    run: |
      BSTART.TMATMUL.BIAS E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 2]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 -2.5
            -3.5 -1.5
        N#1: {dtype: FP32, rows: [-3 0.5]}
    run: |
      BSTART.TMATMUL.BIAS HiF4X2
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.5 -1.75
            -3.5 -2
        N#1: {dtype: FP32, rows: [2.5 -0.5]}
    run: |
      BSTART.TMATMUL.BIAS S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [12 20]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            37 25
            3 53
        N#1: {dtype: S32, rows: [50 38]}
    run: |
      BSTART.TMATMUL.BIAS S32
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
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [35 22]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            50 8
            45 26
        N#1: {dtype: S32, rows: [24 40]}
    run: |
      BSTART.TMATMUL.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2764 892]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [57 47]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            21 10
            13 4
        N#1: {dtype: S32, rows: [29 18]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1837 776]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 3]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4
            3 6
        N#1: {dtype: S32, rows: [49 54]}
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [70 96]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 1.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.5
            3.5 3
        N#1: {dtype: FP32, rows: [-1.25 0.75]}
    run: |
      BSTART.TMATMUL.BIAS U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [28 53]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            53 39
            9 7
        N#1: {dtype: U32, rows: [5 4]}
    run: |
      BSTART.TMATMUL.BIAS U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [40 55]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            53 17
            47 27
        N#1: {dtype: U32, rows: [9 51]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4714 2216]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25 46]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            11 20
            47 32
        N#1: {dtype: U32, rows: [35 31]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2472 2003]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 2]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            9 8
            14 13
        N#1: {dtype: U32, rows: [14 12]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [96 86]}
- rule: The right input has one of the operation's types too, of the left one's class
  given:
    tiles:
      N#1: {dtype: U32, rows: [35]}
  expect: {fault: TileLegality}
  cases:
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [52]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [9]}
        N#1: {dtype: U32, rows: [45]}
    run: |
      BSTART.TMATMUL.BIAS U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [44]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [46]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-3]}
        N#1: {dtype: FP32, rows: [-1.5]}
    run: |
      BSTART.TMATMUL.BIAS E8M0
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.125]}
        N#1: {dtype: FP32, rows: [1.75]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E8M0, Zero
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
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [36]}
        N#1: {dtype: S32, rows: [32]}
    run: |
      BSTART.TMATMUL.BIAS S8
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [34]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.5]}
    run: |
      BSTART.TMATMUL.BIAS U16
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
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
        N#1: {dtype: FP32, rows: [-0.75]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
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
  - name: FP32 by TF32, 1 by 4 by 4, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0xc0afa289 0xbfac33c3 0x40f0104f 0x40cfdc28]}
        S1: {dtype: FP32, rows: [0x3ec9a577 0x3f497853 0xbe9e93b9 0x3eb6b585], initialized: 1111, published: true}
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            0.5415 -0.3018 3.041 0.394
            -4.15 0.5903 -0.319 -0.6216
            -3.727 -1.937 0.3362 0xbfec0000
            0.4321 -2.871 0.4087 2.441
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc0ca0cbe 0xc028cd9f 0x406fe2d3 0x40a4d46c]}
  - name: FP32 by FP16, 5 by 4 by 9
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.75 1.25 1.5 2.5 -3.5 1.5 1.5 -0.75 1.25
            1.75 0.5 -3.5 -0.5 3 -1.75 0.75 1.75 0.5
            1.75 1.5 -3 -0.5 -2.5 0.75 -2 1.75 1.5
            -3.5 1.25 -2 2 -3 -2.5 -3 -3.5 1.25
            1.25 0.5 -3.5 2.5 -1.25 0.75 -2 1.25 0.5
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -2.5 1.25 -1.25 1.25
            -2 -0.5 0.75 0.75
            -1.5 -2.5 2 0.75
            -1.75 0.5 -2.5 -3
            0.5 1.5 1.5 -1.75
            -2.5 1.25 -1.25 1.25
            -2 -0.5 0.75 0.75
            -1.5 -2.5 2 0.75
            -1.75 0.5 -2.5 -3
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0.75 -1.25 2 -3.5]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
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
            0xc1808000 -6.9375 -10 -5.0625
            2.375 7 3.9375 -9.125
            -5.625 2 -10.25 -0.3125
            20.3125 3 0xc1770000 0xc1a78000
            -3.75 7.25 -15.5 -10.625
  - name: FP32 by HiF8, 17 by 2 by 3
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
            -0.5 -1.25 -1.5
            0.75 1.75 -2
            -2.5 -3 -2.5
            1.75 0.5 -3.5
            1.5 0.75 -1.25
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.5 2
            1.75 -2.5
            -1.25 1.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [3 0.5]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [17, 2]
          repeat: true
          rows: |
            2.9375 0.375
            8.1875 -5.375
            2.125 -0.75
            7.375 -2.5
            5.125 -0.25
  - name: FP32 by E5M2, 2 by 16 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [3.5 -0.75 -3 1.5 -1.75 2.5 -0.5 3.5 -0.75 -3 1.5 -1.75 2.5 -0.5 3.5 -0.75]}
        S1:
          dtype: FP32
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 1.75
            -3 0.5
            1.75 -3.5
            1.5 2
            -0.5 2.5
            -2.5 -0.75
            2 3
        S2:
          dtype: E5M2
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 1.5 0.75 -0.5 2.5
            -0.75 1.25 -1.25 3.5 0.5
            1.5 0.5 3 -3 3
            -2 1.25 2 1.75 -2.5
            -0.5 -1.5 1.5 -0.75 2.5
            2 -2.5 3.5 1.75 -1.75
            3 -0.75 1.75 3.5 3.5
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [2, 16]
          repeat: true
          rows: |
            1.5625 8.9375 -36 12.625 -8.125 0xc1968000 0xc20dc000
            5.375 26.875 -16.5 4.75 -18.5 -5.9375 23
  - name: FP32 by E2M3, 1 by 9 by 16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [2.5 3 -2 1.25 1.75 -0.5 0.75 2.5 3 -2 1.25 1.75 -0.5 0.75 2.5 3]}
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          valid: [16, 9]
          repeat: true
          rows: |
            -3.5 -3 1.25 -3.5 2 2.5 3
            -1.75 3 -0.5 1.5 0.75 2.5 -1.75
            -1.75 1.25 -0.5 3 -2 -2 2.5
            -2 1.5 -1.25 -1.5 -0.75 -1.75 -1.25
            -3.5 3.5 0.5 0.5 -2.5 -1.5 0.75
        N#1: {dtype: FP32, rows: [-2.5 -0.5 -2 -1.25 -1.5 -3 -1.75 -2.5 -0.5]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-51.875 12.625 -2.0625 -21.25 5.75 14.25 2.8125 -51.875 12.625]}
  - name: FP32 by E1M2X2, 8 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0x3e93f6bb
            0xc0382383
            0xbee62eb3
            0xbfaa4a6f
            0x3ed5f17a
            0x3e93f6bb
            0xc0382383
            0xbee62eb3
        M#1: {dtype: FP32, pe_mask: 1110, rows: [0x3ea9c735]}
        S1: {dtype: E1M2X2, rows: [-0.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0x3deb38a4
            0x401f5389
            0x3f2b351e
            0x3faa29a0
            0x3c952190
            0x3deb38a4
            0x401f5389
            0x3f2b351e
  - name: TF32 by FP32, 16 by 8 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [1.75 0.75 -1.25 1.5 0.5 2 -2.5 1.75]}
        S1:
          dtype: TF32
          shape: [8, 16]
          valid: [8, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 -2 -1.25 2 1.5
            -2.5 -3 3 -2.5 3.5
            1.75 1.75 -0.5 0.75 1.75
            -2 1.25 1.25 3 -0.5
            -0.75 -2.5 3.5 -1.75 0.5
            3 3.5 -0.75 -2.5 1.5
            0.75 3.5 -1.5 -1.25 2
        S2:
          dtype: FP32
          shape: [8, 8]
          initialized: 1111
          published: true
          rows: |
            -3.5 1.25 1.5 -1.5 3 2.5 -1.75 -3.5
            -2 2.5 -3.5 -0.75 -3.5 2 0.5 -2
            1.25 2 3 1.75 -1.25 0.5 -1.5 1.25
            -2.5 -1.25 1.75 -0.75 -3.5 3 -0.75 -2.5
            -0.5 0.75 -2 0.5 -3 -2.5 1.75 -0.5
            -3.5 1.25 1.5 -1.5 3 2.5 -1.75 -3.5
            -2 2.5 -3.5 -0.75 -3.5 2 0.5 -2
            1.25 2 3 1.75 -1.25 0.5 -1.5 1.25
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [16, 8]
          repeat: true
          rows: |
            -1.0625 10.4375 19.375 2.875 25.3125 7.25 0xc17f0000
            -6.6875 -0.0625 5.6875 -3.75 6.6875 16.625 -9.8125
            -1.3125 -0.4375 0xc19c8000 1.125 0xc1bb8000 -5.875 9.5625
            7.8125 -8.8125 28.125 6.75 3.4375 8 0xc14f0000
            0xc16b0000 25.75 -8.125 -0.8125 0xc1590000 19.375 -8.625
  - name: TF32 by HF32, 2 by 4 by 1, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0xbeccfe25 0xc0ba8f0c 0x3f5791f8 0xbfc819aa]}
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -0.609
            -2.346
        S2: {dtype: HF32, rows: [-5.186 0.4343 -0.7722 -1.729], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x4030733f 0xc0c30577 0x3fa7f841 0xbf02b128
            0x413c36cb 0xc0db290f 0x4029d254 0x401f843f
  - name: TF32 by BF16, 32 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [-0.75]}
        S1:
          dtype: TF32
          shape: [2, 32]
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 -1.5 1.25 -3.5 -0.5
            1.5 1.25 -1.75 -3 2
        S2: {dtype: BF16, rows: [-3.5 2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            -9.25
            7.625
            -9.5
            4
            6
  - name: TF32 by E4M3, 1 by 16 by 1, B Shared
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [2]}
        M#1: {dtype: FP32, pe_mask: 1110, rows: [-1.25 1.75 -3 -2 -0.5 -3.5 1.5 -1.25 1.75 -3 -2 -0.5 -3.5 1.5 -1.25 1.75]}
        S1: {dtype: E4M3, rows: [3.5 1.75 -2.5 -0.75 3 -0.5 1.5 3.5 1.75 -2.5 -0.75 3 -0.5 1.5 3.5 1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [5.75 5.25 -8 -3.5 5.5 -4.5 4.5 5.75 5.25 -8 -3.5 5.5 -4.5 4.5 5.75 5.25]}
  - name: TF32 by E3M2, 9 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            2.5 -1.25 -1.75
            3 -1.5 -0.5
            -3 1.5 0.75
            2 0.5 -3.5
            1.75 3.5 0.75
            2.5 -1.25 -1.75
            3 -1.5 -0.5
            -3 1.5 0.75
            2 0.5 -3.5
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3.5 2.5 -0.5
            1.75 -1.25 0.75
            1.5 2 -3
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-1.25 -2.5 -0.75]}
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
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
            0xc16d0000 1.8125 2.3125
            -15.125 5.875 -1.875
            13 -10.375 -0.375
            -12.625 -5.125 9.125
            -0.125 -1 -1.25
            0xc16d0000 1.8125 2.3125
            -15.125 5.875 -1.875
            13 -10.375 -0.375
            -12.625 -5.125 9.125
  - name: TF32 by E2M1X2, 16 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 16]
          repeat: true
          rows: |
            1.5 2 0.75 -2.5 1.75 2.5 1.5
            3 -1.5 1.25 -0.5 -0.75 3.5 -0.5
            -0.5 -3 1.75 -3 1.25 -3.5 -2
            -0.75 -2.5 3 -1.25 2.5 1.75 -1.25
            -1.75 3.5 -1.5 0.75 -3.5 -2 -2
        M#1: {dtype: FP32, pe_mask: 0001, rows: [1.5 1.25 1.75 -3]}
        S1:
          dtype: E2M1X2
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1 -2 1.5 0.5 3
            -2 1.5 1 -2 -2
            2 1 2 -2 -1.5
            -0.5 -2 -4 2 1
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            14.125 -3.125 15.5 -28.25
            32.375 -6.125 23.25 -32.25
            -0.875 24.375 -14.25 5
            19 9.375 5.875 -20.375
            -21 1 -4.125 19.5
  - name: HF32 by TF32, 16 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-3.5 -0.5]}
        S1: {dtype: HF32, rows: [0.75 -1.25 1.5 3.5 3 0.75 -1.25 1.5 3.5 3 0.75 -1.25 1.5 3.5 3 0.75], initialized: 1111, published: true}
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -0.75
            -1.5
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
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
            -4.0625 -1.625
            -2.5625 1.375
            -4.625 -2.75
            -6.125 -5.75
            -5.75 -5
  - name: HF32 by FP16, 17 by 3 by 4
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 4]
          repeat: true
          rows: |
            -2.5 -2.5 2 -0.5
            0.75 -2.5 -2 3.5
            1.5 -3 1.5 -1.5
            -2 3 0.75 -0.5
            -0.5 3 1.75 1.25
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0.5 -1.75 2.5
            2.5 1.75 1.5
            -0.75 1.5 -0.75
            -1.25 3 3.5
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0.5 -3 -3.5]}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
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
            -7.875 -1.5 -16.75
            -8.25 -1.1875 8.375
            -5.5 -13.125 -10.625
            7.0625 5.375 -6.3125
            4.875 9.5 2.8125
  - name: HF32 by HiF8, 2 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [1.5 3.5 -1.75 -0.5 -0.75 -3 -2 1.5 3.5 -1.75 -0.5 -0.75 -3 -2 1.5 3.5]}
        S1: {dtype: HF32, rows: [-2 0.75], initialized: 1111, published: true}
        S2: {dtype: HiF8, rows: [-3 -0.5 1.25 -2 3.5 -2.5 1.75 -3 -0.5 1.25 -2 3.5 -2.5 1.75 -3 -0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [2, 16]
          repeat: true
          rows: |
            7.5 4.5 -4.25 3.5 -7.75 2 -5.5
            -0.75 3.125 -0.8125 -2 1.875 -4.875 -0.6875
  - name: HF32 by E5M2, 1 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [0xc0cca835 0xc0783d93]}
        S1: {dtype: HF32, rows: [3.767], initialized: 1111, published: true}
        S2: {dtype: E5M2, rows: [-5 0.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1c9d40d 0xbf86e326]}
  - name: HF32 by E2M3, 1 by 4 by 8, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0xc06dd1b1 0x3f936627 0x3f465a05 0x3ebf00d5]}
        S1: {dtype: HF32, rows: [0.741 -0.4056 -1.5977 -1.6523 3.89 1.3916 -5.795 0.741], initialized: 1111, published: true}
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.5 -1.375 3.25 -1.25 -3.75 1.5 -1.375 3.25
            5.5 -1.875 -0.875 1.25 3.75 5.5 -1.875 -0.875
            -1.75 7.5 -5 4.5 -4.5 -1.75 7.5 -5
            4.5 0.875 -0.875 1.625 -3.25 4.5 0.875 -0.875
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0e97b38 0x42171bbd 0xc28c3bdc 0xc12085e9]}
  - name: HF32 by E1M2X2, 3 by 4 by 9
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -0.5 3 -0.75 -2 1.5 -2.5 -1.25 -0.5 3
            -3.5 -2.5 1.75 -1.25 3 -1.75 1.5 -3.5 -2.5
            -1.75 0.75 3 2.5 -1.5 -1.25 3.5 -1.75 0.75
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.25 1.75 -1.75
            -1.75 1.75 -1.75 -1.75
            0.5 1.75 0.75 -1.75
            -1.75 -1.5 -1.25 1.75
            -1.5 0.75 -1.75 -0.5
            1.75 -1.25 1.75 -1.75
            -1.75 1.75 -1.75 -1.75
            0.5 1.75 0.75 -1.75
            -1.75 -1.5 -1.25 1.75
        N#1: {dtype: FP32, rows: [1.25 -2.5 -1.75 0.5]}
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc13b0000 1.75 -14.875 5.875
            -5 7.125 0xc1310000 6.4375
            -14.25 4.875 0xc16f0000 2.5625
  - name: FP16 by FP32, 2 by 2 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x40090667 0x40909af1]}
        S1:
          dtype: FP16
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.3333 0.6416
            -0.8936 -0.751
            1.989 -0.3035
            1.939 -0.2583
            0.878 1.124
            0.5166 0x47f4
            -3.045 1.801
        S2:
          dtype: FP32
          shape: [2, 32]
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x3eb18edf 0xc061946f 0x3ee73f83 0x3f39a3c4 0x3f844a08
            0xbe99d8ab 0xbfa9661a 0x3fcf5da9 0xbecdde80 0x3edf5890
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x405ff672 0x40954315
            0xc17deee0 0x40ad6a52
  - name: FP16 by HF32, 3 by 5 by 1
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.5
            -2
            3.5
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, pe_mask: 0010, rows: [0.5 2.5 2 -3 0.75]}
        N#1: {dtype: FP32, pe_mask: 0010, rows: [-0.5 -3.5 1.75 -2 3]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.25 -7.25 -1.25 2.5 1.875
            -1.5 -8.5 -2.25 4 1.5
            1.25 5.25 8.75 -12.5 5.625
  - name: FP16 by BF16, 1 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-0.407 -6.934]}
        M#1: {dtype: FP32, pe_mask: 0010, rows: [0x3fca92c3]}
        S1: {dtype: BF16, rows: [-0.271 0.361], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xbf4fecf2]}
  - name: FP16 by E4M3, 1 by 1 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0xbec7402d]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -3.842
            -1.229
            -6.508
            2.113
            6.73
            -1.999
            0.472
            -3.842
            -1.229
            -6.508
            2.113
            6.73
            -1.999
            0.472
            -3.842
            -1.229
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -1.375
            1.625
            1.75
            -0.8125
            -1
            -1.375
            1.625
            1.75
            -0.8125
            -1
            -1.375
            1.625
            1.75
            -0.8125
            -1
            -1.375
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc03d75c6]}
  - name: FP16 by E3M2, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0100, rows: [-0.3928 0.342 0x40d8 0.2534 -0.48 -1.009 0.995 -0.3928 0.342]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            6
            -3.5
            3
            -1.5
            -5
            6
            -3.5
            3
            -1.5
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f1928fd]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0100, rows: [0xc09cb8e0]}
  - name: FP16 by E2M1X2, 16 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 4]
          layout: CUBE_M32
          valid: [16, 4]
          repeat: true
          rows: |
            0.75 -1.25 -2 0.75
            -3.5 -1.75 2.5 2.5
            0.5 3 -1.25 0.75
            -0.5 1.5 3.5 2.5
            3 -1.25 -2 -0.5
        M#1: {dtype: FP32, rows: [1.75 -1.25 -0.75 -1.5]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -4 1.5 -2 1.5
            0.5 -0.5 -2 -2
            2 -1 3 -3
            -4 1 2 2
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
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
            2 2.25 -6.25 -8.25
            11.875 -12.125 -6 20.75
            7.875 -1.5 -8.75 -1.5
            2.75 -14.25 -0.25 14
            -8.875 5.875 2 -19.75
  - name: BF16 by TF32, 1 by 1 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x40277c55]}
        S1:
          dtype: BF16
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.02
            -1.43
            -7.125
            4.1875
            -1.24
            0xbffa
            -1.0625
        S2: {dtype: TF32, valid: [1, 32], repeat: true, rows: [-0.2732 0.551 -0.2834 0xc0110000 0.5796], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR TF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x416c79f3]}
  - name: BF16 by FP16, 2 by 8 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -1.75 0.75 2 0.5
            -3 -1.25 -3.5 -1.5
        M#1: {dtype: FP32, pe_mask: 1100, rows: [0.75 3 1.5 0.5 2 3.5 1.75 0.75]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -3.5 2.5 -0.75 -1.75 -1.5 -2.5 1.75 -3.5
            -1.25 -0.75 1.5 -2 0.5 -0.75 -1.5 -1.25
            3.5 -0.5 0.5 0.75 -2 -1.5 -3.5 3.5
            -3 1.25 1.75 -2.5 -2 -3 1.25 -3
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            11.4375 -2.3125 5.8125 2.3125 0 2.8125 -8.8125 11.4375
            5.0625 -3.6875 -2.5 9.375 15.875 21.6875 8.75 5.0625
  - name: BF16 by HiF8, 5 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -0.75 -0.5 -1.75
            -1.25 -2 0.75
            -1.5 1.75 -3
            3.5 1.25 1.5
            2 -2.5 -3
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2.5 -3 -0.75
            -0.5 2 1.5
            1.75 1.25 -3.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-2 0.5 1.75]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -2.9375 -0.4375 7.6875
            3.4375 1.1875 -2.9375
            -4.375 4.75 16
            -8.75 -5.625 -4.25
            -11 -14.25 7
  - name: BF16 by E5M2, 32 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            2 1.75
            3.5 -1.5
            -0.75 -2
            -0.75 0.5
            3.5 1.25
        M#1: {dtype: FP32, pe_mask: 0010, rows: [0.75]}
        S1: {dtype: E5M2, rows: [-2 -0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 1]
          repeat: true
          rows: |
            -4.125
            -5.5
            3.25
            2
            -6.875
  - name: BF16 by E2M3, 1 by 4 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0xbf042e41 0xc0b9cdac 0xbfa0e094 0xbeb04256]}
        S1:
          dtype: BF16
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.832
            1.23
            0.5
            0x3fe6
            6.6875
            2.6875
            0xbfca
        S2:
          dtype: E2M3
          valid: [32, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 -0.625 -6 -1.25
            -0.25 1 3 0.875
            -3.75 -2.75 1.125 3.75
            3.5 0.625 6.5 7.5
            4 2.25 -5 0.375
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x42344447 0x419d9895 0xc2184a85 0x4292033e]}
  - name: BF16 by E1M2X2, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [-1.945 -0.35 -0.275]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1 -0.25 -0.75 -1.5 -0.5
            1.75 -0.75 -1.25 -0.75 -0.75
            1 0.75 -0.25 0.25 0.25
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0x3f38e2c9 0x3fe502e4 0x3f5b8e64 0xc0551d4e 0x3efd8c6a]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0001, rows: [0xc0070f4e 0x40153172 0x4034a399 0xbe5fd4e0 0x3fd4a31a]}
  - name: HiF8 by FP32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, rows: [-7.5 3 -3.25 7.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x401ecbe5 0xbf5fb72c
            0xc08d1a8e 0x3e89ed43
            0xc0489d62 0x404c6752
            0x3e99d799 0xc01dd2d2
        N#1: {dtype: FP32, rows: [0x3f8163ab 0xc070ab2e]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR FP32, Zero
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
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc19315a3 0xc1ca2ef7]}
  - name: HiF8 by HF32, 1 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [1.5 -0.5]}
        M#1: {dtype: FP32, pe_mask: 1100, rows: [2 -1.75 3.5 -3 0.5 1.25 -0.75 2 -1.75 3.5 -3 0.5 1.25 -0.75 2 -1.75]}
        S1:
          dtype: HF32
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 -1.75
            0.75 -3.5
            0.75 -3
            0.5 -2
            3.5 2.5
            3 -1.5
            0.5 2.5
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [1 1.125 6.125 -1.25 4.5 6.5 -1.25 1 1.125 6.125 -1.25 4.5 6.5 -1.25 1 1.125]}
  - name: HiF8 by BF16, 1 by 1 by 64, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x405c4ffb]}
        S1:
          dtype: HiF8
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.6875
            5
            -4
            0xb3
            5
            -4.5
            0.25
        S2: {dtype: BF16, valid: [1, 64], repeat: true, rows: [6.59375 0x405b 0x3f0c -0.363 -1.914], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x428ebc20]}
  - name: HiF8 by E4M3, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 12], layout: CUBE_M32, pe_mask: 0010, rows: [0.75 0.4375 0.75 -7 0.375 -0.875 -4.5 0.75 0.4375]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -3.5 0.3125 2.75 -5.5
            -1.875 0.375 -1.125 -0.625
            7.5 -1.875 0.875 2.5
            -1.375 0.40625 0.625 -0.875
            -1.125 -7.5 -2 0.8125
            -3.5 0.3125 2.75 -5.5
            -1.875 0.375 -1.125 -0.625
            7.5 -1.875 0.875 2.5
            -1.375 0.40625 0.625 -0.875
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x3f29e895 0xc05a9c6c 0x3f6634e4 0xbf883869]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [0x41e48f45 0xc1544f1b 0x3fcb1a72 0x413f58f3]}
  - name: HiF8 by E3M2, 9 by 9 by 32
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [9, 32]
          repeat: true
          rows: |
            -1.5 1.5 0.5 -1.75 -0.75 -3.5 1.75
            3 2 -2.5 -1.25 -0.75 -0.75 -2.5
            2 0.5 -2 -1.75 0.5 -1.25 -1.75
            -1.25 -0.75 -2.5 1.5 -3 -1.25 2.5
            -3.5 3 -3 -2 3.5 1.5 -3.5
        M#1:
          dtype: E3M2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 9]
          repeat: true
          rows: |
            0.5 -3 -1.25 1.75 -1.25 1.5 3.5
            -2.5 0.75 0.5 -3.5 0.5 3.5 -2
            -1.75 -0.75 2.5 3 1.75 2 -3
            -3.5 1.75 1.25 -1.25 0.5 -1.5 -0.75
            1.5 3 2.5 2 -1.5 0.75 -2.5
        N#1: {dtype: FP32, pe_mask: 1110, rows: [-1.75 -0.75 -2 3 -3.5 -1.5 -1.25 -1.75 -0.75]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [9, 9]
          repeat: true
          rows: |
            3.625 -7 -20.75 -10.125 2.1875 -30 16.0625
            13.875 2.6875 -8.0625 3.8125 -5.5625 0xc1838000 2.75
            18.9375 0.5 0xc18f8000 -4.0625 -6.375 -26.5 12.75
            12.1875 -16.625 0xc1ca8000 -4.0625 6.125 0xc1e78000 17.625
            37.875 2.75 -25.875 -6.625 -15.625 -28.625 20.625
  - name: HiF8 by E2M1X2, 2 by 2 by 8, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [0x3f183865 0x3f67187d]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            0.46875 -1.625 -0.8125 0.8125 0.28125 -0.5 -3 0.46875
            -0.875 -1.375 -7 -5 -1.625 -3.75 2 -0.875
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            2 -6
            -1.5 6
            -6 -6
            2 3
            -2 0.5
            2 -6
            -1.5 6
            -6 -6
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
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
            0x41298386 0xc1b0273c
            0x41f741c3 0x427f5c62
  - name: E4M3 by TF32, 2 by 2 by 4, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [0xbfd3b5cf 0x3ea2bcd5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.25 -0.6875 -2.5 -0.3125
            -2.75 0.75 7.5 -0.4375
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -1.384 4.63 -5.977 1.843
            3.465 -5.8 -3.535 6.1
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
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
            0x40a1050c 0x41b3fb73
            0xc220077e 0xc22afa06
  - name: E4M3 by FP16, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-0.25 0.375 -0.5625]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            3.896 -0.4624
            6.137 3.498
            0.4104 -6.945
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0x3fe120e9 0xbec5f6bc]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR FP16, Zero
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x4036ba34 0x409e5194]}
  - name: E4M3 by HiF8, 32 by 1 by 32, B Shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: CUBE_M32
          valid: [32, 32]
          repeat: true
          rows: |
            3.5 -2.5 -2 3.5 -1.25 -1.75 -1.5
            -1.5 -3 -0.75 -2.5 3 0.75 -2
            -2.5 -2.5 -1.5 1.75 0.5 3 -0.5
            -0.75 -1.75 -1.25 0.5 -0.5 1.25 -3.5
            -1.5 -2 1.75 -0.75 -3.5 -2 -3
        M#1: {dtype: FP32, rows: [0.5]}
        S1:
          dtype: HiF8
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5
            2.5
            1.75
            -2
            1.5
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            0.9375
            -1.75
            5.9375
            7.625
            4.375
  - name: E4M3 by E5M2, 1 by 2 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f70c4d9 0xbff88d57]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -5
            2
            0.625
            -0.9375
            0xab
            1.75
            -5.5
            -5
            2
            0.625
            -0.9375
            0xab
            1.75
            -5.5
            -5
            2
        S2:
          dtype: E5M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.4375 0.5
            -0.5 6
            0.3125 1.75
            -1.5 7
            0.5 -0.375
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [5.38191 0xc26ff06b]}
  - name: E4M3 by E2M3, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0.5 -0.75 1.75 -3]}
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.25 -2 -1.5 2.5 2.5 3.5 0.5 -1.25 -2
            1.25 -0.5 1.25 -2 -1.5 -3.5 1.5 1.25 -0.5
            2 3.5 -3 3.5 -2 1.75 -0.75 2 3.5
            -2.5 -0.75 -3 1.75 1.5 3 0.5 -2.5 -0.75
        N#1: {dtype: FP32, pe_mask: 0100, rows: [3.5 -2.5 2 -1.5 1.75 1.25 0.75 3.5 -2.5]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [12.9375 5.25 4.0625 2.125 -3.875 -0.3125 -2.9375 12.9375 5.25]}
  - name: E4M3 by E1M2X2, 3 by 3 by 37
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 40]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [3, 37]
          repeat: true
          rows: |
            -0.75 1.5 3 2 -1.75 2 1.75
            1.25 -2.5 -1.5 -3.5 -1.75 -0.75 3
            -0.75 -3.5 -2.5 -1.5 3 -2.5 -0.5
        M#1:
          dtype: E1M2X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [37, 3]
          repeat: true
          rows: |
            1.5 1.75 1.75
            -0.75 -1.75 -1.75
            -1.75 -1.25 -1.75
            -1.25 -0.75 -1.5
            -1.75 0.5 -1.75
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-0.5 -3.5 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -33.75 0xc1988000 0xc231c000
            26.25 11.6875 33.5625
            34 13.6875 44.3125
  - name: E5M2 by FP32, 1 by 2 by 2, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [0x3f4aca05 0xc0e2cc75]}
        S1: {dtype: E5M2, rows: [0.25 -3.5], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3f7bf9f1 0x3f112d10
            0x3f1ad030 0xbf2bdd40
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf8a0814 0xc0931240]}
  - name: E5M2 by HF32, 2 by 2 by 32, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [2, 32]
          repeat: true
          rows: |
            0.875 -0.4375 -6 5 1.25 5 -5
            0.875 0.25 -3.5 -4 -2.5 -0.625 -1
        M#1: {dtype: FP32, pe_mask: 0010, rows: [0xc0732d2b 0x3ebd0f04]}
        S1:
          dtype: HF32
          shape: [2, 32]
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.3246 -0.49 2.265 0xc0d70000 0.2738
            -1.155 4.623 -1.696 3.566 -2.503
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0x41c72fd3 0xc1cf4384
            0x424987ed 0xc207afa2
  - name: E5M2 by BF16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [4 -1.25 6]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0xc0bf 0xbfee -0.973
            0xc041 0xbf04 0x405d
            0xc0a3 0xc03b -0.428
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0xbf33f0e3 0x4017a79b 0x400609ec]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0xc24d7bc4 0xc1afa30d 0xc10add85]}
  - name: E5M2 by E4M3, 32 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [-2 -0.5]}
        S1:
          dtype: E5M2
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 0.75 1.75 1.25 1.5
            3 -2.5 -3.5 -1.5 -2.5
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.5 -2
            -1.75 -0.5
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            -10.25 2
            3.5 -0.75
            6.75 -2.25
            2.5 -2.25
            4.625 -2.25
  - name: E5M2 by E3M2, 9 by 2 by 1
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            0.5
            -3
            -1.75
            0.75
            1.25
            0.5
            -3
            -1.75
            0.75
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [-0.5 -1.75]}
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-2.5 -2]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            -2.75 -2.875
            -1 3.25
            -1.625 1.0625
            -2.875 -3.3125
            -3.125 -4.1875
            -2.75 -2.875
            -1 3.25
            -1.625 1.0625
            -2.875 -3.3125
  - name: E5M2 by E2M1X2, 1 by 8 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0x400ab14d 0x3ed850ac 0xc07539bc 0xbf16e82a 0x3ec3232b 0x3ef1e825 0xc05870ea 0x400ab14d]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.875
            5
            -3.5
            3.5
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            6 -2 -1 -1
            1.5 4 -3 -3
            6 -4 -6 -4
            -2 -1.5 1 1.5
            1 1.5 3 4
            6 -1 -1 4
            1 3 -1.5 -3
            6 -2 -1 -1
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0xc0254eb3 0x41ade143 0xc1394e6f 0xc1016e83 0x41441919 0x4191c7a1 0x40e7c78b 0xc0254eb3]}
  - name: E3M2 by TF32, 2 by 2 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            1.5 1.5 1 -2
            -1.5 -0.3125 -0.875 1.25
        M#1: {dtype: FP32, pe_mask: 0010, rows: [0xbfd1dfeb 0x3f00aaf1]}
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            6.76 0.6587 0.5054 -0.4631
            3.205 0x40c78000 -0.9946 -5.887
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x412ec303 0x41cb8658
            0xc150259d 0xc14bdc91
  - name: E3M2 by FP16, 1 by 8 by 3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [3.5 -3 1.25]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            3.744 -1.856 -3.129 2.586 -7.23 -4.582 -1.255 3.744
            -6.91 0.959 3.416 -0.4941 0x4188 0.4158 0xbf10 -6.91
            4.45 0.315 -0.692 3.592 3.92 1.8125 2.754 4.45
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xc059e537 0x40429ea0 0x409e06d3 0x40589170 0xbea2259b 0x405df356 0x408baad6 0xc059e537]}
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [0x420ff7ad 0xc0be13b0 0xc189018b 0x4193412e 0xc1e82996 0xc138d02a 0x410b636b 0x420ff7ad]}
  - name: E3M2 by HiF8, 2 by 2 by 4, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0xc0715501 0xbec352b0]}
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -3.5 4 2 -0.75
            -0.5 1.25 4 6
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -1.125 3.75
            -0.4375 -0.4375
            -0.625 -0.9375
            -6 0xb3
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0x3fd555fe 0xc186fd4b
            0xc2290550 0xc109da96
  - name: E3M2 by E5M2, 3 by 3 by 8
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.25 3.5 -2 -1.5 0.75 0.5 -1.5 1.25
            0.5 3 -0.75 -1.25 3.5 -1.25 -2 0.5
            3.5 0.5 1.5 -2 -2.5 3 -2.5 3.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -1.5 1.75
            3.5 -3.5 -0.5
            -0.75 -0.5 2.5
            0.75 -3 1.75
            -1.25 2 2.5
            -1.25 -1.5 1.75
            3.5 -3.5 -0.5
            -0.75 -0.5 2.5
        N#1: {dtype: FP32, rows: [-1.75 -2.5 1.5]}
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5625 -5.75 0.9375
            -2.4375 6 5.625
            -19 -6.75 16.625
  - name: E3M2 by E2M3, 8 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0010, rows: [1.25 3.5 1.5 -0.5]}
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            1.5 -2.5 0.75 2 -1.25 1.5 -2.5 0.75
            -2 -0.75 1.75 -0.5 -1.75 -2 -0.75 1.75
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            3 -3.5
            -2.5 -0.75
            -1.25 -1.5
            0.5 1.75
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            12.75 1.25 2.625 -3.25
            -3.625 10.3125 5.75 -3.0625
            -2.625 0.3125 -2.0625 2.9375
            9 -1.125 -0.25 -0.375
            3.625 7.9375 5.6875 -4.1875
            12.75 1.25 2.625 -3.25
            -3.625 10.3125 5.75 -3.0625
            -2.625 0.3125 -2.0625 2.9375
  - name: E3M2 by E1M2X2, 8 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75 1.25]}
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -2 2.5 3 -3.5 0.75 -2 2.5 3
            -1.75 -1.75 3.5 1.5 -1.25 -1.75 -1.75 3.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.75 -1.75
            0.5 -1.75
    run: |
      BSTART.TMATMUL.BIAS E3M2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.125 7.8125
            -4.5 -0.0625
            -2.25 -10.125
            1.625 4.75
            -2.9375 2.125
            -1.125 7.8125
            -4.5 -0.0625
            -2.25 -10.125
  - name: E2M3 by FP32, 1 by 8 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0x3f26717b 0xbf26e8f2 0xbf9e1f27 0x40bf04e4 0xc0ce5a1f 0x40d19965 0xbfce5908 0x3f26717b]}
        S1: {dtype: E2M3, rows: [-2.5 -4], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbe80da09 0xc0e67902
            0xbef588db 0x3f6053c6
            0x3eb4f351 0x40b9a1c2
            0xbf492f8f 0xbed0f5de
            0x3f143322 0x3fe22ac9
            0xbf4f2667 0x3eef389d
            0xc0cde97c 0x3fe113ae
            0xbe80da09 0xc0e67902
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x41f0b512 0xc03d533e 0xc1ca9535 0x4119109c 0xc16f6a72 0x40d6873e 0x40ee1dc8 0x41f0b512]}
  - name: E2M3 by HF32, 3 by 2 by 3
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            1.75 -0.5 4.5
            1.625 1.25 -5
            -1.25 1.625 -0.875
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -7.178 0.4202
            0.4731 0.6077
            0.65625 0.2821
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3eb6598f 0x3ec039b0]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0xc117d034 0x4004e336
            0xc15ff5b4 0x3ed085b0
            0x41185e0c 0x3f1741d8
  - name: E2M3 by BF16, 9 by 9 by 3
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.25 0.75 -2
            3 2.5 -1.75
            3.5 -1.5 0.75
            3.5 2 3
            0.5 -1.75 0.5
            -1.25 0.75 -2
            3 2.5 -1.75
            3.5 -1.5 0.75
            3.5 2 3
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            2 -1.5 2.5 1.75 -0.75 -1.75 2.5 2 -1.5
            0.5 -1.25 3 -1.5 3.5 3.5 -0.5 0.5 -1.25
            -3 2 0.75 -0.5 0.75 -1.5 -1.25 -3 2
        N#1: {dtype: FP32, pe_mask: 0001, rows: [1.25 0.5 1.75 1.5 -2 -0.75 -2.5 1.25 0.5]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [9, 9]
          repeat: true
          rows: |
            5.125 -2.5625 -0.625 -0.8125 0.0625 7.0625 -3.5
            13.75 -10.625 15.4375 3.875 3.1875 5.375 5.9375
            5.25 -1.375 6.5625 9.5 -9.3125 -13.25 6.0625
            0.25 -1.25 18.75 3.125 4.625 -4.375 1.5
            -0.125 2.9375 -1.875 4.75 -8.125 -8.5 -1
  - name: E2M3 by E4M3, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1.5 2.5 -3 5 -1.625 -7 -0.75 -1.5 2.5]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            0.28125 0xab
            6 -2.25
            -0.5625 -2.25
            -2.25 2.5
            -6 6
            0.28125 0xab
            6 -2.25
            -0.5625 -2.25
            -2.25 2.5
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0x3f008a91 0x3ece3438]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x40809152 0x419418d1]}
  - name: E2M3 by E3M2, 1 by 1 by 32, B Shared
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 32], layout: CUBE_M16, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [-4 -1.875 6.5 4 -2 1.25 -1.625]}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0xbf59a1cf]}
        S1:
          dtype: E3M2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -7
            -0.5
            3.5
            -0.625
            -7
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc1f4cd0e]}
  - name: E2M3 by E2M1X2, 1 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [3.5 1.5 0.75 0.5 1.75 -1.25 -3 3.5 1.5 0.75 0.5 1.75 -1.25 -3 3.5 1.5]}
        S1: {dtype: E2M3, rows: [-2], initialized: 1111, published: true}
        S2: {dtype: E2M1X2, rows: [-2 -3 1.5 2 -1 -1 -4 -2 -3 1.5 2 -1 -1 -4 -2 -3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [7.5 7.5 -2.25 -3.5 3.75 0.75 5 7.5 7.5 -2.25 -3.5 3.75 0.75 5 7.5 7.5]}
  - name: E2M1X2 by TF32, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [0xc00729eb 0xbf9f9e68]}
        S1: {dtype: E2M1X2, rows: [4 4], initialized: 1111, published: true}
        S2:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -0.7407 7.71
            4.07 0.3713
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x41ce26c3 0x4184281a]}
  - name: E2M1X2 by FP16, 17 by 5 by 19
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 24]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 19]
          repeat: true
          rows: |
            1 2 2 1 -1.5 3 -1.5
            -2 -0.5 1 -0.5 2 2 3
            2 3 3 -1 -1 2 0.5
            -4 2 -4 1.5 0.5 4 2
            1 4 -2 -2 -2 -1 -1
        M#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 5]
          repeat: true
          rows: |
            1.75 3.5 3.5 -0.75 1.75
            1.25 -1.25 2 -3 -0.5
            1.5 1.75 -1.5 2 1.25
            3 1.5 2.5 -2.5 -2
            0.75 0.5 -0.75 -3 3.5
        N#1: {dtype: FP32, pe_mask: 1110, rows: [-0.5 -0.75 2 -3.5 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 5]
          repeat: true
          rows: |
            24.625 35.5 16.875 -2.25 24
            18.125 -3.75 18 -31.25 -10.125
            33.375 28.125 25.75 -28.25 24.5
            14.875 11.75 39.625 -5.125 -37.25
            -9.5 -2.5 12.75 1.5 -11.25
  - name: E2M1X2 by HiF8, 2 by 2 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0xbecc59e1 0xbf008663]}
        S1:
          dtype: E2M1X2
          valid: [128, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 3
            -6 -4
            -6 2
            -4 1
            -0.5 0.5
            2 -4
            2 -2
        S2:
          dtype: HiF8
          shape: [128, 2]
          valid: [128, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 5
            -3.25 6
            0.5625 0.25
            -1.625 1.375
            -2 -6.5
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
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
            0x43b538ea 0xc3893843
            0x42f063a6 0xc2e4810d
  - name: E2M1X2 by E5M2, 2 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f32abfb 0xbff16672]}
        S1: {dtype: E2M1X2, rows: [0.5 1], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.625
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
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
            0xbd554050 0xbfc96672
            0xbf4d5405 0xbfa16672
  - name: E2M1X2 by E2M3, 1 by 8 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-1 -6]}
        M#1: {dtype: FP32, pe_mask: 1000, rows: [0xc05de3e1 0x402c03d0 0x3f6c1e47 0x3fe2f6a1 0xbfeb55a8 0x3e9930fd 0x3fadcc08 0xc05de3e1]}
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -2.75 -6.5 -2.5 -1.625 7 0.75 -1.375 -2.75
            -7.5 4.5 -0.25 -2.75 1.125 -6.5 0.25 -7.5
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [0x423121c2 0xc18e7f86 0x409d83c9 0x419f2f6a 0xc1796ab5 0x421a3262 0x3f9dcc08 0x423121c2]}
  - name: E2M1X2 by E1M2X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -3]}
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          rows: |
            -0.5 -1.5 0.75 1.25 1.75 -0.75 -1.75 -0.5 -1.5
            1.75 1.75 -1.75 1.5 1.75 -1.75 -1.25 1.75 1.75
        N#1: {dtype: FP32, rows: [0.5 3 -1.5 -1.75 -3.5 2.5 -0.75 0.5 3]}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-5.75 -5.25 5.25 -3.75 -5.25 6.25 -0.5 -5.75 -5.25]}
  - name: E1M2X2 by FP32, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [0.75 -1.25 -1.75 0.5 0.75 1.25 1 0.75 -1.25]}
        M#1:
          dtype: FP32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0xc0b0f48d 0xc0f2e77e
            0xc076e15b 0xbfc9b95d
            0x3f50fd5d 0x40c1a63f
            0xbf61c08b 0x3ecfc788
            0x3ed75e1a 0x40b14160
            0xc0b0f48d 0xc0f2e77e
            0xc076e15b 0xbfc9b95d
            0x3f50fd5d 0x40c1a63f
            0xbf61c08b 0x3ecfc788
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0xc0f36861 0x402f430a]}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc18c54a1 0xc164023a]}
  - name: E1M2X2 by HF32, 8 by 1 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [0xc015b6a5]}
        S1: {dtype: E1M2X2, rows: [-1.25 0.5 1 1.5 -0.75 -1.25 0.5 1], initialized: 1111, published: true}
        S2: {dtype: HF32, rows: [0.4012], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0xc035d025
            0xc008dfa5
            0xbff8114a
            0xbfde634a
            0xc028f925
            0xc035d025
            0xc008dfa5
            0xbff8114a
  - name: E1M2X2 by BF16, 16 by 1 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 64]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [16, 64]
          repeat: true
          rows: |
            -1.75 1.25 1.75 -1.75 1.75 -1.75 -1.75
            -1.75 -1.75 -0.5 1.5 -0.75 -1.75 -1.75
            -1.75 1.75 -1.75 -1.25 1.25 -0.75 1.5
            -0.5 1.75 0.75 0.5 1.5 0.5 -1.75
            1.75 -0.75 1.25 1.75 1.75 -1.75 -1.75
        M#1: {dtype: FP32, pe_mask: 1100, rows: [1.5]}
        S1: {dtype: BF16, valid: [1, 64], repeat: true, rows: [1.25 1.75 -2.5 -3.5 0.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            11.125
            24.5
            8.4375
            -7.1875
            -13.125
            11.125
            24.5
            8.4375
            -7.1875
            -13.125
            11.125
            24.5
            8.4375
            -7.1875
            -13.125
            11.125
  - name: E1M2X2 by E4M3, 1 by 3 by 128
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [1.75 -1.5 -1.75 0.5 0.5 0.5 0.75]}
        M#1:
          dtype: E4M3
          shape: [128, 8]
          layout: CUBE_N8
          valid: [128, 3]
          repeat: true
          rows: |
            2.25 2 2
            -0.875 4.5 0.5625
            -3 -1.25 -1.875
            0.75 0xaf -5.5
            3 0.625 -0.3125
        N#1: {dtype: FP32, rows: [0x40b2027b 0x3f52f4d8 0xc07067f4]}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x419e009f 0x4187f7a7 0xc142d9fd]}
  - name: E1M2X2 by E3M2, 2 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [1.25 -1.5 2 -2.5 3 0.5 -1.75 1.25 -1.5 2 -2.5 3 0.5 -1.75 1.25 -1.5]}
        S1: {dtype: E1M2X2, rows: [1.75 -1.75], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [0.5 -3 2 -1.25 3.5 -2.5 1.75 0.5 -3 2 -1.25 3.5 -2.5 1.75 0.5 -3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [2, 16]
          repeat: true
          rows: |
            2.125 -6.75 5.5 -4.6875 9.125 -3.875 1.3125
            0.375 3.75 -1.5 -0.3125 -3.125 4.875 -4.8125
  - name: E1M2X2 by E2M1X2, 1 by 2 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x3ec10c33 0xc0caf5c0]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.75
            -0.25
            0.75
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            6 -1 4 1
            3 -1.5 -6 4
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc119f79e 0xc0eef5c0]}
  - name: S16 by S16, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [12995 3974]}
        M#1: {dtype: S32, pe_mask: 1100, rows: [0x8f709559 0xdd988a58]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -953 -22656
            -28780 2587
    run: |
      BSTART.TMATMUL.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x87e270e6 0xcca8fffa]}
  - name: S16 by S8, 8 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: S32, pe_mask: 0010, rows: [8 -47]}
        S1: {dtype: S16, rows: [-49 -15 -13 37 -59 -49 -15 -13], initialized: 1111, published: true}
        S2: {dtype: S8, rows: [-10 -23], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS S16
      B.DATR S8, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            498 1080
            158 298
            138 252
            -362 -898
            598 1310
            498 1080
            158 298
            138 252
  - name: S16 by S4X2, 9 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            29 34 -7
            56 -10 -55
            15 44 -23
            33 19 -8
            13 -18 48
            29 34 -7
            56 -10 -55
            15 44 -23
            33 19 -8
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -2 2 -6
            -5 4 -3
            3 -4 -5
        N#1: {dtype: S32, pe_mask: 1000, rows: [15 -9 39]}
    run: |
      BSTART.TMATMUL.BIAS S16
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -234 213 -202
            -212 283 8
            -304 289 -68
            -170 165 -176
            223 -247 -225
            -234 213 -202
            -212 283 8
            -304 289 -68
            -170 165 -176
  - name: S8 by S16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [16 51 -47]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1033 11065 -29478
            -4792 12112 -24663
            -24734 22116 -24081
        N#1: {dtype: S32, rows: [0xa8f22999 0x2bed6254 0xee4882e3]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xa8ffeb63 0x2be9a678 0xee3f644d]}
  - name: S8 by S8, 2 by 1 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: S32, pe_mask: 0010, rows: [0xa14f5875]}
        S1:
          dtype: S8
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            11 -88
            -13 64
            45 100
            33 75
            48 89
            127 50
            -34 -91
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            14
            -6
            30
            -124
            -14
            14
            -6
            30
            -124
            -14
            14
            -6
            30
            -124
            -14
            14
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0xa14f779d
            0xa14f4705
  - name: S8 by S4X2, 1 by 8 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-94 105 30 120]}
        M#1: {dtype: S32, pe_mask: 1100, rows: [0xd6455183 0xe98a7202 0x6eb3fe82 0xde87b065 0xb74fdf5a 0x21c955d8 0x65dd0893 0xd6455183]}
        S1:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -1 7 -1 -8
            -2 -5 -3 2
            -1 -2 3 5
            -8 4 1 -1
            7 -5 -8 2
            -7 3 2 2
            2 -2 -2 -6
            -1 7 -1 -8
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S4X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [0xd64550e2 0xe98a7147 0x6eb400c0 0xde87b49f 0xb74fdabb 0x21c95ad1 0x65dd03f9 0xd64550e2]}
  - name: S4X2 by S16, 1 by 2 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [5 4]}
        M#1: {dtype: S32, pe_mask: 1000, rows: [0x11c3253b 0x79277da3]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -5725 4829
            -7411 -22105
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.DATR S16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x11c300de 0x79259380]}
  - name: S4X2 by S8, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 1 2 -3 -1 -4 3 1 1]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -61 -62 15 -57 -41
            -57 71 -109 -56 -126
            -25 -93 -128 -31 -124
            -119 119 -61 -50 -65
            118 -68 -37 87 -60
            -61 -62 15 -57 -41
            -57 71 -109 -56 -126
            -25 -93 -128 -31 -124
            -119 119 -61 -50 -65
        N#1: {dtype: S32, rows: [0x74b9be05 0xf0a02cd4 0x1eadac3c 0x08634168 0x99a26cc3]}
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [0x74b9be05 0xf0a02ce9 0x1eada97a 0x086340e3 0x99a26a90]}
  - name: S4X2 by S4X2, 16 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: S32, pe_mask: 1110, rows: [-35]}
        S1:
          dtype: S4X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -6 3 4 -5
            2 -5 -6 4 3
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            2
            6
    run: |
      BSTART.TMATMUL.BIAS S4X2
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
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -19
            -77
            -65
            -3
            -27
            -19
            -77
            -65
            -3
            -27
            -19
            -77
            -65
            -3
            -27
            -19
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [12039 50231 28051 9403]}
        M#1: {dtype: U32, pe_mask: 1000, rows: [0x09fd3e5f 0x072421e9]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            4719 49841
            48517 10218
            12027 63710
            15004 9146
    run: |
      BSTART.TMATMUL.BIAS U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0xbb274510 0xb9255d5e]}
  - name: U16 by U8, 5 by 2 by 5
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            8 11 12 49 15
            17 51 13 50 36
            39 56 33 4 28
            30 55 48 59 40
            31 46 3 24 21
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            24 7
            52 28
            42 43
            20 19
            12 13
        N#1: {dtype: U32, rows: [6 17]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2434 2023
            5044 3541
            5656 3717
            7262 5472
            4000 2380
  - name: U16 by U4X2, 1 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 1110, rows: [0x8e918335]}
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            63865
            59229
        S2: {dtype: U4X2, rows: [10 13], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x8ea701a8]}
  - name: U8 by U16, 1 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 0010, rows: [0xab1390d3]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            108
            236
        S2: {dtype: U16, rows: [11493 5564], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xab3a8abf]}
  - name: U8 by U8, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [34 29 169 89 13]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            208 187 32
            252 52 16
            86 254 162
            78 27 12
            149 165 217
        N#1: {dtype: U32, pe_mask: 1110, rows: [0x0e998c09 0xa14fc124 0xf04be1ec]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x0e9a1faa 0xa1509950 0xf04c621f]}
  - name: U8 by U4X2, 2 by 2 by 1, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 0010, rows: [0x9b86c199 0xf89bfc56]}
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            55
            200
        S2:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            2
            1
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U4X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x9b86c207 0xf89bfc8d
            0x9b86c329 0xf89bfd1e
  - name: U4X2 by U16, 1 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 1000, rows: [0x4b10fbdf 0x79db0095]}
        S1: {dtype: U4X2, rows: [14], initialized: 1111, published: true}
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            45979
            41822
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.DATR U16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x4b1ace59 0x79e3efb9]}
  - name: U4X2 by U8, 1 by 5 by 19
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 24], layout: CUBE_M32, rows: [13 2 11 3 13 15 9 13 2 11 3 13 15 9 13 2 11 3 13]}
        M#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 5]
          repeat: true
          rows: |
            19 219 131 236 51
            189 217 251 93 232
            246 179 29 137 211
            252 139 217 127 74
            40 236 109 104 157
        N#1: {dtype: U32, rows: [0x2f666d09 0xbc9e2cf7 0x6d2214c9 0x6756a0be 0x457c472f]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 5], layout: CUBE_M32, rows: [0x2f66d20b 0xbc9eb500 0x6d227363 0x6756fec8 0x457cae97]}
  - name: U4X2 by U4X2, 8 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 1100, rows: [54 22]}
        S1: {dtype: U4X2, rows: [5 13 10 14 9 5 13 10], initialized: 1111, published: true}
        S2: {dtype: U4X2, rows: [14 5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            124 47
            236 87
            194 72
            250 92
            180 67
            124 47
            236 87
            194 72
