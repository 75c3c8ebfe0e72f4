id: PTO-AVS-TILE-TADD-LAYOUT-001
summary: "TADD: layouts"
instruction: TADD
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
breaks: source-row-major
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in U32
  given: {tiles: {T#1: U32 layout=ColumnMajor | 6 58 56 | 45 54 59, U#1: U32 | 50 14 6 | 53 34 8}}
  run: BSTART.VEC TADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source by columns, in S64
  given: {tiles: {T#1: S64 | -38 33 48 | 43 -4 40, U#1: S64 layout=ColumnMajor | -5 -33 -49 | -50 -43 21}}
  run: BSTART.VEC TADD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source in part of a fractal, in FP64
  breaks: source-indexable
  given: {tiles: {T#1: FP64 layout=NZ | -1.5 -3.5 0.5 | 1.25 -2 0.75, U#1: FP64 | -3 1.75 1.5 | 3.5 -1.25 0.5}}
  run: BSTART.VEC TADD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source in part of a fractal, in E5M2
  breaks: source-indexable
  given: {tiles: {T#1: E5M2 | 0.75 0.5 -3.5 | -3 -1.5 1.25, U#1: E5M2 layout=NZ | -3 -2.5 1.25 | 0.75 1.5 -1.75}}
  run: BSTART.VEC TADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
