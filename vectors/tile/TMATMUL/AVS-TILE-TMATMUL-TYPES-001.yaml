id: AVS-TILE-TMATMUL-TYPES-001
summary: "TMATMUL: types, right types, type pairs"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -2]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -2
            -1.75 2.5
    run: |
      BSTART.TMATMUL FP64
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 0.5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.75 2
            -3.5 -3
    run: |
      BSTART.TMATMUL FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 2.5]}
  - name: ordinary TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -3.5]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -1.25
            -3 3.5
    run: |
      BSTART.TMATMUL TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.875 -14.125]}
  - name: ordinary HF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 -1.75]}
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.5
            3 2
    run: |
      BSTART.TMATMUL HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-9.625 0.25]}
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 2]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 -3.5
            -0.75 2
    run: |
      BSTART.TMATMUL FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.375 9.25]}
  - name: ordinary BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3 1.5]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 2.5
            1.25 1.5
    run: |
      BSTART.TMATMUL BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [10.875 9.75]}
  - name: ordinary HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.5 2]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 0.5
            1.5 -1.75
    run: |
      BSTART.TMATMUL HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.375 -3.25]}
  - name: ordinary E4M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 -2]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 3.5
            0.5 -1.75
    run: |
      BSTART.TMATMUL E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.875 8.75]}
  - name: ordinary E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 3]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5 3.5
            2 -3
    run: |
      BSTART.TMATMUL E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.625 -6.375]}
  - name: ordinary E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5 3]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 3
            -2.5 1.25
    run: |
      BSTART.TMATMUL E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.375 14.25]}
  - name: ordinary E2M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -3]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 -1.5
            0.5 0.75
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.75 -1.5]}
  - name: ordinary E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 1]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1 2
            -1.5 0.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 -3.5]}
  - name: ordinary E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.75 -1.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 1.75
            1.5 1.75
    run: |
      BSTART.TMATMUL E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.9375 -1.75]}
- rule: The operation takes just its own types
  cases:
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8 4]}
        M#1:
          dtype: E8M0
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            4 0.5
            16 1
    run: |
      BSTART.TMATMUL E8M0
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 3]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.5 0.75
            -2.5 3
    run: |
      BSTART.TMATMUL HiF4X2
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5 -1.75]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 3
            -3.5 -2
    run: |
      BSTART.TMATMUL S64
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
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [38 5]}
        M#1:
          dtype: S32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            24 7
            10 31
    run: |
      BSTART.TMATMUL S32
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
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [48 2]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            33 8
            28 44
    run: |
      BSTART.TMATMUL S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1640 472]}
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [30 47]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            34 29
            24 35
    run: |
      BSTART.TMATMUL S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [2148 2515]}
  - name: ordinary S4X2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 6]}
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 4
            5 3
    run: |
      BSTART.TMATMUL S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [36 30]}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 2.5
            -2 3.5
    run: |
      BSTART.TMATMUL U64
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [48 50]}
        M#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            16 52
            42 32
    run: |
      BSTART.TMATMUL U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [46 32]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            54 11
            42 51
    run: |
      BSTART.TMATMUL U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3828 2138]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [12 32]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            54 51
            6 35
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [840 1732]}
  - name: ordinary U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [11 12]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 13
            7 12
    run: |
      BSTART.TMATMUL U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [106 287]}
- rule: The right input has one of the operation's types too, of the left one's class
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMUL E8M0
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
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [1]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E8M0, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the left
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [36]}
    run: |
      BSTART.TMATMUL S32
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the right
    breaks: type-accepted
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TMATMUL S16
      B.DATR S32, Zero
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
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [27]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMUL U32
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [40]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [52]}
    run: |
      BSTART.TMATMUL U16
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
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [59]}
    run: |
      BSTART.TMATMUL S8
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
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [30]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMUL U16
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
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [53]}
    run: |
      BSTART.TMATMUL E4M3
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
  - name: FP32 by FP32, 1 by 2 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: FP32, rows: [0xbee8980d 0xbfef2619], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf9f460b 0x4048173c
            0xbe80de03 0x406bbec7
    run: |
      BSTART.TMATMUL FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x3f848c43 0xc104d695]}
  - name: FP32 by TF32, 16 by 4 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            -3 1.25 -3.5 -3
            -3 1.75 1.25 -2.5
            1.25 -2.5 2 1.5
            -2.5 2 0.75 2
            -0.75 1.75 1.5 -3.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -3 -0.5 0.5 -2.5
            -2.5 1.25 1.75 3.5
            1.75 -1.5 0.75 3
            1.25 2 1.5 0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            14.125 -7.5625 -18.75 -8.75
            15 3.125 0xc1670000 -0.25
            -5.25 2.5 11.9375 0.6875
            1.875 17.0625 -0.8125 3.5
            10.875 -5.5625 0xc1550000 2.1875
  - name: FP32 by HF32, 3 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -0.75 -2 -0.5 -1.25 -1.5
            3.5 3 1.5 -2.5 0.75
            1.75 -1.75 0.5 -2.5 1.25
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.5 0.75 -1.25 0.75 0.5
            -1.75 -3 -1.75 1.5 0.5
            -3.5 1.25 -2 0.75 2.5
            3 3.5 2 -2.5 3
            -1.5 -2 -1.25 1.5 3.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            3.375 3.4375 4.8125 -3.0625 -11.625
            -17.375 -14.75 0xc1948000 15.625 2.125
            -7.1875 -4.0625 -6.6875 7.1875 -1.875
  - name: FP32 by FP16, 1 by 16 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            1.5
            1.75
            1.25
            3.5
            0.75
            -3
            2.5
            1.5
            1.75
            1.25
            3.5
            0.75
            -3
            2.5
            1.5
            1.75
        S2:
          dtype: FP16
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 2 -1.5 1.5 0.5 0.75 2.5
            -3 3.5 -1.25 -2.5 1.75 1.5 2.5
            0.5 3 0.5 -1.75 -1.25 3.5 -2
            1.75 -3 2 -1.25 0.75 1.5 -0.5
            -3.5 1.25 -0.75 2 3.5 -3 -0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-20.375 5.375 0.875 -9.125 29 10.5625 15.875 -20.375 5.375 0.875 -9.125 29 10.5625 15.875 -20.375 5.375]}
  - name: FP32 by BF16, 1 by 2 by 16, B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0x3ed3b163 0xc00d5ea1 0x40bf1497 0x3f6802e2 0x3fc5ec6d 0xc05bbf26 0x409dfcbc 0x3ed3b163 0xc00d5ea1 0x40bf1497 0x3f6802e2 0x3fc5ec6d 0xc05bbf26 0x409dfcbc 0x3ed3b163 0xc00d5ea1]}
        S1:
          dtype: BF16
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6.03125 0xc0f5
            -1.02 -0.498
            0.371 0xc03a
            0.3125 0xc001
            0x3f92 0x3f12
    run: |
      BSTART.TMATMUL FP32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1995952 0x419cb283]}
  - name: FP32 by HiF8, 8 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            -1.75 3.5 -3 -1.5 -2 -1.75 3.5 -3
            -0.75 -1.25 1.75 -1.5 3 -0.75 -1.25 1.75
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2 -0.75
            3 -1.25
            2.5 -3.5
            -0.5 1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -2.9375 -4.3125 -1.75 -0.25
            7.9375 12.0625 13.125 -3.625
            -7.3125 0xc1330000 -13.625 4.125
            -1.875 -2.625 1.5 -1.5
            -6.25 -9.75 -15.5 5.5
            -2.9375 -4.3125 -1.75 -0.25
            7.9375 12.0625 13.125 -3.625
            -7.3125 0xc1330000 -13.625 4.125
  - name: FP32 by E4M3, 32 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: FP32
          shape: [32, 2]
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 -1.25
            2 -1.25
            2 -2.5
            -1.75 -1.5
            -3.5 -0.5
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.5 -1.75
            -3.5 -1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 2]
          repeat: true
          rows: |
            0.6875 12.375
            3.1875 -5.125
            5.375 -3.25
            1.75 8.375
            -0.875 13
  - name: FP32 by E5M2, 5 by 9 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -0.75 3.5 -1.25
            -0.5 -2 -1.75
            -1.75 -1.25 -1.5
            -2.5 0.75 -3.5
            3 -0.5 -2
        M#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            -0.5 2 3 0.75 3.5 -1.5 -1.75 -0.5 2
            2.5 -2.5 2.5 -1.75 1.25 1.5 3 2.5 -2.5
            1.5 3.5 1.75 -0.5 1.25 -2 -3 1.5 3.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            7.25 -14.625 4.3125 -6.0625 0.1875 8.875 15.5625 7.25 -14.625
            -7.375 -2.125 -9.5625 4 -6.4375 1.25 0.125 -7.375 -2.125
            -4.5 -5.625 -11 1.625 -9.5625 3.75 3.8125 -4.5 -5.625
            -2.125 -19.125 -11.75 -1.4375 0xc1430000 11.875 17.125 -2.125 -19.125
            -5.75 0.25 4.25 4.125 7.375 -1.25 -0.75 -5.75 0.25
  - name: FP32 by E3M2, 3 by 2 by 4
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            0xbeb52281 0xc078510b 0x40142e2a 0x3f5d9f12
            0x3f8ff17f 0xbe91b09c 0x3f6e7990 0xbffd3fe1
            0xc03f7761 0xbf8bbb84 0xbf249d4a 0xbf9b0b2c
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1 -3
            -0.75 -0.4375
            0.3125 7
            -7 -0.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0xc031ef7a 0x419288b7
            0x4177a898 4.7555
            0x40c35ce0 0x40bb840b
  - name: FP32 by E2M3, 9 by 1 by 3
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.75 3.5 2
            1.75 2.5 -1.5
            0.5 -1.25 1.5
            -3.5 1.75 -0.5
            2 -1.25 -2.5
            -0.75 3.5 2
            1.75 2.5 -1.5
            0.5 -1.25 1.5
            -3.5 1.75 -0.5
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.25
            1.5
            1.75
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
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
            7.8125
            3.3125
            1.375
            -2.625
            -3.75
            7.8125
            3.3125
            1.375
            -2.625
  - name: FP32 by E2M1X2, 1 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbea82531
            0x3eb707f3
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            4 1 3 -0.5
            6 0.5 -2 -1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0x3f54cd77 0xbe19426f 0xbfd99fde 0xbebe7954]}
  - name: FP32 by E1M2X2, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: FP32, rows: [3.5], initialized: 1111, published: true}
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.75
            1.5
            1.75
            -1.75
            -1.25
            1.75
            1.75
            -1.75
            1.5
            1.75
            -1.75
            -1.25
            1.75
            1.75
            -1.75
            1.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-6.125 5.25 6.125 -6.125 -4.375 6.125 6.125 -6.125 5.25 6.125 -6.125 -4.375 6.125 6.125 -6.125 5.25]}
  - name: TF32 by FP32, 1 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            3.904
            7.4375
            0x3f7e0000
            -3.1875
            -0.9644
            0.2786
            1.735
            3.904
            7.4375
            0x3f7e0000
            -3.1875
            -0.9644
            0.2786
            1.735
            3.904
            7.4375
        S2:
          dtype: FP32
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x3fa6506f 0xbf48da9f 0x40c98cc7 0x3eb39f49 0xbee7f32e
            0x3e9b10a0 0x3eb793cc 0xbf6c7ab3 0x3f507a48 0x4022326b
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x4215b846 0x4178e67a]}
  - name: TF32 by TF32, 2 by 8 by 4, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            2 0.75 -1.25 -3.5
            2.5 -1.75 -1.5 -3
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -2.5 1.5 -0.75 1.25
            2.5 1.75 -3.5 -2
            -1.5 -2.5 -3.5 0.5
            0.5 -3 1.25 0.75
            0.75 -3.5 1.25 2
            2.5 -1.5 -3 -0.75
            0.5 -0.5 1.5 1.75
            -2.5 1.5 -0.75 1.25
    run: |
      BSTART.TMATMUL TF32
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -7.3125 17.6875 -2.25 -5.4375 -9.6875 10.25 -7.375 -7.3125
            -11.5 14.4375 4.375 2.375 0.125 15.625 -5.375 -11.5
  - name: TF32 by HF32, 17 by 3 by 4
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 4]
          repeat: true
          rows: |
            -0.75 -1.25 1.75 3
            -2.5 1.5 -2 1.75
            -1.25 -1.75 2 -2.5
            3 1.25 -0.5 0.75
            0.5 -2 3.5 1.5
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2 -0.75 -1.75
            -0.5 -1.25 -1.75
            2.5 -0.5 -3.5
            2 -1.5 -1.5
    run: |
      BSTART.TMATMUL TF32
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [17, 3]
          repeat: true
          rows: |
            12.5 -3.25 -7.125
            2.75 -1.625 6.125
            3.375 5.875 2
            -6.375 -4.6875 -6.8125
            11.75 -1.875 -11.875
  - name: TF32 by FP16, 1 by 9 by 4
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0.75 2.5 2 1.25]}
        M#1:
          dtype: FP16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.75 -1.25 2.5 -2.5 3.5 1.5 2 1.75 -1.25
            -3.5 1.25 1.75 -0.5 -2 1.25 2.5 -3.5 1.25
            -1.5 -2.5 -3 2 -0.5 3.5 3 -1.5 -2.5
            0.75 3 0.5 1.5 -1.75 -1.5 3 0.75 3
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [-9.5 0.9375 0.875 2.75 -5.5625 9.375 17.5 -9.5 0.9375]}
  - name: TF32 by BF16, 2 by 16 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            1.5 -2
            -2.5 -1.25
        S1:
          dtype: BF16
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 -0.5
            1.5 -2
            3.5 0.75
            2.5 -0.5
            -3 -1.5
            -1.25 -0.75
            -1.75 -2
    run: |
      BSTART.TMATMUL TF32
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [2, 16]
          repeat: true
          rows: |
            -4.25 6.25 3.75 4.75 -1.5 -0.375 1.375
            9.375 -1.25 -9.6875 -5.625 9.375 4.0625 6.875
  - name: TF32 by HiF8, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [-1.495 -0.34]}
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -0.4375 -7.5
            1.25 0.5625
            -7.5 -1.625
            0.625 6
    run: |
      BSTART.TMATMUL TF32
      B.DATR HiF8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 0001, rows: [0x404d1b00 0xc003da40 0x413c41a0 0xc03e6600]}
  - name: TF32 by E4M3, 5 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.25 1.25 2 -3.5 3.5 0.5 -2 1.25 1.25
            1.5 -2.5 -3 1.5 0.75 -0.75 -3.5 1.5 -2.5
            -1.75 3 -2.5 -2 0.75 1.5 3 -1.75 3
            1.5 -1.25 2.5 -3.5 -0.5 2 2.5 1.5 -1.25
            1.75 -3 1.25 -1.75 0.5 -1.75 -0.75 1.75 -3
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2.5 3.5 0.5
            -3.5 -1.25 3
            0.5 1.75 -2
            3 1.5 -0.75
            2 -2.5 -1.5
            2.5 3.5 0.5
            -3.5 -1.25 3
            0.5 1.75 -2
            3 1.5 -0.75
    run: |
      BSTART.TMATMUL TF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            8.875 0.625 0xc1370000
            20.625 4.125 -15
            -19.25 0xc1818000 24.5
            -8.875 11.8125 1.8125
            1.375 1.5625 0xc1670000
  - name: TF32 by E5M2, 2 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: TF32, rows: [3.104 -1.35], initialized: 1111, published: true}
        S2: {dtype: E5M2, rows: [0.625], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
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
            0x3ff84800
            0xbf57f000
  - name: TF32 by E3M2, 16 by 1 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          valid: [16, 2]
          repeat: true
          rows: |
            1.25 -3
            0.75 2.5
            -0.5 -0.75
            0.5 -1.5
            -1.25 -2.5
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -3.5
            1.75
    run: |
      BSTART.TMATMUL TF32
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
            1.75
            0.4375
            -4.375
            0
            -9.625
  - name: TF32 by E2M3, 32 by 1 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 2]
          repeat: true
          rows: |
            -1.75 3
            0.5 3
            1.25 0.5
            1.75 -1.5
            -1.5 2
        S1: {dtype: E2M3, rows: [-0.75 3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 1]
          repeat: true
          rows: |
            10.3125
            8.625
            0.5625
            -5.8125
            7.125
  - name: TF32 by E2M1X2, 16 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: TF32
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 0.5 -2 2.5 0.75
            -1.75 2 2.5 -0.5 1.5
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -2 1
            2 -1
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M1X2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 2]
          repeat: true
          rows: |
            -10.5 5.25
            3 -1.5
            9 -4.5
            -6 3
            1.5 -0.75
  - name: TF32 by E1M2X2, 1 by 2 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [0.4524 -1.397 3.174 -6.348 0xc0958000 1.231 -7.074 0.4524 -1.397 3.174 -6.348 0xc0958000 1.231 -7.074 0.4524 -1.397]}
        S1:
          dtype: E1M2X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 1.25 0.5 -1 1
            -1.25 0.75 -0.5 1.5 1.75
    run: |
      BSTART.TMATMUL TF32
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1151a00 0xc1e62680]}
  - name: HF32 by FP32, 1 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: HF32, rows: [-0.6487], initialized: 1111, published: true}
        S2: {dtype: FP32, rows: [0xc0ea14bd 0x409e885b], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4097d814 0xc04daca7]}
  - name: HF32 by TF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1000, rows: [0.2802 3.26 0.9185]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -7.676 2.71
            -1.966 0.5537
            5.723 0.7437
    run: |
      BSTART.TMATMUL HF32
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0xc0535bd8 0x404fd647]}
  - name: HF32 by HF32, 2 by 8 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            1.5 -1.25
            -0.5 1.75
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            1.5 -0.5
            -1.75 -2
            -1.75 3.5
            -1.5 2.5
            -2.5 -3.5
            -3 0.5
            -0.75 3
            1.5 -0.5
    run: |
      BSTART.TMATMUL HF32
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            2.875 -0.125 -7 -5.375 0.625 -5.125 -4.875 2.875
            -1.625 -2.625 7 5.125 -4.875 2.375 5.625 -1.625
  - name: HF32 by FP16, 17 by 1 by 5
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 5]
          layout: CUBE_M32
          valid: [17, 5]
          repeat: true
          rows: |
            0.5 -2 1.75 2.5 -0.5
            -1.25 3 0.75 -0.75 -2
            3.5 -1.5 3 2 1.25
            -1.75 3.5 1.75 -3 2.5
            0.75 -3.5 1.5 -1.5 0.5
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5
            1.75
            -1.25
            3
            0.75
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
            -8.1875
            1.1875
            -14
            0.1875
            3.6875
  - name: HF32 by BF16, 2 by 16 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.5 -2.5 1.75 -3
            3.5 2 0.5 -1.25
        S1:
          dtype: BF16
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75 3 2 -0.5 0.5 2.5 -1.25
            -3 -0.5 1.75 0.75 2.5 -2 -1.25
            0.75 -1.75 -1.75 -3.5 -1.25 -2 0.75
            2 -3 -2.5 1.25 -3.5 1.5 1.5
    run: |
      BSTART.TMATMUL HF32
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [2, 16]
          repeat: true
          rows: |
            3.9375 2.6875 -2.9375 -11 1.3125 -6.75 1.8125
            -10.75 12.375 12.75 -3.5625 10.5 1.875 -8.375
  - name: HF32 by HiF8, 9 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 10]
          layout: CUBE_M16
          valid: [9, 9]
          repeat: true
          rows: |
            -0.5 -0.75 2.5 -2 2.5 1.5 3
            3.5 -0.5 0.75 3.5 -1.75 1.25 -1.25
            -1.75 -3.5 -3 0.75 0.5 2.5 0.5
            -2 -1.5 1.75 -3 -1.5 1.25 1.5
            3.5 0.75 -1.75 2 -1.25 3 2
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 1.75
            -3.5 -0.5
            0.5 -1.75
            -1.5 3
            0.75 -2.5
            -2 1.75
            -3.5 -0.5
            0.5 -1.75
            -1.5 3
    run: |
      BSTART.TMATMUL HF32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -2.875 -17.375
            -7.0625 15.125
            11.125 1.625
            7 -10.625
            0xc1d68000 18.3125
            -2.875 -17.375
            -7.0625 15.125
            11.125 1.625
            7 -10.625
  - name: HF32 by E4M3, 3 by 2 by 2
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            -1.6763 -0.5942
            0xbf760000 0.2977
            0xc0290000 4.799
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            7.5 -2.75
            5 0.4375
    run: |
      BSTART.TMATMUL HF32
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc178b100 0x408b3140
            0xc0b6fd00 0x40317620
            0x40861000 0x4115c780
  - name: HF32 by E5M2, 1 by 2 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            0.2545
            0.5002
            -2.242
            -0.2908
            -0.8452
            -1.228
            3.605
            0.2545
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            7 3 0.375 0.4375 -3 7 3 0.375
            1 5 7 1.25 3.5 1 5 7
    run: |
      BSTART.TMATMUL HF32
      B.DATR E5M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40e54cc0 0x40147500]}
  - name: HF32 by E3M2, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: HF32, rows: [0.889 -0.4241], initialized: 1111, published: true}
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -0.25 6
            -3 0.5
            -5 -0.375
            4 3
    run: |
      BSTART.TMATMUL HF32
      B.DATR E3M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [0xc0311100 0xc0383e00 0xc0892340 0x40122400]}
  - name: HF32 by E2M3, 1 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -0.4474
            -0.4913
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            4 1.875 -3.5 -0.75
            -2.5 6.5 -7.5 -4
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xbf0fac00 0xc0810a60 0x40a80700 0x40134180]}
  - name: HF32 by E2M1X2, 9 by 3 by 4
    given:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -2 -1.5 1.75 -1.5
            1.5 0.5 -0.75 -2.5
            3.5 3 -3.5 -3.5
            1.75 0.75 -2.5 -1.25
            2 -2 -3 1.25
            -2 -1.5 1.75 -1.5
            1.5 0.5 -0.75 -2.5
            3.5 3 -3.5 -3.5
            1.75 0.75 -2.5 -1.25
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            2 -1 -2
            2 4 -2
            -3 -1 -1.5
            -1 2 2
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -10.75 -8.75 1.375
            8.75 -3.75 -7.875
            27 5 -14.75
            13.75 1.25 -3.75
            7.75 -4.5 7
            -10.75 -8.75 1.375
            8.75 -3.75 -7.875
            27 5 -14.75
            13.75 1.25 -3.75
  - name: HF32 by E1M2X2, 1 by 5 by 3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0.4342 1.91 -1.4087]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.75 1.5 -1.25 -1.5 1
            -0.5 1.5 0.25 -1.5 0.25
            1.5 1.5 0.75 1.25 1
    run: |
      BSTART.TMATMUL HF32
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1110, rows: [0xc02f8480 0x3fb3a600 0xbf8f9500 0xc0a8e080 0xbefe7000]}
  - name: FP16 by FP32, 16 by 4 by 32, AB Shared
    given:
      tiles:
        S1:
          dtype: FP16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2.5 -3.5 1.5 3 1.5 1.5 -2
            0.5 1.75 -0.75 0.5 2.5 -2 3
            -3.5 -1.75 -0.75 -3.5 1.25 1.75 2.5
            -1.25 0.75 0.5 -2.5 -1.25 -2 1.5
            -0.75 1.25 -3 -0.5 -3.5 1.75 3
        S2:
          dtype: FP32
          shape: [32, 4]
          valid: [32, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2.5 2 0.75 -3.5
            1.25 0.5 2.5 -3.5
            -2 2 -0.75 -2.5
            1.25 -1.75 -0.75 3.5
            1.75 -0.5 1.5 3
    run: |
      BSTART.TMATMUL FP16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            4.75 -2.5 3.625 6
            0.875 5.375 13.75 -12.25
            -3.0625 -7.1875 -14.5 1.5
            -1.5625 -9.8125 -18.5 12.125
            -14 7.625 -11.5 -18.625
  - name: FP16 by TF32, 8 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            3.5 2.5
            0.75 -1.25
            1.25 1.5
            -1.75 3.5
            -2 -2
            3.5 2.5
            0.75 -1.25
            1.25 1.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            -2.5 1.25
            -0.5 2
            -1.75 3
            -3.5 -1.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -5.625 3.25 1.375 -16
            -3.4375 -2.875 -5.0625 -0.75
            -1.25 2.375 2.3125 -6.625
            8.75 7.875 13.5625 0.875
            2.5 -3 -2.5 10
            -5.625 3.25 1.375 -16
            -3.4375 -2.875 -5.0625 -0.75
            -1.25 2.375 2.3125 -6.625
  - name: FP16 by HF32, 1 by 4 by 5
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [-4.473 0.9443 -2.445 -0.68 -1.599]}
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            7.115 3.288 7.72 0.7397
            3.784 -3.284 0.6995 1.051
            -0.4286 -0.9915 5.008 0.2773
            -0.3682 -2.024 -6.125 -0.7327
            -1.2734 -0.3746 -0.4983 -2.524
    run: |
      BSTART.TMATMUL FP16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc1c7547c 0xc1568568 0xc2249e3d 0x3fc50bc0]}
  - name: FP16 by FP16, 32 by 2 by 16, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP16
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 -2 -1.5 0.5 0.5
            3.5 -2.5 -3.5 3 1.5
            -3 0.75 -1.75 2 3.5
            0.75 -1.25 -0.5 3 1.75
            -2.5 1.25 1.5 2 -1.25
            -1.5 -0.75 -0.75 -3.5 -1.25
            1.75 2 -2.5 -0.5 -1.75
        S2:
          dtype: FP16
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 1.75 2.5 -2.5 -0.5
            -3.5 1.5 -1.25 -3 1.75
    run: |
      BSTART.TMATMUL FP16
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            0xc2004000 -35
            23.4375 31.625
            21.125 36.5625
            -21.125 -11.125
            -9.625 -14.125
  - name: FP16 by BF16, 3 by 9 by 19
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 20]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            3 -1.75 2.5 3 -0.5 -0.5 3
            -1.75 -0.5 -3.5 1.5 -1.5 1.25 1.75
            -0.75 -2 -0.75 -2.5 1.25 -2.5 -0.75
        M#1:
          dtype: BF16
          shape: [24, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [19, 9]
          repeat: true
          rows: |
            -1.5 1.5 1.25 -0.5 0.5 1.25 1.75
            -3.5 3 0.75 1.75 2 1.5 -3
            -0.75 -2.5 0.75 -2 -1.25 -2.5 -3
            -2 -1.75 0.75 -2.5 0.5 -3 -3.5
            -1.25 -2 0.5 -3.5 -3.5 -1.75 1.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            -36.75 0xc1a98000 18.4375 0xc21c4000 -17.25 0xc1f38000 0xc2034000 -36.75 0xc1a98000
            20.1875 7.0625 -6.5 18.6875 20.125 9.3125 5.125 20.1875 7.0625
            32.6875 5.375 -19.375 23.8125 -1.375 15.625 26.3125 32.6875 5.375
  - name: FP16 by HiF8, 5 by 3 by 1
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            -3
            1.5
            0.5
            0.75
            1.25
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-2.5 -3 -1.5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          rows: |
            7.5 9 4.5
            -3.75 -4.5 -2.25
            -1.25 -1.5 -0.75
            -1.875 -2.25 -1.125
            -3.125 -3.75 -1.875
  - name: FP16 by E4M3, 1 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1.4795
            0.3694
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            4.5
            -2.75
    run: |
      BSTART.TMATMUL FP16
      B.DATR E4M3, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc0f58d80]}
  - name: FP16 by E5M2, 1 by 4 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], layout: CUBE_M32, rows: [5.457 0xc438 0.3713 1.461]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -7 -0.5 5 -2
            -0.4375 2 6 -7
            0.4375 4 0.3125 -5
            1.25 -5 -6 0.3125
    run: |
      BSTART.TMATMUL FP16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0xc20975a4 0xc187e200 0xc0d5a960 0x4189bc80]}
  - name: FP16 by E3M2, 3 by 2 by 2
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.725 -0.7573
            1.511 -1.042
            0.3252 -0.4763
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -3 1.5
            1.25 3.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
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
            0x3f9d4400 0xc06f4000
            0xc0bab600 0xbfb0c000
            0xbfc91600 0xbf96f400
  - name: FP16 by E2M3, 1 by 2 by 32, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: FP16, valid: [1, 32], repeat: true, rows: [1.118 -0.3315 5.71875 -2.04 0.553 -0.299 -1.995], initialized: 1111, published: true}
        S2:
          dtype: E2M3
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 0.875 3.5 -3.25 -5
            7 5.5 -1.875 -4 -1.25
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc1b0a7b0 0x413feee0]}
  - name: FP16 by E2M1X2, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [0.5435 -0.7524]}
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -1.5 -6
            -4 -3
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0001, rows: [2.19458 0xbf807000]}
  - name: FP16 by E1M2X2, 1 by 4 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [0.4495 -1.96]}
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.5 -1.25 -1.25 -1.75
            0.5 -1.75 -0.5 -1.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, rows: [0xbf9a3400 0x40378f00 0x3ed61800 0x4009d100]}
  - name: BF16 by FP32, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: BF16, rows: [0xc06d -0.287], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbed83b03 0xbf3288f8
            0xc06d7827 0x3f4c75b8
            0xbee982d1 0x405320d7
            0x3f366870 0x406b049e
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [0x3fe1cfcc 0x41582cff 0x3f3de47f 0xc06c5883]}
  - name: BF16 by TF32, 2 by 8 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -2.5 -1.25
            -3 -3.5
        S1:
          dtype: TF32
          initialized: 1111
          published: true
          rows: |
            1.5 -0.5 -0.75 -0.5 3 2 -1.5 1.5
            -3.5 -0.75 -1.25 2.5 -1.25 -2 1.75 -3.5
    run: |
      BSTART.TMATMUL BF16
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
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
            0.625 2.1875 3.4375 -1.875 -5.9375 -2.5 1.5625 0.625
            7.75 4.125 6.625 -7.25 -4.625 1 -1.625 7.75
  - name: BF16 by HF32, 9 by 1 by 5
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.25 -1.5 0.5 -1.5 -1.5
            -2.5 -0.75 -1.25 -1.25 1.75
            0.75 -2.5 -3 3 2.5
            -0.75 -3 3.5 -1.75 -0.5
            2 2 3.5 -0.5 -2
            -1.25 -1.5 0.5 -1.5 -1.5
            -2.5 -0.75 -1.25 -1.25 1.75
            0.75 -2.5 -3 3 2.5
            -0.75 -3 3.5 -1.75 -0.5
        M#1:
          dtype: HF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            0.5
            -2
            -1.25
            3
            0.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 5, ->LB2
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
            -3.875
            -0.625
            20
            -4.375
            -10.375
            -3.875
            -0.625
            20
            -4.375
  - name: BF16 by FP16, 2 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            -0.84 3.375
            2.28125 0xc0cf
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0.643 4.76
            2.879 0.6313
            -0.7446 -0.295
            7.637 5.246
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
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
            0x4125295a 0xbf7a4200 0xbd423a00 0x40b1ba60
            0xc1e50e60 0x40b43ba0 0xbf1af800 0xc1029680
  - name: BF16 by BF16, 9 by 3 by 2
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -2.5 3.5
            -0.5 1.25
            -3 3.5
            0.75 2
            0.5 1.75
            -2.5 3.5
            -0.5 1.25
            -3 3.5
            0.75 2
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2 -3.5 0.75
            -1.75 -2.5 3
    run: |
      BSTART.TMATMUL BF16
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1.125 0 8.625
            -1.1875 -1.375 3.375
            -0.125 1.75 8.25
            -5 -7.625 6.5625
            -4.0625 -6.125 5.625
            -1.125 0 8.625
            -1.1875 -1.375 3.375
            -0.125 1.75 8.25
            -5 -7.625 6.5625
  - name: BF16 by HiF8, 2 by 1 by 32, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: BF16
          valid: [32, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.299 6.03125
            0xbf7e 0.535
            -0.832 -5.6875
            0xbfec 6
            -6.9375 -0.441
            0xbf06 2.03125
            -0.684 5.4375
        S2:
          dtype: HiF8
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6
            2.75
            0.6875
            1.875
            0.25
    run: |
      BSTART.TMATMUL BF16
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xc2fe68f0
            0x431bed30
  - name: BF16 by E4M3, 3 by 2 by 4
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.99 1.836 0.432 0x4037
            -0.428 0.498 0xbfd6 7.90625
            4.34375 -0.396 -1 0xbfbe
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            2.75 -0.25
            0.375 -1.375
            0.625 3.5
            5.5 -0.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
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
            0x415f7900 0xc03a5000
            0x4225ccc0 0xc145bf00
            0x40407c00 0xc03b5c00
  - name: BF16 by E5M2, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [-0.59 4.28125 0x3ebc 0.45]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -0.625 3
            -7 0.375
            0.75 -1.25
            0.5 0.875
    run: |
      BSTART.TMATMUL BF16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0xc1e8cd00 0xbe6b8000]}
  - name: BF16 by E3M2, 32 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: BF16, valid: [1, 32], repeat: true, rows: [-1.5 0.75 -3 3.5 2], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [3 -2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 2]
          repeat: true
          rows: |
            -4.5 3.75
            2.25 -1.875
            -9 7.5
            10.5 -8.75
            6 -5
  - name: BF16 by E2M3, 1 by 2 by 4, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: BF16, rows: [0.361 7.75 0x4079 7.1875], initialized: 1111, published: true}
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -0.75 3 -0.625 3.25
            6.5 -7 -2.25 2.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x422fa080 0xc2238f00]}
  - name: BF16 by E2M1X2, 1 by 2 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 16], layout: CUBE_M32, pe_mask: 1100, rows: [0.482 -0.389 -0.38 0.95 0.46875 0x4065 0xc015 0.482 -0.389 -0.38 0.95 0.46875 0x4065 0xc015 0.482 -0.389]}
        S1:
          dtype: E2M1X2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -1 -6 -2 1.5
            0.5 0.5 3 -2 0.5
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [0xc0c65000 0x41805e00]}
  - name: BF16 by E1M2X2, 1 by 9 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1000, rows: [2.5 3.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -1.75 1.25 1.75 -1.75 1.75 -0.75 0.5 -1.75 1.25
            1.75 1.75 0.75 -1.5 -1.25 -1.5 1.75 1.75 1.75
    run: |
      BSTART.TMATMUL BF16
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1000, rows: [1.75 9.25 7 -9.625 0 -7.125 7.375 1.75 9.25]}
  - name: HiF8 by FP32, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -0.9375
            4
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3f786bb5 0x3f32fb5b
            0xbed88884 0xbf2a2050
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x3ff18439 0xc010c050]}
  - name: HiF8 by TF32, 17 by 5 by 19
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 20]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 19]
          repeat: true
          rows: |
            2.5 2 -2.5 -1.25 1.75 2.5 2.5
            -0.75 -1.25 0.75 -0.5 0.75 -3 -1.25
            -1.5 -2 -3.5 -3 3.5 0.5 1.5
            3 3.5 -3 0.5 -0.5 -2 -1.75
            -1.25 2 1.75 1.75 -1.5 -1.5 -0.75
        M#1:
          dtype: TF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [19, 5]
          repeat: true
          rows: |
            3 1.5 -3 2 -3.5
            0.5 1.25 0.75 -1.5 -2.5
            -1.5 2 -0.5 3.5 -3.5
            -1.75 2 1.75 -1.25 0.75
            -1.75 0.75 2.5 3 1.25
    run: |
      BSTART.TMATMUL HiF8
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 5]
          repeat: true
          rows: |
            5.4375 27.125 -1.9375 9.25 0xc1df8000
            -9.125 0xc1a38000 15.4375 0xc1858000 33.25
            -4.375 -25.75 17.625 -42 46.625
            14.1875 5.4375 -13.75 3.6875 -7.1875
            1.75 7.125 -2.125 -2.5 -10
  - name: HiF8 by HF32, 8 by 2 by 8, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            3 1.25 -1.5 -1.5 -0.75 -1.25 1.75 3
            -3 -1.75 3.5 -2 -2.5 -0.75 -0.75 -3
            -3.5 -0.75 -2 1.75 1.25 -1.25 3.5 -3.5
            -2 -3 -2 -2.5 0.5 -0.5 3.5 -2
            2.5 -1.75 -0.5 -1.5 -0.5 1.5 -3 2.5
            3 1.25 -1.5 -1.5 -0.75 -1.25 1.75 3
            -3 -1.75 3.5 -2 -2.5 -0.75 -0.75 -3
            -3.5 -0.75 -2 1.75 1.25 -1.25 3.5 -3.5
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            1.75 2 -2 0.5 -1.75 1.75 2 -2
            -1.25 3 1.5 -0.5 2.5 -1.25 3 1.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            6.625 7.9375
            -9.1875 -7.3125
            6.875 8.1875
            2.5 1.125
            -6.375 -16.75
            6.625 7.9375
            -9.1875 -7.3125
            6.875 8.1875
  - name: HiF8 by FP16, 1 by 2 by 64, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: HiF8, valid: [1, 64], repeat: true, rows: [0.25 1.625 -0.625 -4 -1.5 0.9375 -0.75], initialized: 1111, published: true}
        S2:
          dtype: FP16
          shape: [2, 64]
          valid: [2, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.6353 -0.2568 0x44dc -5.445 0.3416
            1.981 -7.855 4.195 0.619 -6.324
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x419f3cc0 0x42243960]}
  - name: HiF8 by BF16, 16 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.25 3 1.5 -0.75 0.5
            1.25 3.5 -1.75 -1.75 -3
        S2: {dtype: BF16, rows: [1.75 -1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR BF16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0.625
            0.875
            4.8125
            0.875
            4.625
            0.625
            0.875
            4.8125
            0.875
            4.625
            0.625
            0.875
            4.8125
            0.875
            4.625
            0.625
  - name: HiF8 by HiF8, 1 by 9 by 3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-0.5 -2 -1.25]}
        M#1:
          dtype: HiF8
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3.5 -1.25 -3 0.5 2 2 -1.75 -3.5 -1.25
            -0.5 2 -1.5 -2.5 1.5 -1.25 3 -0.5 2
            0.75 -1.75 3.5 -0.75 3 0.5 1.75 0.75 -1.75
    run: |
      BSTART.TMATMUL HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [1.8125 -1.1875 0.125 5.6875 -7.75 0.875 -7.3125 1.8125 -1.1875]}
  - name: HiF8 by E4M3, 1 by 2 by 32, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [-0.25 -3 0.375 -1.875 -1.125 2 6]}
        S1:
          dtype: E4M3
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.125 -2.5 0.8125 -0.625 5.5
            0xab -2.75 0.25 -4.5 -1.25
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1ad6000 0xbfbd8000]}
  - name: HiF8 by E5M2, 1 by 2 by 16, AB Shared
    given:
      tiles:
        S1: {dtype: HiF8, rows: [1.5 -0.5 0.4375 -3 -3.25 -2 -2.75 1.5 -0.5 0.4375 -3 -3.25 -2 -2.75 1.5 -0.5], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4 1
            0.25 -0.4375
            0.25 5
            -0.625 -0.25
            -1.75 2.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1370000 -3.1875]}
  - name: HiF8 by E3M2, 1 by 2 by 4, AB Shared
    given:
      tiles:
        S1: {dtype: HiF8, rows: [0.8125 4.5 -1.875 -1.5], initialized: 1111, published: true}
        S2:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -7 6
            -1.25 -3.5
            6 3.5
            2 -1.25
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0xc1cc8000 0xc1790000]}
  - name: HiF8 by E2M3, 8 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            5 -0.5 -2.75 6 -2.75 5 -0.5 -2.75
            -0.3125 -1.75 -0.4375 -0.4375 -2 -0.3125 -1.75 -0.4375
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            5
            -1.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M3, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0x41cbc000
            0.125
            0xc1518000
            0x41f54000
            -10.75
            0x41cbc000
            0.125
            0xc1518000
  - name: HiF8 by E2M1X2, 1 by 8 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: HiF8, rows: [-1.125 -0.3125], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -4 2 0.5 -1 6 -1.5 -1.5 -4
            2 3 -0.5 4 1.5 1 -4 2
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [3.875 -3.1875 0xbed00000 -0.125 0xc0e70000 1.375 2.9375 3.875]}
  - name: HiF8 by E1M2X2, 2 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            -2.5 -2.75
            -7 0.8125
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            0.25 -1.5
            -0.5 1.5
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            3.5 -2.875
            0xc03e0000 4.71875
  - name: E4M3 by FP32, 1 by 2 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: E4M3, rows: [6 0.8125], initialized: 1111, published: true}
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xc098a895 0xc0739b0e
            0x3fb2a56c 0xbf551240
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc1dbea7a 0xc1bc1d41]}
  - name: E4M3 by TF32, 5 by 4 by 5
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0.75 3.5 1.75 2.5 -3
            3 1.5 -3.5 -1.75 2.5
            1.25 -2 -3.5 1.5 1.75
            -1.25 2 -0.75 0.5 -2.5
            0.5 -2 -1.25 0.75 3
        M#1:
          dtype: TF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            3.5 -3 -1.25 0.75
            -3 3 -0.5 1.25
            -1.5 2.5 -2.5 0.5
            -3.5 2.5 -2 1.75
            -0.5 1.75 -0.75 -1.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -17.75 13.625 -9.8125 14.6875
            16.125 -13.25 5.875 -4.4375
            9.5 0xc13b0000 3.875 -3.3125
            -9.75 4.75 3.3125 5.8125
            5.5 -3.5 -0.25 -5.9375
  - name: E4M3 by HF32, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E4M3, rows: [-6 -0.5], initialized: 1111, published: true}
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            0.807 -0.85
            2.777 1.3184
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc08d5200 0xc18a9600]}
  - name: E4M3 by FP16, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0010, rows: [3.5 1.25 0.46875 0.5]}
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            3.318 1.34
            -0.5625 7.918
            -1.913 0.6294
            -1.249 -0.5864
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x41163ce0 0x41696b70]}
  - name: E4M3 by BF16, 1 by 2 by 4, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.3125
            3.25
            -0.9375
            -6
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0.73 2.8125
            -0.63 0xc029
            -0.676 0xbff4
            2.9375 -0.338
    run: |
      BSTART.TMATMUL E4M3
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1967500 0xc078e000]}
  - name: E4M3 by HiF8, 3 by 3 by 37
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
            1.5 -1.25 -0.5 -1.5 1.75 2.5 1.25
            -2.5 0.5 0.75 -1.5 -3 0.5 1.25
            3.5 0.75 -2 -3 2 -2 -2.5
        M#1:
          dtype: HiF8
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [37, 3]
          repeat: true
          rows: |
            1.5 0.5 2.5
            3.5 2 1.5
            -1.75 2 1.25
            3 -2.5 -3
            1.25 -0.75 1.75
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            26 2.9375 16.875
            -32 -5.25 -21.5
            -16.5 -0.8125 -3.125
  - name: E4M3 by E4M3, 1 by 2 by 32, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2
            -7.5
            -1.125
            0.25
            0.40625
            1.75
            -0.8125
        S2:
          dtype: E4M3
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 0.28125 -1.875 1 -0.5625
            -2.75 -6 1.125 0xaf -1.875
    run: |
      BSTART.TMATMUL E4M3
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0x41583400 0x42b1bd80]}
  - name: E4M3 by E5M2, 16 by 2 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [16, 2]
          repeat: true
          rows: |
            3.5 -0.5
            0.5 1.75
            3 -0.75
            -3.5 -1.5
            -1.25 2.5
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.5 -0.75
            3.5 1.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [16, 2]
          repeat: true
          rows: |
            0 -3.375
            6.375 2.25
            -1.125 -3.375
            -7 0.375
            8.125 4.6875
  - name: E4M3 by E3M2, 2 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.75 -0.5
            2 -1.25
        S2:
          dtype: E3M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -1.5
            1.75 1.25
            -0.75 1.5
            -2 3
            -0.5 -3
            1.75 2
            0.5 -3.5
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E3M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [2, 16]
          repeat: true
          rows: |
            -3.5625 1.1875 3.5625 7.5 -5.625 2.6875 -7.375
            1.5 -2.4375 -1.5 -2.75 4 -3.375 4.125
  - name: E4M3 by E2M3, 2 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.5 -1.125
            4.5 3
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            1.375 7.5
            -1.625 -1.875
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            35.8125 -10.875
            0x41a7a000 0xc0730000
  - name: E4M3 by E2M1X2, 1 by 2 by 5
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [0.875 1 -3.5 0.4375 3.75]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.5 0.5
            3 -6
            0.5 -6
            2 -1
            3 -2
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [14.6875 7.5]}
  - name: E4M3 by E1M2X2, 3 by 3 by 9
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            1.25 0.5 -3 -2.5 -0.5 -0.75 1.75 1.25 0.5
            -1.25 -1.75 3 1.25 -1.5 -2 2 -1.25 -1.75
            -2.5 -3.5 -0.5 3 3.5 3.5 -2.5 -2.5 -3.5
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.5 -0.75 -1.75
            -1.75 -1.25 -1.25
            1.75 -1.5 -1.75
            -1.5 -1.75 -1.75
            -1.75 -0.5 1.75
            -0.5 -0.75 -1.75
            -1.75 -1.25 -1.25
            1.75 -1.5 -1.75
            -1.5 -1.75 -1.75
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -3.375 3.1875 2
            7.625 1.125 0.5625
            -0.625 10.375 18
  - name: E5M2 by FP32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-6 2.5 -5]}
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0x3f05c403 0xc0671f6b
            0xbf9e96fd 0xc07e7d67
            0xbf90137d 0x3e8bbb90
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [0xbf1ac81e 0x4125cb72]}
  - name: E5M2 by TF32, 2 by 2 by 16, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_M16
          valid: [2, 16]
          repeat: true
          rows: |
            0.625 -4 -2 0.375 1.5 -1.25 -5
            -5 0.375 1.75 -0.75 0.75 -3.5 -0.375
        S1:
          dtype: TF32
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5.605 2.455 -1.402 2.54 -0.6196
            7.535 1.96875 -2.348 -6.527 4.258
    run: |
      BSTART.TMATMUL E5M2
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0xc14e2b40 0x4181a000
            0x4272cd40 0xc25d3380
  - name: E5M2 by HF32, 2 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            1.75 -5
            1.5 -4
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -2.056 -3.445
            1.2153 0xbf2a0000
            -6.5 -0.517
            2.625 -0.9849
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0x415a1100 0x40ae4f00 0xc10ca200 0x41184a00
            0x412b2a00 0x408f5600 0xc0f5d000 0x40fc1000
  - name: E5M2 by FP16, 1 by 4 by 4, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.5
            4
            -4
            -1.75
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            3.748 0.651 -5.566 0xc1f8
            1.462 -1.981 -7.113 7.492
            -0.2737 1.793 -0.894 -3.729
            -2.139 -0.522 1.833 0.275
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x41ffba00 0x41025a00 0x418916c0 0xc12f8680]}
  - name: E5M2 by BF16, 1 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E5M2, rows: [-0.75], initialized: 1111, published: true}
        S2: {dtype: BF16, rows: [-0.412], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0x3e9e4000]}
  - name: E5M2 by HiF8, 1 by 3 by 32
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [-0.4375 -0.375 -0.25 -3 -1 5 -2]}
        M#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [32, 3]
          repeat: true
          rows: |
            1.875 0xb1 -1.625
            5 -3.75 0.40625
            2 0.5 0.34375
            -6.5 5 0.46875
            1.5 0.375 5
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [0x41ec1000 0xc1dc6c00 0xbfbcc000]}
  - name: E5M2 by E4M3, 9 by 4 by 2
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            0.5 3.5
            -2.5 1.5
            -3 1.5
            0.5 -0.75
            3 3.5
            0.5 3.5
            -2.5 1.5
            -3 1.5
            0.5 -0.75
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 1.75 1.5 0.5
            -0.75 1.25 3.5 -3
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -1.625 5.25 13 -10.25
            -6.125 -2.5 1.5 -5.75
            -7.125 -3.375 0.75 -6
            1.5625 -0.0625 -1.875 2.5
            3.375 9.625 16.75 -9
            -1.625 5.25 13 -10.25
            -6.125 -2.5 1.5 -5.75
            -7.125 -3.375 0.75 -6
            1.5625 -0.0625 -1.875 2.5
  - name: E5M2 by E5M2, 1 by 1 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E5M2, rows: [0.25 1], initialized: 1111, published: true}
        S2: {dtype: E5M2, rows: [-3.5 0.625], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E5M2
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [-0.25]}
  - name: E5M2 by E3M2, 1 by 9 by 1
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [1.5]}
        M#1: {dtype: E3M2, shape: [16, 16], layout: CUBE_N8, pe_mask: 0100, rows: [1.25 -1.75 3.5 2.5 0.5 0.75 -3 1.25 -1.75]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 0100, rows: [1.875 -2.625 5.25 3.75 0.75 1.125 -4.5 1.875 -2.625]}
  - name: E5M2 by E2M3, 1 by 5 by 4
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], layout: CUBE_M32, rows: [-0.5 4 1 7]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -4.5 -1 -1.625 1.625 2.25
            -7.5 -0.375 1.5 1.125 1.625
            -2.75 -1.375 -0.625 -3.5 6
            -1 -1.125 6 -2 3.5
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [-37.5 -10.25 48.1875 0xc15d0000 35.875]}
  - name: E5M2 by E2M1X2, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E5M2, rows: [-5 -3.5], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            3 6
            1.5 -0.5
            2 1.5
            -3 1
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-36 -5.75 -15.25 11.5]}
  - name: E5M2 by E1M2X2, 2 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            1.25 -1
            -0.625 3.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.25 0.25
            1.75 1.5
            -1.5 0.25
            1.25 0.25
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E1M2X2, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -1.8125 0.6875 -2.125 1.3125
            1.65625 4.15625 1.8125 0.09375
  - name: E3M2 by FP32, 2 by 2 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -3.5 -2.5 0.25 0.25
            3.5 -0.625 2 -1
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf1b1e97 0x40135c91
            0xbf078f60 0x3f5fc9cb
            0xc0fa4d6d 0x3f353287
            0xc0443855 0x3f1eae5e
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0x3f38fe51 0xc11e9904
            0xc165e26f 0x4104ee88
  - name: E3M2 by TF32, 1 by 16 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: E3M2, rows: [-3 0.5], initialized: 1111, published: true}
        S2:
          dtype: TF32
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.5 2 -1.25 3 1.25 -2.5
            3.5 0.75 -2 -3.5 -3 1.5 0.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [7 1.875 -7 2 -10.5 -3 7.75 7 1.875 -7 2 -10.5 -3 7.75 7 1.875]}
  - name: E3M2 by HF32, 3 by 3 by 3
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -3 1.25 -1.5
            0.5 2 -2.5
            -1.75 0.75 3.5
        M#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.75 3.5 2.5
            -1.25 -0.75 -1.5
            -2 -3 -0.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -3.8125 -6.9375 -8.625
            3.375 7.75 -0.5
            -11 0xc1898000 -7.25
  - name: E3M2 by FP16, 2 by 1 by 8, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            3.5 3.5 2.5 -0.875 -7 -5 -5 3.5
            0.75 2.5 0.5 -1.25 1 -1 2 0.75
        S2: {dtype: FP16, rows: [0.562 7.586 1.807 1.573 0xbf30 0.562 7.586 1.807], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0x411d1c80
            0x4201f6e0
  - name: E3M2 by BF16, 1 by 1 by 8, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            1.5
            -2
            3
            0.875
            -2
            -0.3125
            -0.4375
            1.5
        S2:
          dtype: BF16
          initialized: 1111
          published: true
          rows: |
            0xc0b9
            -0.66
            6.5
            -0.7
            0x3f96
            0xc0b9
            -0.66
            6.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x41a84e80]}
  - name: E3M2 by HiF8, 16 by 1 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E3M2
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 0.5 -1.5 -3 -3.5
            3 2 1.25 -1.5 0.5
        S2: {dtype: HiF8, rows: [-0.5 -2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -9.25
            -5.25
            -2.375
            5.25
            0.5
            -9.25
            -5.25
            -2.375
            5.25
            0.5
            -9.25
            -5.25
            -2.375
            5.25
            0.5
            -9.25
  - name: E3M2 by E4M3, 1 by 4 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E3M2, rows: [3 0.375], initialized: 1111, published: true}
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 0.34375
            5 5.5
            -5 0.5625
            -5 -0.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x412a1000 17.0625 0xc16ca000 0xc1730000]}
  - name: E3M2 by E5M2, 1 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E3M2, rows: [-1], initialized: 1111, published: true}
        S2: {dtype: E5M2, rows: [0.375], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E5M2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [-0.375]}
  - name: E3M2 by E3M2, 2 by 2 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            -3.5 0.4375 -3 1
            0.625 4 -2.5 -4
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -2.5 0.75
            1 4
            0.3125 -3
            1.5 0.375
    run: |
      BSTART.TMATMUL E3M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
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
            9.75 8.5
            0xc08b0000 0x41b3c000
  - name: E3M2 by E2M3, 1 by 3 by 9
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 12], layout: CUBE_M32, pe_mask: 1100, rows: [1.75 1.75 -0.3125 -1.25 -0.25 2 -0.5 1.75 1.75]}
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.125 2.5 4
            0.75 -6 -1.75
            -2.75 3.5 1.125
            -1.375 1.25 -6.5
            -0.625 0.25 0.5
            -1.125 2.5 4
            0.75 -6 -1.75
            -2.75 3.5 1.125
            -1.375 1.25 -6.5
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 1100, rows: [0xc0f88000 7.46875 0x4130e000]}
  - name: E3M2 by E2M1X2, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E3M2, rows: [0.4375 6], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -4 -6
            -3 -1
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [-37.75 -7.3125]}
  - name: E3M2 by E1M2X2, 2 by 2 by 4, AB Shared
    given:
      tiles:
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.3125 -2.5 -4
            2.5 5 0.625 -0.5
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.75 1.5
            -1 1
            -1 -0.75
            -0.25 -0.75
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            5.125 1.9375
            -7.375 8.65625
  - name: E2M3 by FP32, 1 by 2 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            2.25
            1
            -0.75
            5.5
            -6.5
            2.75
            -5
            2.25
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xc0858f4d 0x3ff1c86f 0x3f75df22 0xc045a187 0xc06e6e90 0xc0858f4d 0x3ff1c86f 0x3f75df22
            0x3f406ade 0x3ed74104 0x3f862d8e 0xc0bc570c 0x408f627b 0x3f406ade 0x3ed74104 0x3f862d8e
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0xc19e03ff 0xc2676367]}
  - name: E2M3 by TF32, 5 by 2 by 3
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.75 0.5 2.5
            0.75 -1.75 2.5
            1.5 -2 0.5
            -3.5 1.5 1.75
            3.5 -3 -2
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -1.25 0.75
            1.5 3.5
            -2 -2.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -5.1875 -3.9375
            -8.5625 0xc13d0000
            -5.875 -7.125
            3.125 -1.75
            -4.875 -2.875
  - name: E2M3 by HF32, 1 by 16 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E2M3, rows: [-1.25 0.5], initialized: 1111, published: true}
        S2:
          dtype: HF32
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.25 -2.5
            -3.5 2
            2.5 3
            1.5 0.75
            0.5 -2
            3 -0.5
            -3.5 -1.75
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-2.8125 5.375 -1.625 -1.5 -1.625 -4 3.5 -2.8125 5.375 -1.625 -1.5 -1.625 -4 3.5 -2.8125 5.375]}
  - name: E2M3 by FP16, 1 by 4 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [1 -5.5 6.5 7.5 1.625 -1.625 1.75 1 -5.5 6.5 7.5 1.625 -1.625 1.75 1 -5.5]}
        S1:
          dtype: FP16
          valid: [4, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5.49 3.018 -1.223 -5.25 0.9785
            -1.3955 1.062 7.824 -0.3955 0x456c
            -1.803 -2.148 6.816 0xc1e8 0.3938
            3.889 -0.9834 -1.216 0x45cc -0.7476
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc1ff3400 0x42b39180 0x420a9be8 0x41735e40]}
  - name: E2M3 by BF16, 3 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -3.5 -2.5 0.75 -2 -2.5
            0.75 -1.75 -3.5 3 -0.5
            -0.5 1.5 1.25 -1.75 2
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.25 0.75 1.75 3 2
            -3.5 -0.5 -2.5 3.5 -1.5
            0.5 1.75 -1.5 1.75 -0.75
            2 -1.25 -3 -0.75 2.5
            -0.5 -1.5 -3.5 3 2
    run: |
      BSTART.TMATMUL E2M3
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            2 6.1875 13.75 0xc1bf8000 0xc15d0000
            11.5625 -7.6875 3.6875 -13.75 13.25
            -9.75 0.25 -8.25 13.25 -4.5625
  - name: E2M3 by HiF8, 2 by 8 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E2M3, rows: [0.5 3], initialized: 1111, published: true}
        S2: {dtype: HiF8, rows: [2.5 1.5 -3 -1.75 3.5 -0.5 0.75 2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HiF8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            1.25 0.75 -1.5 -0.875 1.75 -0.25 0.375 1.25
            7.5 4.5 -9 -5.25 10.5 -1.5 2.25 7.5
  - name: E2M3 by E4M3, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E2M3, rows: [4.5 -0.875], initialized: 1111, published: true}
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 0.375
            -0.25 1.125
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0xc0250000 0xc0070000]}
  - name: E2M3 by E5M2, 16 by 4 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 64]
          layout: CUBE_M16
          valid: [16, 64]
          repeat: true
          rows: |
            3.5 0.75 -1.5 0.75 -3 2 -1.25
            3 -0.5 0.5 1.75 3.5 1.5 0.5
            2.5 2.5 1.5 -1.5 1.25 1.25 -3.5
            1.75 -2.5 0.75 -2 3 -2 1.75
            3 -0.75 -1.75 -3.5 1.25 -0.5 2.5
        S1:
          dtype: E5M2
          shape: [4, 64]
          valid: [4, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -2 -0.5 -0.5 1.5
            1.25 3.5 1.75 0.75 1.75
            -3.5 -2 -0.75 1.5 0.5
            -1.25 2.5 -2.5 -2.5 3.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          valid: [16, 4]
          repeat: true
          rows: |
            1 26.375 -19.375 -5.125
            -9.75 170.5 -81.5 3.625
            -7.375 74 0xc200c000 13.375
            -4.0625 17.125 -2.125 10.6875
            -8.3125 14.0625 0xc1670000 2.1875
  - name: E2M3 by E3M2, 2 by 2 by 4, B Shared
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0.25 0.75 1.875 0.5
            -2.25 5.5 -1.125 -4.5
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            0.5 1.5
            0.5 0.75
            0.875 0.375
            0.875 0.625
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            0x40250000 0x3ffa0000
            0xc0530000 0xc01f0000
  - name: E2M3 by E2M3, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            0.25
            -1.375
        S2:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -7.5 -0.625
            1.625 1.5
            -0.625 -4
            0.375 -0.25
    run: |
      BSTART.TMATMUL E2M3
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0xbf820000 0xbfd40000 5.34375 0.4375]}
  - name: E2M3 by E2M1X2, 2 by 4 by 1, AB Shared
    given:
      tiles:
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            3.5
            1.375
        S2: {dtype: E2M1X2, rows: [-2 -3 -6 -0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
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
            -7 -10.5 -21 -1.75
            -2.75 -4.125 -8.25 -0.6875
  - name: E2M3 by E1M2X2, 1 by 2 by 4
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-5.5 -1 -5 -2.25]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1 -1.25
            1.5 0.5
            -1 -1.75
            -1 -0.75
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E1M2X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0.25 16.8125]}
  - name: E2M1X2 by FP32, 1 by 4 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            6
            -4
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbeddfb5d 0xc0705fc8
            0xbf2e3221 0xc06ec0a2
            0xc0cb1b01 0x3eb88eab
            0x3eb366aa 0x3ec12618
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0x4146c0a6 0x412d6dd6 0xc21e18b6 0x3f17e7d0]}
  - name: E2M1X2 by TF32, 1 by 2 by 3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [-1.5 4 6]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            6.785 6.21875
            -0.3 3.033
            3.238 -4.617
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [0x4100d400 0xc1c73000]}
  - name: E2M1X2 by HF32, 2 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            1
            -6
        S1: {dtype: HF32, rows: [1.0737], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            0x3f897000
            0xc0ce2800
  - name: E2M1X2 by FP16, 2 by 1 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [-4 1], initialized: 1111, published: true}
        S2: {dtype: FP16, rows: [-1.347], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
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
            0x40ac6000
            0xbfac6000
  - name: E2M1X2 by BF16, 5 by 4 by 2
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            2 -3
            -1 -1.5
            2 -1
            1.5 -4
            2 0.5
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 1.25 0.75 -1.75
            1.5 -3.5 -0.5 -2.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR BF16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -8.5 13 3 4
            -0.25 4 0 5.5
            -5.5 6 2 -1
            -9 15.875 3.125 7.375
            -3.25 0.75 1.25 -4.75
  - name: E2M1X2 by HiF8, 5 by 3 by 128
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 128]
          layout: CUBE_M16
          valid: [5, 128]
          repeat: true
          rows: |
            1 0.5 3 2 2 3 1
            -2 -1.5 -1.5 0.5 -0.5 -0.5 -2
            -2 1.5 -1.5 -1 4 -4 2
            -2 -2 2 -3 -4 1 3
            2 -1 -4 1 -1 -2 -1
        M#1:
          dtype: HiF8
          shape: [128, 8]
          layout: CUBE_N8
          valid: [128, 3]
          repeat: true
          rows: |
            1.25 0.5 -2.5
            -2 -3 1.25
            3 -2 -0.75
            3.5 -1.75 3.5
            0.5 1.5 -1.75
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            281 -212 -22.375
            -162 136 9.375
            -31.125 -2.125 48.625
            -126 92.75 -5.25
            -125.25 104 5.5
  - name: E2M1X2 by E4M3, 1 by 1 by 16, AB Shared
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [4 3 -0.5 -2 3 1 3 4 3 -0.5 -2 3 1 3 4 3], initialized: 1111, published: true}
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.875
            -0.6875
            0.75
            0.625
            -0.875
            -0.875
            -0.6875
            0.75
            0.625
            -0.875
            -0.875
            -0.6875
            0.75
            0.625
            -0.875
            -0.875
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [-11.25]}
  - name: E2M1X2 by E5M2, 1 by 4 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [-0.5 -1.5]}
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            0.5 -2.5
            -1.5 3
            -3 -1.5
            -1.75 -5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [3.5 -3.75 3.75 8.375]}
  - name: E2M1X2 by E3M2, 1 by 16 by 1, AB Shared
    given:
      tiles:
        S1: {dtype: E2M1X2, rows: [2], initialized: 1111, published: true}
        S2: {dtype: E3M2, rows: [-1.25 -3.5 3 -1.5 2 0.75 -2.5 -1.25 -3.5 3 -1.5 2 0.75 -2.5 -1.25 -3.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-2.5 -7 6 -3 4 1.5 -5 -2.5 -7 6 -3 4 1.5 -5 -2.5 -7]}
  - name: E2M1X2 by E2M3, 1 by 1 by 64
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [32, 64], layout: CUBE_M32, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [0.5 -1 6 -4 -1.5 1 0.5]}
        M#1:
          dtype: E2M3
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [64, 1]
          repeat: true
          rows: |
            7.5
            3.25
            1.75
            -2.5
            6.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 1100, rows: [25.875]}
  - name: E2M1X2 by E2M1X2, 9 by 1 by 4
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            4 -4 -2 2
            1.5 3 1.5 -4
            -3 -2 -1 2
            1 -1 2 2
            -3 0.5 1.5 -0.5
            4 -4 -2 2
            1.5 3 1.5 -4
            -3 -2 -1 2
            1 -1 2 2
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2
            1.5
            -2
            4
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -2
            -17.5
            13
            0.5
            1.75
            -2
            -17.5
            13
            0.5
  - name: E2M1X2 by E1M2X2, 1 by 2 by 128, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          valid: [128, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4
            -1
            -1
            4
            -2
            -4
            2
        S2:
          dtype: E1M2X2
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 0.75 -1.75 0.25 0.75
            -0.5 -1 -1.5 0.5 -0.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E1M2X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [9 77.5]}
  - name: E1M2X2 by FP32, 1 by 4 by 8, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [1.5 -1.75 -0.25 1.75 -0.5 -0.5 1.75 1.5]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3ea3981d 0xbefcd75f 0xc0f5f20a 0xbfb424f8 0xc0b7bb9e 0x3ea3981d 0xbefcd75f 0xc0f5f20a
            0xbec01bfa 0xc031baa3 0x40446a9b 0xc0be52aa 0x4027d959 0xbec01bfa 0xc031baa3 0x40446a9b
            0x3e9f3876 0xbecc72e3 0x40de254e 0x40915623 0xbf436a70 0x3e9f3876 0xbecc72e3 0x40de254e
            0x40ba3fff 0xc0a5abe5 0x3ed8ce46 0x40c3e90f 0x3f3982b6 0x40ba3fff 0xc0a5abe5 0x3ed8ce46
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xc10e13b4 0xc104230f 0x418a8be3 0x41859bf4]}
  - name: E1M2X2 by TF32, 5 by 5 by 5
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -1.25 1.75 -1.5 0.5 0.5
            -1.75 1.75 1.75 1.75 0.75
            1.75 -1.25 1.75 1.25 1.75
            1.75 1.5 0.75 0.75 -1.75
            1.75 1.75 1.75 -1.5 1.75
        M#1:
          dtype: TF32
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            2 1.25 1.5 -0.5 3
            -0.5 1.5 0.75 -1.75 -3.5
            -1.5 2 -1.25 0.75 1.75
            -2.5 -3.5 2.5 -0.5 3.5
            -1.75 -2 3 2.5 -1.25
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            -3.25 -4.6875 4.0625 -2.5625 -11.375
            0xc14b0000 -3.6875 3.125 0.125 -3.125
            -4.6875 -4.0625 7.875 6.375 14.875
            2.8125 6.8125 -0.5625 -7.6875 6.125
            0.6875 10.0625 3.25 2.5 -5.25
  - name: E1M2X2 by HF32, 2 by 4 by 8, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.25 -1.75
            -0.25 -0.5
            1 -0.5
            1.25 -1.5
            0.25 1.75
            1.5 -1.75
            0.75 -1
            -0.25 -1.75
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            0.6697 0.897 0x40ea8000 -0.934 -0.9575 0.6697 0.897 0x40ea8000
            4.715 -1.653 -7.855 1.9565 1.52 4.715 -1.653 -7.855
            0.3602 1.057 -1.2427 -1.7437 0.3729 0.3602 1.057 -1.2427
            6.09 -2.158 0.5398 -2.34 5.389 6.09 -2.158 0.5398
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HF32, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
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
            0x40abfd80 0x40001400 0xc0028700 0x40ab8880
            0xc1a39e00 0x40582600 0x404ded80 0xc0cb4180
  - name: E1M2X2 by FP16, 3 by 2 by 9
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0.75 1.25 1.75 0.25 -1.25 -0.75 -1 0.75 1.25
            -0.5 -1.75 -1.5 -1.25 0.5 -1 -0.75 -0.5 -1.75
            1 -0.5 1 1.5 1.25 -0.25 0.5 1 -0.5
        M#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -0.4094 -0.696
            0.572 0.7676
            0.923 -4.9
            -0.638 -1.705
            3.5 -1.321
            -0.4094 -0.696
            0.572 0.7676
            0.923 -4.9
            -0.638 -1.705
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc0387600 0xc14f5d00
            1.00354 0x41560500
            0x40a8d080 0xc15ace80
  - name: E1M2X2 by BF16, 1 by 4 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [0.25], initialized: 1111, published: true}
        S2: {dtype: BF16, rows: [0.389 -0.377 -0.73 0.8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR BF16, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x3dc70000 0xbdc10000 0xbe3b0000 0x3e4d0000]}
  - name: E1M2X2 by HiF8, 1 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [-1.5], initialized: 1111, published: true}
        S2:
          dtype: HiF8
          initialized: 1111
          published: true
          rows: |
            2
            -3.5
            -1.25
            -1.75
            0.5
            0.75
            2.5
            2
            -3.5
            -1.25
            -1.75
            0.5
            0.75
            2.5
            2
            -3.5
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HiF8, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [-3 5.25 1.875 2.625 -0.75 -1.125 -3.75 -3 5.25 1.875 2.625 -0.75 -1.125 -3.75 -3 5.25]}
  - name: E1M2X2 by E4M3, 1 by 2 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -1.5
            0.75
        S2:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.5625 0xaf
            -3.75 -3.75
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E4M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf990000 2.8125]}
  - name: E1M2X2 by E5M2, 16 by 1 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -0.75
            1.25
            1.75
            1.75
            1.75
            -0.75
            1.25
            1.75
            1.75
            1.75
            -0.75
            1.25
            1.75
            1.75
            1.75
            -0.75
        S1: {dtype: E5M2, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E5M2, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -0.375
            0.625
            0.875
            0.875
            0.875
            -0.375
            0.625
            0.875
            0.875
            0.875
            -0.375
            0.625
            0.875
            0.875
            0.875
            -0.375
  - name: E1M2X2 by E3M2, 1 by 2 by 4, B Shared
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [1.25 0.75 1.25 -1.25]}
        S1:
          dtype: E3M2
          initialized: 1111
          published: true
          rows: |
            -1 4
            5 0.875
            -2.5 7
            0.75 -0.875
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [-1.5625 15.5]}
  - name: E1M2X2 by E2M3, 5 by 1 by 1
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -0.5
            -0.25
            1.5
            -1.5
            -1.5
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M3, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            -2
            -1
            6
            -6
            -6
  - name: E1M2X2 by E2M1X2, 1 by 1 by 8, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [0.75 1.75 0.5 -0.75 -1.5 0.25 0.75 0.75], initialized: 1111, published: true}
        S2: {dtype: E2M1X2, rows: [-0.5 -2 -2 4 -6 -0.5 -2 -2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [-2]}
  - name: E1M2X2 by E1M2X2, 1 by 2 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: E1M2X2, rows: [-0.25], initialized: 1111, published: true}
        S2:
          dtype: E1M2X2
          initialized: 1111
          published: true
          rows: |
            -0.75
            -1.5
    run: |
      BSTART.TMATMUL E1M2X2
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0.1875 0.375]}
  - name: S16 by S16, 1 by 8 by 2, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-15183 -16248]}
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            29713 15153
            -30339 -5255
            19426 31139
            28733 27161
            12141 -119
            19763 4159
            21048 -7286
            29713 15153
    run: |
      BSTART.TMATMUL S16
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [0xd66f75c9 0x208b9bb5 0xd0435dda 0xcbb16b75 0xf520bf25 0xea164dbb 0xf4021a08 0xd66f75c9]}
  - name: S16 by S8, 2 by 8 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            43 13
            53 -14
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            14 -48 45 -56 29 44 28 14
            16 -12 -34 41 -21 -59 35 16
    run: |
      BSTART.TMATMUL S16
      B.DATR S8, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            810 -2220 1493 -1875 974 1125 1659 810
            518 -2376 2861 -3542 1831 3158 994 518
  - name: S16 by S4X2, 2 by 4 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -30651 21710
            -20996 -16271
        S2:
          dtype: S4X2
          initialized: 1111
          published: true
          rows: |
            -2 4 3 1
            -8 -3 -2 2
    run: |
      BSTART.TMATMUL S16
      B.DATR S4X2, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            229270 -59616 -49961 -72643
            86748 135653 97672 -10832
  - name: S8 by S16, 1 by 2 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: S8, rows: [-76 -58], initialized: 1111, published: true}
        S2:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            30179 -2492
            19864 1774
    run: |
      BSTART.TMATMUL S8
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0xffcb6c2c 86500]}
  - name: S8 by S8, 2 by 8 by 8, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            22 38 -51 56 -35 23 -55 22
            39 -32 21 -3 46 -31 12 39
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            53 -24 44 -14 -46 53 -24 44
            -15 31 -2 22 49 -15 31 -2
            20 9 3 -34 28 20 9 3
            54 43 -36 -8 -26 54 43 -36
            57 -47 -37 -23 -11 57 -47 -37
            40 -18 6 33 48 40 -18 6
            45 -4 -17 29 -58 45 -4 -17
            53 -24 44 -14 -46 53 -24 44
    run: |
      BSTART.TMATMUL S8
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            2343 -1627 -2224 3205 3534 2100 6240 2343
            1470 1328 1550 -3760 -1261 3149 -3335 1470
  - name: S8 by S4X2, 5 by 9 by 5
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3 25 -55 29 -22
            -44 52 -34 33 -35
            30 -23 47 -59 12
            9 -7 8 39 -27
            -14 20 -43 16 28
        M#1:
          dtype: S4X2
          shape: [32, 16]
          layout: CUBE_N8
          rows: |
            -4 6 3 -5 -5 -3 -3 -4 6
            -2 3 -3 -2 -5 4 -4 -2 3
            4 4 -6 -6 -4 2 6 4 4
            2 -3 -5 -4 6 2 5 2 -3
            6 -2 5 -3 2 -6 -5 6 -2
    run: |
      BSTART.TMATMUL S8
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            -356 -170 9 215 210 171 -184 -356 -170
            -208 -273 -424 293 224 548 60 -208 -273
            68 452 232 -186 -553 -278 -71 68 452
            -74 2 -330 -154 138 201 379 -74 2
            44 -300 216 140 294 -100 -356 44 -300
  - name: S4X2 by S16, 2 by 4 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            6 3
            1 -8
        S1:
          dtype: S16
          initialized: 1111
          published: true
          rows: |
            -21785 30379 -4859 -27260
            27265 23828 20653 9975
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -48915 253758 32805 -133635
            -239905 -160245 -170083 -107060
  - name: S4X2 by S8, 1 by 16 by 4, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: S4X2, rows: [-2 3 5 4], initialized: 1111, published: true}
        S2:
          dtype: S8
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            10 11 -37 40
            -28 22 7 2
            -39 9 -36 20
            -55 -43 31 -53
            19 21 -23 29
            46 -16 -33 -52
            3 -58 48 -24
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S8, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-12 165 5 -76 26 -513 -36 -12 165 5 -76 26 -513 -36 -12 165]}
  - name: S4X2 by S4X2, 9 by 1 by 3
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            -3 -4 -4
            -2 -6 2
            5 -5 3
            4 -5 6
            -2 -6 -3
            -3 -4 -4
            -2 -6 2
            5 -5 3
            4 -5 6
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            4
            6
            -3
    run: |
      BSTART.TMATMUL S4X2
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            -24
            -50
            -19
            -32
            -35
            -24
            -50
            -19
            -32
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  cases:
  - name: U16 by U16, 1 by 2 by 2, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: U16, rows: [60659 30452], initialized: 1111, published: true}
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            52553 51287
            1606 34797
    run: |
      BSTART.TMATMUL U16
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [0x1b193537 0x44f74856]}
  - name: U16 by U8, 1 by 3 by 4
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 4], layout: CUBE_M32, rows: [34451 48877 37555 15958]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 248 233
            208 150 203
            17 1 120
            193 87 132
    run: |
      BSTART.TMATMUL U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 3], layout: CUBE_M32, rows: [0x00d57102 0x0107ff33 0x0176c9fa]}
  - name: U16 by U4X2, 8 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            29 34 55 54 50 29 34 55
            52 15 25 46 41 52 15 25
        S2:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            11 13
            5 14
    run: |
      BSTART.TMATMUL U16
      B.DATR U4X2, Zero
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            579 1105
            449 652
            730 1065
            824 1346
            755 1224
            579 1105
            449 652
            730 1065
  - name: U8 by U16, 2 by 2 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            135 152
            90 244
        S2:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            57427 4516
            30785 44808
    run: |
      BSTART.TMATMUL U8
      B.DATR U16, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            0x00a0929f 4642380
            0x00f7cf3c 0x00b14d00
  - name: U8 by U8, 9 by 1 by 3
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            29 27 11
            18 31 15
            53 38 41
            39 52 4
            46 24 16
            29 27 11
            18 31 15
            53 38 41
            39 52 4
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            17
            40
            32
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            1925
            2026
            3733
            2871
            2254
            1925
            2026
            3733
            2871
  - name: U8 by U4X2, 1 by 1 by 16, AB Shared, B transposed
    given:
      tiles:
        S1: {dtype: U8, rows: [233 174 167 143 27 123 120 233 174 167 143 27 123 120 233 174], initialized: 1111, published: true}
        S2: {dtype: U4X2, rows: [7 1 7 8 6 7 1 7 8 6 7 1 7 8 6 7], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      B.DATR U4X2, Zero
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [14751]}
  - name: U4X2 by U16, 1 by 4 by 2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1000, rows: [4 5]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            32455 48612 30237 981
            13177 41641 10291 18037
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [195705 402653 172403 94109]}
  - name: U4X2 by U8, 16 by 2 by 128, AB Shared, B transposed
    given:
      tiles:
        S1:
          dtype: U4X2
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6 8 12 8 14 10 5
            9 7 13 9 10 12 3
            11 14 13 6 4 10 11
            3 7 3 11 7 4 5
            2 6 14 13 2 2 4
        S2:
          dtype: U8
          shape: [2, 128]
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            5 42 38 53 15
            51 28 2 17 27
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U8, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [16, 2]
          repeat: true
          rows: |
            35149 28589
            34978 28622
            38634 31740
            22469 18255
            24079 19325
  - name: U4X2 by U4X2, 8 by 2 by 1, AB Shared, A transposed
    given:
      tiles:
        S1: {dtype: U4X2, rows: [7 5 12 11 6 7 5 12], initialized: 1111, published: true}
        S2: {dtype: U4X2, rows: [14 9], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U4X2
      B.FPATR TransA
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            98 63
            70 45
            168 108
            154 99
            84 54
            98 63
            70 45
            168 108
