id: PTO-AVS-BLOCK-TGEMV-CUBE-M-003
summary: "BSTART.TGEMV: its one row"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: M is 1, and N and K are free
cases:
- name: one row
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [39 35 27]}
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          19 33 22 9 3
          52 2 45 12 42
          10 59 50 29 28
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 3, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 6], layout: CUBE_M16, rows: [2831 2950 3783 1554 2343]}
- name: two rows
  breaks: vector-product-one-row
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          12
          44
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25]}
  run: |
    BSTART.TGEMV U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
