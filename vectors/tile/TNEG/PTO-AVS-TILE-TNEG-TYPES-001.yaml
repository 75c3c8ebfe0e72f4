id: PTO-AVS-TILE-TNEG-TYPES-001
summary: "TNEG: the types that it takes"
instruction: TNEG
origin: avs fill, with the model's results
cases:
- rule: TNEG takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0.75 -1.75]}
    run: |
      BSTART.VEC TNEG, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0.75 1.75]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5 -3.5]}
    run: |
      BSTART.VEC TNEG, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.5 3.5]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.25 -2]}
    run: |
      BSTART.VEC TNEG, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [-1.25 2]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-2.5 -1.5]}
    run: |
      BSTART.VEC TNEG, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [2.5 1.5]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3 -0.5]}
    run: |
      BSTART.VEC TNEG, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [3 0.5]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.75 -0.5]}
    run: |
      BSTART.VEC TNEG, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-1.75 0.5]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-3 -1.75]}
    run: |
      BSTART.VEC TNEG, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [3 1.75]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2.5 1.25]}
    run: |
      BSTART.VEC TNEG, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-2.5 -1.25]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [5 -50]}
    run: |
      BSTART.VEC TNEG, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-5 50]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-45 -19]}
    run: |
      BSTART.VEC TNEG, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [45 19]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-50 26]}
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [50 -26]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-7 27]}
    run: |
      BSTART.VEC TNEG, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [7 -27]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [30 28]}
    run: |
      BSTART.VEC TNEG, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xffffffffffffffe2 0xffffffffffffffe4]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [8 12]}
    run: |
      BSTART.VEC TNEG, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xfffffff8 0xfffffff4]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [32 43]}
    run: |
      BSTART.VEC TNEG, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [65504 65493]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [52 54]}
    run: |
      BSTART.VEC TNEG, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [204 202]}
- rule: TNEG takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TNEG, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.VEC TNEG, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TNEG, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
