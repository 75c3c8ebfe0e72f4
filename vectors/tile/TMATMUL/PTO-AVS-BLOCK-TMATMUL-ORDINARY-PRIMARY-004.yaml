id: PTO-AVS-BLOCK-TMATMUL-ORDINARY-PRIMARY-004
summary: "TMATMUL: cube layouts"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: A and C are in one M layout that holds M rows, and B is in N8
breaks: cube-source-layout
run: |
  BSTART.TMATMUL U8
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: A in RowMajor
  given:
    tiles:
      U#1: {dtype: U8, rows: [36]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [34]}
- name: B in RowMajor
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [36]}
      M#1: {dtype: U8, rows: [34]}
