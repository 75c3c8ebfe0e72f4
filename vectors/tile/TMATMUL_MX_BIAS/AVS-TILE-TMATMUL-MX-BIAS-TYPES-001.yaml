id: AVS-TILE-TMATMUL-MX-BIAS-TYPES-001
summary: "TMATMUL_MX_BIAS: types, right types, type pairs"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3 -3.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 -2.5
            -1.25 -1.75
        N#1: {dtype: FP32, rows: [-0.75 -2.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -0.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.75 1.5
            3 -1.25
        N#1: {dtype: FP32, rows: [1.25 -0.75]}
    run: |
      BSTART.TMATMULMX.BIAS FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -2]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3 1.75
            2.5 -0.75
        N#1: {dtype: FP32, rows: [0.75 -1.5]}
    run: |
      BSTART.TMATMULMX.BIAS TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 0.75]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -0.5
            -1.5 -2
        N#1: {dtype: FP32, rows: [3.5 -1.25]}
    run: |
      BSTART.TMATMULMX.BIAS HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -1.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -2.5
            -0.75 -2
        N#1: {dtype: FP32, rows: [-2 -1.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.0625 -2.875]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 -3]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 2.5
            0.75 -0.5
        N#1: {dtype: FP32, rows: [3.5 -3]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -6.5]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.5]}
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-3 -0.75]}
        U#2: {dtype: FP32, rows: [1.75 -2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 0.75
            1.25 2
    run: |
      BSTART.TMATMULMX.BIAS HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.125]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 1.25]}
        U#2: {dtype: FP32, rows: [0.75 -3]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5
            -1.25 -3
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-13 0xc05e0000]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 4]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -0.75]}
        U#2: {dtype: FP32, rows: [1.25 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 1.75
            3.5 2.5
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -158.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.25]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 1.25]}
        U#2: {dtype: FP32, rows: [-2.5 0.75]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -2.5
            -1.5 2
    run: |
      BSTART.TMATMULMX.BIAS E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 1]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -2.5]}
        U#2: {dtype: FP32, rows: [3.5 -1.5]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 3
            -1.5 -1.25
    run: |
      BSTART.TMATMULMX.BIAS E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 0.5]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 -1]}
        U#2: {dtype: FP32, rows: [-3 1.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 -3
            -2 0.5
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc03e0000 1.65625]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 16]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 -1.75]}
        U#2: {dtype: FP32, rows: [-0.75 -3.5]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.5
            -1.75 1.75
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -5.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  given:
    tiles:
      M#1: {dtype: E8M0, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 4]}
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [2 4]}
        U#2: {dtype: FP32, rows: [3.5 -2.5]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.25 0.125
            1 4
    run: |
      BSTART.TMATMULMX.BIAS E8M0
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 -3.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.75
            -2 -2.5
        N#1: {dtype: FP32, rows: [-3 -2.5]}
    run: |
      BSTART.TMATMULMX.BIAS S64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [6 7]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            37 53
            12 46
        N#1: {dtype: S32, rows: [55 26]}
    run: |
      BSTART.TMATMULMX.BIAS S32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [28 2]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            21 11
            57 58
        N#1: {dtype: S32, rows: [50 39]}
    run: |
      BSTART.TMATMULMX.BIAS S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16 4]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [50 56]}
        U#2: {dtype: S32, rows: [26 3]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            18 29
            8 52
    run: |
      BSTART.TMATMULMX.BIAS S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 3]}
        U#2: {dtype: S32, rows: [29 18]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            6 5
            2 3
    run: |
      BSTART.TMATMULMX.BIAS S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -2
            -1.75 -0.75
        N#1: {dtype: FP32, rows: [1.25 0.75]}
    run: |
      BSTART.TMATMULMX.BIAS U64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [26 37]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            11 39
            26 57
        N#1: {dtype: U32, rows: [24 3]}
    run: |
      BSTART.TMATMULMX.BIAS U32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [32 57]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            53 11
            6 8
        N#1: {dtype: U32, rows: [51 32]}
    run: |
      BSTART.TMATMULMX.BIAS U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [11 37]}
        U#2: {dtype: U32, rows: [55 54]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 15
            37 36
    run: |
      BSTART.TMATMULMX.BIAS U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.5]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 14]}
        U#2: {dtype: U32, rows: [57 15]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 9
            12 6
    run: |
      BSTART.TMATMULMX.BIAS U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 on the left
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.5]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX.BIAS E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 on the left
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMULMX.BIAS E3M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.5]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0.4446 -0.808]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            6.605 1.7
            0.503 1.638
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x40a2a563 0x3f27f5ee]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x40f39d1c 0x3db553d0]}
  - name: FP16 by BF16, 8 by 4 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [1.5 -3.5 2 0.5]}
        S1:
          dtype: FP16
          shape: [32, 8]
          valid: [32, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 3.5 2 -1.75 0.5
            -2.5 -0.75 0.5 2 0.5
            1.75 0.5 1.25 1.75 -1.5
            -1.25 3.5 -2.5 3 1.5
            -0.75 3 1.75 2 1.5
            -2 -3 -0.75 -2.5 -1.5
            -3.5 3.5 -2.5 1.25 -0.75
        S2:
          dtype: BF16
          shape: [4, 32]
          valid: [4, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -0.75 1.25 -1.5 1.5
            -3.5 2.5 1.25 0.5 -0.75
            1.5 -0.75 -2.5 -0.5 -3.5
            1.75 2 -1.75 -1.75 -0.5
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -8.4375 -4.1875 17.0625 -4.75
            13.625 -3.125 0xc21ac000 -0.3125
            1.3125 -7.1875 -1.3125 1.0625
            7.75 -3.8125 0xc1b78000 -1.1875
            -0.875 -5.1875 0.9375 0.0625
            -8.4375 -4.1875 17.0625 -4.75
            13.625 -3.125 0xc21ac000 -0.3125
            1.3125 -7.1875 -1.3125 1.0625
  - name: FP16 by E4M3, 16 by 16 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 16]
          repeat: true
          rows: |
            -2.5 1.75 0.5 -2.5 1.75 -0.75 -3.5
            -1.75 -1.25 -3 -0.5 -1.5 -0.5 -0.75
            1.25 1.75 1.25 -0.5 -2 3 -1.25
            3 1.5 -3.5 -1.5 2 -2.5 -3.5
            -3.5 2 -0.75 -1.5 -0.75 -2.5 2
        M#1: {dtype: FP32, pe_mask: 0010, rows: [-1.25 0.75 2 3 -3.5 2.5 1.5 -1.25 0.75 2 3 -3.5 2.5 1.5 -1.25 0.75]}
        S1:
          dtype: E4M3
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 -0.5 1.5 -1.25 1.25
            2.5 -1.75 3.5 -1.5 -0.75
            -2.5 -3 -2.5 -2.5 -2
            3.5 -3 1.75 -1.5 -0.5
            -3.5 -2 -1.25 -0.75 -0.5
            -2 1.75 1.5 -0.75 0.5
            3 1.75 -3 1.25 -0.75
        S2: {dtype: E8M0, rows: [0.25 16 0.5 1 8 2 4 0.25 16 0.5 1 8 2 4 0.25 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 16]
          repeat: true
          rows: |
            2.46875 -208.25 16 -9.3125 162.5 16.375 -34
            0xbee80000 -220.25 28.1875 -2.8125 257 -12 -1.75
            0xc06a0000 564.75 -10 36.125 -190.5 -7.75 -10.5
            -1.25 -81.25 8 4 27.5 -1.75 21.5
            0xbfdc0000 -688.25 14.3125 0xc21c4000 171 6.875 66.75
  - name: FP16 by E5M2, 5 by 3 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0.5 -1.75 -3]}
        U#1:
          dtype: FP16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1.25 -2 2.5
            -0.5 3.5 1.5
            1.75 0.75 0.5
            3 3 -2
            0.75 2.5 -1.5
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3 -3.5 1.5
            -0.5 1.75 2
            1.25 2.5 -0.75
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5 2 16]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            4.4375 12.5 -127
            1.3125 21.5 79
            -2 -8.875 57
            -6 -22.25 189
            -2.1875 -5.75 113
  - name: FP16 by E2M1X2, 2 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [2 -3.5 1.5 -1.75 0.75 3 2.5 2 -3.5 1.5 -1.75 0.75 3 2.5 2 -3.5]}
        S1: {dtype: FP16, rows: [0.75 -0.5], initialized: 1111, published: true}
        S2: {dtype: E2M1X2, rows: [1 0.5 3 -1 -2 -1.5 -4 1 0.5 3 -1 -2 -1.5 -4 1 0.5], initialized: 1111, published: true}
        S3: {dtype: E8M0, rows: [0.25 0.125 4 1 16 0.5 8 0.25 0.125 4 1 16 0.5 8 0.25 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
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
            2.1875 0xc05d0000 10.5 -2.5 -23.25 2.4375 -21.5
            1.875 0xc0620000 -4.5 -1.25 16.75 3.375 18.5
  - name: FP16 by E1M2X2, 9 by 9 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [-1.5 0.5 1.75 -2.5 3 3.5 -1.25 -1.5 0.5]}
        U#1:
          dtype: FP16
          shape: [16, 12]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [9, 9]
          repeat: true
          rows: |
            3 3 -0.75 2 1.5 0.5 -0.75
            -3 2 -1.5 3.5 -2.5 1.75 1.75
            -0.75 -3.5 0.5 -1.5 1.25 1.75 -2.5
            2 0.75 1.5 0.5 3.5 -2.5 1.25
            0.5 1.75 -2.5 -1.25 -3 2 3.5
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [9, 9]
          repeat: true
          rows: |
            -0.75 1.75 1.5 0.5 1.5 -1.75 1.75
            1.25 0.75 -1.75 -1.75 1.75 -0.5 -0.75
            1.75 -1.75*6
            1.5 1.25 -1.75 -1.75 1.25 0.5 -1.25
            1.75 0.75 -1.5 1.75 -1.75 -1.75 -0.5
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [1 16 0.5 0.25 4 0.125 2 1 16]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [9, 9]
          repeat: true
          rows: |
            12.75 180.5 -5.0625 -5.5625 38.5 0x40058000 -14.25
            0.125 216.5 0xbfbc0000 0xc0ba8000 98.25 0x40ad4000 -6.75
            -15.5 -121.5 0x41368000 3.09375 -65 3.125 23.375
            15.5 -20.5 0xc0e50000 0xc07f0000 -28.75 2.03125 -24.875
            -4.8125 163.5 2.59375 0xc0a48000 92.25 3.75 8.375
  - name: BF16 by FP16, 32 by 1 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            1.25 -3 -1.75 1.5
            1.5 2.5 3.5 0.75
            3 -2.5 -0.5 -2
            2.5 1.25 -3 1.75
            0.5 2 0.75 1.75
        M#1: {dtype: FP32, pe_mask: 1110, rows: [3]}
        S1: {dtype: FP16, rows: [-1.25 -3 2.5 3.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            11.3125
            5
            -1.5
            -5.25
            4.375
  - name: BF16 by BF16, 9 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 -1.5 1.75
            0.75 3.5 -1.75
            -0.75 -3 -2.5
            -2 -0.5 -2.5
            -0.5 1.5 3.5
            -2 -1.5 1.75
            0.75 3.5 -1.75
            -0.75 -3 -2.5
            -2 -0.5 -2.5
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 3.5 -1.75
            -3 -0.75 0.5
            1.5 -1.25 2
        N#1: {dtype: FP32, rows: [1.75 -2 -0.75]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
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
            13.875 0xc1210000 5.5
            -13.25 0.1875 -3.8125
            8.875 0.75 -5.9375
            4.5 -5.5 -2.5
            3.75 -9.25 7.875
            13.875 0xc1210000 5.5
            -13.25 0.1875 -3.8125
            8.875 0.75 -5.9375
            4.5 -5.5 -2.5
  - name: BF16 by E4M3, 1 by 16 by 32, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-0.75 1.5 -2 -3.5 -0.5 3 -1.75]}
        M#1: {dtype: FP32, rows: [-1.75 0.5 -2.5 -0.75 -1.5 3.5 2 -1.75 0.5 -2.5 -0.75 -1.5 3.5 2 -1.75 0.5]}
        S1:
          dtype: E4M3
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 -1.25 3 0.75 1.75
            2.5 -0.75 -1.5 0.75 -2
            2 -0.5 -3.5 2.5 -1.75
            3.5 1.5 -0.5 -0.5 2
            -1.75 -2 -3.5 0.5 2.5
            -3 0.75 -3 1.5 -2.5
            -1.25 3.5 -1.75 -1.25 1.5
        S2: {dtype: E8M0, rows: [0.125 8 4 0.5 1 16 2 0.125 8 4 0.5 1 16 2 0.125 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0xc03d8000 -19.5 -31.75 -10.375 16.625 237.5 7 0xc03d8000 -19.5 -31.75 -10.375 16.625 237.5 7 0xc03d8000 -19.5]}
  - name: BF16 by E5M2, 1 by 2 by 8, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0x3f734dc9 0x40c5178c]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0x4051
            0xc071
            -0.746
            -0.66
            -0.443
            0.463
            0x3f16
            0x4051
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1 -0.875
            -3 -3
            3.5 -0.4375
            0.75 -1.25
            -0.375 3
            -1 -0.875
            -3 -3
            3.5 -0.4375
        S3: {dtype: E8M0, rows: [1 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x417401dd 0x41c6b1e3]}
  - name: BF16 by E2M1X2, 32 by 4 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [1.75 1.25 -2.5 0.75]}
        S1:
          dtype: BF16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -0.75 -0.5 -1.25 1.75
            2 0.5 1.25 -1.75 -2.5
            3.5 -3.5 0.5 2.5 2
            -1.25 2 -1.5 -0.5 -1.75
            -1.75 0.75 1.5 3 -0.75
            -2.5 -1.25 -3 3.5 0.75
            1.5 3 -3.5 1.5 3
        S2:
          dtype: E2M1X2
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 2 -3 2 1.5
            1 2 -4 -0.5 1
            -2 -4 -1 -2 -0.5
            3 2 -1.5 -1 -0.5
        S3: {dtype: E8M0, rows: [16 8 0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            67.75 -43.75 0xc12f0000 -3.625
            477.75 199.25 -13.375 15.25
            157.75 82.25 7.625 -4.5
            -60.25 -69.75 0xc12b0000 -2.25
            -134.25 -131.75 -2 -12
  - name: BF16 by E1M2X2, 2 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0.75 1.5 1.75 -0.5 2.5 3 2 0.75 1.5 1.75 -0.5 2.5 3 2 0.75 1.5]}
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -1.25 -0.75
            -3 -1.75
        S2:
          dtype: E1M2X2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -1.5
            0.75 1.75
            -1.75 -1.75
            1.75 1.25
            -1.75 1.75
            1.5 1.75
            -1.75 -0.5
        S3: {dtype: E8M0, rows: [16 0.5 4 1 8 0.125 0.25 16 0.5 4 1 8 0.125 0.25 16 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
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
            57.75 0xbfcc0000 31.5 -6.4375 -22 0x40070000 0x403b0000
            33.75 -0.3125 19.25 -4 -11.5 0x401e8000 0x40230000
  - name: E4M3 by FP16, 16 by 1 by 64, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [1.25]}
        S1:
          dtype: E4M3
          shape: [16, 64]
          valid: [16, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 0.5 -1.75 0.75 -1.25 -2 1.25
            0.5 -2 -1.25 -1.5 -0.75 2.5 1.75
            -2.5 1.5 2.5 0.75 -1.75 3 2
            1.5 3 -3.5 -1.25 -2.5 0.5 -0.75
            -0.5 3 1.5 -2 3.5 -1.75 3.5
        S2:
          dtype: E8M0
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            8 2
            4 0.25
            0.5 1
            16 0.125
            8 2
        S3: {dtype: FP16, valid: [1, 64], repeat: true, rows: [-2.5 3.5 1.5 -3 1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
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
            -58.75
            0x41a76000
            16.625
            0x42325000
            -30.125
            -58.75
            0x41a76000
            16.625
            0x42325000
            -30.125
            -58.75
            0x41a76000
            16.625
            0x42325000
            -30.125
            -58.75
  - name: E4M3 by BF16, 32 by 1 by 1, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0.5]}
        S1:
          dtype: E4M3
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5
            -3
            -0.5
            -0.75
            1.25
        S2:
          dtype: E8M0
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25
            4
            1
            2
            8
        S3: {dtype: BF16, rows: [1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            0xbf840000
            -20.5
            -0.375
            -2.125
            18
  - name: E4M3 by E4M3, 1 by 2 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [0xbeed4663 0xc0c8571e]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -4
            -2.75
            -2.75
            0xa9
            -0.9375
            -0.5
            -5.5
            -4
            -2.75
            -2.75
            0xa9
            -0.9375
            -0.5
            -5.5
            -4
            -2.75
        S2: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
        S3:
          dtype: E4M3
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -6 -1
            1.625 0.5625
            1.375 0.875
            5.5 -1.625
            -2.25 2.75
        S4: {dtype: E8M0, rows: [1 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc2964d46 0xc1e635c8]}
  - name: E4M3 by E5M2, 2 by 16 by 64, B Shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 64]
          layout: CUBE_M16
          valid: [2, 64]
          repeat: true
          rows: |
            -1.5 1.25 -2.5 -0.75 0.5 1.5 1.75
            -2.5 3 -3 -1.25 -0.5 -0.75 -1.75
        M#1:
          dtype: E8M0
          rows: |
            0.5 4
            1 16
        N#1: {dtype: FP32, rows: [0.75 1.25 3.5 -1.5 -2.5 0.5 1.75 0.75 1.25 3.5 -1.5 -2.5 0.5 1.75 0.75 1.25]}
        S1:
          dtype: E5M2
          shape: [64, 16]
          valid: [64, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -3.5 -0.5 1.75 -1.5 3.5 0.75
            -3.5 0.75 2 1.25 1.25 0.75 2.5
            -2 -3 -2.5 1.25 -3 -1.5 2
            1.5 -0.5 1.75 -1.25 -2 2.5 3
            -3 1.75 0.5 2.5 -3.5 -1.5 -0.5
        S2:
          dtype: E8M0
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25 16 1 8 0.5 0.125 2
            4 0.25 16 1 8 0.5 0.125
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            0xc2ac0c00 -25.75 0xbfbc0000 5.75 0xc1a32000 0x41c64800 2.21875
            0x456aa3c0 568.5 -2292 -871 0x460599e0 0xc29bb400 -189
  - name: E4M3 by E2M1X2, 9 by 3 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [0.25 4 2]}
        U#1:
          dtype: E4M3
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [9, 9]
          repeat: true
          rows: |
            1.75 -1.25 -3.5 2.5 1.75 -3 -0.75
            0.5 1.25 -2 -0.5 1.25 -1.75 3.5
            3 2.5 1.5 -0.75 -3 -1.5 -2.5
            1.5 2 -3 -0.75 0.5 -1.25 2.5
            -2 -1.5 -3.5 0.75 -3.5 -0.5 1.75
        U#2: {dtype: FP32, pe_mask: 0010, rows: [-3.5 3 -2]}
        M#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.5
            16
            0.125
            0.25
            8
            0.5
            16
            0.125
            0.25
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.5 -3 2
            -3 -2 -1.5
            -2 -2 -4
            1 -2 -1.5
            -2 1 -1
            -0.5 -3 2
            -3 -2 -1.5
            -2 -2 -4
            1 -2 -1.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0xc0210000 24 1.875
            -53 -189 -194
            -3.5625 -7 0xc0b50000
            0xc084c000 -5.75 -3.3125
            32 515 338
            0xc0210000 24 1.875
            -53 -189 -194
            -3.5625 -7 0xc0b50000
            0xc084c000 -5.75 -3.3125
  - name: E4M3 by E1M2X2, 1 by 5 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16 1 0.5 0.125 4]}
        U#1: {dtype: E4M3, shape: [32, 20], layout: CUBE_M32, rows: [4.5 0.25 1.25 0xad 0.40625 -1.375 -1.75 4.5 0.25 1.25 0xad 0.40625 -1.375 -1.75 4.5 0.25 1.25 0xad 0.40625]}
        U#2: {dtype: FP32, rows: [0xbf96ad15 0xc092cef1 0x3fa575b2 0x3e92b9db 0x3f9b44c2]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 5]
          repeat: true
          rows: |
            1 -0.75 -1.75 -1.75 1.5
            -0.25 0.5 -1.5 -0.25 1.75
            -1.5 -1 -1.5 -0.75 0.75
            1.5 -0.75 0.5 0.75 0.25
            -0.5 -1.75 -1 1.75 -0.25
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc20a5569 0xc1087778 0xbf7e549c 0x3ea9b9db 0x40e01130]}
  - name: E5M2 by FP16, 1 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [0x3fe93b07]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -0.875
            -0.5
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3: {dtype: FP16, rows: [-5.63 0xc270], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x4028e484]}
  - name: E5M2 by BF16, 5 by 5 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-0.75 0.5 -2 -3.5 3]}
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            2 -0.75 0.5
            2 -3.5 -0.75
            -3.5 1.5 2.5
            1.25 2.5 3
            1.25 1.5 -0.5
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.125
            8
            0.5
            1
            2
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.5 -2.5 -3.5 0.75 -1.75
            -2 1.25 -1.25 -3.5 3
            -3 -0.5 -1.5 -0.75 -1.5
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -0.625 0xbe8c0000 0xc0368000 0xc0420000 2.1875
            81.25 -71.5 -14 111 -100
            -6.875 5.1875 1.3125 -8.375 6.4375
            -14.125 -1 -14 0xc1590000 3.8125
            -2.5 -1.5 -13 -11.375 9.125
  - name: E5M2 by E4M3, 2 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            0.75 0.25 1.25 -0.3125
            -1.5 1.5 -2.5 -0.875
        M#1:
          dtype: E8M0
          pe_mask: 0100
          rows: |
            0.5
            8
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f26bda5 0xbf00332b 0x3f14d78e 0xbf960045]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.625 -1.375 1.125 7.5
            6.5 -0.25 1.5 5
            6 1.375 -6.5 -0.6875
            0xad 0xab 7.5 -4.5
        S2: {dtype: E8M0, rows: [0.125 4 0.25 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            0.60055 0x411bfccd 0x3e4ade38 0x42218ffe
            0xc13b9426 0xc412200d 0x41a346bc 0xc46bcb00
  - name: E5M2 by E5M2, 1 by 1 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0xbfaf1825]}
        S1:
          dtype: E5M2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.375
            0.625
            -0.25
            5
            2
            1.5
            0.875
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -6
            2.5
            -3
            -0.5
            -3
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOS S4, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc1c2b182]}
  - name: E5M2 by E2M1X2, 17 by 5 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [2 0.5 4 0.125 0.25]}
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 2]
          repeat: true
          rows: |
            -2.5 1.5
            0.75 -3.5
            -3.5 3
            2 1.5
            -1.75 -0.75
        U#2: {dtype: FP32, pe_mask: 1110, rows: [0.75 1.75 -3.5 0.5 3]}
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            8
            0.25
            0.125
            2
            0.5
            8
            0.25
            0.125
            2
            0.5
            8
            0.25
            0.125
            2
            0.5
            8
            0.25
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.5 2 1 2 3
            -1 2 -1 1 -0.5
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 5]
          repeat: true
          rows: |
            -83.25 -6.25 -131.5 -3 -13.5
            3.0625 1.0625 0.75 0.4375 3.25
            -1.3125 1.6875 -6.75 0.4375 2.625
            6.75 8.75 0.5 1.875 5.625
            -1.125 0.5 -5.5 0x3e700000 0x40190000
  - name: E5M2 by E1M2X2, 2 by 2 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0x3ec5f705 0x3e90dc64]}
        S1:
          dtype: E5M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.875 3.5
            3 1.25
            1.25 1.25
            1.25 6
            0.75 -3.5
            -4 -1.75
            6 0.625
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5
            16
        S3:
          dtype: E1M2X2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 0.75
            -1.25 -1.75
            1 -1.5
            -1.75 1.25
            -0.25 -0.75
        S4: {dtype: E8M0, rows: [2 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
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
            0xc2055412 0x3e8cdc64
            0xc3d8ce82 0x41e24372
  - name: E2M1X2 by FP16, 1 by 8 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-6 -4]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [4]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xbfa85b1d 0x4061c211 0xc0664c14 0xc08207b6 0xc0636699 0xbfd6288e 0xbeac5e92 0xbfa85b1d]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -0.3098 6.117
            3.697 -5.62
            2.256 -6.965
            -0.7764 -0.4346
            -0.988 1.8955
            -3.502 3.18
            -3.77 -0.4045
            -0.3098 6.117
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [0xc2b7826c 0x40976108 0x4256cb3f 0x41ac2e12 0xc122c9a6 0x41fbfd77 0x42c135a1 0xc2b7826c]}
  - name: E2M1X2 by BF16, 3 by 1 by 19
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xbffeb3c7]}
        U#1:
          dtype: E2M1X2
          shape: [16, 32]
          layout: CUBE_M16
          valid: [3, 19]
          repeat: true
          rows: |
            -1 -6 4 4 -1 -2 -0.5
            1 6 3 2 -4 -0.5 3
            0.5 -1 6 4 0.5 -0.5 4
        M#1:
          dtype: E8M0
          rows: |
            2
            4
            0.5
        N#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          rows: |
            0xc04d
            -0.287
            0.34375
            7.46875
            -1.93
            0xc04d
            -0.287
            0.34375
            7.46875
            -1.93
            0xc04d
            -0.287
            0.34375
            7.46875
            -1.93
            0xc04d
            -0.287
            0.34375
            7.46875
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xc1c4173c
            0x42c13531
            0x416d0787
  - name: E2M1X2 by E4M3, 2 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0x407c44b3 0x3f6166e2]}
        S1:
          dtype: E2M1X2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4 0.5
            -6 -1
            4 -2
            1 1.5
            6 -3
            6 -6
            3 4
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2
            16
        S3:
          dtype: E4M3
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.375 -7.5 1 6.5 7.5
            0.5 2.75 1.75 0.875 -0.375
        S4: {dtype: E8M0, rows: [0.25 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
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
            0x4229044b 0x4362e167
            0xc184776a 0xc41fc7a6
  - name: E2M1X2 by E5M2, 1 by 1 by 128, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0xc0027c39]}
        S1: {dtype: E2M1X2, valid: [1, 128], repeat: true, rows: [3 -2 -1.5 -1.5 -6 4 2], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [1 0.25 16 0.125], initialized: 1111, published: true}
        S3: {dtype: E5M2, valid: [1, 128], repeat: true, rows: [1 -0.5 2.5 1.25 -1.75], initialized: 1111, published: true}
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            0.5
            16
            2
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOS S4, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xc53ba71f]}
  - name: E2M1X2 by E2M1X2, 9 by 3 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 2 0.25]}
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            4 3
            -4 1
            -2 -1
            -2 -2
            -2 0.5
            4 3
            -4 1
            -2 -1
            -2 -2
        U#2: {dtype: FP32, rows: [-1.75 2 0.75]}
        M#1:
          dtype: E8M0
          rows: |
            0.125
            1
            0.25
            16
            8
            0.125
            1
            0.25
            16
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -2 1 -0.5
            -1.5 -2 3
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            -3.3125 1.5 0.96875
            4.75 -10 2
            -0.375 2 0.625
            110.25 66 -19.25
            24.25 -46 5.75
            -3.3125 1.5 0.96875
            4.75 -10 2
            -0.375 2 0.625
            110.25 66 -19.25
  - name: E2M1X2 by E1M2X2, 1 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [0.5 -1.5 -0.75 3 1.25 2 -3.5 0.5 -1.5 -0.75 3 1.25 2 -3.5 0.5 -1.5]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -4
            2
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
        S3:
          dtype: E1M2X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.5 1.75 -1.75 -1.25 -1.25 1.5
            -1.75 0.75 1.75 -1.75 1.75 1.75 0.75
        S4: {dtype: E8M0, rows: [1 8 4 16 0.5 2 0.125 1 8 4 16 0.5 2 0.125 1 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-87.5 -65.5 -224.75 899 69.25 274 -12.5 -87.5 -65.5 -224.75 899 69.25 274 -12.5 -87.5 -65.5]}
  - name: E1M2X2 by FP16, 1 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0xbf02d6dd 0xbf1b86c0]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.5
            1.25
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.52 0.5195
            0.9365 -0.6045
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xbe88d5ba 0xbf1ac4c0]}
  - name: E1M2X2 by BF16, 2 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            1 1
            -1 -1.25
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            4
            0.25
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xc06a619f]}
        S1: {dtype: BF16, rows: [0x404d 0x3fd6], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0x417d6798
            0xc09f88d0
  - name: E1M2X2 by E4M3, 5 by 9 by 64
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            4 2 16 0.5 8 1 0.25 4 2
            0.125 4 2 16 0.5 8 1 0.125 4
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: CUBE_M16
          valid: [5, 64]
          repeat: true
          rows: |
            1.75 -1.5 0.75 1.75 0.75 -1.75 1.75
            -1.75 1.75 1.25 1.75 0.75 1.5 1.75
            -1.5 1.75 1.25 -1.75 -1.25 0.5 1.25
            -0.5 1.75 1.75 -1.75 1.75 1.75 1.5
            1.75 -1.75 0.75 1.75 1.75 0.5 -0.5
        U#2: {dtype: FP32, rows: [-0.5 -3 0.75 -1.5 3.5 -2.5 1.75 -0.5 -3]}
        M#1:
          dtype: E8M0
          rows: |
            1 16
            8 4
            0.125 0.5
            2 0.25
            1 16
        N#1:
          dtype: E4M3
          shape: [64, 16]
          layout: CUBE_N8
          valid: [64, 9]
          repeat: true
          rows: |
            3.5 -1.5 0.5 -1.5 0.75 -2 -2.5
            -2 0.5 -0.5 -0.75 3 -3 -3
            1.75 1.25 1.25 -2.5 3.5 -1.75 1.25
            0.75 -3 3.5 -1.25 -2 0.75 -1.75
            1.5 2.5 -2 3.5 1.75 1.5 -0.5
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            110.75 174.125 521.75 0xc38c8c00 296.5 -882.25 0xc3855c00 110.75 174.125
            1087 -126 2304.75 -1389 3047 -1118 0xc3652000 1087 -126
            0xbed40000 0xc0cd0000 9.4375 0xc24de000 9.1875 0xc1e99000 0x3eb70000 0xbed40000 0xc0cd0000
            0x435e3100 0xc1670000 0x43c31c00 0xc2c32000 0x441c4500 -124.75 0xc1df4000 0x435e3100 0xc1670000
            136 224 386.75 0xc404dc00 423.5 0xc49e4600 0xc3adc600 136 224
  - name: E1M2X2 by E5M2, 17 by 3 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.25 8]}
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          valid: [17, 3]
          repeat: true
          rows: |
            1.75 -1.75 1.75
            1.75 0.5 -0.5
            1.75 -1.75 -1.5
            1.75 -1.75 -1.25
            -1.25 1.75 1.75
        U#2: {dtype: FP32, rows: [-1.75 3 2]}
        M#1:
          dtype: E8M0
          rows: |
            2
            0.5
            16
            8
            4
            2
            0.5
            16
            8
            4
            2
            0.5
            16
            8
            4
            2
            0.5
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 -3.5 -1.25
            0.5 -0.75 -3
            2.5 1.75 -1.5
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          valid: [17, 3]
          repeat: true
          rows: |
            12.25 2.125 9
            -0.5 0x40050000 -9.75
            -19.75 -26.75 682
            -5.75 -11 318
            9.25 9.125 -200
  - name: E1M2X2 by E2M1X2, 16 by 1 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [1.75]}
        S1:
          dtype: E1M2X2
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -1.75 -0.5 -1.75 1.75
            -1.25 -1.25 -1.75 0.75 1.75
            -1.75 1.75 -1.5 -1.75 -1.75
            0.5 -0.5 0.75 -1.5 -1.75
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8
            2
            4
            1
            16
            8
            2
            4
            1
            16
            8
            2
            4
            1
            16
            8
        S3: {dtype: E2M1X2, rows: [-0.5 3 -1.5 -2], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOS S4, mask=0100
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
            -382.25
            -142.25
            -270.25
            141.75
            2689.75
            -382.25
            -142.25
            -270.25
            141.75
            2689.75
            -382.25
            -142.25
            -270.25
            141.75
            2689.75
            -382.25
  - name: E1M2X2 by E1M2X2, 1 by 1 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            16
            0.125
        U#1: {dtype: E1M2X2, shape: [16, 48], layout: CUBE_M16, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [0.25 -1.5 -0.5 -0.75 -1.5 1.25 -0.5]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [0xc0fdd86f]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [2 0.125]}
        N#1:
          dtype: E1M2X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [37, 1]
          repeat: true
          rows: |
            -1.5
            0.5
            0.25
            -1.25
            -1.75
    run: |
      BSTART.TMATMULMX.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x43d0043e]}
