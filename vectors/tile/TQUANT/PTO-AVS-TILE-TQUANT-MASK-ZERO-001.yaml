id: PTO-AVS-TILE-TQUANT-MASK-ZERO-001
summary: "TQUANT: zero mask"
instruction: TQUANT
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
given: {a0: 0x40800000, a1: 20}
expect: {}
cases:
- name: a legal bundle for no PE
  given: {tiles: {T#1: FP32 | -2 3.5 1.5 | 1.25 -2.5 -1.75}}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- name: an illegal bundle for no PE
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
