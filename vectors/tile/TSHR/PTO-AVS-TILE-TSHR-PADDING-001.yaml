id: PTO-AVS-TILE-TSHR-PADDING-001
summary: "TSHR: padding"
instruction: TSHR
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -36 -27 -49
        -59 -56 2
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        57 -8 53
        -5 -28 51
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSHR, S16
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
            -1 -1 -2
            -1 -4 0
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSHR, S16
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
            -1 -1 -2
            -1 -4 0
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSHR, S16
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
            -1 -1 -2
            -1 -4 0
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSHR, S16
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
            -1 -1 -2
            -1 -4 0
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [54]}
        U#1: {dtype: S8, rows: [25]}
    run: |
      BSTART.VEC TSHR, S8
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [27], pad: -128}
