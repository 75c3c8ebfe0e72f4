id: PTO-AVS-TILE-TMIN-MASK-ZERO-001
summary: "TMIN: zero mask"
instruction: TMIN
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  given: {tiles: {T#1: S16 | -13 -31 -22 | -50 8 -27, U#1: S16 | -3 -53 -54 | 51 -59 44}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- name: an illegal bundle for no PE
  run: BSTART.VEC TMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
