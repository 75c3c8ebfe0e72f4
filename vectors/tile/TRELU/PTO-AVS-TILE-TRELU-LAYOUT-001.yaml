id: PTO-AVS-TILE-TRELU-LAYOUT-001
summary: "TRELU: layouts"
instruction: TRELU
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in HF32
  breaks: source-row-major
  given: {tiles: {T#1: HF32 layout=ColumnMajor | 2.5 -3.5 -3 | 2 1.5 1.25}}
  run: BSTART.VEC TRELU, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source in part of a fractal, in S32
  breaks: source-indexable
  given: {tiles: {T#1: S32 layout=NZ | -24 -19 9 | 10 46 47}}
  run: BSTART.VEC TRELU, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
