id: PTO-AVS-TILE-TABS-ENCODING-001
summary: "TABS: operand shapes"
instruction: TABS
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
          2 -3 -0.75
          -1.25 1.5 0x40000800
  run: |
    BSTART.VEC TABS, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
