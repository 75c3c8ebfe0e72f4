id: PTO-AVS-TILE-TADD-DIM-DEFAULTS-001
summary: "TADD: default dimensions"
instruction: TADD
origin: avs fill, with the model's results
cases:
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [32 -30 13 -23]}
        U#1: {dtype: S16, rows: [-10 -45 -5 -54]}
    run: BSTART.VEC TADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [22 -75 8 -77]}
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
            -13 59 36
            17 30 -10
        U#1:
          dtype: S16
          rows: |
            -9 -5 -22
            -40 -4 51
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 51]}
        U#1: {dtype: S16, shape: [16, 4], rows: [15 42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
