id: PTO-AVS-TILE-TMAX-TYPES-001
summary: "TMAX: the types that it takes"
instruction: TMAX
origin: avs fill, with the model's results
cases:
- rule: TMAX takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.75 -3.5]}
        U#1: {dtype: FP64, rows: [1.5 -3]}
    run: |
      BSTART.VEC TMAX, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.5 -3]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 1.25]}
        U#1: {dtype: FP32, rows: [0.75 1.75]}
    run: |
      BSTART.VEC TMAX, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [3 1.75]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0.5 3]}
        U#1: {dtype: TF32, rows: [-0.5 -2]}
    run: |
      BSTART.VEC TMAX, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0.5 3]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0.75 3.5]}
        U#1: {dtype: HF32, rows: [0.75 -1.25]}
    run: |
      BSTART.VEC TMAX, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0.75 3.5]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.25 3]}
        U#1: {dtype: FP16, rows: [1.25 0.5]}
    run: |
      BSTART.VEC TMAX, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.25 3]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 -1.25]}
        U#1: {dtype: BF16, rows: [-3.5 -1.75]}
    run: |
      BSTART.VEC TMAX, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-0.5 -1.25]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 -2]}
        U#1: {dtype: E4M3, rows: [0.75 -3.5]}
    run: |
      BSTART.VEC TMAX, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [0.75 -2]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-3.5 -0.75]}
        U#1: {dtype: E5M2, rows: [-0.75 -2.5]}
    run: |
      BSTART.VEC TMAX, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-0.75 -0.75]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-54 15]}
        U#1: {dtype: S64, rows: [13 -17]}
    run: |
      BSTART.VEC TMAX, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [13 15]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [52 29]}
        U#1: {dtype: S32, rows: [-16 39]}
    run: |
      BSTART.VEC TMAX, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [52 39]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-19 40]}
        U#1: {dtype: S16, rows: [-32 2]}
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-19 40]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [44 55]}
        U#1: {dtype: S8, rows: [-57 23]}
    run: |
      BSTART.VEC TMAX, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [44 55]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [42 27]}
        U#1: {dtype: U64, rows: [29 54]}
    run: |
      BSTART.VEC TMAX, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [42 54]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [27 51]}
        U#1: {dtype: U32, rows: [24 43]}
    run: |
      BSTART.VEC TMAX, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [27 51]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [17 10]}
        U#1: {dtype: U16, rows: [16 50]}
    run: |
      BSTART.VEC TMAX, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [17 50]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [16 56]}
        U#1: {dtype: U8, rows: [38 28]}
    run: |
      BSTART.VEC TMAX, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [38 56]}
- rule: TMAX takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
        U#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TMAX, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TMAX, E2M1X2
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
      BSTART.VEC TMAX, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
