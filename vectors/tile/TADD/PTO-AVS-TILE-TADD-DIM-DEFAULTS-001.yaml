id: PTO-AVS-TILE-TADD-DIM-DEFAULTS-001
summary: "TADD: defaults"
instruction: TADD
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | -45, U#1: S16 | 17}}
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.VEC TADD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {tiles: {T#1: S16 | -19 37 59 -13, U#1: S16 | -23 -57 -47 -12}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -42 -20 12 -25}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {tiles: {T#1: S16 | -7 -31 22 | -53 -8 48, U#1: S16 | -17 32 -24 | -33 19 -44}}
  run: BSTART.VEC TADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TADD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TADD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TADD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
