id: PTO-AVS-TILE-TMIN-LAYOUT-001
summary: "TMIN: layouts"
instruction: TMIN
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
breaks: source-row-major
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in HF32
  given: {tiles: {T#1: HF32 layout=ColumnMajor | 3.5 -1.25 1.75 | -1.5 0.5 -2, U#1: HF32 | -0.5 0.75 -3.5 | 3 1.75 1.5}}
  run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source by columns, in TF32
  given: {tiles: {T#1: TF32 | -0.5 3 -3.5 | 1.25 2.5 -1.75, U#1: TF32 layout=ColumnMajor | -1.5 -1.25 3.5 | 0.5 -0.75 -3}}
  run: BSTART.VEC TMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source in part of a fractal, in E5M2
  breaks: source-indexable
  given: {tiles: {T#1: E5M2 layout=NZ | -2 -3 0.5 | -1.25 -1.75 3.5, U#1: E5M2 | -1.5 1.75 -0.5 | 2 2.5 -3.5}}
  run: BSTART.VEC TMIN, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source in part of a fractal, in BF16
  breaks: source-indexable
  given: {tiles: {T#1: BF16 | -1.75 -3 3.5 | 2.5 2 -0.75, U#1: BF16 layout=NZ | -0.5 2 -1.75 | 3.5 1.25 -3}}
  run: BSTART.VEC TMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
