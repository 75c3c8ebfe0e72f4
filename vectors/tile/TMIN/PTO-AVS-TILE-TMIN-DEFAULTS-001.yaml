id: PTO-AVS-TILE-TMIN-DEFAULTS-001
summary: "TMIN: default dimensions"
instruction: TMIN
origin: avs fill, with the model's results
cases:
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [25 -34 -38 12]}
        U#1: {dtype: S16, rows: [-57 56 33 43]}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-57 -34 -38 12]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -55 -4 25
            59 -12 -19
        U#1:
          dtype: S16
          rows: |
            23 11 26
            -43 -36 -48
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 -22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [51 56]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
