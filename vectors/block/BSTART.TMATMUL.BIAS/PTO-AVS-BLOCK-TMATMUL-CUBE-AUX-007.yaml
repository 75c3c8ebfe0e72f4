id: PTO-AVS-BLOCK-TMATMUL-CUBE-AUX-007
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
        49 54
        10 41
    M#1:
      dtype: U8
      shape: [16, 8]
      layout: CUBE_N8
      rows: |
        54 45 6
        35 46 26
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
      N#1: {dtype: U32, rows: [10 9 28]}
  expect:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          4546 4698 1726
          1985 2345 1154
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
      N#1: {dtype: FP32, rows: [1.4e-44 1.3e-44 3.9e-44]}
  expect: {fault: TileLegality}
- name: a row by columns
  breaks: source-row-major
  given:
    tiles:
      N#1: {dtype: U32, layout: ColumnMajor, rows: [10 9 28]}
  expect: {fault: TileLegality}
