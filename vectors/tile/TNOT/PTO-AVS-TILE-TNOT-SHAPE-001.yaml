id: PTO-AVS-TILE-TNOT-SHAPE-001
summary: "TNOT: operand shapes"
instruction: TNOT
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-has-destination-region
expect: {fault: TileLegality}
cases:
- name: the first source with another valid row, in U32
  given: {tiles: {T#1: U32 | 38 7 44 | 29 49 23 | 29 49 23}}
  run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with another valid column, in S16
  given: {tiles: {T#1: S16 | -10 15 31 31 | -24 19 9 9}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a valid column fewer, in S64
  given: {tiles: {T#1: S64 shape=4x4 pad=1 | 40 -11 | 46 -10}}
  run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical columns, in U8
  breaks: destination-keeps-shape
  given: {tiles: {T#1: U8 shape=32x8 | 16 13 37 | 45 6 5}}
  run: BSTART.VEC TNOT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical rows, in U16
  breaks: destination-keeps-shape
  given: {tiles: {T#1: U16 shape=32x4 | 43 21 34 | 20 26 41}}
  run: BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
