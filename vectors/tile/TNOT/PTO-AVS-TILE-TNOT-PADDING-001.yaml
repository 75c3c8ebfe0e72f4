id: PTO-AVS-TILE-TNOT-PADDING-001
summary: "TNOT: padding"
instruction: TNOT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        26 9 49
        36 56 -15
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TNOT, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -27 -10 -50
            -37 -57 14
  - name: S16 padded with Max
    run: |
      BSTART.VEC TNOT, S16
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
            -27 -10 -50
            -37 -57 14
  - name: S16 padded with Min
    run: |
      BSTART.VEC TNOT, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            -27 -10 -50
            -37 -57 14
  - name: S16 padded with Null
    run: |
      BSTART.VEC TNOT, S16
      B.DATR Null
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
            -27 -10 -50
            -37 -57 14
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [-41]}
    run: |
      BSTART.VEC TNOT, S64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [40], pad: 0x8000000000000000}
