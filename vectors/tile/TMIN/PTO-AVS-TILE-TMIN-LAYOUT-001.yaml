id: PTO-AVS-TILE-TMIN-LAYOUT-001
summary: "TMIN: source layouts"
instruction: TMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The sources are row-major
run: |
  BSTART.VEC TMIN, S16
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
      T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [2 52 55, 29 -56 27]}
      U#1: {dtype: S16, shape: [16, 4], rows: [35 -30 37, 15 31 -11]}
- name: second source column-major
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [2 52 55, 29 -56 27]}
      U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [35 -30 37, 15 31 -11]}
- name: every source column-major
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [2 52 55, 29 -56 27]}
      U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [35 -30 37, 15 31 -11]}
