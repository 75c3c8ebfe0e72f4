id: PTO-AVS-TILE-TFMA-LB0-001
summary: "TFMA: defaults"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [6]}
    U#1: {dtype: S16, rows: [-55]}
    M#1: {dtype: S16, rows: [39]}
cases:
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0 for one element
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
