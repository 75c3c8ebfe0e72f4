id: AVS-TILE-TPARTADD-TYPES-001
summary: "TPARTADD: types"
instruction: TPARTADD
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2 2.5]}
        U#1: {dtype: FP64, shape: [8, 2], rows: [2.5]}
    run: |
      BSTART.SFU TPARTADD, FP64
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
        T#1: {dtype: FP32, rows: [-2.5 -0.75]}
        U#1: {dtype: FP32, rows: [0.5 -3.5]}
    run: |
      BSTART.SFU TPARTADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2 -4.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.5 2]}
        U#1: {dtype: TF32, shape: [16, 2], rows: [1.25]}
    run: |
      BSTART.SFU TPARTADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0.75 3]}
        U#1: {dtype: HF32, rows: [0.75 1.25]}
    run: |
      BSTART.SFU TPARTADD, HF32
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
        T#1: {dtype: FP16, rows: [0.75 2]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [-0.75]}
    run: |
      BSTART.SFU TPARTADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 2]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5 -0.5]}
        U#1: {dtype: BF16, rows: [3.5 0.75]}
    run: |
      BSTART.SFU TPARTADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [5 0.25]}
- rule: The operation takes just its own types
  cases:
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-0.75 -2]}
        U#1: {dtype: HiF8, rows: [0.5 3]}
    run: |
      BSTART.SFU TPARTADD, HiF8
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
        T#1: {dtype: E4M3, rows: [1.5 -1.25]}
        U#1: {dtype: E4M3, rows: [1.5 -0.5]}
    run: |
      BSTART.SFU TPARTADD, E4M3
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
        T#1: {dtype: E5M2, rows: [-2 1.5]}
        U#1: {dtype: E5M2, shape: [64, 2], rows: [0.5]}
    run: |
      BSTART.SFU TPARTADD, E5M2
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
        T#1: {dtype: E3M2, rows: [-1.25 -3]}
        U#1: {dtype: E3M2, shape: [64, 2], rows: [-3]}
    run: |
      BSTART.SFU TPARTADD, E3M2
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
        T#1: {dtype: E2M3, rows: [2.5 3]}
        U#1: {dtype: E2M3, rows: [0.5 2]}
    run: |
      BSTART.SFU TPARTADD, E2M3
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
        T#1: {dtype: E2M1X2, rows: [3 1.5]}
        U#1: {dtype: E2M1X2, rows: [-4 0.5]}
    run: |
      BSTART.SFU TPARTADD, E2M1X2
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
        T#1: {dtype: E1M2X2, shape: [128, 2], rows: [1.75]}
        U#1: {dtype: E1M2X2, rows: [0.5 0.75]}
    run: |
      BSTART.SFU TPARTADD, E1M2X2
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
        T#1: {dtype: E8M0, rows: [4 2]}
        U#1: {dtype: E8M0, rows: [1 2]}
    run: |
      BSTART.SFU TPARTADD, E8M0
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
        T#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75 0.75]}
    run: |
      BSTART.SFU TPARTADD, HiF4X2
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
        T#1: {dtype: S64, rows: [11 54]}
        U#1: {dtype: S64, shape: [8, 2], rows: [10]}
    run: |
      BSTART.SFU TPARTADD, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [30 -36]}
        U#1: {dtype: S32, rows: [10 -24]}
    run: |
      BSTART.SFU TPARTADD, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [40 -60]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [10 -42]}
        U#1: {dtype: S16, shape: [32, 2], rows: [14]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [24 -42]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [4 -3]}
        U#1: {dtype: S8, rows: [-36 -2]}
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-32 -5]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-5 -2]}
        U#1: {dtype: S4X2, rows: [-2 5]}
    run: |
      BSTART.SFU TPARTADD, S4X2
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
        T#1: {dtype: U64, rows: [20 23]}
        U#1: {dtype: U64, shape: [8, 2], rows: [5]}
    run: |
      BSTART.SFU TPARTADD, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [55]}
        U#1: {dtype: U32, rows: [34 23]}
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [89 23]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [7 53]}
        U#1: {dtype: U16, shape: [32, 2], rows: [53]}
    run: |
      BSTART.SFU TPARTADD, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [60 53]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [27 39]}
        U#1: {dtype: U8, rows: [36 11]}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [63 50]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [9 8]}
        U#1: {dtype: U4X2, shape: [128, 2], rows: [6]}
    run: |
      BSTART.SFU TPARTADD, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
