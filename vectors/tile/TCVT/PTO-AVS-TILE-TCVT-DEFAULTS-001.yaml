id: PTO-AVS-TILE-TCVT-DEFAULTS-001
summary: "TCVT: omitted and zero fields"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [11]}
cases:
- rule: The type is inherited unless B.DATR names one, and its code 0 names FP64
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          27 -19 22
          -44 58 52
  cases:
  - name: no B.DATR
    run: |
      BSTART.VEC TCVT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            27 -19 22
            -44 58 52
  - name: type code 31
    run: |
      BSTART.VEC TCVT, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            27 -19 22
            -44 58 52
- rule: The type is inherited unless B.DATR names one, and its code 0 names FP64
  tags: [numeric-profile]
  cases:
  - name: type code 0
    given:
      tiles:
        T#1: {dtype: S16, rows: [3 -4]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR FP64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [32, 2], rows: [3 -4], pad: 0}
- rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -1.75 2.5 0.75]}
  cases:
  - name: floating to integer
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, rows: [1 -1 2 0]}
  - name: floating to integer, with RNE
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null, RNE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, rows: [2 -2 2 1]}
  - name: floating to floating
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [257 259 -259 257.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [256 260 -260 258]}
  - name: integer to floating
    given:
      tiles:
        T#1: {dtype: S16, rows: [257 259 -259 515]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR BF16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [256 260 -260 516]}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-5 37 24 22]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 4, ->LB0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], rows: [-5 37 24 22]}
