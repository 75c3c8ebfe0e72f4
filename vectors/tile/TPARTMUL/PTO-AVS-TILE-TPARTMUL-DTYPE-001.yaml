id: PTO-AVS-TILE-TPARTMUL-DTYPE-001
summary: "TPARTMUL: types"
instruction: TPARTMUL
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [2.5 0.5]}
        U#1: {dtype: FP64, rows: [1.75 3.5]}
    run: |
      BSTART.SFU TPARTMUL, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 -2]}
        U#1: {dtype: FP32, rows: [-1.75 0.5]}
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-5.25 -1]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2 -1.75]}
        U#1: {dtype: TF32, shape: [16, 2], rows: [-1.75]}
    run: |
      BSTART.SFU TPARTMUL, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0.5 -1.25]}
        U#1: {dtype: HF32, rows: [1.5 2.5]}
    run: |
      BSTART.SFU TPARTMUL, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.5 0.75]}
        U#1: {dtype: FP16, rows: [-2.5 -2]}
    run: |
      BSTART.SFU TPARTMUL, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.25 -1.5]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 2], rows: [-3]}
        U#1: {dtype: BF16, rows: [0.5 -1.75]}
    run: |
      BSTART.SFU TPARTMUL, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-1.5 -1.75]}
- rule: The operation takes just its own types
  cases:
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-2.5 0.75]}
        U#1: {dtype: HiF8, shape: [64, 2], rows: [3]}
    run: |
      BSTART.SFU TPARTMUL, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E4M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1.5 -3.5]}
        U#1: {dtype: E4M3, rows: [-1.75 0.75]}
    run: |
      BSTART.SFU TPARTMUL, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E5M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 -1.25]}
        U#1: {dtype: E5M2, rows: [-2 -2.5]}
    run: |
      BSTART.SFU TPARTMUL, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1.5 -0.75]}
        U#1: {dtype: E3M2, shape: [64, 2], rows: [0.75]}
    run: |
      BSTART.SFU TPARTMUL, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [64, 2], rows: [3]}
        U#1: {dtype: E2M3, rows: [-0.75 -3]}
    run: |
      BSTART.SFU TPARTMUL, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [1.5 2]}
        U#1: {dtype: E2M1X2, shape: [128, 2], rows: [1.5]}
    run: |
      BSTART.SFU TPARTMUL, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [128, 2], rows: [-1.75]}
        U#1: {dtype: E1M2X2, rows: [-0.5 1.75]}
    run: |
      BSTART.SFU TPARTMUL, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [2]}
        U#1: {dtype: E8M0, rows: [4 2]}
    run: |
      BSTART.SFU TPARTMUL, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1.75 -0.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
    run: |
      BSTART.SFU TPARTMUL, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-23 -21]}
        U#1: {dtype: S64, rows: [7 58]}
    run: |
      BSTART.SFU TPARTMUL, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-8 -59]}
        U#1: {dtype: S32, rows: [42 15]}
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-336 -885]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [52 -37]}
        U#1: {dtype: S16, rows: [-55 34]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-2860 -1258]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-51]}
        U#1: {dtype: S8, rows: [-54 -20]}
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-62 -20]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [6 -5]}
        U#1: {dtype: S4X2, rows: [-6 3]}
    run: |
      BSTART.SFU TPARTMUL, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [32 41]}
        U#1: {dtype: U64, rows: [58 5]}
    run: |
      BSTART.SFU TPARTMUL, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [29 11]}
        U#1: {dtype: U32, rows: [35 15]}
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [1015 165]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [48 15]}
        U#1: {dtype: U16, rows: [2 45]}
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [96 675]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [14]}
        U#1: {dtype: U8, rows: [39 15]}
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [34 15]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [5 13]}
        U#1: {dtype: U4X2, rows: [6 10]}
    run: |
      BSTART.SFU TPARTMUL, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
