id: PTO-AVS-TILE-TNOT-DEFINED-001
summary: "TNOT: unreadable sources"
instruction: TNOT
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in S64
  breaks: source-allocated
  run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source partly undefined, in U16
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: U16 | 24 35 15 | 14 25 _}}
  run: BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
