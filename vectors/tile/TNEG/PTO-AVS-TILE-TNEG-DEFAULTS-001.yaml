id: PTO-AVS-TILE-TNEG-DEFAULTS-001
summary: "TNEG: defaults"
instruction: TNEG
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [-22]}
cases:
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-51 -44 54 15]}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [51 44 -54 -15]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 -44 46
            -33 -45 3
    run: BSTART.VEC TNEG, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.VEC TNEG, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
