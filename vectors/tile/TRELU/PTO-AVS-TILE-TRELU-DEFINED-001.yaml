id: PTO-AVS-TILE-TRELU-DEFINED-001
summary: "TRELU: unreadable sources"
instruction: TRELU
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in U16
  breaks: source-allocated
  run: BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source partly undefined, in E5M2
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: E5M2 | 1.75 -1.25 -1.5 | -0.75 -3 _}}
  run: BSTART.VEC TRELU, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
