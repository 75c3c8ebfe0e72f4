id: PTO-AVS-TILE-TABS-SHAPE-001
summary: "TABS: operand shapes"
instruction: TABS
origin: avs fill, with the model's results
rule: The operands have the types and the shapes that the header gives them
run: |
  BSTART.VEC TABS, TF32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: the first source with another valid row, in FP16
  breaks: source-has-destination-region
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          2 -0.75 1.75
          -1.25 -0.5 -3.5
          -1.25 -0.5 -3.5
  run: |
    BSTART.VEC TABS, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: the first source with another valid column, in BF16
  breaks: source-has-destination-region
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          3 -2.5 3.5 3.5
          1.25 -0.75 2 2
  run: |
    BSTART.VEC TABS, BF16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: the first source with a valid column fewer, in U32
  breaks: source-has-destination-region
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [8, 4]
        pad: 1
        rows: |
          57 33
          58 54
  run: |
    BSTART.VEC TABS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: the first source with more physical columns, in E4M3
  breaks: destination-keeps-shape
  given:
    tiles:
      T#1:
        dtype: E4M3
        shape: [32, 8]
        rows: |
          -0.5 2 -0.75
          -2.5 -1.75 -3
  run: |
    BSTART.VEC TABS, E4M3
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
- name: the first source with more physical rows, in TF32
  breaks: destination-keeps-shape
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [16, 4]
        rows: |
          -0.75 -3.5 -0.5
          3 -1.75 -2.5
- name: the first source with a spare bit set, in TF32
  breaks: source-encodings-valid
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          -0.75 -3.5 -0.5
          3 -1.75 0xbf401000
