id: PTO-AVS-TILE-TCVT-DEFAULTS-001
summary: "TCVT: defaults"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -40 56 23
        -45 -31 -7
cases:
- rule: The type is inherited unless B.DATR names one, and its code 0 names FP64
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
            -40 56 23
            -45 -31 -7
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
            -40 56 23
            -45 -31 -7
- rule: The type is inherited unless B.DATR names one, and its code 0 names FP64
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 1.75 2.5 0.75]}
  cases:
  - name: type code 0
    given:
      tiles:
        T#1: {dtype: S16, rows: [3 -4]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR FP64, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [32, 2], rows: [3 -4]}
  - name: RMode 0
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
        U#1: {dtype: S32, rows: [1 1 2 0]}
  - name: RMode 1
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
        U#1: {dtype: S32, rows: [2 2 2 1]}
