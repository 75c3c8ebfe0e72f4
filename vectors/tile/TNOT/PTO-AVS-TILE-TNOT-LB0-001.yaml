id: PTO-AVS-TILE-TNOT-LB0-001
summary: "TNOT: defaults"
instruction: TNOT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [35]}
cases:
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.VEC TNOT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0 for one element
    run: |
      BSTART.VEC TNOT, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
