id: PTO-AVS-BLOCK-B-DATR-FIELDS-001
summary: Each field of B.DATR has its own effect
instruction: B.DATR
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, FP32
  B.DATR U32, Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each field reaches the operation that it is for
  given:
    tiles:
      T#1: {dtype: S32, rows: [1 2 3]}
      U#1: {dtype: S32, rows: [2 2 2]}
  cases:
  - name: padding Zero
    given:
      a0: 5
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
            5 5 5
            5 5 5
  - name: padding Max
    given:
      a0: 47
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
            47 47 47
            47 47 47
  - name: padding Min
    given:
      a0: 74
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
            74 74 74
            74 74 74
  - name: padding Null
    given:
      a0: 85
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
            85 85 85
            85 85 85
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
- rule: Each field reaches the operation that it is for
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 100]}
  cases:
  - name: type S32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [2 100], pad: 0}
  - name: type U32
    expect:
      tiles:
        U#1: {dtype: U32, rows: [2 100], pad: 0}
  - name: type TF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [2 100], pad: 0}
  - name: type HF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [2 100], pad: 0}
  - name: layout ND2DN
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            55 49 21
            -29 -44 13
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          layout: ColumnMajor
          pad: 0
          rows: |
            55 49 21
            -29 -44 13
  - name: layout DN2ND
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            55 -51 -23
            -33 26 12
    run: |
      BSTART.VEC TCVT, S32
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pad: 0
          rows: |
            55 -51 -23
            -33 26 12
  - name: rounding
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.5 1.5 2.5 2.75
            -0.5 -1.5 -2.25 -2.75
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Zero, RTP
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          pad: 0
          rows: |
            1 2 3 3
            0 -1 -2 -2
  - name: saturation
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 3]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U32, Zero, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: U32, rows: [0 3], pad: 0}
  - name: no saturation
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2 3]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U32, rows: [0xffffffff 3], pad: 0}
- rule: An operation refuses a field that is not for it
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: ND2DN on TEXPANDS
    given: {a0: 30}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S16 on TEXPANDS
    given: {a0: 70}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: NE on TEXPANDS
    given: {a0: 23}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: RNE on TEXPANDS
    given: {a0: 6}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: sat on TEXPANDS
    given: {a0: 17}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: canonicalize on TEXPANDS
    given: {a0: 52}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
