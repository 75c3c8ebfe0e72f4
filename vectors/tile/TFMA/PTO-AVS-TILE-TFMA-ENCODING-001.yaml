id: PTO-AVS-TILE-TFMA-ENCODING-001
summary: "TFMA: invalid encodings"
instruction: TFMA
origin: avs fill, with the model's results
rule: The low bits of a HF32 number are zero
breaks: source-encodings-valid
given:
  tiles:
    T#1:
      dtype: HF32
      rows: |
        -3.5 0.75 1.5
        2.5 0.5 2
    U#1:
      dtype: HF32
      rows: |
        0.5 3.5 -2.5
        -0.75 3 -1.25
    M#1:
      dtype: HF32
      rows: |
        3.5 3 0.5
        2 1.25 -1.75
run: |
  BSTART.VEC TFMA, HF32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: first source with a spare bit set
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          -3.5 0.75 1.5
          2.5 0.5 0x3f800800
- name: second source with a spare bit set
  given:
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0.5 3.5 -2.5
          -0.75 3 0x3f800800
- name: third source with a spare bit set
  given:
    tiles:
      M#1:
        dtype: HF32
        rows: |
          3.5 3 0.5
          2 1.25 0x3f800800
