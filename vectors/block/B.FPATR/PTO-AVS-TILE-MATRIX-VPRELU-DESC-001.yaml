id: PTO-AVS-TILE-MATRIX-VPRELU-DESC-001
summary: "B.FPATR: parameters, TMATMUL last parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [34]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [55 58 49]}
    N#1: {dtype: S32, rows: [7]}
run: |
  BSTART.TMATMUL S8
  B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, ->M<128B>
  B.IOT mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: the fifth source unallocated
    expect: {fault: TileLegality}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the fifth source partly undefined
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024 129024 _]}
    expect: {fault: TileLegality}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: the fifth source by columns
    breaks: source-row-major
    given:
      tiles:
        U#2: {dtype: U64, layout: ColumnMajor, rows: [129024 129024 129024]}
  - name: the fifth source of another type
    breaks: role-type
    given:
      tiles:
        U#2: {dtype: FP64, rows: [0x000000000001f800 0x000000000001f800 0x000000000001f800]}
  - name: the fifth source with another valid row
    breaks: role-region
    given:
      tiles:
        U#2:
          dtype: U64
          rows: |
            129024 129024 129024
            129024 129024 129024
  - name: the fifth source with another valid column
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024*4]}
  - name: the fifth source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: U64, shape: [4, 4], rows: [129024 129024], pad: 1}
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2 3]}
  expect: {fault: TileLegality}
  cases:
  - name: TMATMUL, a slope of -1
    breaks: slope-not-negative
    given:
      tiles:
        N#1: {dtype: U64, rows: [130048 392192]}
        T#1: none
    run: |
      BSTART.TMATMUL FP16
      B.FPATR PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: TMATMUL, a slope of 20 bits
    breaks: slope-fits
    given:
      a0: 0x9fc00
      tiles:
        T#1: none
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
