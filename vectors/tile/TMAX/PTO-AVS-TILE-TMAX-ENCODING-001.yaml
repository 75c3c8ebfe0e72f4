id: PTO-AVS-TILE-TMAX-ENCODING-001
summary: "TMAX: invalid encodings"
instruction: TMAX
origin: avs fill, with the model's results
rule: The low bits of a HF32 number are zero
breaks: source-encodings-valid
run: |
  BSTART.VEC TMAX, HF32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: first source with a spare bit set
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          1.5 0.75 0.5
          1.25 2.5 0x3f800001
      U#1:
        dtype: HF32
        rows: |
          -1.75 0.75 0.5
          2.5 -1.5 -2
- name: second source with a spare bit set
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          1.5 0.75 0.5
          1.25 2.5 -2
      U#1:
        dtype: HF32
        rows: |
          -1.75 0.75 0.5
          2.5 -1.5 0x3f800001
