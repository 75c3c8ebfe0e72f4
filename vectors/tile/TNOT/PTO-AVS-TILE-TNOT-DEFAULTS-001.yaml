id: PTO-AVS-TILE-TNOT-DEFAULTS-001
summary: "TNOT: defaults"
instruction: TNOT
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | 56}}
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.VEC TNOT, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {tiles: {T#1: S16 | -15 43 -39 2}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 14 -44 38 -3}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {tiles: {T#1: S16 | -4 -24 -32 | 37 26 -2}}
  run: BSTART.VEC TNOT, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TNOT, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TNOT, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TNOT, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
