id: AVS-TILE-TGEMV-MX-TYPES-001
summary: "TGEMV_MX: types, right types, type pairs"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given:
  tiles:
    M#1: {dtype: E8M0, rows: [0.5]}
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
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
            3.5 -2.5
            3 1.75
    run: |
      BSTART.TGEMVMX FP64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -0.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.5 2.5
            -2 -3
    run: |
      BSTART.TGEMVMX FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.5]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -2.5
            1.25 1.75
    run: |
      BSTART.TGEMVMX TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -0.5]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.5 -1.75
            -0.75 -2
    run: |
      BSTART.TGEMVMX HF32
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 1.25
            1.5 2
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.375 5.375]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 1.25]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 -0.5
            2 0.75
    run: |
      BSTART.TGEMVMX BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-6.25 2.6875]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 4]}
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.5 -2.5]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 -1.5
            0.5 -2.5
    run: |
      BSTART.TGEMVMX HiF8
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
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -0.5
            1.5 2.5
    run: |
      BSTART.TGEMVMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [132 42]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 4]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 1.25]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -2
            1.75 -3
    run: |
      BSTART.TGEMVMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [11 -144]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.125]}
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -3.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -3.5
            2.5 1.25
    run: |
      BSTART.TGEMVMX E3M2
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
        T#1: {dtype: E8M0, rows: [4 1]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3 0.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 -1.75
            3 -3.5
    run: |
      BSTART.TGEMVMX E2M3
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
        T#1: {dtype: E8M0, rows: [4 0.5]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 -3
            -1.5 -2
    run: |
      BSTART.TGEMVMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [16 20]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 8]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.75 -1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.5
            1.5 -1.75
    run: |
      BSTART.TGEMVMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.75 192]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4 2]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 8
            16 1
    run: |
      BSTART.TGEMVMX E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2 -1.5
            3 1.25
    run: |
      BSTART.TGEMVMX S64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [30 17]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            59 24
            41 43
    run: |
      BSTART.TGEMVMX S32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [45 7]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            31 26
            35 6
    run: |
      BSTART.TGEMVMX S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [31 23]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            18 55
            39 25
    run: |
      BSTART.TGEMVMX S8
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
        T#1: {dtype: E8M0, rows: [2 16]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 3]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 6
            4 3
    run: |
      BSTART.TGEMVMX S4X2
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 -1.5
            -2.5 -0.5
    run: |
      BSTART.TGEMVMX U64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [38 47]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            59 53
            32 33
    run: |
      BSTART.TGEMVMX U32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [44 36]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            16 10
            28 30
    run: |
      BSTART.TGEMVMX U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.125]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [16 3]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            12 24
            11 18
    run: |
      BSTART.TGEMVMX U8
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
        T#1: {dtype: E8M0, rows: [0.125 2]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8 11]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            13 6
            10 3
    run: |
      BSTART.TGEMVMX U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 on the left
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
    run: |
      BSTART.TGEMVMX E2M3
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: E8M0, rows: [0.125]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S16 on the left
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [30]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TGEMVMX S16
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [15]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [-0.982 -1.684]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.876 1.991
            -1.382 3.865
    run: |
      BSTART.TGEMVMX FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x408564a3 0xc107674e]}
  - name: FP16 by BF16, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [1.25 -2.5 -2]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2 -2.5 2.5 -1.5 3.5 -3 -1.25 2 -2.5
            0.5 -1.75 -3.5 -2.5 -1.75 -2 -3 0.5 -1.75
            -1.5 -3.5 -0.75 -1.75 -1.5 -0.5 0.75 -1.5 -3.5
    run: |
      BSTART.TGEMVMX FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [4.25 8.25 13.375 7.875 11.75 2.25 4.4375 4.25 8.25]}
  - name: FP16 by E4M3, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1110, rows: [-7.16 -1.374 -3.072 -4.94 0.3804 0.8154 -0.3638 -7.16 -1.374]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.75
            1.5
            3
            -7.5
            -0.8125
            -0.75
            1.5
            3
            -7.5
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.125]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0x40141710]}
  - name: FP16 by E5M2, 1 by 8 by 4
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.4226 0.4878 0.3052 -0.318]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.25 0.875 0.5 -4 -1 -0.5 0.4375 -0.25
            -4 0.625 -2 -2.5 -3.5 0.5 -5 -4
            0.375 0.75 -4 -0.375 1.75 -4 -0.4375 0.375
            -7 -0.375 5 1 0.5 0.5 -1.5 -7
        N#1: {dtype: E8M0, rows: [0.25 4 2 8 0.125 1 0.5 0.25]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, rows: [0x3d91a000 0x4082ec00 0xc0e4d600 0xc1d5eb00 0xbe60a000 0xbfac7000 0xbf748880 0x3d91a000]}
  - name: FP16 by E2M1X2, 1 by 3 by 32
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: CUBE_M16, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [-2.463 -0.341 3.232 4.543 0x4654 0.7607 -1.181]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [32, 3]
          repeat: true
          rows: |
            -1.5 6 3
            -1 1.5 -0.5
            -0.5 -4 -4
            1.5 2 1
            -6 1 3
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [1 0.125 16]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc2ad5110 0x413f60f0 0x445d2be0]}
  - name: FP16 by E1M2X2, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 16], layout: CUBE_M32, rows: [-1.282 0xc76c 0x4358 0.3352 -6.8125 -3.416 0.3489 -1.282 0xc76c 0x4358 0.3352 -6.8125 -3.416 0.3489 -1.282 0xc76c]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [16, 3]
          repeat: true
          rows: |
            1.25 -1 1
            -0.75 0.75 -0.5
            -0.25 1.5 1.75
            -1.25 1.75 0.25
            -1.25 -1.5 -1.75
        N#1: {dtype: E8M0, rows: [0.125 8 4]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0x3f9e3f00 0xc22a6b80 0xc0153000]}
  - name: BF16 by FP16, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -3]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          valid: [2, 16]
          repeat: true
          rows: |
            -0.5 -3 -1.5 0.5 2 -1.75 -1.25
            -2 1.25 3.5 -2.5 -0.75 -3 1.5
    run: |
      BSTART.TGEMVMX BF16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [6.25 -2.25 -9.75 7.25 1.25 9.875 -3.875 6.25 -2.25 -9.75 7.25 1.25 9.875 -3.875 6.25 -2.25]}
  - name: BF16 by BF16, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0010, rows: [-0.63 -1.07 6.21875 0xbff4 0x4071 -4.25 0x3ec8 -0.63 -1.07]}
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            7.90625 0x3fc6 0x3ff2
            0x3eac 0xbea8 0xbef4
            0x3f9e 6.28125 1.21875
            0xbf46 -1.15 6.9375
            0xbf7e 6.625 0x3e8c
            7.90625 0x3fc6 0x3ff2
            0x3eac 0xbea8 0xbef4
            0x3f9e 6.28125 1.21875
            0xbf46 -1.15 6.9375
    run: |
      BSTART.TGEMVMX BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [0xc2055850 0x42609c80 0xc1ada9c0]}
  - name: BF16 by E4M3, 1 by 3 by 4
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [0.28 0x3f56 0xc093 7.15625]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            3.5 -3.5 6.5
            -1.375 -0.5 -1.375
            2.25 0.3125 -1.625
            -1.125 -2.25 -0.3125
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [0.25 0.5 4]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0947800 0xc1177600 0x41bca000]}
  - name: BF16 by E5M2, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [4.15625 0.52 -0.355 -0.307 0xc0c5 -0.94 4.75 4.15625 0.52 -0.355 -0.307 0xc0c5 -0.94 4.75 4.15625 0.52 -0.355 -0.307 0xc0c5]}
        M#1:
          dtype: E5M2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 3]
          repeat: true
          rows: |
            -4 1 -0.3125
            0.875 0.4375 0.4375
            1 -0.875 2.5
            -3 -1 -0.375
            0.75 -7 -3
        N#1: {dtype: E8M0, rows: [1 0.125 0.25]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc126e800 0x4012a880 0x40447f80]}
  - name: BF16 by E2M1X2, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-1.25 0.75]}
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [2, 16]
          repeat: true
          rows: |
            -1 -1.5 -2 2 2 -3 0.5
            -4 0.5 -2 1 2 1 2
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2 0.125 0.5 0.25 8 16 1 2 0.125 0.5 0.25 8 16 1 2 0.125]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-3.5 0.28125 0.5 -0.4375 -8 72 0.875 -3.5 0.28125 0.5 -0.4375 -8 72 0.875 -3.5 0.28125]}
  - name: BF16 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-0.334 0x3f3e]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.25 -1.5
            1 1.5
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5 1]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x3e264000 0x3fcea000]}
  - name: E4M3 by FP16, 1 by 4 by 37
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [0xa9 3 7.5 0.3125 0.25 -0.8125 0.40625]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5 8]}
        N#1:
          dtype: FP16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [37, 4]
          repeat: true
          rows: |
            0.8267 0.9375 -2.008 -0.462
            -5.51 3.246 0.252 -0.2722
            0.576 -1.399 -2.082 -1.785
            -0.8965 -0.841 -0.297 -0.3008
            -1.431 3.521 -2.99 7.324
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc325580d 0x42eac010 0xc216684e 0x421ab13c]}
  - name: E4M3 by BF16, 1 by 2 by 19
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 20], layout: CUBE_M32, pe_mask: 1000, rows: [0.875 1.25 -0.375 1.875 -0.6875 0.625 -7 0.875 1.25 -0.375 1.875 -0.6875 0.625 -7 0.875 1.25 -0.375 1.875 -0.6875]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [0.125]}
        N#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            -0.455 -1.77
            -1.0625 -5.25
            0xbf0e -1.23
            -1.96 0x3f42
            0.342 0xc01a
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x3fc5a280 0x40270500]}
  - name: E4M3 by E4M3, 1 by 3 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 4 8]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, rows: [-0.25 1 -3.75 -0.375]}
        M#1: {dtype: E8M0, rows: [16]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -5.5 6.5 -0.375
            0.6875 0.5 -3.75
            -1.875 1 0.40625
            2.75 0.28125 3.75
    run: |
      BSTART.TGEMVMX E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [32.25 -318.75 -843]}
  - name: E4M3 by E5M2, 1 by 2 by 16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 16]}
        U#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, rows: [-1.375 -0.5625 -0.25 0.375 2.75 7.5 1.5 -1.375 -0.5625 -0.25 0.375 2.75 7.5 1.5 -1.375 -0.5625]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          valid: [16, 2]
          repeat: true
          rows: |
            0.75 0.875
            0.3125 0.625
            0.3125 -2
            -4 -1.75
            1.5 -4
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3ff84000 -88.375]}
  - name: E4M3 by E2M1X2, 1 by 9 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [16 8 0.5 0.125 4 2 0.25 16 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [-1.75 -3.5]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [0.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3 -1 -3 -4 1 2 2 -3 -1
            -2 2 1.5 -1 4 0.5 2 -2 2
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [49 -10.5 0 0x3ea80000 -15.75 -2.625 0xbf280000 49 -10.5]}
  - name: E4M3 by E1M2X2, 1 by 4 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [2 8 4 1]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [3.5 6]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.125]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            1.75 -1 0.75 1.25
            -1.25 -0.25 0.25 -0.5
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [0xbeb00000 -5 2.0625 0x3e300000]}
  - name: E5M2 by FP16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0.875 -0.4375 0.3125]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.125]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            1.595 3.146 -3.596
            0.4106 -0.776 -2.893
            0x4434 -6.625 -0.636
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x3ea1de80 0x3e02db00 0xbe851780]}
  - name: E5M2 by BF16, 1 by 2 by 1
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [1.25]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, pe_mask: 1100, rows: [0.264 0x3eb8]}
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0x3e28c000 0x3e660000]}
  - name: E5M2 by E4M3, 1 by 4 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4 1 0.125]}
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [-2.5 1.5]}
        M#1: {dtype: E8M0, rows: [0.125]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.625 -1.75 0.9375 7.5
            4 0xab 0.9375 -1.875
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0x40210000 0x3ff70000 0xbdf00000 0xbeac8000]}
  - name: E5M2 by E5M2, 1 by 9 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [8 1 4 0.5 16 2 0.125 8 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-3 -1.25 3.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [4]}
        N#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            1.75 2 3 1.25 0.75 0.75 -3.5 1.75 2
            -2.5 -3 1.5 -1.25 1.75 3.5 1.5 -2.5 -3
            2 1.5 -3 2.5 -2 -3.5 0.75 2 1.5
    run: |
      BSTART.TGEMVMX E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [156 12 -342 13.125 -732 -151 5.625 156 12]}
  - name: E5M2 by E2M1X2, 1 by 2 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, rows: [16 8]}
        U#1: {dtype: E5M2, shape: [32, 12], layout: CUBE_M32, pe_mask: 1000, rows: [-1.25 1.5 0.875 -0.4375 -1.25 2 2 -1.25 1.5]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [2]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -6 1
            3 -1.5
            1 0.5
            -2 2
            1.5 -3
            -6 1
            3 -1.5
            1 0.5
            -2 2
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [52 19]}
  - name: E5M2 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0001, rows: [0.25 16]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [1 0.875]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [4]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -1.5 1
            -1 -1.75
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [-2.375 -34]}
  - name: E2M1X2 by FP16, 1 by 1 by 64
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [-2 -3 4 -3 -3 1 1.5]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.5 8]}
        N#1:
          dtype: FP16
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [64, 1]
          repeat: true
          rows: |
            -1.821
            0xc0d0
            -0.441
            -1.129
            -2.553
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0001, rows: [0x43823cbc]}
  - name: E2M1X2 by BF16, 1 by 1 by 5
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [4 6 4 1.5 -6]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [1]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.164
            0x3f54
            -3.0625
            -0.393
            0.73
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0f31800]}
  - name: E2M1X2 by E4M3, 1 by 1 by 67
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            16
            0.5
            8
        U#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-0.5 -6 -6 -3 -1.5 0.5 1]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [4 2 1]}
        N#1:
          dtype: E4M3
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            -2.75
            4.5
            0xa9
            0xad
            -1.625
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x443a7e00]}
  - name: E2M1X2 by E5M2, 1 by 3 by 9
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 4 2]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 1 -1 -2 -0.5 -1.5 -2 1.5 1]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.375 -2 -2
            -3 -0.3125 0.3125
            -3.5 -0.25 0.75
            0.5 -0.3125 -0.25
            -3 1 -1.5
            -0.375 -2 -2
            -3 -0.3125 0.3125
            -3.5 -0.25 0.75
            0.5 -0.3125 -0.25
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [36 0 4.25]}
  - name: E2M1X2 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, rows: [4 0.125]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-3 2]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            3 4
            -6 -4
    run: |
      BSTART.TGEMVMX E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [-42 -1.25]}
  - name: E2M1X2 by E1M2X2, 1 by 2 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0010, rows: [4 0.5]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-3 6 -1]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [0.125]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            1.25 1.75
            0.75 0.25
            1.75 -0.25
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [-0.5 0xbe600000]}
  - name: E1M2X2 by FP16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0001, rows: [-0.5 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [1]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -1.384 0x4484 -1.008
            0.7583 7.633 2.48
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0x3ea02000 0xc0c26000 0xbf3c8000]}
  - name: E1M2X2 by BF16, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [-0.75 -1 1.25 -1.75 -1.25 -1 -0.25 -0.75 -1]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [8]}
        N#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.535 0x407d
            0x400d 6.46875
            0.365 -6.4375
            -0.832 0.848
            1.43 -0.74
            -0.535 0x407d
            0x400d 6.46875
            0.365 -6.4375
            -0.832 0.848
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc1112000 0xc31d0c00]}
  - name: E1M2X2 by E4M3, 1 by 2 by 2
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [8 16]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-0.5 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [0.25]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.5 -3.75
            -1.875 -3
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [3.375 13.5]}
  - name: E1M2X2 by E5M2, 1 by 4 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.125 2 0.25]}
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, rows: [0.5 1.5 -1.25]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.25 -1 2.5 1.75
            -0.625 3.5 -1.75 2
            2 4 -3.5 1.75
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [-28.5 0xbd000000 6 0x3ed80000]}
  - name: E1M2X2 by E2M1X2, 1 by 9 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0001, rows: [0.125 4 0.5 0.25 16 2 1 0.125 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [-1.75 -1.75 1.75]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -1 1 2 1 -3 -2 -2 -1 1
            -0.5 -1 0.5 -4 2 2 4 -0.5 -1
            -2 -1.5 -2 2 -1.5 3 -3 -2 -1.5
    run: |
      BSTART.TGEMVMX E1M2X2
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
        U#2: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [0xbce00000 -2.625 0xbf7c0000 0x3f0c0000 -3.5 2.625 -2.1875 0xbce00000 -2.625]}
  - name: E1M2X2 by E1M2X2, 1 by 1 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            0.25
            8
        U#1: {dtype: E1M2X2, shape: [32, 40], layout: CUBE_M32, valid: [1, 37], repeat: true, rows: [-1.25 0.25 -0.25 -0.75 1 -0.25 -1.5]}
        M#1: {dtype: E8M0, rows: [1 0.5]}
        N#1:
          dtype: E1M2X2
          shape: [64, 8]
          layout: CUBE_N8
          valid: [37, 1]
          repeat: true
          rows: |
            -1.5
            0.75
            -1.75
            -1
            0.25
    run: |
      BSTART.TGEMVMX E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0x405d0000]}
