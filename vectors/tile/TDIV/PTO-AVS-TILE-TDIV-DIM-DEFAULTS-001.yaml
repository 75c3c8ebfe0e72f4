id: PTO-AVS-TILE-TDIV-DIM-DEFAULTS-001
summary: "TDIV: default dimensions"
instruction: TDIV
origin: avs fill, with the model's results
cases:
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-26 29 59 30]}
        U#1: {dtype: S16, rows: [-19 59 -13 52]}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [1 0 -4 0]}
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
            -12 -7 16
            9 -23 21
        U#1:
          dtype: S16
          rows: |
            20 -33 -22
            -43 -32 -55
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [2 -38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-18 -10]}
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
