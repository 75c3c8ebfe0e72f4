id: PTO-AVS-TILE-TMIN-DEFINED-001
summary: "TMIN: unreadable sources"
instruction: TMIN
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
breaks: source-allocated
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in BF16
  given: {tiles: {U#1: BF16 | 1.25 1.5 2.5 | -0.75 1.75 -2}}
  run: BSTART.VEC TMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source unallocated, in U32
  given: {tiles: {T#1: U32 | 18 29 27 | 33 15 49}}
  run: BSTART.VEC TMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source partly undefined, in FP16
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP16 | -1.75 -3 0.75 | -1.5 -3.5 _, U#1: FP16 | 1.25 -2 2.5 | 1.75 -3 -0.75}}
  run: BSTART.VEC TMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source partly undefined, in HF32
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: HF32 | -2 1.5 -0.75 | -0.5 -2.5 -1.75, U#1: HF32 | -3 -2.5 1.5 | -2 -1.25 _}}
  run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
