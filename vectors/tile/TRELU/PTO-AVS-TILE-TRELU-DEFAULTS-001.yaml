id: PTO-AVS-TILE-TRELU-DEFAULTS-001
summary: "TRELU: defaults"
instruction: TRELU
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [51]}
cases:
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-4 -10 23 -12]}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 0 23 0]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            13 -16 -9
            46 56 -15
    run: BSTART.VEC TRELU, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
