id: PTO-AVS-TILE-TMIN-LAYOUT-001
summary: "TMIN: source layouts"
instruction: TMIN
origin: avs fill, with the model's results
rule: The sources are row-major
breaks: source-row-major
given:
  tiles:
    T#1:
      dtype: S16
      layout: ColumnMajor
      rows: |
        2 52 55
        29 -56 27
    U#1:
      dtype: S16
      layout: ColumnMajor
      rows: |
        35 -30 37
        15 31 -11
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
      U#1:
        dtype: S16
        rows: |
          35 -30 37
          15 31 -11
- name: second source column-major
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          2 52 55
          29 -56 27
- name: every source column-major
