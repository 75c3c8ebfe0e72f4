id: AVS-TILE-TMATMUL-MX-ACC-TYPES-001
summary: "TMATMUL_MX_ACC: types, right types, type pairs"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 0.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2 3
            -1.5 0.75
    run: |
      BSTART.TMATMULMX.ACC FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -0.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 1.75]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 -2.5
            -0.5 -1.75
    run: |
      BSTART.TMATMULMX.ACC FP32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -2.5]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 2]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -3
            -2.5 3.5
    run: |
      BSTART.TMATMULMX.ACC TF32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -1.25]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -2]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -1.5
            3.5 -1.75
    run: |
      BSTART.TMATMULMX.ACC HF32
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 -2.5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 -3
            3.5 -2.5
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-13.25 1.25]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 0.75]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 -0.75]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 -0.5
            -3 1.75
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [12 -2.3125]}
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
            3.5 -2.5
            0.75 -1.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -3.5]}
        U#2: {dtype: E8M0, rows: [8 16]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 -3]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TMATMULMX.ACC HiF8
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
            -0.5 -1.75
            -3.5 -2
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -1.25]}
        U#2: {dtype: E8M0, rows: [16 8]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 -0.5]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [26 27.25]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 1.25
            2 -3.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 1.5]}
        U#2: {dtype: E8M0, rows: [0.5 0.125]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -0.5]}
        N#1: {dtype: E8M0, rows: [0.125]}
    run: |
      BSTART.TMATMULMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x405d8000 0x3fc56000]}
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
            -1.75 0.75
            -1.25 -3
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 3.5]}
        U#2: {dtype: E8M0, rows: [16 0.25]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-2 -1.25]}
        N#1: {dtype: E8M0, rows: [16]}
    run: |
      BSTART.TMATMULMX.ACC E3M2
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
            -0.5 1.5
            0.75 -2.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 1.5]}
        U#2: {dtype: E8M0, rows: [0.125 1]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5 -3]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX.ACC E2M3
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
            4 2
            -3 1
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 1.75]}
        U#2: {dtype: E8M0, rows: [0.25 4]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 2]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.5 -14.25]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 1.25
            -1.75 1.75
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 2.5]}
        U#2: {dtype: E8M0, rows: [1 16]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -0.75]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [16.5 58.5]}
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
            2 4
            0.125 0.5
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 0.75]}
        U#2: {dtype: E8M0, rows: [4 8]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [1 16]}
    run: |
      BSTART.TMATMULMX.ACC E8M0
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5 -1.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2 3
            1.25 1.75
    run: |
      BSTART.TMATMULMX.ACC S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [36 7]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [7 54]}
        N#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            43 40
            13 47
    run: |
      BSTART.TMATMULMX.ACC S32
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [9 19]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [42 30]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            45 41
            40 48
    run: |
      BSTART.TMATMULMX.ACC S16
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
            55 28
            48 14
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [48 24]}
        U#2: {dtype: E8M0, rows: [2 1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [39 52]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC S8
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
            6 5
            2 4
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [55 16]}
        U#2: {dtype: E8M0, rows: [0.125 2]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 2]}
    run: |
      BSTART.TMATMULMX.ACC S4X2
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 -0.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.5
            -3.5 -3
    run: |
      BSTART.TMATMULMX.ACC U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [6 44]}
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [26 33]}
        N#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            26 35
            46 16
    run: |
      BSTART.TMATMULMX.ACC U32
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25 18]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [47 24]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            44 14
            26 42
    run: |
      BSTART.TMATMULMX.ACC U16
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
            11 59
            29 44
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10 25]}
        U#2: {dtype: E8M0, rows: [0.25 0.5]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [29 21]}
        N#1: {dtype: E8M0, rows: [16]}
    run: |
      BSTART.TMATMULMX.ACC U8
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
            9 13
            3 7
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [14 51]}
        U#2: {dtype: E8M0, rows: [0.5 8]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [12 6]}
        N#1: {dtype: E8M0, rows: [0.125]}
    run: |
      BSTART.TMATMULMX.ACC U4X2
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
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [19]}
        M#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [27]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TMATMULMX.ACC S32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [32]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR S32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 on the left
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25]}
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [15]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC U4X2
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
        T#1: {dtype: E8M0, rows: [1]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [13]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR U4X2, Zero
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
  - name: FP16 by FP16, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x3eee5b23 0xc0bdfa05]}
        M#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [5.95 -4.375 -0.418 2.582]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.304 6.93
            -0.2878 0x463c
            0.349 6.043
            -0.27 -7.086
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x402c2950 0xc14cecd4]}
  - name: FP16 by BF16, 2 by 4 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc0e019a9 0x403cd849 0xc0ac13ca 0x3f0f5f4b
            0x3fe1e70a 0x40ae5bda 0xc090bb09 0xbff26aa4
        S1:
          dtype: FP16
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.553 0.9214 -3.334 2.06 5.95 -0.535 0.7627
            0.4841 -2.494 0.3662 -0.282 -0.2842 7.535 3.195
        S2:
          dtype: BF16
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.87 1.77 -1.07 0.268 1.414
            0x406d -0.264 0xbfc6 0x4049 0xbfd6
            0xc011 -0.377 3.8125 -0.348 1.336
            -0.475 -1.6 0x3f5c 0.355 -1.805
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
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
            0x41ccb3ed 0x41c4de0d 0xc197fcb4 0xc1b9515e
            0x40876c80 0x414274be 0x41802b91 0x3fa445b4
  - name: FP16 by E4M3, 9 by 4 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 4 0.125 0.25]}
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3 0.75 -0.75 -2.5
            -3.5 -0.75 -2.5 2
            -1.25 1.75 0.5 -0.5
            -0.5 -3 1.75 -1.25
            1.5 1.5 -2.5 3.5
            3 0.75 -0.75 -2.5
            -3.5 -0.75 -2.5 2
            -1.25 1.75 0.5 -0.5
            -0.5 -3 1.75 -1.25
        M#1:
          dtype: FP16
          shape: [16, 12]
          layout: CUBE_M16
          valid: [9, 9]
          repeat: true
          rows: |
            -3.5 -0.75 -0.5 0.5 -0.5 -2 3
            1.75 -1.5 2 -3 1.75 1.75 1.25
            3.5 -3.5 -2.5 -2.5 -3.5 1.5 -1.75
            -2.5 -0.5 -0.75 -1.25 -1.5 -3 0.75
            -1.25 -1.25 2 1.5 0.75 -2.5 -2
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -0.5 1.75 -3.5
            -1.25 -2.5 -3 0.75
            0.75 0.75 -2 -3.5
            1.5 -0.5 -2.5 1.25
            1.75 -1.75 -0.5 -3.5
            -1.5 -0.5 1.75 -3.5
            -1.25 -2.5 -3 0.75
            0.75 0.75 -2 -3.5
            1.5 -0.5 -2.5 1.25
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            12.5 -18.75 -1.6875 6.59375
            -50 2.75 0xbfa40000 0xc0ea8000
            -123.75 83.75 5.40625 0xc0b18000
            1.5 9.75 1.90625 7.21875
            97 38 0xc01a8000 4.9375
            12.5 -18.75 -1.6875 6.59375
            -50 2.75 0xbfa40000 0xc0ea8000
            -123.75 83.75 5.40625 0xc0b18000
            1.5 9.75 1.90625 7.21875
  - name: FP16 by E5M2, 32 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 4]
          repeat: true
          rows: |
            -3 -0.75 -0.5 -0.75
            2 -1.25 1.75 -1.25
            -1.5 2.5 1.75 -2
            -3 0.5 3.5 1.5
            3.5 -1.5 1.25 1.75
        S1:
          dtype: FP16
          shape: [4, 32]
          valid: [4, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 -1.5 -3 2 -0.75
            -3.5 1.75 1.25 1.5 -0.75
            -1.75 1.75 0.75 3.5 -0.5
            3.5 -2.5 -2.5 3 2
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -3 -1.5 1.5 -0.75
            -2.5 -3.5 1.75 -3.5
            -0.5 0.75 2.5 -3
            -0.5 1.25 -2 1.75
        S3: {dtype: E8M0, rows: [16 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 4]
          repeat: true
          rows: |
            -123 -19.375 -5.1875 1.25
            104 17.625 0x40a78000 0xc06e0000
            160.5 28.875 0x40968000 0xc05a0000
            -87 -28.75 3.46875 1.0625
            21.5 -8.25 0xbf1c0000 3.71875
  - name: FP16 by E2M1X2, 3 by 5 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [1 2 0.25 0.125 0.5]}
        U#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            3.5 3.5 -2 -2 2.5
            0.5 -0.75 -1.25 -1.5 -1.25
            -3 3 -0.5 -1.75 -1.5
        M#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            1.5 -0.75 -2 0.5 -3 1.75 -1.25
            -1.75 -0.5 -3 0.5 -2 -2.5 -0.75
            1.25 -2.5 1.5 1.75 -0.75 -2.5 1.5
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [19, 5]
          repeat: true
          rows: |
            -4 2 -2 -4 -2
            2 2 -2 -1 -1.5
            -3 3 -0.5 4 -2
            -2 -1 -1 2 0.5
            -0.5 1 3 -1 1
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -17 0 0xbfdc0000 -2.4375 0.125
            34.125 -91.25 0.46875 -1.8125 10.375
            -2.5 10 1.875 0.03125 -0.3125
  - name: FP16 by E1M2X2, 16 by 16 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [16, 16]
          repeat: true
          rows: |
            -1.25 -0.75 -1.75 1.25 -3.5 1.75 -1.75
            0.5 -0.75 -2 -0.75 -2.5 0.5 -1.5
            -3.5 3 3.5 3 3 -2.5 -1.75
            -1.25 -1.25 2.5 1.5 0.5 -0.75 -2.5
            3 -1.5 -2 1.5 2 3.5 -0.5
        S1:
          dtype: FP16
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -3.5 -3.5 -1.5 1.25
            2 -1.75 -1.25 3 -0.5
        S2:
          dtype: E1M2X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 1.75 -1.25 0.5 1.75 1.75 1.5
            1.5 0.5 0.75 1.75 -1.75 -1.75 1.25
        S3: {dtype: E8M0, rows: [2 0.5 1 16 0.125 0.25 4 2 0.5 1 16 0.125 0.25 4 2 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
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
          valid: [16, 16]
          repeat: true
          rows: |
            -0.5 -1.5625 1.625 45.25 0xc0888000 0.21875 -0.75
            -17 -4.25 1.0625 -77.75 0xc0388000 0xbe880000 -31.25
            -19.5 -0.375 6.9375 -60 0x40208000 0xc05f0000 -29
            2.5 -1.8125 6.625 73.5 0xbef80000 0xc02e0000 3.5
            5.875 0xbf080000 -3.9375 -2.5 0x40188000 0x40888000 4.5
  - name: BF16 by FP16, 1 by 1 by 32, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xbfab29db]}
        S1:
          dtype: BF16
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0xc0c5
            4.5
            0.863
            0xc0cf
            1.9
            0x401f
            6.125
        S2: {dtype: FP16, valid: [1, 32], repeat: true, rows: [-6.363 0.457 0.3616 6.227 0.8975], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc18ee76c]}
  - name: BF16 by BF16, 1 by 5 by 8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc0842f31 0x40a5eccf 0xc0699001 0x3f696138 0xbf3bbe2f]}
        M#1: {dtype: BF16, shape: [32, 8], layout: CUBE_M32, rows: [0.326 0.34375 0xc07b -0.87 0.395 0.467 0xc08f 0.326]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.443 0xc053 0x3fb6 0.934 0x3fb6
            0xbf4c -3.8125 0xc025 -3 0x404f
            6.71875 0xc035 0xbfa6 0xbfa2 0xc0ff
            0xbf62 0xbedc -6.1875 -1.9375 4.5
            0.467 -0.684 1.21 0xc0b3 2.25
            0.443 0xc053 0x3fb6 0.934 0x3fb6
            0xbf4c -3.8125 0xc025 -3 0x404f
            6.71875 0xc035 0xbfa6 0xbfa2 0xc0ff
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc1bd948c 0x41e4919c 0x41952640 0x41907802 0x414ac61c]}
  - name: BF16 by E4M3, 9 by 3 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 1 2]}
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -1.25 1.75 -0.75
            -2 1.25 -2.5
            3 2 -3.5
            -3 -1.5 -1.5
            0.5 1.75 0.5
            -1.25 1.75 -0.75
            -2 1.25 -2.5
            3 2 -3.5
            -3 -1.5 -1.5
        M#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            2.5 -0.5 1.75
            -1.5 0.5 -2
            1.25 -3 -3.5
            0.75 3.5 -0.75
            2.5 1.75 1.25
            2.5 -0.5 1.75
            -1.5 0.5 -2
            1.25 -3 -3.5
            0.75 3.5 -0.75
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.25 -3.5 2.5
            -1.75 -1.5 -2
            -0.75 -3 0.5
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc0090000 -11.5 15.5
            -1.375 11.75 -14
            0x40928000 12.625 11.25
            -4.625 -7.125 -12.5
            0xbfa40000 -13.375 7.25
            0xc0090000 -11.5 15.5
            -1.375 11.75 -14
            0x40928000 12.625 11.25
            -4.625 -7.125 -12.5
  - name: BF16 by E5M2, 8 by 1 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xbf179f69
            0x3fc7f815
            0xc004ce24
            0x3fad2eea
            0xbfe6fa14
            0xbf179f69
            0x3fc7f815
            0xc004ce24
        M#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0.77 1.055 2.90625 0xc03a
            5.34375 0xc03d 0xc072 0xc0b3
            -7.625 0x3f1e 0.895 0xbf5e
            0.3125 0x4003 0xc0c1 0x3f9e
            0xbf64 -0.49 0.94 0xbf3e
            0.77 1.055 2.90625 0xc03a
            5.34375 0xc03d 0xc072 0xc0b3
            -7.625 0x3f1e 0.895 0xbf5e
        S1: {dtype: E5M2, rows: [-1.25 0.75 -0.875 3.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc34ec3a0
            0xc3c88808
            0x42c17d8e
            173.228
            0xc23277d0
            0xc34ec3a0
            0xc3c88808
            0x42c17d8e
  - name: BF16 by E2M1X2, 32 by 8 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [32, 8]
          repeat: true
          rows: |
            2 0.5 -2.5 -3.5 -3.5 0.5 2
            2.5 1.25 1.25 1.75 -0.75 -0.5 1.5
            1.75 -2.5 -3.5 -3 2 -1.5 1.25
            -3 0.75 -1.25 -0.75 -2.5 1.75 3
            3.5 -1.75 0.75 1.5 2 3 1.5
        S1:
          dtype: BF16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 1.25 3.5 0.5 -1.25
            2 -3 1.25 3.5 0.75
            -3 -3.5 3 2.5 0.5
            1.5 -1.75 2.5 -3 2
            -1.75 1.75 -1.5 -2 0.5
            0.75 1.25 2.5 0.75 -3.5
            2.5 1.5 0.5 -2 -0.75
        S2:
          dtype: E2M1X2
          valid: [16, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 4 -1 -1 -1 -0.5 3
            -1.5 2 -2 2 -0.5 3 -1
            -2 -1 2 1.5 -0.5 2 4
            -2 -2 4 4 -2 1 1.5
            3 -2 -2 -1 0.5 -1.5 -1
        S3: {dtype: E8M0, rows: [1 2 8 16 0.25 4 0.125 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [32, 8]
          repeat: true
          rows: |
            -10.125 48.5 137.5 408.5 0xc10a8000 59.5 5.15625
            4.625 1.25 -96.75 -178.25 1.46875 -11 0xbed80000
            9.375 21.5 114.5 257 0xc0460000 41 0x4118c000
            -0.25 7.25 -11.25 -66.75 0xc01e0000 10.25 5.1875
            2.5 -14.25 8.75 79.5 1.9375 -11.5 0xbf840000
  - name: BF16 by E1M2X2, 1 by 16 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-1.75 -0.75 -1.5 2.5 -1.25 2 0.5 -1.75 -0.75 -1.5 2.5 -1.25 2 0.5 -1.75 -0.75]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [-2]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75
            -1.25
            -1.75
            1.75
            -0.5
            -0.75
            -1.75
            -1.75
            -1.25
            -1.75
            1.75
            -0.5
            -0.75
            -1.75
            -1.75
            -1.25
        S2: {dtype: E8M0, rows: [2 8 0.5 1 4 0.125 0.25 2 8 0.5 1 4 0.125 0.25 2 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [5.25 19.25 0.25 -1 2.75 2.1875 1.375 5.25 19.25 0.25 -1 2.75 2.1875 1.375 5.25 19.25]}
  - name: E4M3 by FP16, 2 by 2 by 64, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x3eb0e875 0xc0e78c49
            0x3ed876a0 0x3f97fe4d
        S1:
          dtype: E4M3
          valid: [64, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.8125
            0.625 -7
            1 3
            0xa9 1.125
            -2.75 1.625
            2.25 -5.5
            -0.75 0.9375
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16 8
            0.5 0.125
        S3:
          dtype: FP16
          shape: [64, 2]
          valid: [64, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.541 3.293
            -2.682 0x42d8
            -0.3867 -0.6035
            -7.668 1.95
            0.7324 3.838
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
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
            0x4303cbb4 0x4293945c
            0x402c6050 0xc1f269fb
  - name: E4M3 by BF16, 1 by 1 by 16, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbe95ef7d]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -4.5
            -3.75
            1.875
            -1.75
            0.34375
            2
            0.4375
            -4.5
            -3.75
            1.875
            -1.75
            0.34375
            2
            0.4375
            -4.5
            -3.75
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.66
            4.75
            0x3ffa
            0xc03b
            0x3ea4
            -0.66
            4.75
            0x3ffa
            0xc03b
            0x3ea4
            -0.66
            4.75
            0x3ffa
            0xc03b
            0x3ea4
            -0.66
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x3e56b900]}
  - name: E4M3 by E4M3, 8 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            1.5 3 -0.5 3
            -2 -1.25 -1.75 1.5
            0.75 -2.5 -1.75 -2.5
            1.5 1.25 -2 -0.75
            0.5 2 -1.75 -0.75
            1.5 3 -0.5 3
            -2 -1.25 -1.75 1.5
            0.75 -2.5 -1.75 -2.5
        M#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            3.5 -1.5 0.75 3.5
            3 1.25 1.5 2.5
            3 -1.25 1.75 0.5
            -2 -0.5 -2 1.25
            3 1.75 -1.75 -0.5
            3.5 -1.5 0.75 3.5
            3 1.25 1.5 2.5
            3 -1.25 1.75 0.5
        N#1:
          dtype: E8M0
          rows: |
            4
            0.125
            16
            1
            2
            4
            0.125
            16
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.5 2.5 -3
            0.5 0.5 -1.25 -0.75
            1.25 -3.5 1.5 1.75
            -2 0.75 1.75 -3
        S2: {dtype: E8M0, rows: [1 16 0.5 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            7 -161 33.25 -274
            0xbf6c0000 -4.5 -1.375 0xc05e0000
            184.75 -434.5 91.25 -346.5
            -15 6.25 0xc0320000 -15.25
            21 160 -7.625 -50.75
            7 -161 33.25 -274
            0xbf6c0000 -4.5 -1.375 0xc05e0000
            184.75 -434.5 91.25 -346.5
  - name: E4M3 by E5M2, 5 by 9 by 1
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 1000, rows: [1.75 0.5 2.5 1.5 3.5 0.75 3 1.75 0.5]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -2.5 -0.5 -2 -2.5 -1.5 1.75 -0.5 -2.5 -0.5
            -3.5 2 -3 1.25 -2.5 3.5 3 -3.5 2
            1.25 -3 -1.75 -0.5 0.5 0.75 1.75 1.25 -3
            -0.75 -2 1.5 -0.75 -1.25 -1.5 3 -0.75 -2
            1.75 0.75 2.5 -3.5 3.5 -1.5 1.25 1.75 0.75
        U#2: {dtype: E8M0, pe_mask: 1000, rows: [4 1 8 0.25 2 16 0.5 4 1]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            2.5
            1.75
            3.5
            0.75
            -1.5
        N#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            0.5
            8
            2
            0.125
            4
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            6.25 0.125 23 0xc0020000 7.25 16.75 1.375 6.25 0.125
            94.5 9 277 6.5 95.5 171.5 24 94.5 9
            50.25 0.5 138.25 2.125 49.5 84.75 12.25 50.25 0.5
            0xbdc00000 0xbffa0000 3.375 0xbf370000 0xbf180000 -0.375 0x40490000 0xbdc00000 0xbffa0000
            -40.25 -2.25 -117.5 -5.75 -38.5 -73.5 -7.75 -40.25 -2.25
  - name: E4M3 by E2M1X2, 16 by 4 by 32, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            0.75 0.5 2.5 -1.25
            -2 -1.5 -0.5 3.5
            3.5 -1.75 -0.5 -1.5
            -2.5 -1.25 -3 1.5
            3.5 0.75 2.5 0.75
        M#1:
          dtype: E4M3
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [16, 32]
          repeat: true
          rows: |
            -0.5 -0.75 3.5 2.5 -2.5 3.5 -2.5
            1.5 2 0.75 -1.5 -0.75 -1.25 1.75
            -0.75 -0.5 -2 -1.25 3 1.5 -3
            3 1.25 -2 3.5 2.5 -3.5 -1.75
            -0.5 2 1.25 0.5 1.5 -1.75 -3
        N#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            1
            4
            0.125
            8
            2
            1
            4
            0.125
            8
            2
            1
            4
            0.125
            8
            2
            1
        S1:
          dtype: E2M1X2
          valid: [4, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 0.5 1 -2 -1.5
            -2 -1 2 -4 1
            2 -0.5 1 2 2
            -3 1.5 -0.5 1 2
        S2: {dtype: E8M0, rows: [0.25 16 1 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            1.78125 136.5 24.125 -0.8125
            -2.375 -977.5 63.5 3.4375
            3.40625 28.25 -2.9375 0xbfba0000
            -29.75 0xc56a1400 217 12.75
            -1.25 -223.25 18.5 2.875
  - name: E4M3 by E1M2X2, 2 by 1 by 8, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x40663add
            0x3ffa1f51
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0xab -1.5
            -0.3125 -3.5
            -7.5 2.75
            3.5 -6
            -1.25 0.3125
            -7.5 -7.5
            -1.5 -0.875
            0xab -1.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            0.5
        S3: {dtype: E1M2X2, rows: [0.25 -1.5 0.25 -1.25 0.75 0.25 -1.5 0.25], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOS S3, mask=0010
      B.IOS S4, mask=0010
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
            0xc2421c52
            0x416503ea
  - name: E5M2 by FP16, 17 by 3 by 3
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -1.5 -2.5 2
            3.5 -3 0.75
            1.75 0.5 1.25
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 3]
          repeat: true
          rows: |
            -1.75 -1.25 -2
            -3 -0.75 1.75
            2.5 -3.5 1.25
            -0.5 -2 -3.5
            2.5 -1.5 3
        M#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 3]
          repeat: true
          rows: |
            -2 2.5 0.75
            1.25 0.75 -1.75
            0.5 0.5 -1.25
            2.5 3 -1.5
            -2 -3.5 -1.75
        N#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            8
            0.25
            1
            16
            4
            8
            0.25
            1
            16
            4
            8
            0.25
            1
            16
            4
            8
            0.25
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 3]
          repeat: true
          rows: |
            102.75 -18.25 -11.5
            0xc0650000 -2.3125 1.96875
            1.3125 -6.875 1.0625
            65.5 -258 82.5
            -46.75 57 -32.25
  - name: E5M2 by BF16, 2 by 2 by 16, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xbf07d289 0x3e85ba6e
            0x3f02d42d 0xbfe64c6b
        M#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [2, 16]
          repeat: true
          rows: |
            -5 1.25 3.5 -0.375 7 3 -6
            -0.625 -3 -0.4375 1 0.625 1.5 -2
        N#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8
            2
        S1:
          dtype: BF16
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x4055 0xc0af
            -0.4 1.75
            0x3fb6 0xc036
            0xbf04 0.62
            0xc091 -0.816
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc346dcd4 0xc1688230
            0x40bb8688 0xc138cb90
  - name: E5M2 by E4M3, 1 by 1 by 64, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [4.23762]}
        S1:
          dtype: E5M2
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.25
            2
            0.3125
            -1
            -0.625
            -1.25
        S2: {dtype: E8M0, rows: [2 8], initialized: 1111, published: true}
        S3: {dtype: E4M3, valid: [1, 64], repeat: true, rows: [-0.8125 -1.625 0xaf 0.3125 6.5], initialized: 1111, published: true}
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            0.25
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc0eba56c]}
  - name: E5M2 by E5M2, 8 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -2 -0.75
            2 -3
            -1.25 1.25
            -1.5 -0.75
            2.5 2.5
            -2 -0.75
            2 -3
            -1.25 1.25
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -3.5 -2
            -0.75 -1.25
            -2 0.5
            1.75 1.75
            1.5 -0.75
            -3.5 -2
            -0.75 -1.25
            -2 0.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125
            0.5
            0.25
            1
            8
            0.125
            0.5
            0.25
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.75 -1.5
            -2.5 -2
        S4: {dtype: E8M0, rows: [2 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0.28125 24.75
            5.1875 32
            0.125 17.25
            -12.875 -126.75
            -21.5 -285.5
            0.28125 24.75
            5.1875 32
            0.125 17.25
  - name: E5M2 by E2M1X2, 1 by 1 by 1, AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x3ef1235d]}
        S1: {dtype: E5M2, rows: [2.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
        S3: {dtype: E2M1X2, rows: [2], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x43a03c49]}
  - name: E5M2 by E1M2X2, 16 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            2
            1.5
            1.75
            -2.5
            1.25
            2
            1.5
            1.75
            -2.5
            1.25
            2
            1.5
            1.75
            -2.5
            1.25
            2
        S1:
          dtype: E5M2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 0.75 1.75 2.5 0.75
            3.5 -3 3 1.25 -2
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2
            8
            4
            0.5
            16
            2
            8
            4
            0.5
            16
            2
            8
            4
            0.5
            16
            2
        S3: {dtype: E1M2X2, rows: [1.75 1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOS S4, mask=0001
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
            170
            -502.5
            533.75
            50
            -558.75
            170
            -502.5
            533.75
            50
            -558.75
            170
            -502.5
            533.75
            50
            -558.75
            170
  - name: E2M1X2 by FP16, 17 by 1 by 1
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -2.5
            -1.75
            0.75
            -3.5
            2
            -2.5
            -1.75
            0.75
            -3.5
            2
            -2.5
            -1.75
            0.75
            -3.5
            2
            -2.5
            -1.75
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -4
            -2
            -2
            1
            1.5
            -4
            -2
            -2
            1
            1.5
            -4
            -2
            -2
            1
            1.5
            -4
            -2
        N#1:
          dtype: E8M0
          rows: |
            8
            4
            2
            0.25
            16
            8
            4
            2
            0.25
            16
            8
            4
            2
            0.25
            16
            8
            4
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -98.5
            -25.75
            -11.25
            -2.75
            74
            -98.5
            -25.75
            -11.25
            -2.75
            74
            -98.5
            -25.75
            -11.25
            -2.75
            74
            -98.5
            -25.75
  - name: E2M1X2 by BF16, 8 by 16 by 32, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [8, 16]
          repeat: true
          rows: |
            2.5 1.25 -3.5 3.5 -1.5 -1.75 -2
            1.75 -1.25 2.5 -3 2 0.75 -2
            3 -1.75 3 2.5 0.75 0.75 -1.75
            -1.5 -0.75 -3 0.5 0.5 3.5 -1.5
            2 0.5 3.5 1.25 0.5 1.25 2.5
        S1:
          dtype: E2M1X2
          valid: [32, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 -2 2 -2 2
            -1 -0.5 4 -2 3
            2 -2 2 2 -3
            1 0.5 -1.5 4 -1.5
            -3 -1.5 2 -4 -2
            1 1 -3 -0.5 0.5
            -1 -1 4 -2 -1
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125
            1
            0.5
            2
            16
            0.125
            1
            0.5
        S3:
          dtype: BF16
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 -2.5 -0.5 1.75 -3.5 -1.25 1.5
            -2.5 -0.5 -2.5 0.5 2.5 -0.75 1.5
            0.5 -1.5 -0.75 0.75 3 1.25 -3
            1.25 -3 -3 -2 1.5 -3.5 -2
            -1.75 0.75 1.75 -1.25 -2 -2 -1.75
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [8, 16]
          repeat: true
          rows: |
            1.9375 0x3f3c0000 -3.5 0x40770000 0xbf380000 0xbfbe0000 0xc0550000
            32.5 37.375 33.625 0.25 -5.25 38.5 14.375
            -20.625 0xc2194000 -28 0.0625 11.125 0xc1fb8000 0xc1808000
            50.75 48 40 1.75 4.5 58.25 -0.75
            172 204.5 191.5 29.25 4.5 237.25 14.5
  - name: E2M1X2 by E4M3, 17 by 5 by 37
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 5]
          repeat: true
          rows: |
            2.5 -3.5 3 -1.5 2
            -0.5 -3 -2.5 0.75 0.75
            1.25 0.5 1.75 2 0.75
            -3.5 1.75 1.5 2.5 0.5
            1.75 2 1.25 3.5 3
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 5]
          repeat: true
          rows: |
            2.5 1.75 -2 1.75 -0.75
            -0.5 -1.25 -1.5 -0.5 -1.25
            0.75 0.75 3.5 1.5 2
            2.5 -0.5 3 2 1.25
            3 -3.5 -1.5 3 -1.75
        U#2:
          dtype: E8M0
          pe_mask: 0100
          rows: |
            0.5 16 2 8 0.125
            4 0.25 1 0.5 16
        M#1:
          dtype: E2M1X2
          shape: [32, 40]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 37]
          repeat: true
          rows: |
            -1 2 -2 -3 -2 -1.5 -3
            1 -1.5 -4 2 0.5 1 1
            -2 -2 -1 1 -4 -2 -1.5
            -2 -4 -0.5 -4 -2 2 -1
            1.5 2 0.5 -3 -1 -2 -0.5
        N#1:
          dtype: E8M0
          pe_mask: 0100
          valid: [17, 2]
          repeat: true
          rows: |
            1 0.25
            2 0.5
            16 8
            0.125 4
            1 0.25
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 5]
          repeat: true
          rows: |
            -10.125 0x44053f80 -92.375 0xc3e79400 0xc25e2000
            4.875 0xc300a000 0xc12d0000 0xc2ded000 0x420f2000
            -280.25 8809.75 -1559.5 -8401.5 -1934
            0xc361e000 69.75 -1.9375 -83.875 0xc427fd00
            6.3125 0x43257c00 0xc189c000 0xc2926000 1.46875
  - name: E2M1X2 by E5M2, 2 by 2 by 128, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            0xc0460b81 0xbf024d80
            0x40659253 0xc0671546
        S1:
          dtype: E2M1X2
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -0.5 6 -1.5 1.5 -1 -0.5
            -6 -1.5 -1.5 2 6 -0.5 1
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1 0.125 8 4
            0.25 16 2 0.5
        S3:
          dtype: E5M2
          shape: [2, 128]
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 2 0.375 0.25 0.4375
            -1.75 0.375 -0.375 -5 -3.5
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16 4
            0.125 1
            2 0.25
            0.5 8
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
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
            0x43b25469 0xc30bac4e
            0xc1bb1db6 0xc0391500
  - name: E2M1X2 by E2M1X2, 1 by 8 by 4, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0x40944aa9 0x404fe588 0x40fd410c 0xc08d5464 0xbfcb57fb 0xbf6fffcc 0x3f023247 0x40944aa9]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [3 -4 -1 6]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [8]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            1.5 0.5 -2 -1.5
            -0.5 -2 0.5 2
            -3 0.5 2 -3
            1 -3 -1.5 2
            1.5 4 0.5 2
            0.5*4
            -3 1 1 -4
            1.5 0.5 -2 -1.5
        S2: {dtype: E8M0, rows: [2 0.5 16 0.25 0.125 1 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [0xc286bb55 0x42967f2c 0xc5778160 0x42525574 0xbfcb5800 0x41710003 0xc497efba 0xc286bb55]}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf27a2d1 0xbf16b259]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2
            0.5
            -0.5
            4
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            1.5 -0.5
            -1.25 -0.75
            0.5 1
            0.5 -0.75
        S4: {dtype: E8M0, rows: [4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc021e8b4 0xc001ac96]}
  - name: E1M2X2 by FP16, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x403ba343 0xc023376b 0xbef9a458 0xbea4f3a4]}
        S1: {dtype: E1M2X2, rows: [1.25 1], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            3.541 0.272
            -6.94 -0.921
            0.4182 -0.4756
            0.958 7.68
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOS S3, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [3.51912 0xc06fff6b 0xbef69f58 0x3f49982e]}
  - name: E1M2X2 by BF16, 9 by 3 by 3
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -0.75 -0.5
            -1.75 1.5 -3
            1.25 2.5 2
        U#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            -0.75 3.5 1.25
            -2 2.5 -1.25
            -0.5 1.5 -0.75
            3 -3 -0.5
            -1.75 -3.5 1.75
            -0.75 3.5 1.25
            -2 2.5 -1.25
            -0.5 1.5 -0.75
            3 -3 -0.5
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            1.5 -1.75 1.5
            -0.75 1.75 1.75
            0.5 -1.75 -1.75
            1.25 -0.75 1.75
            -1.75 1.75 1.25
            1.5 -1.75 1.5
            -0.75 1.75 1.75
            0.5 -1.75 -1.75
            1.25 -0.75 1.75
        N#1:
          dtype: E8M0
          rows: |
            4
            8
            2
            16
            0.125
            4
            8
            2
            16
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            -2 3.5 31.25
            12 63 -12.25
            -2.25 -13.25 2.25
            -11 34 81.5
            0xbf960000 0xc0278000 0x3fc20000
            -2 3.5 31.25
            12 63 -12.25
            -2.25 -13.25 2.25
            -11 34 81.5
  - name: E1M2X2 by E4M3, 1 by 3 by 5
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0xab -2.25 1.5
            4 1.5 -6
            -0.4375 -0.75 -2.5
            -0.9375 0.28125 1.75
            0xad -2 0xad
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x3ea5bb6b 0x3f3314c8 0xc0bab6db]}
        U#2: {dtype: E8M0, pe_mask: 1110, rows: [0.5 0.125 16]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.75 -0.75 0.75 -1.25 1.25]}
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.25]}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbdad1254 0x3ede8990 0x408c4924]}
  - name: E1M2X2 by E5M2, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-0.5 2.5 -3 1.25 -2 0.75 -1.5 -0.5 2.5 -3 1.25 -2 0.75 -1.5 -0.5 2.5]}
        S1: {dtype: E1M2X2, rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -1.25
            -3.5
            3
            2.5
            1.5
            -0.5
            -1.75
            -1.25
            -3.5
            3
            2.5
            1.5
            -0.5
            -1.75
            -1.25
            -3.5
        S4: {dtype: E8M0, rows: [8 16 0.125 4 1 2 0.5 8 16 0.125 4 1 2 0.5 8 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOS S4, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-18 -95.5 0xc0160000 18.75 0.625 -1 0xc0420000 -18 -95.5 0xc0160000 18.75 0.625 -1 0xc0420000 -18 -95.5]}
  - name: E1M2X2 by E2M1X2, 2 by 4 by 16, B Shared
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x3ebdb8af 0xbf4fb939 0x3f9646a3 0xc099d451
            0xc07bdec7 0x400e9bb3 0xbf1dda1c 0xbeae94d6
        M#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [2, 16]
          repeat: true
          rows: |
            0.5 0.25 1.75 1.25 -0.5 -1.75 -1
            -0.75 -1.75 -0.75 -0.25 -0.75 -1.5 -0.75
        N#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            1
            0.25
        S1:
          dtype: E2M1X2
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4 1.5 -6 -4
            1.5 -6 -1 6
            0.5 -2 -3 -3
            1.5 6 3 0.5
            -1.5 -1 1 -3
        S2: {dtype: E8M0, rows: [0.125 0.25 16 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0xbe448ea0 1.21983 0x41c96468 0xc19e7514
            0xc0681ec7 0x40221bb3 0x42d8c44c 0x40282d65
  - name: E1M2X2 by E1M2X2, 1 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfdb186f 0xbef65599]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.25
            1.75
            0.25
            -0.25
            -1.25
            -0.5
            -1.5
            0.25
            1.75
            0.25
            -0.25
            -1.25
            -0.5
            -1.5
            0.25
        S2: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
        S3:
          dtype: E1M2X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.25 -0.25 0.5 -1.5 1
            1.75 1.25 -0.25 0.75 1.25
        S4: {dtype: E8M0, rows: [16 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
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
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408939e0 0xbfc79566]}
