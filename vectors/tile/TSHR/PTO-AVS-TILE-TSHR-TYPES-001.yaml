id: PTO-AVS-TILE-TSHR-TYPES-001
summary: "TSHR: the types that it takes"
instruction: TSHR
origin: avs fill, with the model's results
cases:
- rule: TSHR takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-30 -2]}
        U#1: {dtype: S64, rows: [-42 24]}
    run: |
      BSTART.VEC TSHR, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-1 -1]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [46 56]}
        U#1: {dtype: S32, rows: [23 14]}
    run: |
      BSTART.VEC TSHR, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [0 0]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-30 43]}
        U#1: {dtype: S16, rows: [52 3]}
    run: |
      BSTART.VEC TSHR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-2 5]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-40 11]}
        U#1: {dtype: S8, rows: [54 8]}
    run: |
      BSTART.VEC TSHR, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-1 11]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [50 29]}
        U#1: {dtype: U64, rows: [15 34]}
    run: |
      BSTART.VEC TSHR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 0]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [50 37]}
        U#1: {dtype: U32, rows: [8 34]}
    run: |
      BSTART.VEC TSHR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 9]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [20 13]}
        U#1: {dtype: U16, rows: [13 5]}
    run: |
      BSTART.VEC TSHR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 0]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [7 25]}
        U#1: {dtype: U8, rows: [38 43]}
    run: |
      BSTART.VEC TSHR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 3]}
- rule: TSHR takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TSHR, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
        U#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TSHR, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
        U#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.VEC TSHR, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
        U#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.VEC TSHR, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TSHR, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
        U#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TSHR, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
        U#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.VEC TSHR, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
        U#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.VEC TSHR, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
        U#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TSHR, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
        U#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.VEC TSHR, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TSHR, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
