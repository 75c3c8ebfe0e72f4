id: PTO-AVS-TILE-TABS-LB0-001
summary: "TABS: missing and zero dimensions"
instruction: TABS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [-44]}
cases:
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
