id: PTO-AVS-TILE-TMATMUL-MX-TYPES-001
summary: "TMATMUL_MX: types, right types, type pairs"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 3]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.75 -3.5
            2.5 1.5
    run: |
      BSTART.TMATMULMX FP64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 -3]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75
            3 -3.5
    run: |
      BSTART.TMATMULMX FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -2]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -3.5
            0.5 -2.5
    run: |
      BSTART.TMATMULMX TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 1.75]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -1.5
            3 -2.5
    run: |
      BSTART.TMATMULMX HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25 3]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -3
            -2 1.5
    run: |
      BSTART.TMATMULMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-10.375 0.75]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 1.25]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 1.5
            0.5 1.75
    run: |
      BSTART.TMATMULMX BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5 4.8125]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 4]}
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [3.5 1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 3
            0.5 -2
    run: |
      BSTART.TMATMULMX HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 16]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -2.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -3.5
            -2.5 1.25
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [104 -176]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 8]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 -0.5]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 0.75
            -2.5 -3
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.9375 6]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 2]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -2.5]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -3.5
            -1.5 1.75
    run: |
      BSTART.TMATMULMX E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 16]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 3]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 3
            0.5 -2.5
    run: |
      BSTART.TMATMULMX E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 2]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -1.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -2 -2
            4 -2
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-8 0.25]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 2]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 1.75]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 -0.75
            1.75 -1.75
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.9375 -16]}
- rule: The operation takes just its own types
  breaks: type-accepted
  given:
    tiles:
      M#1: {dtype: E8M0, rows: [0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.5]}
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [1 16]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 4
            2 0.25
    run: |
      BSTART.TMATMULMX E8M0
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -0.75
            1.75 -2.5
    run: |
      BSTART.TMATMULMX S64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [52 11]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            30 52
            54 40
    run: |
      BSTART.TMATMULMX S32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [39 51]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4 45
            29 16
    run: |
      BSTART.TMATMULMX S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.25]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [59 20]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            39 25
            28 10
    run: |
      BSTART.TMATMULMX S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 16]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [4 5]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 2
            3 5
    run: |
      BSTART.TMATMULMX S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 3
            -1.25 3.5
    run: |
      BSTART.TMATMULMX U64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [43 11]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            43 11
            41 15
    run: |
      BSTART.TMATMULMX U32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [47 35]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4 5
            53 6
    run: |
      BSTART.TMATMULMX U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 16]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55 8]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            41 43
            51 22
    run: |
      BSTART.TMATMULMX U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 16]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [14 5]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 3
            6 12
    run: |
      BSTART.TMATMULMX U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
  expect: {fault: TileLegality}
  cases:
  - name: FP32 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TMATMULMX FP32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: FP32 on the right
    given:
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-0.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the left
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5]}
    run: |
      BSTART.TMATMULMX TF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the left
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25]}
    run: |
      BSTART.TMATMULMX HF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HiF8 on the left
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3]}
    run: |
      BSTART.TMATMULMX HiF8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HiF8 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the left
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TMATMULMX E3M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [0.75]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the left
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
    run: |
      BSTART.TMATMULMX E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [0.25]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TMATMULMX E8M0
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [8]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E8M0, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [28]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.5]}
    run: |
      BSTART.TMATMULMX S32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [45]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR S32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 on the left
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [41]}
    run: |
      BSTART.TMATMULMX S16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [40]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 on the left
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [23]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMULMX S8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 on the right
    given:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [27]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S4X2 on the left
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMULMX S4X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S4X2 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [3]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [11]}
    run: |
      BSTART.TMATMULMX U32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [55]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the left
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [39]}
    run: |
      BSTART.TMATMULMX U16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [47]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U8 on the left
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TMATMULMX U8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U8 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [12]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR U8, Zero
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
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [12]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TMATMULMX U4X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [3]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR U4X2, Zero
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
  - name: FP16 by FP16, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1.397 0.615
            -3.164 0.743
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -6.723 -2.607
            3.404 -5.598
            0x465c -0.3066
            -0.5005 -0.3223
    run: |
      BSTART.TMATMULMX FP16
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x40f94b90 0xc103384a 0xc11135cc 0x3f004af8
            0x419aaa51 0xc16ee6f4 0xc1a2cb75 1.34408
  - name: FP16 by BF16, 5 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 10]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.5 -1.5 -2 1.25 -2.5 2 -0.5 -1.5 -1.5
            -2 -1.75 0.75 3 -3 1.25 -0.5 -2 -1.75
            -2 3 1.5 -0.5 1.25 -1.75 -0.75 -2 3
            2.5 0.5 1.5 -1.25 -3 3.5 3.5 2.5 0.5
            -0.75 3.5 1.75 -1.75 3.5 2.5 -2.5 -0.75 3.5
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2.5 -2
            -0.5 3
            -3 2
            3.5 0.5
            -1.5 1.75
            2.5 -2
            -0.5 3
            -3 2
            3.5 0.5
    run: |
      BSTART.TMATMULMX FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            15.625 -18.5
            11.875 -12.375
            -2.125 16.6875
            2.875 2.375
            1.75 8.5
  - name: FP16 by E4M3, 1 by 16 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: FP16, rows: [0.75], initialized: 1111, published: true}
        S2: {dtype: E4M3, rows: [1.25 3 -0.5 -1.75 -3.5 1.5 0.75 1.25 3 -0.5 -1.75 -3.5 1.5 0.75 1.25 3], initialized: 1111, published: true}
        S3: {dtype: E8M0, rows: [1 0.25 0.5 0.125 16 8 4 1 0.25 0.5 0.125 16 8 4 1 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [0.9375 0.5625 -0.1875 0xbe280000 -42 9 2.25 0.9375 0.5625 -0.1875 0xbe280000 -42 9 2.25 0.9375 0.5625]}
  - name: FP16 by E5M2, 1 by 4 by 32, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [3.1 3.076 0xb520 -0.264 2.664 1.42 1.279]}
        S1:
          dtype: E5M2
          valid: [32, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.375 0.4375 0.3125 -0.75
            -0.4375 1.5 -0.4375 -5
            6 1.75 -1.5 5
            0.375 -0.625 -0.75 0.875
            -0.4375 3 -1 -3.5
        S2: {dtype: E8M0, rows: [16 8 0.25 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x4420bed8 0x43eb345c 0xc0f50ed0 0xc2bc3b28]}
  - name: FP16 by E2M1X2, 3 by 5 by 2
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -2.5 -1.5
            -1.75 2
            -0.5 -0.75
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            2 4 3 3 -1
            2 -2 1 2 4
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [2 1 4 0.25 16]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -16 -7 -36 -2.625 -56
            1 -11 -13 -0.3125 156
            -5 -0.5 -9 -0.75 -40
  - name: FP16 by E1M2X2, 16 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP16
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -3.5 0.5 1.5 0.5
            2.5 -3.5 -1.75 0.75 -3
            -3 3.5 2 1.75 1.25
            -2 -1.5 3 -2.5 -1.75
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75 0.75 1.75 -1.25
            0.5 1.75 -0.5 -1.75
            -1.75 -1.5 1.75 0.75
            1.75 -1.75 1.75 -1.75
        S3: {dtype: E8M0, rows: [16 8 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0100
          valid: [16, 4]
          repeat: true
          rows: |
            -28 77 -45.5 -10.5
            184 -56 65.5 17.5
            -39 -72.5 30 4.375
            66 44.5 -10.25 17.5
            20 -20.5 18 22.75
  - name: BF16 by FP16, 9 by 9 by 9
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          valid: [9, 9]
          repeat: true
          rows: |
            -1.75 1.25 1.5 -1.75 -2 2 0.75
            1.5 3 -3.5 -2.5 3.5 -0.5 0.5
            0.5 -2 -2 3 0.75 2.5 2.5
            -0.75 -1.5 -1.75 -3.5 -0.75 3 -2.5
            -3.5 3 1.25 1.25 -1.5 -0.5 1.75
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            -3.5 -0.75 3.5 -0.5 2.5 2 -2.5
            1.5 3 -3.5 -1.25 0.75 -1.75 -1.25
            -1.25 -1.5 0.5 1.5 2 -1.5 2.5
            0.75 1.75 -1.75 -3.5 -2 3 2
            2.5 0.5 -1.75 3 0.75 1.25 0.5
    run: |
      BSTART.TMATMULMX BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          valid: [9, 9]
          repeat: true
          rows: |
            -2.9375 4.3125 -1.875 -7.25 1.125 -6.625 -5.75
            13.375 15.375 -16.75 0.875 2.75 4.75 -9.125
            -5.25 3.625 4.9375 -5.625 3.4375 11.3125 -9.5
            -16.375 0xc1988000 30.6875 15.375 7.0625 -0.6875 -17.25
            23.375 27.3125 0xc2124000 0xc1d58000 0xc1a48000 -2.0625 6.1875
  - name: BF16 by BF16, 32 by 4 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -3 -3.5 1.25 -1.75
            -0.5 1.25 0.5 -0.5 -2.5
            3 -2.5 1.5 1.25 -3.5
            -2 -1.5 2.5 -3.5 -1.5
            -3 -0.5 2 -0.75 2
            1.25 -2 3 1.75 0.75
            -1.75 1.75 -0.75 -3.5 -1.5
        S2:
          dtype: BF16
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 2 2.5 2
            1.75 2 0.5 -1.5
            3 0.5 0.5 3
            1.5 1.25 2.5 -3.5
            1.75 0.75 -3.5 1.75
    run: |
      BSTART.TMATMULMX BF16
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            1.375 -13.75 -14.625 38.0625
            0xc19e8000 -11.875 9.125 -52.5
            6.3125 11.8125 13.25 -2.5
            -2.5 0xc18b8000 -27.625 47.1875
            0xc1c58000 0xc1cc8000 -18.125 -6.9375
  - name: BF16 by E4M3, 2 by 8 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            3 0.5
            -1.75 1.25
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3 1.25
            -0.75 0.5
            -1.75 0.75
            3 -1.5
            3.5 -2.5
            0.5 1.75
            -3.5 1.25
            3 1.25
        S2: {dtype: E8M0, rows: [0.25 0.5 8 2 1 4 16 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            2.40625 -1 -39 16.5 9.25 9.5 -158 2.40625
            0xbf6c0000 0.96875 32 -14.25 -9.25 5.25 123 0xbf6c0000
  - name: BF16 by E5M2, 1 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-0.855 -7.875 -0.785 1.305 2.71875 0.3125 0x3f0a -0.855 -7.875 -0.785 1.305 2.71875 0.3125 0x3f0a -0.855 -7.875]}
        S1:
          dtype: E5M2
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1 -3 -5 -2 1.5
            4 -0.625 0.3125 -0.625 0.625
            -2 0.5 0.75 2 -0.3125
            -1.75 2 3.5 4 6
        S2: {dtype: E8M0, rows: [0.125 0.5 0.25 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x40587800 0xc12c5000 0xbebd2000 0xc398ba00]}
  - name: BF16 by E2M1X2, 1 by 4 by 5
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 6], layout: CUBE_M32, pe_mask: 1100, rows: [0x401b 0.504 7.0625 5.5625 0.88]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -6 1 -1.5 0.5
            -3 -0.5 4 2
            -4 -2 -1.5 -2
            -4 2 6 -0.5
            -2 -6 0.5 0.5
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [0.125 0.5 8 16]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xc1089a00 0xc0435000 0x432cd400 0xc363f800]}
  - name: BF16 by E1M2X2, 2 by 16 by 32, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75 -1.5
            1.25 -0.5
            -3 -3
            3.5 -1.75
            0.75 -3.5
            2.5 2.5
            -1.25 1.5
        S2:
          dtype: E1M2X2
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 1.5 1.75 -1.75 1.75 -1.75 -0.5
            -1.75 1.75 -1.75 -1.75 -1.75 1.75 0.5
            -1.25 1.75 -0.75 -1.75 1.75 -1.75 1.5
            1.25 -0.75 -1.25 -0.75 1.25 0.5 0.75
            0.5 1.75 -1.75 -1.75 1.75 1.5 1.75
        S3: {dtype: E8M0, rows: [8 1 0.5 0.25 2 4 0.125 8 1 0.5 0.25 2 4 0.125 8 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            -0.5 20.75 -4.875 -5.5625 24 10.75 0x3fb30000
            -91 -32.125 0x41548000 0x413b4000 -58.625 -44.75 0xc0420000
  - name: E4M3 by FP16, 16 by 1 by 64, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          shape: [64, 16]
          valid: [64, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -3 -0.75 -2.5 1.5
            -3.5 2 0.75 -0.75 2
            1.25 -3 -3.5 1.75 -2.5
            -1.5 1.25 3.5 0.5 -2
            -0.5 -3.5 2.5 -1.25 3
            0.75 0.5 -2.5 -3 1.25
            1.75 -2 1.75 -0.5 1.5
        S2:
          dtype: E8M0
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25 4
            2 0.125
            0.5 16
            1 8
            0.25 4
        S3: {dtype: FP16, valid: [1, 64], repeat: true, rows: [-0.75 2.5 3 3.5 -1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc2be1800
            0xc2c19000
            0x41e6c000
            -333
            0x431b0800
            0xc2be1800
            0xc2c19000
            0x41e6c000
            -333
            0x431b0800
            0xc2be1800
            0xc2c19000
            0x41e6c000
            -333
            0x431b0800
            0xc2be1800
  - name: E4M3 by BF16, 32 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 2]
          repeat: true
          rows: |
            -2 3
            1.5 -0.75
            3.5 -1.5
            -2.5 3
            -1.25 2
        M#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [32, 1]
          repeat: true
          rows: |
            4
            0.5
            1
            16
            0.125
        S1: {dtype: BF16, rows: [0.5 1.75], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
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
          valid: [32, 1]
          repeat: true
          rows: |
            17
            0xbe900000
            -0.875
            64
            0x3eb80000
  - name: E4M3 by E4M3, 17 by 3 by 32
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, rows: [0.5 2 16]}
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 32]
          repeat: true
          rows: |
            0.5 2 -1.25 2.5 0.5 3 3
            0.75 1.5 0.75 -1.75 -3.5 1.5 -2.5
            3 1.25 -3.5 -0.75 2.5 -3.5 2.5
            -1.5 -1.25 -1.25 2 -0.5 -3 -1.5
            0.5 -2 -1.75 2 -1.75 1.75 -0.75
        M#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            0.25
            0.125
            4
            16
            8
            0.25
            0.125
            4
            16
            8
            0.25
            0.125
            4
            16
            8
            0.25
            0.125
        N#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [32, 3]
          repeat: true
          rows: |
            -0.5 2 -1.75
            -1.5 -3.5 1.25
            -0.75 1.25 -0.75
            -0.5 2 -3
            3.5 2.5 1.5
    run: |
      BSTART.TMATMULMX E4M3
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 3]
          repeat: true
          rows: |
            0xbf420000 0x416b8000 -93.25
            0x3ec20000 0xbfc60000 29.125
            -16.5 32 -1056
            13 -620 3104
            6.75 -127 1352
  - name: E4M3 by E5M2, 1 by 2 by 16, AB Shared
    given:
      tiles:
        S1: {dtype: E4M3, rows: [-3.5 -0.375 -1.125 -0.3125 -5.5 -3.25 -0.75 -3.5 -0.375 -1.125 -0.3125 -5.5 -3.25 -0.75 -3.5 -0.375], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.375 -0.3125
            -1 0.4375
            3.5 7
            5 -0.25
            -3 -4
        S4: {dtype: E8M0, rows: [0.5 4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f214000 0xc16d7000]}
  - name: E4M3 by E2M1X2, 2 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: E4M3, rows: [-0.9375 -4], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8
            0.125
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -0.5
            -6
        S4: {dtype: E8M0, rows: [8 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            30 22.5
            2 1.5
  - name: E4M3 by E1M2X2, 1 by 2 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.125 8
            0.5 0.25
        U#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, pe_mask: 0010, valid: [1, 37], repeat: true, rows: [-0.875 -5.5 -1 -0.375 -3 1 -0.625]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [4 1]}
        N#1:
          dtype: E1M2X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [37, 2]
          repeat: true
          rows: |
            -0.5 -1
            -0.25 -0.5
            1.75 -1.25
            0.75 -0.75
            0.5 0.25
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc12c4000 0x44776780]}
  - name: E5M2 by FP16, 1 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.25
            -1
        S2: {dtype: E8M0, rows: [4], initialized: 1111, published: true}
        S3:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            2.99 3.018
            -0.562 0.725
            -3.602 -0.308
            0.487 7.668
            -1.784 -6.727
            0.5503 0.606
            -0.785 0.8877
            2.99 3.018
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1114800 0xc05d9800 0xc017a000 0xc1f17a80 0x41c8fa00 0xbfefd000 0xc08ac000 0xc1114800]}
  - name: E5M2 by BF16, 1 by 5 by 19
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 24], layout: CUBE_M16, pe_mask: 0100, rows: [2.5 -7 1.75 -0.375 -3.5 -0.3125 -0.5 2.5 -7 1.75 -0.375 -3.5 -0.3125 -0.5 2.5 -7 1.75 -0.375 -3.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [8]}
        N#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [19, 5]
          repeat: true
          rows: |
            0.252 7 0.73 0xc043 0xc01d
            -5.5625 -0.73 2.84375 7.8125 0.51
            0x406d 0xc0ab 4.15625 -1.48 -0.385
            -6.5 0.465 0xc032 0xbf24 0.645
            0xc065 1.29 -3.375 0xc019 -0.27
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0100, rows: [0x448697a8 0xc3d3a780 0x42dd1700 0xc3e0e780 0xc0e98800]}
  - name: E5M2 by E4M3, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [1 1.25]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [4]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.8125 -3
            2.5 -0.8125
            7.5 3.25
            1.5 0.5
        S2: {dtype: E8M0, rows: [1 0.125 8 16], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [-11.75 0x3f3e0000 370 136]}
  - name: E5M2 by E5M2, 3 by 3 by 16
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [8 4 2]}
        U#1:
          dtype: E5M2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [3, 16]
          repeat: true
          rows: |
            3 1.25 -0.75 0.5 -0.75 3 3.5
            1.5 3 3.5 0.75 1.75 2.5 -3.5
            1.75 -0.5 2.5 -2 -1.5 -0.5 1.25
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8
            0.125
            2
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [16, 3]
          repeat: true
          rows: |
            -1.5 0.75 3.5
            1.5 -2.5 3
            -0.5 -3 2.5
            3.5 -2 1.25
            -1.25 -0.5 -1.75
    run: |
      BSTART.TMATMULMX E5M2
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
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
            528 -998 899
            0xc1a88000 0xc13d8000 9.53125
            -143 -73.5 -14.5
  - name: E5M2 by E2M1X2, 2 by 4 by 4, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.3125 -5
            7 -1
            -3.5 1.5
            0.4375 6
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2
            16
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -3 -1 0.5 1.5
            -2 -1.5 -2 1.5
            6 1.5 -2 -1.5
            2 0.5 2 1
        S4: {dtype: E8M0, rows: [0.25 0.5 4 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc18c4000 0xc17d8000 -47.75 33.3125
            152 94 544 -84
  - name: E5M2 by E1M2X2, 16 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [16, 2]
          repeat: true
          rows: |
            3 -1.5
            -3.5 1.5
            0.75 -0.5
            3 2
            -0.5 2.5
        M#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            0.25
            16
            2
            1
            0.125
            0.25
            16
            2
            1
            0.125
            0.25
            16
            2
            1
            0.125
            0.25
        S1: {dtype: E1M2X2, rows: [1.75 1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x3ea80000
            -28
            0.4375
            4.375
            0.21875
            0x3ea80000
            -28
            0.4375
            4.375
            0.21875
            0x3ea80000
            -28
            0.4375
            4.375
            0.21875
            0x3ea80000
  - name: E2M1X2 by FP16, 32 by 2 by 64, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          shape: [64, 32]
          valid: [64, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4 -2 3 4 -1.5
            2 1.5 3 1 1
            -2 4 -2 1 2
            -2 1 0.5 2 -3
            2 -2 -1 2 -0.5
            4 2 1.5 -0.5 3
            -1.5 -1 -1 1 -2
        S2:
          dtype: E8M0
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1 4
            0.25 0.125
            16 0.5
            2 8
            1 4
        S3:
          dtype: FP16
          shape: [2, 64]
          valid: [2, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 2 -1.5 -3.5 2.5
            -3 3 0.5 2 1.25
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          valid: [32, 2]
          repeat: true
          rows: |
            -141.25 104.75
            0xc0260000 5.375
            -171.75 221.875
            -446.5 357.25
            76.75 33
  - name: E2M1X2 by BF16, 1 by 16 by 4, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [1 2 4 -0.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
        S3:
          dtype: BF16
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 1.5 -0.5 -2
            -1.25 -0.5 -1.5 -3.5
            3 3.5 -2.5 -0.5
            3.5 0.5 -1.75 1.75
            0.75 1.25 -3 3.5
            -2 -2.5 -2.5 2
            2 -1.75 0.75 0.75
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOT mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.75 -3.25 0.125 -1.6875 -5.25 -9 0.5625 1.75 -3.25 0.125 -1.6875 -5.25 -9 0.5625 1.75 -3.25]}
  - name: E2M1X2 by E4M3, 5 by 1 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [4]}
        U#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -6 -0.5 -1 1.5 -4 -1 -0.5 -6 -0.5
            -6 -4 -0.5 0.5 2 -3 6 -6 -4
            -4 3 0.5 -6 1 -3 4 -4 3
            3 6 -4 -2 1.5 -1.5 -1 3 6
            6 4 -6 -0.5 -4 2 1 6 4
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8
            4
            2
            0.125
            0.25
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1
            0.625
            -1.75
            1.125
            2.75
            1
            0.625
            -1.75
            1.125
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -168
            83
            23
            7.5
            4.0625
  - name: E2M1X2 by E5M2, 1 by 4 by 128, AB Shared
    given:
      tiles:
        S1: {dtype: E2M1X2, valid: [1, 128], repeat: true, rows: [-2 0.5 -2 -2 -3 -2 -1.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [8 0.25 0.125 4], initialized: 1111, published: true}
        S3:
          dtype: E5M2
          shape: [128, 4]
          valid: [128, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            7 -0.5 -0.75 -2.5
            -0.875 1 -4 -4
            1.5 -1.5 -1.75 -0.5
            -0.3125 -0.4375 -6 7
            -0.4375 1.75 -1.75 1
        S4:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125 0.25 1 2
            16 4 0.5 8
            0.125 0.25 1 2
            16 4 0.5 8
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOS S3, mask=0010
      B.IOS S4, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc5894594 0xc26b1c00 0x44c24b00 0xc304b000]}
  - name: E2M1X2 by E2M1X2, 2 by 2 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            6 6
            1 0.5
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.5
            0.125
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -1.5 6
            0.5 0.5
        S2: {dtype: E8M0, rows: [2 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -6 9.75
            -0.3125 0x3ec80000
  - name: E2M1X2 by E1M2X2, 2 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [-1 3], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            8
            2
        S3: {dtype: E1M2X2, rows: [0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [4], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOS S4, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -16
            12
  - name: E1M2X2 by FP16, 1 by 4 by 4, AB Shared
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [1.5 -1.5 -0.25 1.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
        S3:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.2634 1.997 2.025 0x4298
            0.827 0.3975 1.508 0.9854
            3.006 -1.413 -1.01 -0.2783
            0.96875 0.295 0xc0b0 4.582
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xbc936000 0x3ecc7c00 0xbe9f2800 0x3fa68f00]}
  - name: E1M2X2 by BF16, 9 by 1 by 1
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.75
            -1.75
            1.25
            0.75
            1.75
            -1.75
            -1.75
            1.25
            0.75
        M#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.25
            4
            8
            16
            0.5
            0.25
            4
            8
            16
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, pe_mask: 0010, rows: [1.25]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0xbf0c0000
            -8.75
            12.5
            15
            1.09375
            0xbf0c0000
            -8.75
            12.5
            15
  - name: E1M2X2 by E4M3, 2 by 16 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: CUBE_M16
          valid: [2, 64]
          repeat: true
          rows: |
            -1.75 -1.25 -1.75 -0.75 1.75 1.75 -1.75
            -1.75 0.5 1.5 1.5 0.5 -1.75 -1.75
        M#1:
          dtype: E8M0
          rows: |
            0.25 0.5
            1 2
        S1:
          dtype: E4M3
          shape: [16, 64]
          valid: [16, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -2.5 1.25 3.5 3
            1.75 1.75 -0.5 -2.5 1.5
            3.5 -0.75 0.75 -1.25 2
            1.5 1.25 -0.75 3 -2
            -3 -3.5 2.5 2.5 -1.75
            -0.75 -1.75 -1.5 -1.25 3
            -2 -0.5 2 -3.5 -0.5
        S2:
          dtype: E8M0
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.125 8 4 16 0.25 2
            1 0.5 0.125 8 4 16 0.25
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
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
            0xc147c000 0xbe9a0000 0xc1bcf000 0xc26dc000 5.75 0x429b5000 0x412dc000
            0xc1198000 -9 0xc2167000 -116.5 183.5 0x4323a800 0.0625
  - name: E1M2X2 by E5M2, 1 by 9 by 1
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [16 0.25 8 4 0.125 2 1 16 0.25]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-1.75]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.125]}
        N#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [-0.5 3 -0.75 -2.5 2 3.5 -1.5 -0.5 3]}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [1.75 0xbe280000 1.3125 2.1875 0xbd600000 0xbfc40000 0x3ea80000 1.75 0xbe280000]}
  - name: E1M2X2 by E2M1X2, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.5
            -1
            -1.5
            1.25
        S2: {dtype: E8M0, rows: [0.25], initialized: 1111, published: true}
        S3:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            4 6 -4 -1
            -6 -6 1 -1.5
            -2 -3 -0.5 -3
            1 4 -6 -0.5
        S4: {dtype: E8M0, rows: [8 16 0.125 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-6.5 22.5 0.03125 0x3ef80000]}
  - name: E1M2X2 by E1M2X2, 1 by 4 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 0.125 8 0.5]}
        U#1: {dtype: E1M2X2, shape: [32, 24], layout: CUBE_M32, pe_mask: 1100, rows: [-1.25 1 0.75 0.25 0.75 -1.25 1.75 -1.25 1 0.75 0.25 0.75 -1.25 1.75 -1.25 1 0.75 0.25 0.75]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.125]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [19, 4]
          repeat: true
          rows: |
            -0.25 0.25 -0.5 -1.5
            -1.25 1.25 -0.75 0.25
            1.25 -1.75 0.75 -1.25
            0.75 1.25 1 -0.25
            1.75 1.75 -1.75 1.25
    run: |
      BSTART.TMATMULMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0xbde80000 0x3e4c0000 -0.375 0x3e860000]}
