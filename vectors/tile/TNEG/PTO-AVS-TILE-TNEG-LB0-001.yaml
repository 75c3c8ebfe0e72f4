id: PTO-AVS-TILE-TNEG-LB0-001
summary: "TNEG: defaults"
instruction: TNEG
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
given: {tiles: {T#1: S16 | -24}}
expect: {fault: TileLegality}
cases:
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  run: BSTART.VEC TNEG, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  run: BSTART.VEC TNEG, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
