id: PTO-AVS-TILE-TADD-DEFINEDNESS-001
summary: "TADD: unreadable sources"
instruction: TADD
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
breaks: source-allocated
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in U32
  given: {tiles: {U#1: U32 | 52 50 2 | 44 8 21}}
  run: BSTART.VEC TADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source unallocated, in S8
  given: {tiles: {T#1: S8 | 35 48 13 | 26 21 53}}
  run: BSTART.VEC TADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source partly undefined, in FP64
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP64 | 1.5 3.5 2 | 0.5 -1.75 _, U#1: FP64 | 0.75 1.5 -1.75 | 3.5 3 -0.5}}
  run: BSTART.VEC TADD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source partly undefined, in S64
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: S64 | 49 33 -47 | -23 27 -19, U#1: S64 | -12 30 25 | 45 32 _}}
  run: BSTART.VEC TADD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
