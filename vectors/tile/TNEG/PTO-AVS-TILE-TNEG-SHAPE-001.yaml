id: PTO-AVS-TILE-TNEG-SHAPE-001
summary: "TNEG: operand shapes"
instruction: TNEG
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-has-destination-region
expect: {fault: TileLegality}
cases:
- name: the first source with another valid row, in S8
  given: {tiles: {T#1: S8 | -38 -22 7 | 31 -12 34 | 31 -12 34}}
  run: BSTART.VEC TNEG, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with another valid column, in E5M2
  given: {tiles: {T#1: E5M2 | -3 -0.5 -1.75 -1.75 | -3.5 0.75 1.25 1.25}}
  run: BSTART.VEC TNEG, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a valid column fewer, in S32
  given: {tiles: {T#1: S32 shape=8x4 pad=1 | -19 -24 | -21 33}}
  run: BSTART.VEC TNEG, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical columns, in U64
  breaks: destination-keeps-shape
  given: {tiles: {T#1: U64 shape=4x8 | 3 45 31 | 37 25 30}}
  run: BSTART.VEC TNEG, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical rows, in FP64
  breaks: destination-keeps-shape
  given: {tiles: {T#1: FP64 shape=8x4 | 0.5 1.25 -3 | -3.5 2 1.75}}
  run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a spare bit set, in HF32
  breaks: source-encodings-valid
  given: {tiles: {T#1: HF32 | 1.25 1.5 -1.75 | 2 -3.5 0x3fa00800}}
  run: BSTART.VEC TNEG, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
