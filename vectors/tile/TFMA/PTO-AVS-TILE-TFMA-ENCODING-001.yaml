id: PTO-AVS-TILE-TFMA-ENCODING-001
summary: "TFMA: operand shapes"
instruction: TFMA
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-encodings-valid
given: {tiles: {U#1: TF32 | -1.25 -3 1.5 | -1.75 0.75 3.5}}
run: BSTART.VEC TFMA, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: the first source with a spare bit set, in TF32
  given: {tiles: {T#1: TF32 | 1.25 2.5 -0.75 | -3.5 -1.75 0x3fa01000, M#1: TF32 | -2.5 2 3 | -0.75 1.75 -0.5}}
- name: the second source with a spare bit set, in HF32
  given: {tiles: {T#1: HF32 | 1.25 -3 -0.5 | 2 1.5 -0.75, U#1: HF32 | 1.5 -0.5 -1.25 | 3 -3.5 0x3fc00800, M#1: HF32 | 3 -3.5 1.5 | -1.25 -0.75 2.5}}
  run: BSTART.VEC TFMA, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the third source with a spare bit set, in TF32
  given: {tiles: {T#1: TF32 | 1.25 2.5 -0.75 | -3.5 -1.75 0.5, M#1: TF32 | -2.5 2 3 | -0.75 1.75 0xc0201000}}
