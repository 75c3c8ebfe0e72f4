id: AVS-TILE-TGEMV-MX-BIAS-TYPES-001
summary: "TGEMV_MX_BIAS: types, right types, type pairs"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
    M#1: {dtype: E8M0, rows: [0.125]}
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.5
            -1.75 0.75
        N#1: {dtype: FP32, rows: [0.75 -2.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 3]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 -3
            1.75 -2
        N#1: {dtype: FP32, rows: [1.5 0.75]}
    run: |
      BSTART.TGEMVMX.BIAS FP32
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
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 -1.25]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -3 1.5
            1.25 1.75
        N#1: {dtype: FP32, rows: [0.75 3.5]}
    run: |
      BSTART.TGEMVMX.BIAS TF32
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
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 2.5]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 2.5
            -3.5 -1.75
        N#1: {dtype: FP32, rows: [-3 -0.75]}
    run: |
      BSTART.TGEMVMX.BIAS HF32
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 -1.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 -3.5
            1.25 0.75
        N#1: {dtype: FP32, rows: [0.5 3.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1430000 0xc1210000]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 3.5]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 2.5
            -1.75 -3.5
        N#1: {dtype: FP32, rows: [2.5 0.5]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -8]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.25]}
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2 0.5]}
        U#2: {dtype: FP32, rows: [3 -1.25]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 2.5
            -1.25 -1.5
    run: |
      BSTART.TGEMVMX.BIAS HiF8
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
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75 1.5]}
        U#2: {dtype: FP32, rows: [-0.5 1.75]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 -1.25
            -1.5 0.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.6875 0x3fe30000]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 2.5]}
        U#2: {dtype: FP32, rows: [3.5 0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -0.75
            3.5 2.5
    run: |
      BSTART.TGEMVMX.BIAS E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [47.25 15.125]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.125]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -1.25]}
        U#2: {dtype: FP32, rows: [3 3.5]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 2.5
            -3.5 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E3M2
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
        T#1: {dtype: E8M0, rows: [2 8]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 0.75]}
        U#2: {dtype: FP32, rows: [1.25 -1.75]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 3.5
            -2 2.5
    run: |
      BSTART.TGEMVMX.BIAS E2M3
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
  given:
    tiles:
      M#1: {dtype: E8M0, rows: [0.25]}
  cases:
  - name: ordinary E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 1]}
        U#2: {dtype: FP32, rows: [1.25 1.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.5 1
            -4 -2
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.625 0.5]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.75 -1.25]}
        U#2: {dtype: FP32, rows: [-3.5 3]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.75
            1.75 1.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.375 0.5625]}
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
        T#1: {dtype: E8M0, rows: [1 0.25]}
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [0.5 2]}
        U#2: {dtype: FP32, rows: [-1.25 -2]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 0.125
            0.25 2
    run: |
      BSTART.TGEMVMX.BIAS E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75
            2 0.75
        N#1: {dtype: FP32, rows: [0.5 0.75]}
    run: |
      BSTART.TGEMVMX.BIAS S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [24 3]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            16 40
            20 11
        N#1: {dtype: S32, rows: [38 51]}
    run: |
      BSTART.TGEMVMX.BIAS S32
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
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [39 41]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            50 47
            5 8
        N#1: {dtype: S32, rows: [12 10]}
    run: |
      BSTART.TGEMVMX.BIAS S16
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
        T#1: {dtype: E8M0, rows: [0.25 1]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [14 16]}
        U#2: {dtype: S32, rows: [21 36]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            32 8
            14 58
    run: |
      BSTART.TGEMVMX.BIAS S8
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
        T#1: {dtype: E8M0, rows: [0.5 8]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 3]}
        U#2: {dtype: S32, rows: [10 41]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 6
            4 5
    run: |
      BSTART.TGEMVMX.BIAS S4X2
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 0.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 -3.5
            -1.5 2.5
        N#1: {dtype: FP32, rows: [3 -1.75]}
    run: |
      BSTART.TGEMVMX.BIAS U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [35 22]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            29 57
            35 16
        N#1: {dtype: U32, rows: [23 2]}
    run: |
      BSTART.TGEMVMX.BIAS U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [40 42]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            33 30
            55 20
        N#1: {dtype: U32, rows: [7 23]}
    run: |
      BSTART.TGEMVMX.BIAS U16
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
        T#1: {dtype: E8M0, rows: [16 0.125]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [9 8]}
        U#2: {dtype: U32, rows: [20 48]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            25 27
            22 50
    run: |
      BSTART.TGEMVMX.BIAS U8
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
        T#1: {dtype: E8M0, rows: [0.5 1]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 8]}
        U#2: {dtype: U32, rows: [57 12]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            8 12
            10 5
    run: |
      BSTART.TGEMVMX.BIAS U4X2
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
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25]}
        N#1: {dtype: U32, rows: [31]}
    run: |
      BSTART.TGEMVMX.BIAS U32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [50]}
        N#1: {dtype: FP32, rows: [-0.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR U32, Zero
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
        T#1: {dtype: FP32, rows: [1.75]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TGEMVMX.BIAS E2M3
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
        T#1: {dtype: FP32, rows: [-1.25]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M3, Zero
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1.075 -0.855]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            1.376 0.7373
            0.866 -2.338
        N#1: {dtype: FP32, pe_mask: 0010, rows: [0x40d908e1 0x3edf34c2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x40f0ad8a 0x404e9020]}
  - name: FP16 by BF16, 1 by 1 by 3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-0.859 0.6343 1.939]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.957
            0.98
            -0.396
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0x3ef158a7]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0x3f92b98a]}
  - name: FP16 by E4M3, 1 by 9 by 16
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [1.5 3.5 -2.5 0.75 -2 -1.25 1.75 1.5 3.5]}
        U#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-3 1.25 2.5 2 0.5 -1.5 3.5 -3 1.25 2.5 2 0.5 -1.5 3.5 -3 1.25]}
        M#1:
          dtype: E4M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [16, 9]
          repeat: true
          rows: |
            -0.5 -1.5 -3.5 0.75 -1.25 1.25 0.5
            -1.25 0.5 2 -3.5 0.75 0.5 3
            -2.5 2 -3.5 2.5 1.75 -2 -1.5
            3 1.5 0.75 -3 2.5 0.75 3.5
            1.75 1.75 -2.5 -1.5 1.25 1.75 3
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [4 0.125 16 1 8 2 0.5 4 0.125]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [78.75 0x409a8000 428.5 0xc22f4000 149 19 22.625 78.75 0x409a8000]}
  - name: FP16 by E5M2, 1 by 5 by 32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xbfd002bd 0xbfbebace 0x406c4d88 0x4012aad9 0x3ed6d0a4]}
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-2.545 0.582 0.643 0.5913 0.763 2.004 3.90625]}
        M#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [32, 5]
          repeat: true
          rows: |
            3 0.25 0.4375 -3 5
            -0.3125 -3.5 -1 -2.5 1.25
            0.625 -0.4375 -0.5 -6 -1
            0.25 -6 0.375 -1 0.875
            2.5 0.375 0.75 0.625 -1.5
        N#1: {dtype: E8M0, rows: [2 0.5 0.25 16 4]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x4243dffa 0xc1bdcb9d 0x403d7468 0xc4849eb3 0x4301e018]}
  - name: FP16 by E2M1X2, 1 by 9 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [1.5 -3.5 -0.5 2 1.25 0.75 -1.75 1.5 -3.5]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-3 3.5 -2.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.5 1 4 -1 -1 -2 -0.5 1.5 1
            1.5 -1.5 -2 -1 4 -2 -1 1.5 -1.5
            -2 -2 0.5 -2 4 2 -2 -2 -2
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [2 1 8 16 4 0.25 0.125 2 1]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [13 -6.75 -162.5 74 29.25 -0.75 -1.375 13 -6.75]}
  - name: FP16 by E1M2X2, 1 by 8 by 3
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xc0acbd95 0x3ffb6408 0x406e9906 0xbe96d393 0x3fa4b8dc 0x3f26f13a 0x40d49c04 0xc0acbd95]}
        U#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, rows: [-0.4539 -3.244 1.225]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -0.75 -1.5 0.25 -1.25 -0.5 -1.5 -1.5
            1.75 1 -1.25 0.5 -1.25 1.5 0.75 1.75
            0.75 -0.75 -0.5 1.25 1 -1.75 1.25 0.75
        N#1: {dtype: E8M0, rows: [2 0.5 0.25 4 16 1 0.125 2]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, rows: [0xc158ddca 0x3d58a100 0x409849c3 0xbf8e8ce5 94.8406 0xc0c42ad9 6.61635 0xc158ddca]}
  - name: BF16 by FP16, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [0.463 3.1875 0xbf38 0xbf62 0xbffc 0x3eec 0xc0ff 0.463 3.1875 0xbf38 0xbf62 0xbffc 0x3eec 0xc0ff 0.463 3.1875]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [16, 3]
          repeat: true
          rows: |
            3.803 -1.512 -2.467
            -0.2864 1.105 2.373
            2.104 3.05 -6.934
            0.509 -0.4265 0.8696
            -1.011 0.4932 -0.3015
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0xbf119fc3 0xbf9503da 0xbf839996]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0x4157080e 0xc138ff63 0xc1f57f2b]}
  - name: BF16 by BF16, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 2.5]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          valid: [2, 16]
          repeat: true
          rows: |
            3.5 -2.5 1.75 0.5 -1.5 -2.5 -2
            0.75 1.75 2 1.25 0.75 -0.5 3
        N#1: {dtype: FP32, rows: [2.5 1.25 1.75 0.75 -3.5 1.5 2 2.5 1.25 1.75 0.75 -3.5 1.5 2 2.5 1.25]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [1.75 7.5 5.4375 3.5 -0.5 2.125 11 1.75 7.5 5.4375 3.5 -0.5 2.125 11 1.75 7.5]}
  - name: BF16 by E4M3, 1 by 2 by 19
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [0xc05a0719 0x40258f6d]}
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0010, rows: [0xc067 0.46875 -1.35 1.1 5.59375 1.836 -1.26 0xc067 0.46875 -1.35 1.1 5.59375 1.836 -1.26 0xc067 0.46875 -1.35 1.1 5.59375]}
        M#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            0.625 1.75
            7.5 0.875
            -7.5 -5
            0.875 5.5
            1.375 1.5
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [8 1]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x43ba3cf2 0x424336f7]}
  - name: BF16 by E5M2, 1 by 4 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0x3f35f64f 0xc0ed09ff 0xbeb3d820 0xbefce628]}
        U#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1110, rows: [-0.973 0xc037 0.287 3.90625 0.832 -5.625 -0.25 -0.973 0xc037]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1.75 -2.5 -4 -4
            -3.5 -0.625 -0.5 0.4375
            1.5 7 2.5 0.875
            2 4 -3 -3
            4 2 -2 -6
            -1.75 -2.5 -4 -4
            -3.5 -0.625 -0.5 0.4375
            1.5 7 2.5 0.875
            2 4 -3 -3
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5 1 0.125 8]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E5M2, Zero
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x4161f365 0x41415300 0x4014eefc 0x4301e30d]}
  - name: BF16 by E2M1X2, 1 by 2 by 3
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0xbf9fe273 0xbfb076ee]}
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0d7 3.46875 0xc09f]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.5 6
            3 -3
            1.5 0.5
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [0.25 8]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xbface273 0xc3d58077]}
  - name: BF16 by E1M2X2, 1 by 3 by 2
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [0x40743467 0x3fb624d6 0x40ab27e1]}
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [1.914 2.3125]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1 -0.25 1.75
            1.5 -1.75 -1.75
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [0.5 0.25 2]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x40d03a34 0x3e955358 0x407d0fc2]}
  - name: E4M3 by FP16, 1 by 4 by 37
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0x3ee58539 0x40eaefd9 0x403450cd 0xbfc222cf]}
        U#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [0xaf -1.625 -0.3125 -2 -5 -3.5 -3.75]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.125 8]}
        N#1:
          dtype: FP16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 4]
          repeat: true
          rows: |
            7.043 -1.411 -0.7427 -1.132
            -0.9 -0.3435 -0.614 0x4554
            0.291 4.04 1.557 1.231
            -0.355 -1.966 -3.254 -0.769
            0.562 1.315 0.78125 6.098
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc2397354 0xc3020124 0x41bd13a0 0xc39425dd]}
  - name: E4M3 by BF16, 1 by 2 by 16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xc0cb284d 0x3f8a7391]}
        U#1: {dtype: E4M3, shape: [32, 16], layout: CUBE_M32, rows: [-7 -1.5 0.3125 0.25 -1 -1.625 6.5 -7 -1.5 0.3125 0.25 -1 -1.625 6.5 -7 -1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 2]
          repeat: true
          rows: |
            -0.271 -0.412
            0xc0db 6.09375
            -7.1875 0xbf28
            -1.49 0xc0db
            0x3eec -1.02
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0x43370c3e 0x423f219d]}
  - name: E4M3 by E4M3, 1 by 9 by 1
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25 0.5 2 8 16 0.125 4 0.25 0.5]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [3]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-1.75 -0.5 1.5 3 3.5 0.75 1.25 -1.75 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_N8, pe_mask: 1100, rows: [-1.75 -2 2.5 1.5 3.5 -1.25 3 -1.75 -2]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0050000 -1.25 5.25 12 45.5 0x3f220000 10.25 0xc0050000 -1.25]}
  - name: E4M3 by E5M2, 1 by 1 by 32
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [4]}
        U#1: {dtype: E4M3, shape: [32, 32], layout: CUBE_M32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [-0.3125 2.5 1.375 0.75 2 0xad -0.25]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [0xc06aac63]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [1]}
        N#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [32, 1]
          repeat: true
          rows: |
            -6
            1
            1.5
            0.3125
            -1.5
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0xc2f56d63]}
  - name: E4M3 by E2M1X2, 1 by 3 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, rows: [0.5 1 0.125]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0.34375 -0.75]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [0x3feb8a03 0xbf671e58 0xc0ea58f9]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [8]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            6 -0.5 4
            3 4 -0.5
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0x3f8b8a03 0xc1d238f3 0xc0b258f9]}
  - name: E4M3 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, rows: [16 0.25]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-6 -7.5]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [0x3f6c267b 0xbeca5f1f]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.125]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.5 -0.5
            -0.5 0.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x401b099f 0xbef45f1f]}
  - name: E5M2 by FP16, 1 by 2 by 4
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x40b9af35 0x3f3b3c73]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [7 -6 3 0.25]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.4084 -4.52
            6.004 -7.24
            4.59375 1.744
            -2.836 0.785
    run: |
      BSTART.TGEMVMX.BIAS E5M2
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
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc3cb94c3 0x438a239e]}
  - name: E5M2 by BF16, 1 by 5 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0xc055325b 0x401fc7f5 0xbefa0d92 0xbf80a361 0.69497]}
        U#1: {dtype: E5M2, shape: [32, 12], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5 0.75 -1.75 0.25 4 0.625 -0.4375 -0.5 0.75]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [4]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.918 -3.3125 0xbfac -6.3125 -0.385
            0.393 3.375 0.31 -0.676 -1.13
            -0.316 7.75 0.314 5.0625 0x3f3c
            0x3f12 4 -1.9 -0.31 -6.9375
            6 0x400f 0xbf32 0.99 -0.56
            -0.918 -3.3125 0xbfac -6.3125 -0.385
            0.393 3.375 0.31 -0.676 -1.13
            -0.316 7.75 0.314 5.0625 0x3f3c
            0x3f12 4 -1.9 -0.31 -6.9375
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1110, rows: [0x42c3a8ad 0xc14f0e03 0xc1b29136 0xc20ffe1b 0xc230d75a]}
  - name: E5M2 by E4M3, 1 by 2 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0001, rows: [8 0.25]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [1.75 -2 -0.25]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [0x40c2a52f 0xbf2c627d]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.5]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -3.5 4
            -0.5625 0.625
            -1.75 0.5625
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001
      B.IOT U#2, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0xc142ad68 0x3ce3b060]}
  - name: E5M2 by E5M2, 1 by 5 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16 4 8 0.25 1]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [-1 -1.25 -0.4375 1]}
        U#2: {dtype: FP32, rows: [0xc04f9467 0xc0415f3d 0x40f9d431 0xc035c2a1 0xbf8425ac]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 -0.4375 0.3125 0.3125 1.25
            4 -7 -3 1.25 1
            -5 3.5 -0.625 0.375 -1.5
            -3.5 -0.625 -7 4 -1
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc26ef946 0x4130a831 0xc0ab2bcf 0xc02612a1 0xc01d12d6]}
  - name: E5M2 by E2M1X2, 1 by 9 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [16 1 8 0.125 0.25 4 0.5 16 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 2.5]}
        U#2: {dtype: FP32, rows: [0.5 -1.5 -3.5 1.25 -1.75 -2 -0.75 0.5 -1.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          rows: |
            0.5 -1 -1 2 -4 2 2 0.5 -1
            1 2 -3 -1.5 -3 -1 2 1 2
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [7.5 -1.125 -13 0x3fa08000 0xc00f0000 -1.25 -0.1875 7.5 -1.125]}
  - name: E5M2 by E1M2X2, 1 by 1 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E5M2, shape: [16, 24], layout: CUBE_M16, rows: [-0.3125 1 1.5 2.5 -1.5 3 2 -0.3125 1 1.5 2.5 -1.5 3 2 -0.3125 1 1.5 2.5 -1.5]}
        U#2: {dtype: FP32, rows: [0xbfa460f7]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1
            1.75
            -1
            0.25
            -1.25
            -1
            1.75
            -1
            0.25
            -1.25
            -1
            1.75
            -1
            0.25
            -1.25
            -1
            1.75
            -1
            0.25
    run: |
      BSTART.TGEMVMX.BIAS E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc15c0c1f]}
  - name: E2M1X2 by FP16, 1 by 1 by 64
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [0xbfd58d4b]}
        U#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [0.5 -3 6 1 6 -2 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [0.5 2]}
        N#1:
          dtype: FP16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [64, 1]
          repeat: true
          rows: |
            -3.615
            0.3225
            2.49
            0xba90
            -2.457
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc2a43bd5]}
  - name: E2M1X2 by BF16, 1 by 5 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0x3f20e423 0x3f7c13d4 0xc066b23b 0x40657992 0x3fa23afb]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-1 2 -1 -4 -3 -0.5 1 -1 2]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [2]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.63 -1.87 -0.293 0.605 0x3ed4
            0.99 0x3f3c 0.443 -0.684 0xbfd2
            0xbf44 0xbf3c 0xbf5a -0.496 4.90625
            1.086 -0.408 0.463 3.21875 0.71875
            -0.264 -1.93 -6.125 0.855 -5.125
            0.63 -1.87 -0.293 0.605 0x3ed4
            0.99 0x3f3c 0.443 -0.684 0xbfd2
            0xbf44 0xbf3c 0xbf5a -0.496 4.90625
            1.086 -0.408 0.463 3.21875 0.71875
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 0100, rows: [0x409f1c84 0x41d9209f 0x4218f4dc 0xc192d8ce 0xbfc8c505]}
  - name: E2M1X2 by E4M3, 1 by 2 by 67
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.125 0.25
            0.5 1
            8 2
        U#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-3 -0.5 -3 -2 -3 1.5 0.5]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [0xc0ec87c5 0x4034d933]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [2 0.5 8]}
        N#1:
          dtype: E4M3
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [67, 2]
          repeat: true
          rows: |
            -0.4375 -7
            0.375 -0.875
            0.28125 0.375
            1 6
            -4 -2.75
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0x432983c2 0x43cef1b2]}
  - name: E2M1X2 by E5M2, 1 by 9 by 1
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [0.25 0.5 4 0.125 16 2 1 0.25 0.5]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [2 1.5 -1.75 -2.5 -3 -0.5 3.5 2 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [16]}
        N#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 1110, rows: [0.5 -1.75 -1.25 2.5 3.5 -0.75 3 0.5 -1.75]}
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [4 -12.5 -81.75 2.5 893 -24.5 51.5 4 -12.5]}
  - name: E2M1X2 by E2M1X2, 1 by 1 by 5
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, rows: [3 -2 4 -0.5 -1]}
        U#2: {dtype: FP32, rows: [0xc0717533]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1
            1
            3
            -1.5
            2
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0x40f74566]}
  - name: E2M1X2 by E1M2X2, 1 by 5 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [2 0.25 0.125 16 0.5]}
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [-4 -2]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [0x3f69d657 0x3fc8c90f 0x3ef214e9 0xbe83053c 0x4038442b]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [8]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            1.5 0.25 -1.75 -1.5 -0.25
            -1 1.25 -1.25 -0.25 0.75
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0xc27c58a7 0xc0adcdbc 0x411f90a7 0x444fef9f 0x3f6110ac]}
  - name: E1M2X2 by FP16, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [0x3ed564d9 0xc009faae]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [1.5 1.75]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [8]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2.705 3.78
            -0.523 6.31
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc21d7636 0x43038415]}
  - name: E1M2X2 by BF16, 1 by 3 by 9
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [0x3edd2bf9 0x40258c0b 0xc05c57d4]}
        U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 0001, rows: [-1 -1.25 1.5 1.25 1 -1.25 0.5 -1 -1.25]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [8]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.87 0.934 0xbf9c
            0xc001 1.13 0.9375
            0xc035 0.69 0.365
            -0.38 1.5625 0xc057
            0xc056 0.354 7.4375
            1.87 0.934 0xbf9c
            0xc001 1.13 0.9375
            0xc035 0.69 0.365
            -0.38 1.5625 0xc057
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0xc26c95a8 0xc176bcfd 0x4293a941]}
  - name: E1M2X2 by E4M3, 1 by 3 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1 0.25]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 -1]}
        U#2: {dtype: FP32, rows: [0xc008859d 0x3eb87131 0x3fb5fc3c]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 3.25 -6.5
            5 -1.75 -0.6875
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc01f859d 0xbcf8ecf0 0x3fdfbc3c]}
  - name: E1M2X2 by E5M2, 1 by 9 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 8 2 1 16 0.125 0.25 0.5 8]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 -1.75 0.75 -1.75]}
        U#2: {dtype: FP32, rows: [-1.25 0.5 -0.75 1.5 -3 -2 3.5 -1.25 0.5]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            -1.25 -1.25 -3.5 2.5 0.5 -3 -2 -1.25 -1.25
            1.5 1.75 1.75 -0.75 -3.5 -3.5 -0.5 1.5 1.75
            1.25 -2 0.5 -1.75 2 1.5 1.75 1.25 -2
            3 -2.5 2 0.75 -3.5 3 0.75 3 -2.5
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-39.25 256.5 -2.75 -89.5 3293 12.5 21 -39.25 256.5]}
  - name: E1M2X2 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.125]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 -1.25]}
        U#2: {dtype: FP32, rows: [0xc0ada093 0xbf6046e6]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5
            0.5 -2
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.DATR E2M1X2, Zero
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc25db412 0x3ebf7234]}
  - name: E1M2X2 by E1M2X2, 1 by 3 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            8 16 4
            0.125 1 0.25
        U#1: {dtype: E1M2X2, shape: [16, 48], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [0.5 -0.5 1.25 1.25 -0.75 1 1.5]}
        U#2: {dtype: FP32, rows: [0xbeb541c7 0xbfa9d072 0x3fbcd7d4]}
        M#1: {dtype: E8M0, rows: [16 2]}
        N#1:
          dtype: E1M2X2
          shape: [64, 8]
          layout: CUBE_N8
          valid: [37, 3]
          repeat: true
          rows: |
            -1.75 -1 -0.25
            1.25 -1 -0.75
            -1 1.25 1.5
            -0.5 -0.75 0.25
            -0.25 1.75 -1.25
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc4971854 0x4202317c 0x4220e6bf]}
