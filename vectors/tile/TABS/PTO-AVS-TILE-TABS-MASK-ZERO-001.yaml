id: PTO-AVS-TILE-TABS-MASK-ZERO-001
summary: "TABS: zero mask"
instruction: TABS
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  given: {tiles: {T#1: S16 | 45 -56 -41 | 25 28 15}}
  run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- name: an illegal bundle for no PE
  run: BSTART.VEC TABS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
