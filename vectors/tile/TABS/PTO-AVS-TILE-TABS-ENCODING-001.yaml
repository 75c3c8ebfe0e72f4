id: PTO-AVS-TILE-TABS-ENCODING-001
summary: "TABS: operand shapes"
instruction: TABS
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
cases:
- name: the first source with a spare bit set, in HF32
  breaks: source-encodings-valid
  given: {tiles: {T#1: HF32 | 2 -3 -0.75 | -1.25 1.5 0x40000800}}
  run: BSTART.VEC TABS, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
