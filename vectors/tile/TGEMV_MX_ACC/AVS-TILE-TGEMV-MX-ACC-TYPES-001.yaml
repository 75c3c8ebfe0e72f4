id: AVS-TILE-TGEMV-MX-ACC-TYPES-001
summary: "TGEMV_MX_ACC: types, right types, type pairs"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    N#1: {dtype: E8M0, rows: [0.25]}
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 1.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.5
            0.75 1.5
    run: |
      BSTART.TGEMVMX.ACC FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -2.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -2.5]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -1.5
            1.25 -3
    run: |
      BSTART.TGEMVMX.ACC FP32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 2]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 3]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.25 0.5
            2 3
    run: |
      BSTART.TGEMVMX.ACC TF32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 1.5]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [2 3.5]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.5
            -2 -3
    run: |
      BSTART.TGEMVMX.ACC HF32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 -1.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -3
            1.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.0625 0.625]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 -2]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -2
            -0.5 -3
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.625 15.5]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 3
            2 0.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 3.5]}
        U#2: {dtype: E8M0, rows: [4 0.125]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [3.5 -1.5]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TGEMVMX.ACC HiF8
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
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 3.5
            -2.5 -3
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 1.75]}
        U#2: {dtype: E8M0, rows: [1 0.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 2]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-14.25 -5.625]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 1.25
            3.5 1.75
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -2]}
        U#2: {dtype: E8M0, rows: [8 4]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3 0.5]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [12 -4.875]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 -3.5
            -0.75 -2
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 1.25]}
        U#2: {dtype: E8M0, rows: [8 0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5 -1.25]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.ACC E3M2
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
        T#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 1.25
            -1.75 3.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 1.5]}
        U#2: {dtype: E8M0, rows: [4 8]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 1.5]}
    run: |
      BSTART.TGEMVMX.ACC E2M3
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
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 2
            1.5 2
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 1.25]}
        U#2: {dtype: E8M0, rows: [16 8]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -1.5]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 3.25]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.75
            1.5 0.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 -1.75]}
        U#2: {dtype: E8M0, rows: [4 8]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5 1.75]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [12.75 -1.75]}
- rule: The operation takes just its own types
  breaks: type-accepted
  given:
    tiles:
      N#1: {dtype: E8M0, rows: [0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.25 8
            16 2
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -2.5]}
        U#2: {dtype: E8M0, rows: [16 0.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4 2]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E8M0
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 1.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -3]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -3.5
            -2.5 -0.5
    run: |
      BSTART.TGEMVMX.ACC S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [14 36]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [13 14]}
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            23 22
            57 39
    run: |
      BSTART.TGEMVMX.ACC S32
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [33 43]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [5 20]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            57 2
            17 51
    run: |
      BSTART.TGEMVMX.ACC S16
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
        T#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            54 51
            22 6
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [48 10]}
        U#2: {dtype: E8M0, rows: [2 0.125]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [9 6]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC S8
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
        T#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 4
            6 5
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [19 44]}
        U#2: {dtype: E8M0, rows: [4 16]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 4]}
    run: |
      BSTART.TGEMVMX.ACC S4X2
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 1.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.5 1.75
            0.75 -1.5
    run: |
      BSTART.TGEMVMX.ACC U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [32 27]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [4 25]}
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            22 51
            15 43
    run: |
      BSTART.TGEMVMX.ACC U32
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [26 58]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [40 43]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            28 54
            8 21
    run: |
      BSTART.TGEMVMX.ACC U16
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
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            41 19
            32 8
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [20 28]}
        U#2: {dtype: E8M0, rows: [2 16]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [22 6]}
    run: |
      BSTART.TGEMVMX.ACC U8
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
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            14 5
            10 8
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [50 30]}
        U#2: {dtype: E8M0, rows: [0.125 1]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [9 5]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC U4X2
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
  - name: U4X2 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3]}
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [45]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [9]}
    run: |
      BSTART.TGEMVMX.ACC U4X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5]}
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [37]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
    run: |
      BSTART.TGEMVMX.ACC U8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  given:
    tiles:
      N#1: {dtype: E8M0, pe_mask: 0100, rows: [4]}
  cases:
  - name: FP16 by FP16, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x40b2aa45 0x40decb24 0xbf47421e 0xbf749048]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0.2551 -0.261]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -0.3171 -3.873 -2.652 -2.605
            0x3f50 -1.174 4.914 0xc41c
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x40a0ceeb 0x40c8fa1e 0xc02f33dc 0xbf0c2cf8]}
  - name: FP16 by BF16, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0f1b859 0xc05feb34 0x40682ca0]}
        M#1: {dtype: FP16, shape: [32, 6], layout: CUBE_M32, pe_mask: 1110, rows: [-0.4573 0xc4bc 5.48 -0.27 3.875]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.82 -7.6875 0x3f3e
            0xc052 0xc09d 1.3125
            -0.527 -0.42 0x3ecc
            -0.387 0.404 0.715
            6.375 0x3fa6 0.355
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x41e88724 0x41cee02a 0x3ee29180]}
  - name: FP16 by E4M3, 1 by 5 by 16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 2 16 0.25 1]}
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc0e3b395 0x40ddb52c 0x3f37a9df 0xbf679f94 0xc0f036d4]}
        M#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, rows: [3.936 -1.3125 0.8716 1.378 0.705 -3.092 -0.2998 3.936 -1.3125 0.8716 1.378 0.705 -3.092 -0.2998 3.936 -1.3125]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 5]
          repeat: true
          rows: |
            6.5 -1.5 -7.5 -5 -2.75
            0xab -2.75 -1.125 0.4375 -0.375
            -3.75 -7.5 -6.5 5 -0.5
            -1.75 2.75 2 4.5 4
            -4 -0.875 0xad 5 -0.4375
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc11d8cce 0xc1dbcc74 0xc39ce394 0x40d42b2e 0xc15df9ca]}
  - name: FP16 by E5M2, 1 by 9 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 4 0.125 0.25 1 16 8 0.5 4]}
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [1.25 -1.5 2 2.5 0.75 -0.5 3 1.25 -1.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3 3.5 0.5]}
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            -1.75 -2 0.75 2 -0.5 1.5 1.25 -1.75 -2
            -1.5 3.5 -0.75 -3.5 -1.75 -0.5 2.5 -1.5 3.5
            -1.25 3 1.25 1.75 0.5 -2.5 3.5 -1.25 3
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-4.3125 29.5 2.03125 1.15625 -6.625 23.5 117 -4.3125 29.5]}
  - name: FP16 by E2M1X2, 1 by 2 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [8 2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xbee48541 0x3f2fbfdd]}
        M#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0100, rows: [1.937 0x451c -0.9473 0xc738 -0.386 0.3271 0.344 1.937 0x451c -0.9473 0xc738 -0.386 0.3271 0.344 1.937 0x451c -0.9473 0xc738 -0.386]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -4 1.5
            1.5 -6
            6 4
            -1.5 -4
            6 6
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc3387b44 0xc28e1f00]}
  - name: FP16 by E1M2X2, 1 by 2 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [2 1]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3ea5df57 0xc0178e31]}
        M#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1110, rows: [-7.285 3.932 2.012 0.2808 2.32 5.066 7.71 -7.285 3.932]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1 0.5
            0.75 -0.5
            -1.25 1.75
            1.5 1.5
            -0.75 0.75
            -1 0.5
            0.75 -0.5
            -1.25 1.75
            1.5 1.5
    run: |
      BSTART.TGEMVMX.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x4232433f 0xc1277e8c]}
  - name: BF16 by FP16, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [0.75 2 1.75 0.5 -1.25 -3.5 -3 0.75 2 1.75 0.5 -1.25 -3.5 -3 0.75 2]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0.5 1.5]}
        N#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [2, 16]
          repeat: true
          rows: |
            1.75 -3.5 -2.5 0.5 -0.5 -2 3.5
            -1.25 0.75 -1.25 3 -2 -0.75 -3
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-0.25 1.375 -1.375 5.25 -4.5 -5.625 -5.75 -0.25 1.375 -1.375 5.25 -4.5 -5.625 -5.75 -0.25 1.375]}
  - name: BF16 by BF16, 1 by 4 by 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0xc0708ddf 0x40964e2a 0xbf73f009 0x3fd8feed]}
        M#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [7.78125 -1.125 4.75]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.12 0x3ee8 3.84375 0.40625
            0xbfc4 0.285 0x3f12 0.291
            0xbf52 0xc01d 0x3edc 0xc0ff
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0xc16a0278 0xc07003ac 0x41f2d880 0xc2054a49]}
  - name: BF16 by E4M3, 1 by 3 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [4 0.25 0.125]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0x3f997291 0x408bdaed 0xbf27426b]}
        M#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 0010, rows: [-0.412 -0.475 1.836 0xc0b9 0.527 -0.377 -0.652 -0.412 -0.475]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.8125 2.5 3.25
            3.25 0.875 0xa9
            4.5 -1.625 4.5
            4.5 1.5 -1.125
            -1.875 -5.5 -2.75
            0.8125 2.5 3.25
            3.25 0.875 0xa9
            4.5 -1.625 4.5
            4.5 1.5 -1.125
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc2d5e536 0xbc991300 0x3f10a814]}
  - name: BF16 by E5M2, 1 by 1 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5]}
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xbe951167]}
        M#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xc09d -1.21]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -5
            0.4375
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0x413b5a75]}
  - name: BF16 by E2M1X2, 1 by 3 by 32
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.25 16]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc06307cd 0xc00dd85d 0x3f7a4abb]}
        M#1: {dtype: BF16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [0x4003 0.457 6.8125 0.77 0.73 0xbf5e -0.37]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [32, 3]
          repeat: true
          rows: |
            -3 -0.5 1.5
            -2 -2 -6
            -0.5 3 4
            -6 -6 1
            -0.5 -0.5 0.5
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc1945cba 0xc193d98c 0x42f8ac90]}
  - name: BF16 by E1M2X2, 1 by 4 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.125 8 0.25]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f5f215f 0xbf318ca7 0xc0a15dc9 0x3f459b3c]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.44 0xbea8 2.40625 -6.1875]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 1.5 0.25 -1.25
            -0.75 0.5 0.25 -0.25
            1.5 -0.5 -1.5 0.75
            -0.75 0.25 -0.75 0.75
    run: |
      BSTART.TGEMVMX.ACC BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [4.79006 0xbf91f254 0x3fd608e0 0x3e620cf0]}
  - name: E4M3 by FP16, 1 by 3 by 37
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [37, 3]
          repeat: true
          rows: |
            -6.855 -1.247 1.273
            0.2786 0xc7c4 -4.746
            0.793 0.9194 7.15625
            -3.756 2.902 -1.185
            0.4321 -0.2998 1.951
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbedfb145 0xc057cfb5 0x4048e24f]}
        M#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [0.5 1.25 -0.6875 1.125 -1.5 2.5 5]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125 8]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc2c96114 0xc264a59a 0xc28366de]}
  - name: E4M3 by BF16, 1 by 2 by 4
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.746 0x3fd6
            -1.664 -0.98
            -0.426 -0.566
            0.428 -0.34
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0b134eb 0x4067cf2e]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [1.5 -4.5 -1.375 0.3125]}
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xbf5fdb58 0x40ed6297]}
  - name: E4M3 by E4M3, 1 by 1 by 32
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            1.25
            0.875
            0.5
            0.40625
            0.4375
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0x40818c03]}
        U#2: {dtype: E8M0, pe_mask: 1110, rows: [0.25]}
        M#1: {dtype: E4M3, shape: [32, 32], layout: CUBE_M32, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [0.375 4 0.3125 3 -7 4.5 -5.5]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0x41209602]}
  - name: E4M3 by E5M2, 1 by 2 by 4
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2.5 3
            7 0.4375
            -1.5 7
            -0.375 -7
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc006884b 0xbed920c3]}
        U#2: {dtype: E8M0, rows: [0.25 8]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, rows: [0.8125 -1.625 1.375 -1.875]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc1fd110a 0x44c3c26e]}
  - name: E4M3 by E2M1X2, 1 by 9 by 16
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [16, 9]
          repeat: true
          rows: |
            -1 2 1.5 -3 -2 1.5 -1
            2 1 -1.5 4 1 -2 -3
            -1 -2 1 0.5 2 2 1.5
            -1 0.5 -2 2 3 -3 1
            2 0.5 -0.5 -4 -2 -4 -4
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-3.5 2.5 1.25 1.75 -2 -1.5 0.75 -3.5 2.5]}
        U#2: {dtype: E8M0, pe_mask: 1100, rows: [2 0.125 8 16 0.5 0.25 4 2 0.125]}
        M#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1.5 -0.75 -1.75 -3 2 -2.5 -1.25 -1.5 -0.75 -1.75 -3 2 -2.5 -1.25 -1.5 -0.75]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [252.5 -4.625 -430.75 1969.75 -36 -7.75 -27.25 252.5 -4.625]}
  - name: E4M3 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.5 1.75
            -1.25 -0.5
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x3ffa797f 0xbf02c6ac]}
        U#2: {dtype: E8M0, pe_mask: 1000, rows: [16 0.25]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [-1.375 -0.9375]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x4350f4f3 0xc01cb1ab]}
  - name: E5M2 by FP16, 1 by 2 by 4
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4.69 6.508
            -2.932 0.682
            -0.804 3.705
            1.787 -1.061
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40d4d27d 0xbf1389b9]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -1 -0.625 -0.625]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40cd8e7c 0xc2352627]}
  - name: E5M2 by BF16, 1 by 3 by 37
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [37, 3]
          repeat: true
          rows: |
            6.40625 -7.3125 0xbfca
            0.918 -0.473 0xc05d
            0.395 1.09375 0.396
            0x3fd6 0.287 0.334
            -3.6875 -0.605 0xbf18
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x40c538cf 0xbf0f5244 0xbe913ac9]}
        M#1: {dtype: E5M2, shape: [16, 40], layout: CUBE_M16, pe_mask: 0001, valid: [1, 37], repeat: true, rows: [-0.75 3.5 -0.5 -0.625 -1.25 -3 1.5]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [1 0.5]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x408f14d0 0x412cf3dc 0x3f7732a0]}
  - name: E5M2 by E4M3, 1 by 8 by 2
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -4 2.5 -4.5 -4.5 -0.3125 -1.25 -1.625 -4
            7.5 0xaf 0.625 5.5 -0.4375 -7 -0.6875 7.5
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf16d6f1 0xc0091bd4 0xbee533b2 0x3ee71915 0xbe8ed943 0xbed870a5 0xc09d1feb 0xbf16d6f1]}
        U#2: {dtype: E8M0, pe_mask: 1110, rows: [1 0.25 0.125 0.5 4 16 8 1]}
        M#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-1.5 2]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0x4225a4a4 0xc08f8dea 1.55234 0x41919c64 0xc061db28 0xc3c2361c 0x4141700c 0x4225a4a4]}
  - name: E5M2 by E5M2, 1 by 3 by 9
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -7 -1.75 -1
            6 -0.875 -1
            -0.625 -3.5 -0.375
            -0.625 0.75 0.25
            7 1 -2.5
            -7 -1.75 -1
            6 -0.875 -1
            -0.625 -3.5 -0.375
            -0.625 0.75 0.25
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc08e5c07 0x3efb2ad6 0xc033eba7]}
        U#2: {dtype: E8M0, pe_mask: 0001, rows: [8 4 16]}
        M#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-4 4 3.5 -3.5 0.875 -3.5 -0.5 -4 4]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [16]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x461f2e34 0x44511f66 0x44074c14]}
  - name: E5M2 by E2M1X2, 1 by 9 by 1
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [32, 16], layout: CUBE_N8, pe_mask: 0100, rows: [2 -2 -3 -4 -2 -1.5 1 2 -2]}
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-3 3.5 -1.75 0.5 -0.75 -1.25 1.5 -3 3.5]}
        U#2: {dtype: E8M0, pe_mask: 0100, rows: [1 0.125 8 0.25 16 0.5 4 1 0.125]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-0.75]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-9 4.25 70.25 3.5 95.25 1 -10.5 -9 4.25]}
  - name: E5M2 by E1M2X2, 1 by 4 by 2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1 -1.75 -1.5 1.75
            -0.75 1.25 0.5 1
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x404c05e9 0x3f9a7f58 0x3ecf4fe3 0xbee17472]}
        U#2: {dtype: E8M0, pe_mask: 0100, rows: [0.125 0.25 8 16]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-0.25 -0.75]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x406605e9 0x3f34feb0 0x3ecf4fe0 0xc298e174]}
  - name: E2M1X2 by FP16, 1 by 3 by 3
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -6.23 -0.361 0.968
            0x44fc 2.893 0.493
            0.4558 -1.877 1.662
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x3f9d290b 0xbf4d3a64 0xbf059f76]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [6 -4 -1]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc365e06e 0xc240f6ea 0x4102b608]}
  - name: E2M1X2 by BF16, 1 by 2 by 64
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [64, 2]
          repeat: true
          rows: |
            -1.52 1.29
            0xbff2 0x3f74
            1.65625 -0.48
            3.03125 1.336
            -1.18 0xc075
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3f76cd59 0xbf5dbd30]}
        M#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [1.5 4 3 6 -3 1.5 -3]}
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [8 0.5]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0b60640 0xc33387bd]}
  - name: E2M1X2 by E4M3, 1 by 3 by 9
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -3 -0.625 -1.25
            -2.25 -2 3.75
            -7.5 -0.9375 1.375
            -1.25 -2 -1.75
            1.625 -0.625 3.75
            -3 -0.625 -1.25
            -2.25 -2 3.75
            -7.5 -0.9375 1.375
            -1.25 -2 -1.75
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x3fdd4319 0xbfd5f638 0xbeead0a6]}
        U#2: {dtype: E8M0, pe_mask: 0001, rows: [2 8 0.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1 -4 -1 1 -6 -2 -0.5 -1 -4]}
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [16]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x44616ea2 0x4533e541 0xc384bab4]}
  - name: E2M1X2 by E5M2, 1 by 3 by 67
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [67, 3]
          repeat: true
          rows: |
            -3.5 -1.5 3.5
            7 0.5 -1.75
            0.25 -0.75 0.625
            -1.25 -7 2
            -2.5 1.25 -2
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc0a20357 0x3f39d289 0xbe81d392]}
        U#2:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            2 16 4
            1 0.25 0.5
            8 0.125 2
        M#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-2 -3 -2 -3 3 -4 1]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125 0.5 4]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc352a01c 0x42d283a5 0x419778b2]}
  - name: E2M1X2 by E2M1X2, 1 by 2 by 3
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.5 1
            -1.5 -1
            -4 -1.5
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xbf73ecdd 0x3ed3d9f4]}
        U#2: {dtype: E8M0, pe_mask: 0100, rows: [0.25 4]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-2 -2 -3]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x4170c132 0x4290d3da]}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.25 -1
            1.75 1.25
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf01eac5 0xbf85b50a]}
        U#2: {dtype: E8M0, rows: [8 16]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -1]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.ACC E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1001eac 0xc0e16d42]}
  - name: E1M2X2 by FP16, 1 by 3 by 2
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -2.771 -1.926 -1.668
            -0.7295 -7.996 0.749
        U#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0x3eb6db2d 0xc09795ea 0x3ffee024]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [-0.75 1]}
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [1]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0x3fda66cc 0xc1349ef5 0x407f7012]}
  - name: E1M2X2 by BF16, 1 by 4 by 9
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.299 5.46875 0xc012 0x4055
            0x3fe6 -1.1875 0.375 0xbebc
            0x3f26 0.473 0x4077 1.414
            1.65 0x403d 0.832 0.4375
            0xbebc -1.99 -0.652 -6.5625
            -0.299 5.46875 0xc012 0x4055
            0x3fe6 -1.1875 0.375 0xbebc
            0x3f26 0.473 0x4077 1.414
            1.65 0x403d 0.832 0.4375
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbea0ac55 0xbf3c1603 0xbf964b86 0x40cff47d]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-0.5 1 1.25 -1 -0.5 1.75 -1.5 -0.5 1]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbfc24b18 0x41869b50 0xbf4f9710 0x41bef51f]}
  - name: E1M2X2 by E4M3, 1 by 2 by 3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.5 0.46875
            -6.5 0xad
            -7.5 4.5
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc001639d 0x40d9f950]}
        U#2: {dtype: E8M0, pe_mask: 0010, rows: [4 0.125]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [-0.5 1.5 1]}
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [0.5]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0xc214163a 0x40e14950]}
  - name: E1M2X2 by E5M2, 1 by 2 by 9
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            5 0.4375
            0.4375 2
            -7 1.75
            -0.875 0.875
            -0.4375 0.375
            5 0.4375
            0.4375 2
            -7 1.75
            -0.875 0.875
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fda9fbd 0xbfdfa5a0]}
        U#2: {dtype: E8M0, rows: [2 16]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 1 0.5 -0.75 0.75 -1 -1.5 -1.75 1]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc231ab00 0xc37abf4c]}
  - name: E1M2X2 by E2M1X2, 1 by 16 by 128
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [128, 16]
          layout: CUBE_N8
          valid: [128, 16]
          repeat: true
          rows: |
            3 2 1.5 -2 -3 -1 -1.5
            -4 -3 1 1.5 -2 0.5 -2
            -1 1 -4 -0.5 3 2 -1.5
            -2 2 -4 -2 -0.5 -2 4
            0.5 -2 -2 1 1 -2 -1
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0.5 1.75 -3.5 -2.5 -2 1.5 -3 0.5 1.75 -3.5 -2.5 -2 1.5 -3 0.5 1.75]}
        U#2:
          dtype: E8M0
          valid: [4, 16]
          repeat: true
          rows: |
            0.5 4 2 0.125 16 1 8
            0.25 0.5 4 2 0.125 16 1
            8 0.25 0.5 4 2 0.125 16
            1 8 0.25 0.5 4 2 0.125
        M#1: {dtype: E1M2X2, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [1.75 -1.75 -0.5 1.5 -1.75 1.25 1.75]}
        N#1: {dtype: E8M0, rows: [0.125 0.25 0.5 16]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0xc271e000 0x4470cc00 -82.5 0xc2bb2500 0xc4277040 0xc353e800 -72.625 0xc271e000 0x4470cc00 -82.5 0xc2bb2500 0xc4277040 0xc353e800 -72.625 0xc271e000 0x4470cc00]}
  - name: E1M2X2 by E1M2X2, 1 by 2 by 19
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            1 -1
            -0.5 0.5
            -0.5 1.75
            -0.75 -1.75
            1.25 0.75
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0xbfac1327 0xc05fb89f]}
        U#2: {dtype: E8M0, pe_mask: 1000, rows: [2 0.5]}
        M#1: {dtype: E1M2X2, shape: [32, 24], layout: CUBE_M32, pe_mask: 1000, rows: [1.75 0.5 1 1.5 -1 1.75 -1.25 1.75 0.5 1 1.5 -1 1.75 -1.25 1.75 0.5 1 1.5 -1]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x42229f67 0x411411d8]}
