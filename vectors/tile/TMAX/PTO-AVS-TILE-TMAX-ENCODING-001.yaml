id: PTO-AVS-TILE-TMAX-ENCODING-001
summary: "TMAX: operand shapes"
instruction: TMAX
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-encodings-valid
expect: {fault: TileLegality}
cases:
- name: the first source with a spare bit set, in HF32
  given: {tiles: {T#1: HF32 | 1.75 -3 -2.5 | -2 1.5 0x3fe00800, U#1: HF32 | 0.5 0.75 1.25 | 3.5 2.5 2}}
  run: BSTART.VEC TMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the second source with a spare bit set, in TF32
  given: {tiles: {T#1: TF32 | -1.5 -0.5 -3.5 | 1.75 2.5 0.75, U#1: TF32 | -0.5 1.25 -2 | -3 -2.5 0xbf001000}}
  run: BSTART.VEC TMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
