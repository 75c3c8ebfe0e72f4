id: PTO-AVS-TILE-TAND-PADDING-001
summary: "TAND: padding"
instruction: TAND
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        54 51 59
        35 3 -55
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        37 4 54
        -57 26 52
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TAND, S16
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
            36 0 50
            3 2 0
  - name: S16 padded with Max
    run: |
      BSTART.VEC TAND, S16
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
            36 0 50
            3 2 0
  - name: S16 padded with Min
    run: |
      BSTART.VEC TAND, S16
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
            36 0 50
            3 2 0
  - name: S16 padded with Null
    run: |
      BSTART.VEC TAND, S16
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
            36 0 50
            3 2 0
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [58]}
        U#1: {dtype: U32, rows: [47]}
    run: |
      BSTART.VEC TAND, U32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [42], pad: 0}
