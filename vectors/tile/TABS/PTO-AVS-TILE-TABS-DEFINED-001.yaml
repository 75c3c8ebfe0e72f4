id: PTO-AVS-TILE-TABS-DEFINED-001
summary: "TABS: unreadable sources"
instruction: TABS
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in S16
  breaks: source-allocated
  run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source partly undefined, in FP32
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP32 | -1.5 1.25 3.5 | -0.75 2 _}}
  run: BSTART.VEC TABS, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
