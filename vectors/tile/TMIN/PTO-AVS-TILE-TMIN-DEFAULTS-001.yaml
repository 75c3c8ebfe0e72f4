id: PTO-AVS-TILE-TMIN-DEFAULTS-001
summary: "TMIN: defaults"
instruction: TMIN
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | -22, U#1: S16 | 47}}
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.VEC TMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {tiles: {T#1: S16 | 26 -15 12 -14, U#1: S16 | -12 -8 43 -53}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -12 -15 12 -53}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {tiles: {T#1: S16 | -16 -28 8 | 27 -30 -15, U#1: S16 | 32 -34 -56 | 42 -36 33}}
  run: BSTART.VEC TMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
