id: PTO-AVS-TILE-TMIN-TYPES-001
summary: "TMIN: the types that it takes"
instruction: TMIN
origin: avs fill, with the model's results
cases:
- rule: TMIN takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.5 -0.75]}
        U#1: {dtype: FP64, rows: [0.75 -3.5]}
    run: |
      BSTART.VEC TMIN, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.75 -3.5]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2.5 1.25]}
        U#1: {dtype: FP32, rows: [3.5 1.25]}
    run: |
      BSTART.VEC TMIN, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2.5 1.25]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2 1.25]}
        U#1: {dtype: TF32, rows: [-2.5 1.75]}
    run: |
      BSTART.VEC TMIN, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-2.5 1.25]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0.75 -1.25]}
        U#1: {dtype: HF32, rows: [2 -3]}
    run: |
      BSTART.VEC TMIN, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0.75 -3]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2 -2.5]}
        U#1: {dtype: FP16, rows: [-0.5 3]}
    run: |
      BSTART.VEC TMIN, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-0.5 -2.5]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.25 0.75]}
        U#1: {dtype: BF16, rows: [-2 -3]}
    run: |
      BSTART.VEC TMIN, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2 -3]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 3.5]}
        U#1: {dtype: E4M3, rows: [-1.75 1.5]}
    run: |
      BSTART.VEC TMIN, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-1.75 1.5]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25 2.5]}
        U#1: {dtype: E5M2, rows: [-1.25 3]}
    run: |
      BSTART.VEC TMIN, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-1.25 2.5]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-6 -16]}
        U#1: {dtype: S64, rows: [-57 -46]}
    run: |
      BSTART.VEC TMIN, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-57 -46]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-49 -25]}
        U#1: {dtype: S32, rows: [-6 59]}
    run: |
      BSTART.VEC TMIN, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-49 -25]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [46 4]}
        U#1: {dtype: S16, rows: [-27 -5]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-27 -5]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-42 -11]}
        U#1: {dtype: S8, rows: [-30 -27]}
    run: |
      BSTART.VEC TMIN, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-42 -27]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [59 57]}
        U#1: {dtype: U64, rows: [8 48]}
    run: |
      BSTART.VEC TMIN, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [8 48]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [34 31]}
        U#1: {dtype: U32, rows: [57 42]}
    run: |
      BSTART.VEC TMIN, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [34 31]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [27 46]}
        U#1: {dtype: U16, rows: [25 41]}
    run: |
      BSTART.VEC TMIN, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [25 41]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [11 22]}
        U#1: {dtype: U8, rows: [5 9]}
    run: |
      BSTART.VEC TMIN, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [5 9]}
- rule: TMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
        U#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.VEC TMIN, HiF8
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
      BSTART.VEC TMIN, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
        U#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TMIN, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
