id: PTO-AVS-TILE-TRELU-LAYOUT-001
summary: "TRELU: source layouts"
instruction: TRELU
origin: avs fill, with the model's results
rule: The sources are row-major
breaks: source-row-major
cases:
- name: first source column-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          46 13 51
          20 42 37
  run: |
    BSTART.VEC TRELU, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
