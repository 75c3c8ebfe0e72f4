id: PTO-AVS-TILE-TMAX-DEFAULTS-001
summary: "TMAX: default dimensions"
instruction: TMAX
origin: avs fill, with the model's results
cases:
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-42 -23 20 44]}
        U#1: {dtype: S16, rows: [8 3 -30 19]}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [8 3 20 44]}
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
            23 45 -5
            -13 33 38
        U#1:
          dtype: S16
          rows: |
            41 27 31
            19 24 -29
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 -27]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 13]}
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
