id: PTO-AVS-BLOCK-TMATMUL-SLRELU-BITS-001
summary: "B.FPATR: parameters, TMATMUL last parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [5 6]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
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
cases:
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  breaks: slope-not-negative
  expect: {fault: TileLegality}
  cases:
  - name: a slope of -0
    given: {a0: 0x40000}
  - name: a slope of -1
    given: {a0: 0x5fc00}
  - name: a slope of 2^-127
    given: {a0: 0x200}
  - name: a slope of inf
    given: {a0: 0x3fc00}
  - name: a slope of nan
    given: {a0: 0x3fe00}
- rule: The last column's scale and slope are checked too
  breaks: slope-fits
  cases:
  - name: TMATMUL, a slope of 20 bits
    given:
      a0: 0x9fc00
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2 3.5]}
        N#1: none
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
