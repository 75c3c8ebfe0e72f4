id: PTO-AVS-TILE-TFMA-MASK-ZERO-001
summary: "TFMA: zero mask"
instruction: TFMA
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  given: {tiles: {T#1: S16 | -59 57 35 | 19 -5 9, U#1: S16 | 28 -9 -58 | 42 -27 -35, M#1: S16 | -6 -51 -38 | 49 32 19}}
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
- name: an illegal bundle for no PE
  run: BSTART.VEC TFMA, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
