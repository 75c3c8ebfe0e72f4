id: PTO-AVS-TILE-TXOR-PADDING-001
summary: "TXOR: padding"
instruction: TXOR
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -26 -49 24
        3 52 58
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        36 28 3
        -8 -15 24
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TXOR, S16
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
            -62 -45 27
            -5 -59 34
  - name: S16 padded with Max
    run: |
      BSTART.VEC TXOR, S16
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
            -62 -45 27
            -5 -59 34
  - name: S16 padded with Min
    run: |
      BSTART.VEC TXOR, S16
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
            -62 -45 27
            -5 -59 34
  - name: S16 padded with Null
    run: |
      BSTART.VEC TXOR, S16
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
            -62 -45 27
            -5 -59 34
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [49]}
        U#1: {dtype: S8, rows: [-52]}
    run: |
      BSTART.VEC TXOR, S8
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-3], pad: -128}
