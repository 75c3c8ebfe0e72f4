id: PTO-AVS-TILE-TMIN-ENCODING-001
summary: "TMIN: operand shapes"
instruction: TMIN
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-encodings-valid
expect: {fault: TileLegality}
cases:
- name: the first source with a spare bit set, in HF32
  given: {tiles: {T#1: HF32 | -0.5 -1.25 -1.5 | -3 3.5 0xbf000800, U#1: HF32 | -3 -2 -1.75 | 0.5 1.25 -0.75}}
  run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source with a spare bit set, in TF32
  given: {tiles: {T#1: TF32 | -0.5 -2.5 -1.75 | 2 3.5 3, U#1: TF32 | -2 -1.75 -1.5 | 3.5 -1.25 0xc0001000}}
  run: BSTART.VEC TMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
