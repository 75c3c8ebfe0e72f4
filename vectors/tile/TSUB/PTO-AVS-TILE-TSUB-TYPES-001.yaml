id: PTO-AVS-TILE-TSUB-TYPES-001
summary: "TSUB: types"
instruction: TSUB
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.5 2.5]}
        U#1: {dtype: FP64, rows: [-2.5 -3]}
    run: |
      BSTART.VEC TSUB, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [3 5.5]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 -0.75]}
        U#1: {dtype: FP32, rows: [-2 -1.25]}
    run: |
      BSTART.VEC TSUB, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0 0.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.5 2]}
        U#1: {dtype: TF32, rows: [-2 -1.25]}
    run: |
      BSTART.VEC TSUB, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [3.5 3.25]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0.75 1.75]}
        U#1: {dtype: HF32, rows: [3.5 -3]}
    run: |
      BSTART.VEC TSUB, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-2.75 4.75]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.5 -1.5]}
        U#1: {dtype: FP16, rows: [-2 0.5]}
    run: |
      BSTART.VEC TSUB, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.5 -2]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.75 -2]}
        U#1: {dtype: BF16, rows: [-0.75 -3]}
    run: |
      BSTART.VEC TSUB, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2.5 1]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-0.5 1.75]}
        U#1: {dtype: HiF8, rows: [3 -2]}
    run: |
      BSTART.VEC TSUB, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.75 -3.5]}
        U#1: {dtype: E4M3, rows: [-0.75 -3.5]}
    run: |
      BSTART.VEC TSUB, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-1 0]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 0.5]}
        U#1: {dtype: E5M2, rows: [-0.75 -1.5]}
    run: |
      BSTART.VEC TSUB, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [2 2]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-0.5 -2.5]}
        U#1: {dtype: E3M2, rows: [2.5 -0.5]}
    run: |
      BSTART.VEC TSUB, E3M2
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
        T#1: {dtype: E2M3, rows: [3 2]}
        U#1: {dtype: E2M3, rows: [-1.25 -3]}
    run: |
      BSTART.VEC TSUB, E2M3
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
        T#1: {dtype: E2M1X2, rows: [4 -1.5]}
        U#1: {dtype: E2M1X2, rows: [2 2]}
    run: |
      BSTART.VEC TSUB, E2M1X2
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
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [-0.75 0.5]}
    run: |
      BSTART.VEC TSUB, E1M2X2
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
        T#1: {dtype: E8M0, rows: [1 0.5]}
        U#1: {dtype: E8M0, rows: [2 2]}
    run: |
      BSTART.VEC TSUB, E8M0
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
        T#1: {dtype: HiF4X2, rows: [-1.75 -0.5]}
        U#1: {dtype: HiF4X2, rows: [-0.5 0.75]}
    run: |
      BSTART.VEC TSUB, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [-28 56]}
        U#1: {dtype: S64, rows: [56 59]}
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-84 -3]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-34 -14]}
        U#1: {dtype: S32, rows: [41 -23]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-75 9]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [31 -47]}
        U#1: {dtype: S16, rows: [15 -18]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [16 -29]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-40 -15]}
        U#1: {dtype: S8, rows: [-45 -51]}
    run: |
      BSTART.VEC TSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [5 36]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [2 -6]}
        U#1: {dtype: S4X2, rows: [6 5]}
    run: |
      BSTART.VEC TSUB, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [31 45]}
        U#1: {dtype: U64, rows: [46 18]}
    run: |
      BSTART.VEC TSUB, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0xfffffffffffffff1 27]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [50 41]}
        U#1: {dtype: U32, rows: [48 56]}
    run: |
      BSTART.VEC TSUB, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [2 0xfffffff1]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [57 21]}
        U#1: {dtype: U16, rows: [49 30]}
    run: |
      BSTART.VEC TSUB, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [8 65527]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [33 56]}
        U#1: {dtype: U8, rows: [20 18]}
    run: |
      BSTART.VEC TSUB, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [13 38]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [6 10]}
        U#1: {dtype: U4X2, rows: [8 2]}
    run: |
      BSTART.VEC TSUB, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
