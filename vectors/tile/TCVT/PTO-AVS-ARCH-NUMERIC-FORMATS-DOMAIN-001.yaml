id: PTO-AVS-ARCH-NUMERIC-FORMATS-DOMAIN-001
summary: "TCVT: types"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [32, 2], rows: [-0.5 -2]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-0.5 -2], pad: 0}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 2], rows: [-1.5 2]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-1.5 2], pad: 0}
  - name: ordinary HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-2.5 3]}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [64, 2], rows: [-2 3], pad: 0}
  - name: ordinary E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.25 2]}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [64, 2], rows: [-1.25 2], pad: 0}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.75 -1.5]}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [128, 2], rows: [0 -1], pad: 0}
- rule: The operation takes just its own types
  cases:
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [64, 2], rows: [-55 39]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-55 39], pad: 0}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-35 -7]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR S16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 2], rows: [-35 -7], pad: 0}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [39 11]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [39 11], pad: 0}
