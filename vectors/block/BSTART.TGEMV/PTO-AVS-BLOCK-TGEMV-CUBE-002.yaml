id: PTO-AVS-BLOCK-TGEMV-CUBE-002
summary: "BSTART.TGEMV: operands of several cells, and both M layouts"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: Operands are read by row and column. The result has A's layout and undefined padding
cases:
- name: several cells each way
  given:
    tiles:
      U#1: {dtype: U16, shape: [16, 12], layout: CUBE_M16, rows: [44 42 47 33 43 3 14 17 10]}
      M#1:
        dtype: U16
        shape: [16, 16]
        layout: CUBE_N8
        rows: |
          2 1 2 2 2 1 2 2 2
          2 1 1 2 2 2 1 2 1
          1 1 2 1 2 2 1 2 1
          1 2 2 1*5 2
          1 2 1 1 2 1 1 1 2
          1 1 2 1 2 1 1 1 2
          1 2 1 2 1 2 2 1 2
          1 2 2 1 1 2*4
          2 2 2 1 2 1 2 1 2
  run: |
    BSTART.TGEMV U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 9, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [349 370 407 353 442 373 338 403 417]}
- name: four-bit elements in M16
  given:
    tiles:
      U#1: {dtype: U4X2, shape: [16, 32], layout: CUBE_M16, rows: [13 4 6 12 3 13 9 5 11 8 7 14 3 14 6 5 9 10]}
      M#1:
        dtype: U4X2
        shape: [32, 8]
        layout: CUBE_N8
        rows: |
          11
          11
          8
          5
          7
          3
          3
          9
          14
          12
          4
          13
          7
          5
          6
          2
          10
          14
  run: |
    BSTART.TGEMV U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 18, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1254]}
- name: M32
  given:
    tiles:
      U#1: {dtype: U8, shape: [32, 4], layout: CUBE_M32, rows: [59]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [50]}
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [2950]}
- name: defined padding, which is not read
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [25 15], pad: 65}
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        pad: 65
        rows: |
          44 3 48
          30 8 19
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [1550 195 1485]}
