id: PTO-AVS-BLOCK-TGEMV-CUBE-M-003
summary: "BSTART.TGEMV: product sizes"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
cases:
- name: a K of zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [39]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 0, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: one row
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [37 19 52]}
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          8 19 50 12 29
          7 54 11 27 37
          46 15 48 57 38
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 3, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [2821 2509 4555 3921 3752]}
- name: two rows
  breaks: vector-product-one-row
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          26
          16
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [58]}
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
