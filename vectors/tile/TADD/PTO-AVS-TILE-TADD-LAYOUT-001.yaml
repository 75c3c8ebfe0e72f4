id: PTO-AVS-TILE-TADD-LAYOUT-001
summary: "TADD: source layouts"
instruction: TADD
origin: avs fill, with the model's results
rule: The sources are row-major
breaks: source-row-major
given:
  tiles:
    T#1: {dtype: S16, layout: ColumnMajor, rows: [-14 -22 -7, 42 40 56]}
    U#1: {dtype: S16, layout: ColumnMajor, rows: [37 -42 -46, -18 -47 41]}
run: |
  BSTART.VEC TADD, S16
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
      U#1: {dtype: S16, rows: [37 -42 -46, -18 -47 41]}
- name: second source column-major
  given:
    tiles:
      T#1: {dtype: S16, rows: [-14 -22 -7, 42 40 56]}
- name: every source column-major
