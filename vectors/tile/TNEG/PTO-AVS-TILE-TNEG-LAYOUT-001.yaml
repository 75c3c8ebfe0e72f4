id: PTO-AVS-TILE-TNEG-LAYOUT-001
summary: "TNEG: layouts"
instruction: TNEG
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in E5M2
  breaks: source-row-major
  given: {tiles: {T#1: E5M2 layout=ColumnMajor | 2 2.5 -0.5 | -3 3.5 -1.25}}
  run: BSTART.VEC TNEG, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source in part of a fractal, in U8
  breaks: source-indexable
  given: {tiles: {T#1: U8 layout=NZ | 13 14 32 | 38 18 35}}
  run: BSTART.VEC TNEG, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
