id: PTO-AVS-TILE-TABS-SHAPE-001
summary: "TABS: operand shapes"
instruction: TABS
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-has-destination-region
run: BSTART.VEC TABS, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: the first source with another valid row, in FP16
  given: {tiles: {T#1: FP16 | 2 -0.75 1.75 (| -1.25 -0.5 -3.5)*2}}
  run: BSTART.VEC TABS, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with another valid column, in BF16
  given: {tiles: {T#1: BF16 | 3 -2.5 3.5 3.5 | 1.25 -0.75 2 2}}
  run: BSTART.VEC TABS, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a valid column fewer, in U32
  given: {tiles: {T#1: U32 shape=8x4 pad=1 | 57 33 | 58 54}}
  run: BSTART.VEC TABS, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical columns, in E4M3
  breaks: destination-keeps-shape
  given: {tiles: {T#1: E4M3 shape=32x8 | -0.5 2 -0.75 | -2.5 -1.75 -3}}
  run: BSTART.VEC TABS, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical rows, in TF32
  breaks: destination-keeps-shape
  given: {tiles: {T#1: TF32 shape=16x4 | -0.75 -3.5 -0.5 | 3 -1.75 -2.5}}
- name: the first source with a spare bit set, in TF32
  breaks: source-encodings-valid
  given: {tiles: {T#1: TF32 | -0.75 -3.5 -0.5 | 3 -1.75 0xbf401000}}
