id: PTO-AVS-TILE-TMIN-ENCODING-001
summary: "TMIN: invalid encodings"
instruction: TMIN
origin: avs fill, with the model's results
rule: The low bits of a TF32 number are zero
breaks: source-encodings-valid
run: |
  BSTART.VEC TMIN, TF32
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
        dtype: TF32
        rows: |
          3 -2 1.25
          -0.5 0.75 0x3f800001
      U#1:
        dtype: TF32
        rows: |
          -2 -3 -0.5
          3.5 1.75 -2.5
- name: second source with a spare bit set
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          3 -2 1.25
          -0.5 0.75 -1.75
      U#1:
        dtype: TF32
        rows: |
          -2 -3 -0.5
          3.5 1.75 0x3f800001
