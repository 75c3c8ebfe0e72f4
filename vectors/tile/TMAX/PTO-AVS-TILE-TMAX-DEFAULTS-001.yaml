id: PTO-AVS-TILE-TMAX-DEFAULTS-001
summary: "TMAX: defaults"
instruction: TMAX
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | -7, U#1: S16 | 12}}
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.VEC TMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {tiles: {T#1: S16 | -46 39 -16 -23, U#1: S16 | 34 29 7 32}}
  run: BSTART.VEC TMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 34 39 7 32}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {tiles: {T#1: S16 | 3 29 -4 | 36 -32 -9, U#1: S16 | 55 -5 -4 | 34 -43 56}}
  run: BSTART.VEC TMAX, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
