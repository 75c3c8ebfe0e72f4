id: PTO-AVS-TILE-TMAX-DEFINED-001
summary: "TMAX: unreadable sources"
instruction: TMAX
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
breaks: source-allocated
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in U16
  given: {tiles: {U#1: U16 | 58 25 16 | 23 24 55}}
  run: BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source unallocated, in TF32
  given: {tiles: {T#1: TF32 | -1.75 -2 2.5 | -3.5 1.25 -3}}
  run: BSTART.VEC TMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source partly undefined, in S32
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: S32 | -38 -39 -42 | -48 -14 _, U#1: S32 | 12 55 54 | 24 -3 -8}}
  run: BSTART.VEC TMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source partly undefined, in S16
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: S16 | -56 53 5 | -37 52 34, U#1: S16 | -28 33 -38 | -44 -4 _}}
  run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
