id: PTO-AVS-TILE-TABS-LAYOUT-001
summary: "TABS: layouts"
instruction: TABS
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in E4M3
  breaks: source-row-major
  given: {tiles: {T#1: E4M3 layout=ColumnMajor | 2 2.5 1.25 | -0.5 -1.75 -3}}
  run: BSTART.VEC TABS, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source in part of a fractal, in U64
  breaks: source-indexable
  given: {tiles: {T#1: U64 layout=NZ | 43 5 28 | 55 31 45}}
  run: BSTART.VEC TABS, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
