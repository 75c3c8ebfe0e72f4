id: PTO-AVS-TILE-TDIV-DIM-DEFAULTS-001
summary: "TDIV: defaults"
instruction: TDIV
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | 54, U#1: S16 | 33}}
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.SFU TDIV, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {tiles: {T#1: S16 | -51 -44 -22 34, U#1: S16 | -22 2 -23 12}}
  run: BSTART.SFU TDIV, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 2 -22 0 2}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {tiles: {T#1: S16 | -7 -2 52 | 4 6 11, U#1: S16 | 17 3 4 | 28 -20 -57}}
  run: BSTART.SFU TDIV, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.SFU TDIV, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.SFU TDIV, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.SFU TDIV, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
