id: PTO-AVS-TILE-TSHL-PADDING-001
summary: "TSHL: padding"
instruction: TSHL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        37 54 3
        -7 -6 -39
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        -16 -7 -14
        50 -10 -39
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSHL, S16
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
            37 27648 12
            -28 -384 -19968
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSHL, S16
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
            37 27648 12
            -28 -384 -19968
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSHL, S16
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
            37 27648 12
            -28 -384 -19968
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSHL, S16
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
            37 27648 12
            -28 -384 -19968
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [-7]}
        U#1: {dtype: S64, rows: [47]}
    run: |
      BSTART.VEC TSHL, S64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0xfffc800000000000], pad: 0x7fffffffffffffff}
