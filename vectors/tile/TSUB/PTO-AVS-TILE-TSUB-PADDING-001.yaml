id: PTO-AVS-TILE-TSUB-PADDING-001
summary: "TSUB: padding"
instruction: TSUB
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -8 59 32
        19 30 -49
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        -10 -41 13
        25 -4 6
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            2 100 19
            -6 34 -55
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            2 100 19
            -6 34 -55
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            2 100 19
            -6 34 -55
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSUB, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            2 100 19
            -6 34 -55
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.25]}
        U#1: {dtype: FP32, rows: [-1.5]}
    run: |
      BSTART.VEC TSUB, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0.25], pad: 0xff7fffff}
