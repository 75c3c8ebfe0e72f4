id: PTO-AVS-TILE-TMAX-LAYOUT-001
summary: "TMAX: source layouts"
instruction: TMAX
origin: avs fill, with the model's results
rule: The sources are row-major
breaks: source-row-major
given:
  tiles:
    T#1:
      dtype: S16
      layout: ColumnMajor
      rows: |
        42 -3 57
        45 -13 18
    U#1:
      dtype: S16
      layout: ColumnMajor
      rows: |
        16 -4 -25
        -15 35 8
run: |
  BSTART.VEC TMAX, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: first source column-major
  given:
    tiles:
      U#1:
        dtype: S16
        rows: |
          16 -4 -25
          -15 35 8
- name: second source column-major
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          42 -3 57
          45 -13 18
- name: every source column-major
