id: PTO-AVS-TILE-TNOT-LAYOUT-001
summary: "TNOT: layouts"
instruction: TNOT
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in S64
  breaks: source-row-major
  given: {tiles: {T#1: S64 layout=ColumnMajor | -48 -17 52 | -13 25 2}}
  run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source in part of a fractal, in U32
  breaks: source-indexable
  given: {tiles: {T#1: U32 layout=NZ | 15 42 27 | 46 51 32}}
  run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
