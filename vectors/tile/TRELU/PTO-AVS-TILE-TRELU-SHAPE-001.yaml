id: PTO-AVS-TILE-TRELU-SHAPE-001
summary: "TRELU: operand shapes"
instruction: TRELU
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-has-destination-region
expect: {fault: TileLegality}
cases:
- name: the first source with another valid row, in E4M3
  given: {tiles: {T#1: E4M3 | 1.25 0.75 3.5 (| -2.5 -1.5 -1.75)*2}}
  run: BSTART.VEC TRELU, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with another valid column, in FP64
  given: {tiles: {T#1: FP64 | -2.5 -0.75 -0.5 -0.5 | -1.25 2 1.75 1.75}}
  run: BSTART.VEC TRELU, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a valid column fewer, in BF16
  given: {tiles: {T#1: BF16 shape=16x4 pad=9e-41 | 3.5 -1.75 | 1.25 0.75}}
  run: BSTART.VEC TRELU, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical columns, in S16
  breaks: destination-keeps-shape
  given: {tiles: {T#1: S16 shape=16x8 | 30 16 -18 | -55 44 -51}}
  run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with more physical rows, in E5M2
  breaks: destination-keeps-shape
  given: {tiles: {T#1: E5M2 shape=64x4 | 3 -0.5 1.5 | -1.25 -2.5 -1.75}}
  run: BSTART.VEC TRELU, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source with a spare bit set, in TF32
  breaks: source-encodings-valid
  given: {tiles: {T#1: TF32 | -3.5 0.75 -0.5 | -3 -1.25 0xc0601000}}
  run: BSTART.VEC TRELU, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
