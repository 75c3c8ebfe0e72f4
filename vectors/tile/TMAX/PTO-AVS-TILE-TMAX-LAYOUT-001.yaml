id: PTO-AVS-TILE-TMAX-LAYOUT-001
summary: "TMAX: layouts"
instruction: TMAX
origin: avs fill, with the model's results
rule: A source has a layout that the operation can read
breaks: source-row-major
expect: {fault: TileLegality}
cases:
- name: the first source by columns, in E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        layout: ColumnMajor
        rows: |
          3 1.5 0.75
          -1.25 -2 2.5
      U#1:
        dtype: E4M3
        rows: |
          -3 3.5 1.25
          0.5 -1.75 2
  run: |
    BSTART.VEC TMAX, E4M3
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: the second source by columns, in S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -19 -26 34
          41 47 28
      U#1:
        dtype: S32
        layout: ColumnMajor
        rows: |
          -4 36 -59
          -56 -57 20
  run: |
    BSTART.VEC TMAX, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
