id: PTO-AVS-BLOCK-B-DATR-FIELDS-001
summary: "B.DATR: fields"
instruction: B.DATR
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, FP32
  B.DATR U32, Null
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each field reaches the operation that it is for, and any other refuses it
  given:
    tiles:
      T#1: {dtype: S32, rows: [1 2 3]}
      U#1: {dtype: S32, rows: [2 2 2]}
  cases:
  - name: padding Zero
    given:
      a0: 0x277bf010214ffffb
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 0
          rows: |
            -5 -5 -5
            -5 -5 -5
  - name: padding Max
    given:
      a0: 0x277bf010214ffffb
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 32767
          rows: |
            -5 -5 -5
            -5 -5 -5
  - name: padding Min
    given:
      a0: 0x277bf010214ffffb
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: -32768
          rows: |
            -5 -5 -5
            -5 -5 -5
  - name: padding Null
    given:
      a0: 0x277bf010214ffffb
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 -5 -5
            -5 -5 -5
  - name: comparison EQ
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0], pad: 0}
  - name: comparison NE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1], pad: 0}
  - name: comparison LT
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0], pad: 0}
  - name: comparison GT
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 0 1], pad: 0}
  - name: comparison LE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 1 0], pad: 0}
  - name: comparison GE
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1], pad: 0}
- rule: Each field reaches the operation that it is for, and any other refuses it
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 100]}
  cases:
  - name: type S32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [2 100]}
  - name: type U32
    expect:
      tiles:
        U#1: {dtype: U32, rows: [2 100]}
  - name: type TF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [2 100]}
  - name: type HF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [2 100]}
  - name: Sat of 0
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 3]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U32, rows: [0xffffffff 3]}
  - name: Sat of 1
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 3]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U32, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: U32, rows: [0 3]}
- rule: Each field reaches the operation that it is for, and any other refuses it
  breaks: attributes-apply
  given: {a0: 0x277bf010214ffffb}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a type
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a comparison
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a rounding mode
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with saturation
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with canonical NaNs
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
