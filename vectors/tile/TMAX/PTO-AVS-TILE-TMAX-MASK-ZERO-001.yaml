id: PTO-AVS-TILE-TMAX-MASK-ZERO-001
summary: "TMAX: zero mask"
instruction: TMAX
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  given: {tiles: {T#1: S16 | -30 44 -48 | -12 58 11, U#1: S16 | 13 -40 55 | -53 19 23}}
  run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- name: an illegal bundle for no PE
  run: BSTART.VEC TMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
