id: AVS-TILE-TGEMV-TYPES-001
summary: "TGEMV: types, right types, type pairs"
instruction: TGEMV
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 1.25]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 0.5
            1.25 -1.5
    run: |
      BSTART.TGEMV FP64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -1.25]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -0.5 0.75
            -2 -1.75
    run: |
      BSTART.TGEMV FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.875 1.625]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 1.5]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0.5 2
            -1.25 -3.5
    run: |
      BSTART.TGEMV TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.125 -6.25]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -3]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -3 1.5
            -2 -0.5
    run: |
      BSTART.TGEMV HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 5.25]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 -0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3 2
            -1.25 -1.5
    run: |
      BSTART.TGEMV FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.625 2.25]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 1.5]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -1.5
            -1.25 3
    run: |
      BSTART.TGEMV BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [10.375 9.75]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -1.5]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5
            1.25 3.5
    run: |
      BSTART.TGEMV HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.375 -7.125]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -1.75]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 1.75
            -0.5 0.75
    run: |
      BSTART.TGEMV E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.875 3.0625]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 1.75]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -1.5
            -1.75 2.5
    run: |
      BSTART.TGEMV E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.9375 9.625]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-2 -1.25]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 -1.75
            -3 1.5
    run: |
      BSTART.TGEMV E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [10.75 1.625]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75 2.5]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 -0.5
            -3 -3.5
    run: |
      BSTART.TGEMV E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.625 -9.125]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 0.5
            3 -4
    run: |
      BSTART.TGEMV E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 -8.75]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -1.25]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 1.5
            0.75 1.25
    run: |
      BSTART.TGEMV E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.6875 0.6875]}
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
            4 0.125
            1 16
    run: |
      BSTART.TGEMV E8M0
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3 -0.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75
            -1.25 0.5
    run: |
      BSTART.TGEMV HiF4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -2]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 1.25
            -1.75 3
    run: |
      BSTART.TGEMV S64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [42 33]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            42 11
            40 19
    run: |
      BSTART.TGEMV S32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S16
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [8 27]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            51 41
            26 37
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1110 1327]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [44 40]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            5 59
            51 18
    run: |
      BSTART.TGEMV S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2260 3316]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 3]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4
            5 6
    run: |
      BSTART.TGEMV S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [19 26]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 2]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -2
            -0.75 3
    run: |
      BSTART.TGEMV U64
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [52 2]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            56 44
            15 12
    run: |
      BSTART.TGEMV U32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [46 18]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            46 39
            27 44
    run: |
      BSTART.TGEMV U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2602 2586]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [13 30]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            42 40
            59 29
    run: |
      BSTART.TGEMV U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2316 1390]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 5]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            14 2
            12 5
    run: |
      BSTART.TGEMV U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [102 31]}
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [1.5]}
    run: |
      BSTART.TGEMV E8M0
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E8M0 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [16]}
    run: |
      BSTART.TGEMV FP32
      B.DATR E8M0, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [22]}
    run: |
      BSTART.TGEMV U32
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [27]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [45]}
    run: |
      BSTART.TGEMV U16
      B.DATR U32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 by U8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [36]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25]}
    run: |
      BSTART.TGEMV S8
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 by FP16
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [16]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TGEMV U16
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E4M3 by S8
    breaks: input-classes-agree
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
    run: |
      BSTART.TGEMV E4M3
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: FP32 by FP32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x3f4c6999 0x40d213d1]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0xc0a653d7 0x40fefedd
            0x3ee69d96 0xc01b8614
    run: |
      BSTART.TGEMV FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0xbf98bf6e 0xc11971e9]}
  - name: FP32 by HF32, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [0x3f98358f 0xbeb9f5c6 0x40f1db82 0xbf48bc17 0x3f3774f6 0xbf83aef7 0xbe913a37 0x3f98358f 0xbeb9f5c6]}
        M#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            5.947 5.32
            -0.9487 0x3efc0000
            0.905 -0.3387
            -2.199 1.1973
            1.805 -3.022
            5.947 5.32
            -0.9487 0x3efc0000
            0.905 -0.3387
            -2.199 1.1973
    run: |
      BSTART.TGEMV FP32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x4154cf9a 0xc0bef92a]}
  - name: FP32 by BF16, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [-3.5 -0.5]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.25 2 -1.5 2 0.75 3 -1.75 1.25 2
            -0.75 0.5 0.5 -3.5 2.5 1.5 -1.75 -0.75 0.5
    run: |
      BSTART.TGEMV FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [-4 -7.25 5 -5.25 -3.875 -11.25 7 -4 -7.25]}
  - name: FP32 by E4M3, 1 by 5 by 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc01ca607 0xbe810af5 0xbebcc10c 0xc0101af3]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.25 0.375 7 -7 1.5
            2.5 -6.5 -4.5 -6 -3.5
            0.5625 0xad -7.5 -5.5 -0.4375
            1.25 -1.75 -6.5 2.25 -0.3125
    run: |
      BSTART.TGEMV FP32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0xc1128c0f 0x4099efce 0x3fb3603f 0x4179b69f 0xbff65288]}
  - name: FP32 by E3M2, 1 by 9 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-2.5 -1.75 -0.5 1.5 0.75 1.25 -3 -2.5 -1.75]}
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            1.75 -0.75 -0.5 -2.5 -3.5 3 -3.5
            2.5 2.5 1.75 -0.5 3 -2 -1.5
            -1.25 -1.5 -0.75 -1.25 3 -3 1.75
            1.5 0.5 0.75 2 -1.5 -1.25 -1.75
            3.5 -2 3.5 -2 0.5 -1.25 -0.75
    run: |
      BSTART.TGEMV FP32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-8.0625 -8.0625 -3 7.25 -18.125 14.125 6.125 -8.0625 -8.0625]}
  - name: FP32 by E2M1X2, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 -1.5 1.75 3 -0.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.5 0.5 -2 4 3 2 2 1.5 0.5
            4 -2 -3 -2 4 1.5 1 4 -2
            -0.5 2 -2 -0.5 -4 -1 2 -0.5 2
            -0.5 -1 1.5 2 1 -2 -1 -0.5 -1
            2 -2 1 1.5 -3 1 3 2 -2
    run: |
      BSTART.TGEMV FP32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-7.5 5.125 2.5 12.375 -4.75 -8 0 -7.5 5.125]}
  - name: TF32 by TF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [2.63 -0.4856 -0.681]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -7.902 0.3345
            3.541 -0.4968
            1.577 1.042
    run: |
      BSTART.TGEMV TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc1bcab7d 0x3ed2a9d0]}
  - name: TF32 by FP16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0.3123 0x40898000]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.4495 -2.262 -3.357
            -0.3398 0.47 0.487
    run: |
      BSTART.TGEMV TF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xbfa8f318 0x3fa815f8 0x3f85b0fc]}
  - name: TF32 by HiF8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 3], layout: CUBE_M32, rows: [-1.382 -2.523 -3.02]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            6.5 7
            4 3.75
            -0.8125 -1.625
    run: |
      BSTART.TGEMV TF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc184fa80 0xc163aa00]}
  - name: TF32 by E5M2, 1 by 1 by 16
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 16], layout: CUBE_M16, rows: [0.512 -4.027 0.977 1.59375 4.605 -3.535 -1.497 0.512 -4.027 0.977 1.59375 4.605 -3.535 -1.497 0.512 -4.027]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            6
            2
            3.5
            -7
            -0.625
            6
            2
            3.5
            -7
            -0.625
            6
            2
            3.5
            -7
            -0.625
            6
    run: |
      BSTART.TGEMV TF32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1904240]}
  - name: TF32 by E2M3, 1 by 16 by 2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-3 0.5]}
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [2, 16]
          repeat: true
          rows: |
            0.75 -1.5 3.5 -3 3.5 3 2
            2.5 1.5 -1.75 1.75 1.25 0.5 -2.5
    run: |
      BSTART.TGEMV TF32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1 5.25 -11.375 9.875 -9.875 -8.75 -7.25 -1 5.25 -11.375 9.875 -9.875 -8.75 -7.25 -1 5.25]}
  - name: TF32 by E1M2X2, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 2], layout: CUBE_M32, rows: [-2.943 0x40af8000]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 -0.75 1.5 -1.5 1.75
            -0.25 -0.5 0.75 1 -1
    run: |
      BSTART.TGEMV TF32
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xc08a1000 0xbf08e000 0xbe9a8000 0x411e6400 0xc12a2a00]}
  - name: HF32 by FP32, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [0.3463 7.883 0.927 -0.3513 0.4073 0.6658 -0.4183 0.3463 7.883 0.927 -0.3513 0.4073 0.6658 -0.4183 0.3463 7.883]}
        M#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [16, 3]
          repeat: true
          rows: |
            0x3f929897 0x40002f89 0x404c1236
            0x3ef2c613 0x3f5bad35 0xbf0236e0
            0xc0b809a3 0x3ebbe72c 0x40325460
            0xbfb3531a 0xc04ac51b 0x3f2abaaa
            0xbefb93c7 0xbec64a0d 0x40802fa6
    run: |
      BSTART.TGEMV HF32
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc106d02d 0x3fb2100c 0x42207851]}
  - name: HF32 by HF32, 1 by 1 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [5.729 1.95 0.3271]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -0.7146
            -0.8892
            -6.867
    run: |
      BSTART.TGEMV HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0001, rows: [0xc1013002]}
  - name: HF32 by BF16, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 6], layout: CUBE_M16, rows: [2.5 2 -1.5 -0.5 -1.25]}
        M#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          rows: |
            -3 1.5 -3.5 1.5 -0.75 -0.5 1.5 -3 1.5
            2.5 -1.5 1.75 2.5 -0.75 -0.5 -2 2.5 -1.5
            -3 -3 -0.5 -3.5 2 -2.5 -1.25 -3 -3
            -1.25 -2 1.75 3.5 2.5 -3.5 0.75 -1.25 -2
            -2 1.25 -0.75 1.75 -1.25 0.5 3 -2 1.25
    run: |
      BSTART.TGEMV HF32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [5.125 4.6875 -4.4375 10.0625 -6.0625 2.625 -2.5 5.125 4.6875]}
  - name: HF32 by E4M3, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 4], layout: CUBE_M32, rows: [-0.3646 3.697 0.3164 1.8076]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.34375 0.3125
            -3.5 -1.375
            1.625 3.5
            1.375 4
    run: |
      BSTART.TGEMV HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [0xc1210ee4 0x4048f920]}
  - name: HF32 by E3M2, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-1.2827 2.674]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2.5 0.4375 2.5 0.5
            -0.625 7 0.875 -0.3125
    run: |
      BSTART.TGEMV HF32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xc09c1800 0x41913eb0 0xbf5e0000 0xbfbd0c00]}
  - name: HF32 by E2M1X2, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-3.231 1.693]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.5 6 4 -1
            2 -4 0.5 -1.5
    run: |
      BSTART.TGEMV HF32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [8.23291 0xc1d14800 0xc1414500 0x3f313000]}
  - name: FP16 by TF32, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 0010, rows: [0.655 -0.8584 0.5815 7.566 4.066 -1.054 5.066 0.655 -0.8584 0.5815 7.566 4.066 -1.054 5.066 0.655 -0.8584 0.5815 7.566 4.066]}
        M#1:
          dtype: TF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          rows: |
            -3.299 -0.3225 0x3ed80000
            -1.534 0.7837 1.415
            -0.74 -3.584 -1.737
            -1.535 1.75 2.465
            -7.566 5.746 -0.3347
    run: |
      BSTART.TGEMV FP16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc2d126f4 0x420d4c72 0x421c0103]}
  - name: FP16 by FP16, 1 by 1 by 2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [0.4226 0.3518]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.919
            0.8857
    run: |
      BSTART.TGEMV FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0xbeffaae0]}
  - name: FP16 by HiF8, 1 by 1 by 1
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0.568]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1100, rows: [0.3125]}
    run: |
      BSTART.TGEMV FP16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [0x3e35b800]}
  - name: FP16 by E5M2, 1 by 8 by 9
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, rows: [-0.898 3.877 0xc748 -1.498 4.664 -1.198 2.848 -0.898 3.877]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          valid: [9, 8]
          repeat: true
          rows: |
            -7 -1.5 6 -4 6 -0.25 0.4375
            -2.5 0.25 -5 5 -3.5 -6 2
            0.5 -0.25 0.375 1.25 4 -1.5 -0.25
            3 7 -2.5 -1.25 -1.5 -1.5 0.4375
            -7 -0.375 1.5 0.875 -2.5 -0.375 -0.25
    run: |
      BSTART.TGEMV FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, rows: [0xc1fdea80 0x41ae3040 0xc240dfd0 0x420390a0 0xc2a81e00 0xc2037d20 0x41673a20 0xc1fdea80]}
  - name: FP16 by E2M3, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-0.988 -3.273 -5.348]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -7.5 -5.5 -0.875
            -5 0.5 -4
            -6 -3.25 -1.25
    run: |
      BSTART.TGEMV FP16
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x425f7240 0x41a96880 0x41a52420]}
  - name: FP16 by E1M2X2, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-1.75 -2 -0.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            1.25 1.75 1.75 1.75 1.25 1.25 -1.75 1.25 1.75
            1.75 1.75 1.75 0.5 1.75*5
            0.75 1.5 0.75 0.5 -0.5 -1.75 -1.75 0.75 1.5
    run: |
      BSTART.TGEMV FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0001, rows: [-6.0625 -7.3125 -6.9375 -4.3125 -5.4375 -4.8125 0.4375 -6.0625 -7.3125]}
  - name: BF16 by FP32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x4055 3.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0xc0067359 0x3fb99a0c
            2.87881 0xbf37ddce
    run: |
      BSTART.TGEMV BF16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40456296 0x4013f844]}
  - name: BF16 by HF32, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0100, rows: [-0.432 4.65625 0xbf42 -0.418 0x3f0c 0x3ff6 0x3ecc -0.432 4.65625]}
        M#1:
          dtype: HF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.3676
            0.578
            -1.3965
            6.613
            0.3057
            0.3676
            0.578
            -1.3965
            6.613
    run: |
      BSTART.TGEMV BF16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0100, rows: [0x42054dbb]}
  - name: BF16 by BF16, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [1.6 0xbf12 -0.418 0.3125 -0.33 0x4047 0.6875 1.6 0xbf12 -0.418 0.3125 -0.33 0x4047 0.6875 1.6 0xbf12 -0.418 0.3125 -0.33]}
        M#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          rows: |
            0xc01d 0.59375 0.73
            0.262 0xc035 0.375
            0xc043 -5 -5.6875
            -0.973 6.34375 0x3fd6
            1.805 -0.314 0x407d
    run: |
      BSTART.TGEMV BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0xc1bd6c98 0xc191e29a 0xc19d1800]}
  - name: BF16 by E4M3, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, rows: [0xc0e7 -7.8125 0xbf1e]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -6 0.28125 -0.5 0xad 3.5
            2.75 -5 -0.875 1.5 1.75
            2.75 -0.9375 2.5 0.34375 1.125
    run: |
      BSTART.TGEMV BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0x41a10c00 0x42167180 0x410e7000 0xc10ff900 0xc21e8700]}
  - name: BF16 by E3M2, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [1.445 -0.777]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.375 -0.625 -7
            0.25 -2.5 -5
    run: |
      BSTART.TGEMV BF16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0x3eb20000 0x3f852000 0xc0c76000]}
  - name: BF16 by E2M1X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 -2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -3 2 3 2 -1.5 1.5 -1 -3 2
            4 -1 -0.5 1 -2 2 1 4 -1
    run: |
      BSTART.TGEMV BF16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [-11.75 4.5 4.75 0.5 2.125 -2.125 -3.25 -11.75 4.5]}
  - name: HiF8 by TF32, 1 by 2 by 32
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 32], layout: CUBE_M16, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [1.5 -0.9375 -0.8125 2.75 -3.25 -1.375 2.5]}
        M#1:
          dtype: TF32
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            0.8804 -0.9995
            -6.176 2.207
            -0.926 -1.4
            0x400d0000 1.06
            -0.366 0.8584
    run: |
      BSTART.TGEMV HiF8
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xbf356600 0xc092fd80]}
  - name: HiF8 by FP16, 1 by 3 by 37
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 40], layout: CUBE_M16, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [0xb3 1.5 2 6 0.5 2.25 1.25]}
        M#1:
          dtype: FP16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 3]
          repeat: true
          rows: |
            -6.957 2.69 0x3ff0
            0.642 -3.398 -0.3328
            -0.2659 6.336 1.722
            0.5337 -6.04 0xc594
            -2.807 5.18 -1.051
    run: |
      BSTART.TGEMV HiF8
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc2e2415d 0x4262ce20 0xc2300d46]}
  - name: HiF8 by HiF8, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [2.25 -1.125]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3.25 0.875 3 0.8125
            1.5 -3.5 -1.875 -0.25
    run: |
      BSTART.TGEMV HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [-9 5.90625 0x410dc000 0x40070000]}
  - name: HiF8 by E5M2, 1 by 5 by 5
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.875 0xb1 0.75 -0.625 0.5]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 0.625 5 -7 -0.5
            -2 -0.625 -1.5 3 -5
            -1.25 -0.875 0.875 -0.3125 -6
            1.25 -1.25 5 -4 -1
            -7 -2 -5 0.875 -0.625
    run: |
      BSTART.TGEMV HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0xc0ef0000 0x3ef20000 0x409a8000 0xc1344000 0xc06e0000]}
  - name: HiF8 by E2M3, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [3.5 2 -1 1.5 4.5 -0.9375 4.5 3.5 2]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            6 -1.375
            -4.5 -7
            1.875 1.125
            -3.5 -7
            5.5 2.75
            6 -1.375
            -4.5 -7
            1.875 1.125
            -3.5 -7
    run: |
      BSTART.TGEMV HiF8
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [3.3125 0xc2695800]}
  - name: HiF8 by E1M2X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-2.5 -3.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.75 0.75 1.75 1.75 1.75 -1.75 0.5 0.75 0.75
            1.75 1.5 1.75 -1.75 -1.75 0.5 -1.25 1.75 1.5
    run: |
      BSTART.TGEMV HiF8
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-8 -7.125 -10.5 1.75 1.75 2.625 3.125 -8 -7.125]}
  - name: E4M3 by FP32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [5.5 1.375 0.875 3.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0x3ea8b0d5 0xbf3fa4df
            0xbed87b3d 0x40632248
            0x40d2545f 0x3f4bf5e7
            0xc05e8940 0xbecfa217
    run: |
      BSTART.TGEMV E4M3
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc0a6042b 0x3d24d45c]}
  - name: E4M3 by HF32, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [2 -1.75 -3 -2.5 1.25]}
        M#1:
          dtype: HF32
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2.5 -1.25 0.5 2.5 2 -3 -1.75 -2.5 -1.25
            -1.25 0.75 -1.75 3.5 0.5 -3.5 1.5 -1.25 0.75
            -3 -1.5 -1.25 -2.5 2.5 1.5 1.75 -3 -1.5
            -3 0.75 -3.5 3.5 -2 2 0.5 -3 0.75
            -1.25 -0.5 0.75 3 1.5 -0.75 -1.75 -1.25 -0.5
    run: |
      BSTART.TGEMV E4M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [12.125 -1.8125 17.5 1.375 2.5 0xc1250000 0xc16d0000 12.125 -1.8125]}
  - name: E4M3 by BF16, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [6.5 -1.375 0.5 0.75 -0.625 4 -0.9375]}
        M#1:
          dtype: BF16
          shape: [40, 8]
          layout: CUBE_N8
          valid: [37, 1]
          repeat: true
          rows: |
            0.291
            -0.4375
            0x4017
            0x3f66
            3.78125
    run: |
      BSTART.TGEMV E4M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x427cefa0]}
  - name: E4M3 by E4M3, 1 by 3 by 19
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 20], layout: CUBE_M32, rows: [2.75 -0.9375 0.3125 1 0xab 0xa9 3.75 2.75 -0.9375 0.3125 1 0xab 0xa9 3.75 2.75 -0.9375 0.3125 1 0xab]}
        M#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_N8
          valid: [19, 3]
          repeat: true
          rows: |
            -2 -3.5 -1.75
            -0.625 -4 0.5625
            0.3125 1.75 -2.5
            6 -4.5 5
            -7 -7.5 4
    run: |
      BSTART.TGEMV E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0xc075a000 0xc2457800 0x417e6800]}
  - name: E4M3 by E3M2, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 12], layout: CUBE_M32, pe_mask: 1110, rows: [0.4375 -1.25 1.375 5.5 2.5 -0.5625 0.3125 0.4375 -1.25]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.625 -5 2 -0.3125
            6 -0.4375 2 -2.5
            0.625 3 -1.75 1.5
            -0.625 -2 5 3
            0.625 -1.25 -6 -1.25
            0.625 -5 2 -0.3125
            6 -0.4375 2 -2.5
            0.625 3 -1.75 1.5
            -0.625 -2 5 3
    run: |
      BSTART.TGEMV E4M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0b54000 0xc0a4e000 0x3f740000 0x416ba000]}
  - name: E4M3 by E2M1X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-2 0.5625]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2 1.5
            0.5 -4
    run: |
      BSTART.TGEMV E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [4.28125 -5.25]}
  - name: E5M2 by TF32, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-1.25 -0.3125]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.897 -0.286
            1.907 4.03125
    run: |
      BSTART.TGEMV E5M2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x3f067400 0xbf670400]}
  - name: E5M2 by FP16, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1.25 0.5 1.5]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.25 2 -1.75 2.5 -1.5 -0.5 -3.5 -1.25 2
            -1.75 -1.5 2.5 -1.5 0.5 1.25 -0.75 -1.75 -1.5
            -0.75 -1.25 -2 3 -2.5 -0.5 3 -0.75 -1.25
    run: |
      BSTART.TGEMV E5M2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [-0.4375 -5.125 0.4375 0.625 -1.625 0.5 8.5 -0.4375 -5.125]}
  - name: E5M2 by HiF8, 1 by 1 by 9
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 12], layout: CUBE_M32, rows: [1.5 -7 0.4375 -1.5 1.5 -7 -5 1.5 -7]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -6.5
            -0.8125
            2
            -0.8125
            0.25
            -6.5
            -0.8125
            2
            -0.8125
    run: |
      BSTART.TGEMV E5M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0x4262a000]}
  - name: E5M2 by E5M2, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-1.5 0.4375]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.3125 -2.5 -0.625 -7
            -0.5 -1 -6 -1.25
    run: |
      BSTART.TGEMV E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0.25 3.3125 -1.6875 0x411f4000]}
  - name: E5M2 by E2M3, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0010, rows: [-0.875 -0.375 -2.5 0.5 -0.75]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            3.5 2
            3 3.25
            -7.5 2.5
            1.625 0.375
            -6 2.75
    run: |
      BSTART.TGEMV E5M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [19.875 0xc1318000]}
  - name: E5M2 by E1M2X2, 1 by 2 by 2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [-1.5 2.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.75 1.75
            -1.25 -1.5
    run: |
      BSTART.TGEMV E5M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [-0.5 -6.375]}
  - name: E3M2 by FP32, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [3.5 0.3125]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0xc0fe6a41 0x3f897f8d 0xbef8cbca
            0xbece0503 0xbea569c8 0xc0035b21
    run: |
      BSTART.TGEMV E3M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc1df9e7f 0x406a2915 0xc015e5a3]}
  - name: E3M2 by HF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-0.375 3.5 -4]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2.108 0.4902
            -0.3074 0.5696
            -3.275 -0.4924
    run: |
      BSTART.TGEMV E3M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1110, rows: [0x4133c300 0x4071e200]}
  - name: E3M2 by BF16, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 12], layout: CUBE_M32, pe_mask: 0100, rows: [-1 -0.875 6 0.5 -3 -2 -0.875 -1 -0.875]}
        M#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            4.40625 1.9
            -7.3125 0x4029
            0x3f34 -0.863
            0x401d 0xc05a
            -0.299 1.85
            4.40625 1.9
            -7.3125 0x4029
            0x3f34 -0.863
            0x401d 0xc05a
    run: |
      BSTART.TGEMV E3M2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x40448000 0xc1974800]}
  - name: E3M2 by E4M3, 1 by 4 by 8
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 8], layout: CUBE_M32, rows: [0.375 0.5 4 -0.4375 6 0.75 -0.375 0.375]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.4375 0.25 0.6875 -0.875
            -1.5 7 7.5 -0.5625
            5 0xa9 0.34375 -6
            -0.6875 2.5 0.625 -1.375
            -1.25 1.625 -1 0xaf
            -0.4375 0.25 0.6875 -0.875
            -1.5 7 7.5 -0.5625
            5 0xa9 0.34375 -6
    run: |
      BSTART.TGEMV E3M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0x415ff000 0x41095000 0xc043c000 0xc1ec2000]}
  - name: E3M2 by E3M2, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-2.5 1.5 -1.25 3]}
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2 0.5 0.75 -3.5 -1.75 -1.5 0.75 2 0.5
            -3.5 -2 1.25 -0.75 -2 -1.75 -2.5 -3.5 -2
            -1.25 3 1.5 -2.5 -3 -1.75 -1.25 -1.25 3
            3.5 -1.25 1.5 3 2 2.5 1.5 3.5 -1.25
    run: |
      BSTART.TGEMV E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [1.8125 -11.75 2.625 19.75 11.125 10.8125 0.4375 1.8125 -11.75]}
  - name: E3M2 by E2M1X2, 1 by 3 by 5
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [-4 0.25 -2.5 -2 -0.25]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 2 6
            -1.5 2 0.5
            6 -4 6
            -0.5 -4 1
            1 2 1
    run: |
      BSTART.TGEMV E3M2
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [-22.625 10 -41.125]}
  - name: E2M3 by TF32, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [2.75 -1.625]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -1.722 -0.677 3.965
            -0.47 1.878 0xbf120000
    run: |
      BSTART.TGEMV E2M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0xc07e2380 0xc09d3500 0x413d4800]}
  - name: E2M3 by FP16, 1 by 1 by 19
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 24], layout: CUBE_M16, pe_mask: 1110, rows: [-5.5 1.25 -2.75 -5 1.875 -0.75 2.25 -5.5 1.25 -2.75 -5 1.875 -0.75 2.25 -5.5 1.25 -2.75 -5 1.875]}
        M#1:
          dtype: FP16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -1.563
            -1.777
            -4.176
            0x34e0
            4.473
            -1.563
            -1.777
            -4.176
            0x34e0
            4.473
            -1.563
            -1.777
            -4.176
            0x34e0
            4.473
            -1.563
            -1.777
            -4.176
            0x34e0
    run: |
      BSTART.TGEMV E2M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x42242000]}
  - name: E2M3 by HiF8, 1 by 2 by 1
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.75]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.25 6.5]}
    run: |
      BSTART.TGEMV E2M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.6875 -17.875]}
  - name: E2M3 by E5M2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3 2]}
        M#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            0.75 -1.5 -2 3.5 -1.25 -1.25 -1.75 0.75 -1.5
            -0.5 -2.5 -0.5 0.75 -2 1.5 -3.5 -0.5 -2.5
    run: |
      BSTART.TGEMV E2M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [1.25 -9.5 -7 12 -7.75 -0.75 -12.25 1.25 -9.5]}
  - name: E2M3 by E2M3, 1 by 1 by 16
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 16], layout: CUBE_M32, rows: [0.75 -3.5 5 -0.875 2.25 2.5 -0.5 0.75 -3.5 5 -0.875 2.25 2.5 -0.5 0.75 -3.5]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2.75
            1.75
            4
            -2.5
            0.375
            -2.75
            1.75
            4
            -2.5
            0.375
            -2.75
            1.75
            4
            -2.5
            0.375
            -2.75
    run: |
      BSTART.TGEMV E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [0x4240e000]}
  - name: E2M3 by E1M2X2, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-5.5 -5 -1]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0.25 -0.5 1.75 -1.5 1
            -0.5 -1.5 -0.75 -1 -0.25
            1.25 -0.25 1.5 -0.25 -1.25
    run: |
      BSTART.TGEMV E2M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1000, rows: [-0.125 10.5 -7.375 13.5 -3]}
  - name: E2M1X2 by FP32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-6 0.5 4 -2]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0xbff6c723 0x40490e3a
            0x3f9d857a 0xbf96475f
            0xc0c3c27b 0x3f729b02
            0x40f6f2fe 0xc0386f81
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc1ddc521 0xc11e1b4e]}
  - name: E2M1X2 by HF32, 1 by 9 by 5
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [4 -2 0.5 -2 -1]}
        M#1:
          dtype: HF32
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -3.5 3.5 3 1.75 1.25 3 0.5 -3.5 3.5
            -1.5 3.5 2 1.5 -3.5 -0.75 -1.25 -1.5 3.5
            1.5 -1.75 -0.5 2.5 0.75 -1.25 -2.5 1.5 -1.75
            -2.5 -1.75 -2.5 -1.5 3 -0.5 -1.75 -2.5 -1.75
            3 -2 2 -1.25 0.75 -2 -0.5 3 -2
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0010, rows: [-8.25 11.625 10.75 9.5 5.625 15.875 7.25 -8.25 11.625]}
  - name: E2M1X2 by BF16, 1 by 1 by 37
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 40], layout: CUBE_M32, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [3 -3 -0.5 2 0.5 6 2]}
        M#1:
          dtype: BF16
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [37, 1]
          repeat: true
          rows: |
            -0.498
            0xbee4
            1.77
            0xbf2e
            -0.371
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1110, rows: [0xc0176000]}
  - name: E2M1X2 by E4M3, 1 by 1 by 67
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-2 6 3 1 1.5 2 -6]}
        M#1:
          dtype: E4M3
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            -0.375
            0.34375
            0.3125
            -1.125
            5
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [77.5]}
  - name: E2M1X2 by E3M2, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, rows: [2 1.5]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -4 -2 0.75 7
            -2.5 6 -4 1.25
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [-11.75 5 -4.5 15.875]}
  - name: E2M1X2 by E2M1X2, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 1110, rows: [-3 3 1.5 6 3 -3 3 -3 3]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            6 -6 -2
            -1.5 -0.5 2
            1 -3 4
            -1 6 -1
            0.5 0.5 2
            6 -6 -2
            -1.5 -0.5 2
            1 -3 4
            -1 6 -1
    run: |
      BSTART.TGEMV E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1110, rows: [-54 93 15]}
  - name: E1M2X2 by TF32, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [0.75 0.5 0.5 1.25]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.2805 0.3552
            -1.08 -2.348
            0.3276 -2.238
            1.551 0.509
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x3fad0a00 0xbfb1fe00]}
  - name: E1M2X2 by FP16, 1 by 5 by 9
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 16], layout: CUBE_M32, pe_mask: 0001, rows: [-1.25 1.25 1.25 -1.25 0.25 1 -1.75 -1.25 1.25]}
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -0.9995 -2.764 4.99 -0.612 -0.6206
            -1.679 -3.78 -5.566 -0.2522 0xb780
            0.4436 0.4114 -3.756 7.023 -1.519
            0xc444 1.252 3.09375 -3.613 0.928
            6.723 -0.3413 -1.134 0.2686 0.473
            -0.9995 -2.764 4.99 -0.612 -0.6206
            -1.679 -3.78 -5.566 -0.2522 0xb780
            0.4436 0.4114 -3.756 7.023 -1.519
            0xc444 1.252 3.09375 -3.613 0.928
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0001, rows: [0x40314600 0x401fb200 0x3fa05800 0x3eb14000 0x3f01fc00]}
  - name: E1M2X2 by HiF8, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1.25 -1]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.625 -7.5 2.5 0.75 0.5
            1.125 3.25 1.25 0.34375 0xb7
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0.90625 6.125 -4.375 0xbfa40000 0xbe200000]}
  - name: E1M2X2 by E5M2, 1 by 3 by 8
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, rows: [-0.75 -0.75 -1.5 0.75 -0.75 1 -0.75 -0.75]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.875 0.75 0.5
            -3.5 -1.5 1.75
            -0.625 -5 -0.375
            0.625 1 2
            -0.4375 -0.75 -5
            -0.875 0.75 0.5
            -3.5 -1.5 1.75
            -0.625 -5 -0.375
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [0x40e78000 15 3.59375]}
  - name: E1M2X2 by E2M3, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [1.75 -1.75]}
        M#1:
          dtype: E2M3
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -0.5 -3.5 -1.25 -3 -3.5 1.5 2 -0.5 -3.5
            -0.75 0.75 3 1.25 -2.5 1.75 2.5 -0.75 0.75
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1110, rows: [0.4375 -7.4375 -7.4375 -7.4375 -1.75 -0.4375 -0.875 0.4375 -7.4375]}
  - name: E1M2X2 by E1M2X2, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [0.75 -1.75 1 -0.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -1.5 -1
            1.75 1.5
            -1.5 -1.5
            -1 0.25
    run: |
      BSTART.TGEMV E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [-4.9375 -5.0625]}
  - name: S16 by S16, 1 by 5 by 2
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [-19281 8161]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            24239 -25094 -16909 6980 -13177
            -9133 -7077 16135 -9988 -21172
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 5], layout: CUBE_M32, pe_mask: 0010, rows: [0xdfb37794 0x19657ee1 0x1b47f344 0xf31eacf8 0x04d84015]}
  - name: S16 by S8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-23503 -17319 -10179]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            26 84
            119 -36
            92 -4
    run: |
      BSTART.TGEMV S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xffc8f045 0xffec029c]}
  - name: S16 by S4X2, 1 by 3 by 16
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [-13821 -10352 -9706 -17133 15275 17890 -2439 -13821 -10352 -9706 -17133 15275 17890 -2439 -13821 -10352]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [16, 3]
          repeat: true
          rows: |
            4 4 1
            -2 -6 -1
            -1 2 5
            -2 5 -6
            7 -5 -3
    run: |
      BSTART.TGEMV S16
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-90911 -228202 150215]}
  - name: S8 by S16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [117 23]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -14255 28583 13987
            -15110 11677 23811
    run: |
      BSTART.TGEMV S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0xffe13f7b 3612782 2184132]}
  - name: S8 by S8, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, rows: [7 110 118]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            19 87
            -29 51
            72 14
    run: |
      BSTART.TGEMV S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, rows: [5439 7871]}
  - name: S8 by S4X2, 1 by 1 by 5
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [104 -116 -126 -17 -125]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -7
            7
            -5
            -2
            2
    run: |
      BSTART.TGEMV S8
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-1126]}
  - name: S4X2 by S16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [6 4]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            -16809 4685 -3776
            -20115 18287 27145
    run: |
      BSTART.TGEMV S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [-181314 101258 85924]}
  - name: S4X2 by S8, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [2 6 -2 -6 -5]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -22 64
            49 -45
            22 116
            -79 36
            35 103
    run: |
      BSTART.TGEMV S4X2
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [505 -1105]}
  - name: S4X2 by S4X2, 1 by 2 by 16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 -5 4 6 -6 5 -2 5 -5 4 6 -6 5 -2 5 -5]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          valid: [16, 2]
          repeat: true
          rows: |
            5 6
            -3 -8
            -1 6
            1 -8
            -7 -8
    run: |
      BSTART.TGEMV S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [58 238]}
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [13915 19116]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            32821 20668 21687 63425
            26959 43641 24216 6176
    run: |
      BSTART.TGEMV U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x39f057eb 0x42ddde20 0x2d94352d 0x3ba43d1b]}
  - name: U16 by U8, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0001, rows: [34189 50085 52637 44968 11137 42584 7145 34189 50085]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            146 65 115
            61 126 124
            8 97 100
            137 68 80
            11 193 13
            146 65 115
            61 126 124
            8 97 100
            137 68 80
    run: |
      BSTART.TGEMV U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0001, rows: [0x01b37980 0x01be1ca8 0x01edbaac]}
  - name: U16 by U4X2, 1 by 4 by 3
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [49703 48826 12324]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            15 3 12 13
            2 8 8 5
            11 3 2 2
    run: |
      BSTART.TGEMV U16
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [978761 576689 1011692 914917]}
  - name: U8 by U16, 1 by 3 by 2
    given:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [48 119]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            34259 32235 55096
            11592 30071 1414
    run: |
      BSTART.TGEMV U8
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0010, rows: [3023880 5125729 2812874]}
  - name: U8 by U8, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [82 188 25 77 186 205 94 82 188]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            214 233 252 179
            46 107 160 139
            173 227 133 225
            244 84 187 88
            31 250 229 85
            214 233 252 179
            46 107 160 139
            173 227 133 225
            244 84 187 88
    run: |
      BSTART.TGEMV U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [163327 190094 223824 153776]}
  - name: U8 by U4X2, 1 by 2 by 9
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 16], layout: CUBE_M16, rows: [44 249 95 91 103 119 180 44 249]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            8 6
            10 8
            8 10
            9 8
            9 3
            8 6
            10 8
            8 10
            9 8
    run: |
      BSTART.TGEMV U8
      B.DATR U4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10693 8829]}
  - name: U4X2 by U16, 1 by 3 by 3
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [13 12 6]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            38481 52950 40314
            30697 846 55509
            23689 784 44301
    run: |
      BSTART.TGEMV U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [1010751 703206 1455996]}
  - name: U4X2 by U8, 1 by 8 by 4
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [15 9 1 7]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            64 151 1 138 4 157 26 64
            249 249 231 28 163 60 205 249
            38 93 246 35 185 187 191 38
            98 209 172 254 210 150 243 98
    run: |
      BSTART.TGEMV U4X2
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 8], layout: CUBE_M16, rows: [3925 6062 3544 4135 3182 4132 4127 3925]}
  - name: U4X2 by U4X2, 1 by 5 by 4
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [6 1 9 11]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 3 9 10 1
            11 5 13 7 9
            11 5 13 4 4
            10 8 9 6 10
    run: |
      BSTART.TGEMV U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 5], layout: CUBE_M32, pe_mask: 1100, rows: [232 156 283 169 161]}
