id: PTO-AVS-TILE-TCMP-TYPES-001
summary: "TCMP: the types that it takes"
instruction: TCMP
origin: avs fill, with the model's results
cases:
- rule: TCMP takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [2 2.5]}
        U#1: {dtype: FP64, rows: [1.25 1.75]}
    run: |
      BSTART.VEC TCMP, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 2], rows: [0 0]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5 2]}
        U#1: {dtype: FP32, rows: [3.5 -0.75]}
    run: |
      BSTART.VEC TCMP, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 2], rows: [0 0]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2 1.75]}
        U#1: {dtype: TF32, rows: [-1.75 -1.5]}
    run: |
      BSTART.VEC TCMP, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 2], rows: [0 0]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 -1.5]}
        U#1: {dtype: HF32, rows: [0.5 -3]}
    run: |
      BSTART.VEC TCMP, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 2], rows: [0 0]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.5 -1.5]}
        U#1: {dtype: FP16, rows: [3 1.5]}
    run: |
      BSTART.VEC TCMP, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], rows: [0 0]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 -3.5]}
        U#1: {dtype: BF16, rows: [1.5 -2]}
    run: |
      BSTART.VEC TCMP, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], rows: [0 0]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.5 0.5]}
        U#1: {dtype: E4M3, rows: [-1.5 2.5]}
    run: |
      BSTART.VEC TCMP, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [64, 2], rows: [1 0]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2 3]}
        U#1: {dtype: E5M2, rows: [0.75 2]}
    run: |
      BSTART.VEC TCMP, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [64, 2], rows: [0 0]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [22 -4]}
        U#1: {dtype: S64, rows: [-33 23]}
    run: |
      BSTART.VEC TCMP, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 2], rows: [0 0]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-33 41]}
        U#1: {dtype: S32, rows: [-25 40]}
    run: |
      BSTART.VEC TCMP, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 2], rows: [0 0]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-19 -33]}
        U#1: {dtype: S16, rows: [35 59]}
    run: |
      BSTART.VEC TCMP, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], rows: [0 0]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-32 40]}
        U#1: {dtype: S8, rows: [-37 -36]}
    run: |
      BSTART.VEC TCMP, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [64, 2], rows: [0 0]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [39 59]}
        U#1: {dtype: U64, rows: [3 40]}
    run: |
      BSTART.VEC TCMP, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 2], rows: [0 0]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [30 55]}
        U#1: {dtype: U32, rows: [27 32]}
    run: |
      BSTART.VEC TCMP, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 2], rows: [0 0]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [55 26]}
        U#1: {dtype: U16, rows: [48 41]}
    run: |
      BSTART.VEC TCMP, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], rows: [0 0]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [33 59]}
        U#1: {dtype: U8, rows: [37 19]}
    run: |
      BSTART.VEC TCMP, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [64, 2], rows: [0 0]}
- rule: TCMP takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TCMP, E3M2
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
      BSTART.VEC TCMP, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TCMP, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
