id: PTO-AVS-TILE-TMIN-LAYOUT-001
summary: "TMIN: layouts"
instruction: TMIN
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
breaks: source-row-major
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        layout: ColumnMajor
        rows: |
          3.5 -1.25 1.75
          -1.5 0.5 -2
      U#1:
        dtype: HF32
        rows: |
          -0.5 0.75 -3.5
          3 1.75 1.5
  run: |
    BSTART.VEC TMIN, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: the second source by columns, in TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          -0.5 3 -3.5
          1.25 2.5 -1.75
      U#1:
        dtype: TF32
        layout: ColumnMajor
        rows: |
          -1.5 -1.25 3.5
          0.5 -0.75 -3
  run: |
    BSTART.VEC TMIN, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
