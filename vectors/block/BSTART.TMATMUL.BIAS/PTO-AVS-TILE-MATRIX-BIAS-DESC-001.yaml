id: PTO-AVS-TILE-MATRIX-BIAS-DESC-001
summary: "BSTART.TMATMUL.BIAS: bias shape"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: A bias is one row-major row of N elements of the sums' type
given:
  tiles:
    U#1:
      dtype: U8
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        24 55
        4 17
    M#1:
      dtype: U8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        30 11 51
        58 12 29
run: |
  BSTART.TMATMUL.BIAS U8
  B.FPATR
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<256B>
  BSTOP
cases:
- name: a row
  given:
    tiles:
      N#1: {dtype: U32, rows: [42 29 14]}
  expect:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          3952 953 2833
          1148 277 711
- name: one element
  breaks: role-region
  given:
    tiles:
      N#1: {dtype: U32, rows: [1]}
  expect: {fault: TileLegality}
- name: M rows
  breaks: role-region
  given:
    tiles:
      N#1:
        dtype: U32
        rows: |
          1 1 1
          1 1 1
  expect: {fault: TileLegality}
- name: a row of FP32
  breaks: role-type
  given:
    tiles:
      N#1: {dtype: FP32, rows: [5.9e-44 4e-44 2e-44]}
  expect: {fault: TileLegality}
- name: a row by columns
  breaks: source-row-major
  given:
    tiles:
      N#1: {dtype: U32, layout: ColumnMajor, rows: [42 29 14]}
  expect: {fault: TileLegality}
