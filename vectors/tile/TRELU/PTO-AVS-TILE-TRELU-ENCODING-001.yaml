id: PTO-AVS-TILE-TRELU-ENCODING-001
summary: "TRELU: operand shapes"
instruction: TRELU
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
cases:
- name: the first source with a spare bit set, in HF32
  breaks: source-encodings-valid
  given: {tiles: {T#1: HF32 | -2.5 1.25 -3 | -3.5 1.5 0xc0200800}}
  run: BSTART.VEC TRELU, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
