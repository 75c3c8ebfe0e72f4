id: PTO-AVS-BLOCK-TMATMUL-CUBE-AUX-007
summary: "BSTART.TMATMUL.BIAS: bias shape"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: A bias is one row-major row of N elements of the sums' type
given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 49 54 | 10 41, M#1: U8 shape=16x8 layout=CUBE_N8 | 54 45 6 | 35 46 26}}
run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a row
  given: {tiles: {N#1: U32 | 10 9 28}}
  expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 4546 4698 1726 | 1985 2345 1154}}
- name: one element
  breaks: role-region
  given: {tiles: {N#1: U32 | 1}}
- name: M rows
  breaks: role-region
  given: {tiles: {N#1: U32 | 1 1 1 | 1 1 1}}
- name: a row of FP32
  breaks: role-type
  given: {tiles: {N#1: FP32 | 1.4e-44 1.3e-44 3.9e-44}}
- name: a row by columns
  breaks: source-row-major
  given: {tiles: {N#1: U32 layout=ColumnMajor | 10 9 28}}
