id: PTO-AVS-TILE-TRELU-ENCODING-001
summary: "TRELU: invalid encodings"
instruction: TRELU
origin: avs fill, with the model's results
rule: The low bits of a HF32 number are zero
breaks: source-encodings-valid
cases:
- name: first source with a spare bit set
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          -0.75 1.5 3.5
          3 -1.25 0x3f800800
  run: |
    BSTART.VEC TRELU, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
