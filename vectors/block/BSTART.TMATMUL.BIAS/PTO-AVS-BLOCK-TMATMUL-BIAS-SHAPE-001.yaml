id: PTO-AVS-BLOCK-TMATMUL-BIAS-SHAPE-001
summary: "BSTART.TMATMUL.BIAS: what a bias must be"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [36]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [10]}
run: |
  BSTART.TMATMUL.BIAS U8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: the bias unallocated
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the bias partly undefined
    given:
      tiles:
        N#1: {dtype: U32, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: the bias of FP32
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: FP32, rows: [6.9e-44]}
  - name: the bias a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: U32
          rows: |
            49
            49
  - name: the bias a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U32, rows: [49 49]}
  - name: the bias in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        N#1: {dtype: U32, layout: ColumnMajor, rows: [49]}
- rule: A bias is one row-major row of N elements
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          46 26
          40 9
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          6 10 21
          27 16 22
  run: |
    BSTART.TMATMUL.BIAS U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: one element for all
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: U32, rows: [22]}
  - name: a row in M16
    breaks: source-indexable
    given:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [22 6 5]}
