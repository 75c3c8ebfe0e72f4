id: PTO-AVS-TILE-TMIN-PADDING-001
summary: "TMIN: padding"
instruction: TMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: -32768
      rows: |
        20 -49 -26
        -18 46 15
    U#1:
      dtype: S16
      pad: -32768
      rows: |
        -24 48 15
        17 45 -59
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMIN, S16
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
            -24 -49 -26
            -18 45 -59
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMIN, S16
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
            -24 -49 -26
            -18 45 -59
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMIN, S16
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
            -24 -49 -26
            -18 45 -59
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMIN, S16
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
            -24 -49 -26
            -18 45 -59
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.25]}
        U#1: {dtype: E5M2, rows: [-0.5]}
    run: |
      BSTART.VEC TMIN, E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-1.25], pad: 57344}
