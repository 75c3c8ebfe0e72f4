id: PTO-AVS-TILE-TNEG-ENCODING-001
summary: "TNEG: operand shapes"
instruction: TNEG
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
breaks: source-encodings-valid
cases:
- name: the first source with a spare bit set, in HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0.5 1.5 3.5
          -1.75 -2.5 0x3f000800
  run: |
    BSTART.VEC TNEG, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
