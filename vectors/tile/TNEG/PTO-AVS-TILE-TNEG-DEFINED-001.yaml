id: PTO-AVS-TILE-TNEG-DEFINED-001
summary: "TNEG: unreadable sources"
instruction: TNEG
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in FP32
  breaks: source-allocated
  run: BSTART.VEC TNEG, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source partly undefined, in FP64
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP64 | -0.5 3 1.5 | 1.75 -1.25 _}}
  run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
