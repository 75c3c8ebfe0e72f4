id: PTO-AVS-TILE-TMAX-LAYOUT-001
summary: "TMAX: layouts"
instruction: TMAX
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
breaks: source-row-major
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in E4M3
  given: {tiles: {T#1: E4M3 layout=ColumnMajor | 3 1.5 0.75 | -1.25 -2 2.5, U#1: E4M3 | -3 3.5 1.25 | 0.5 -1.75 2}}
  run: BSTART.VEC TMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source by columns, in S32
  given: {tiles: {T#1: S32 | -19 -26 34 | 41 47 28, U#1: S32 layout=ColumnMajor | -4 36 -59 | -56 -57 20}}
  run: BSTART.VEC TMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source in part of a fractal, in E5M2
  breaks: source-indexable
  given: {tiles: {T#1: E5M2 layout=NZ | 2.5 0.75 3.5 | -1.5 -1.75 -0.5, U#1: E5M2 | -2 1.75 -3.5 | 2.5 -3 0.75}}
  run: BSTART.VEC TMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source in part of a fractal, in BF16
  breaks: source-indexable
  given: {tiles: {T#1: BF16 | 0.5 1.5 0.75 | -1.75 -2.5 3, U#1: BF16 layout=NZ | -2.5 -2 1.5 | 3 -1.75 -0.5}}
  run: BSTART.VEC TMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
