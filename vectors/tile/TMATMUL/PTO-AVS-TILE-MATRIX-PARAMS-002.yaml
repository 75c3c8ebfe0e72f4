id: PTO-AVS-TILE-MATRIX-PARAMS-002
summary: "TMATMUL: last parameters, B.FPATR parameters"
instruction: TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75 1.5]}
run: |
  BSTART.TMATMUL FP16
  B.FPATR VQF322F16_PRE
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: The last column's scale and slope are checked too
  expect: {fault: TileLegality}
  cases:
  - name: a scale of zero
    breaks: scale-positive
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000 0]}
  - name: a reserved bit
    breaks: parameter-reserved-zero
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800001]}
  - name: a slope of -1
    breaks: slope-not-negative
    given:
      tiles:
        N#1: {dtype: U64, rows: [130048 392192]}
    run: |
      BSTART.TMATMUL FP16
      B.FPATR PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: Parameters are in a row-major tile
  breaks: source-row-major
  cases:
  - name: scales by columns
    given:
      tiles:
        N#1: {dtype: U64, layout: ColumnMajor, rows: [0x000000003f800000 0x000000003f800000]}
    expect: {fault: TileLegality}
- rule: The last column's scale and slope are checked too
  breaks: slope-fits
  cases:
  - name: a slope of 20 bits
    given: {a0: 0x9fc00}
    run: |
      BSTART.TMATMUL FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  given:
    tiles:
      U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [5 6]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
  expect: {fault: TileLegality}
  cases:
  - name: B.FPATR, a scale of 2^-127
    breaks: scale-positive
    given: {a0: 0x400000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.FPATR, a slope of 2^-127
    breaks: slope-not-negative
    given: {a0: 0x200}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
