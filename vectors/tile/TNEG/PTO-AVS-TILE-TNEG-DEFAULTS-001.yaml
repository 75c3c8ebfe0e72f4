id: PTO-AVS-TILE-TNEG-DEFAULTS-001
summary: "TNEG: default dimensions"
instruction: TNEG
origin: avs fill, with the model's results
cases:
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-24 -34 -41 -21]}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [24 34 41 21]}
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
            29 25 -22
            46 -27 -20
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 -18]}
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
