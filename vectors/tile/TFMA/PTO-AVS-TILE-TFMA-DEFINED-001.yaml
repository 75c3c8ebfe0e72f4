id: PTO-AVS-TILE-TFMA-DEFINED-001
summary: "TFMA: unreadable sources"
instruction: TFMA
origin: avs fill, with the model's results
rule: A source is allocated, and its valid elements are defined
breaks: source-allocated
expect: {fault: TileLegality}
cases:
- name: the first source unallocated, in BF16
  given: {tiles: {U#1: BF16 | -0.5 1.25 -0.75 | -2.5 3 1.75, M#1: BF16 | -2 -0.5 3 | -1.25 1.75 3.5}}
  run: BSTART.VEC TFMA, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the second source unallocated, in S32
  given: {tiles: {T#1: S32 | 29 54 -17 | -56 43 13, M#1: S32 | 30 8 -22 | -49 -56 21}}
  run: BSTART.VEC TFMA, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the third source unallocated, in E5M2
  given: {tiles: {T#1: E5M2 | 0.5 -2 2.5 | -0.75 -1.5 -3, U#1: E5M2 | -1.75 -2 0.75 | 2.5 3.5 -3}}
  run: BSTART.VEC TFMA, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the first source partly undefined, in FP32
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP32 | -2.5 3.5 -0.75 | 3 1.75 _, U#1: FP32 | -2 -0.5 1.75 | 0.75 -2.5 -3, M#1: FP32 | -3.5 1.5 -0.5 | -2.5 1.25 -1.75}}
  run: BSTART.VEC TFMA, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the second source partly undefined, in TF32
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: TF32 | 1.5 -0.75 3 | -0.5 -2 -1.75, U#1: TF32 | -0.5 0.75 -3.5 | -3 -1.5 _, M#1: TF32 | -2 0.5 -3 | 1.5 0.75 1.25}}
  run: BSTART.VEC TFMA, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the third source partly undefined, in FP64
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {T#1: FP64 | 1.25 -1.75 0.75 | 2.5 1.5 -3.5, U#1: FP64 | 1.25 -0.5 3 | -2.5 -1.5 3.5, M#1: FP64 | -1.75 1.25 2.5 | 1.5 3 _}}
  run: BSTART.VEC TFMA, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
