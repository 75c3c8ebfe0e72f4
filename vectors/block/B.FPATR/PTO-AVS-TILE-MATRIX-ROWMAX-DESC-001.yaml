id: PTO-AVS-TILE-MATRIX-ROWMAX-DESC-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
    U#2: {dtype: U64, rows: [129024 129024 129024]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [11 15 56]}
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
  - name: the third source unallocated
    expect: {fault: TileLegality}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the third source partly undefined
    given:
      tiles:
        N#1: {dtype: S32, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: the third source by columns
    breaks: source-row-major
    given:
      tiles:
        N#1: {dtype: S32, layout: ColumnMajor, rows: [7]}
  - name: the third source of another type
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: FP32, rows: [1e-44]}
  - name: the third source with another valid row
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: S32
          rows: |
            7
            7
  - name: the third source with another valid column
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: S32, rows: [7 7]}
  - name: the third source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: S32, valid: [1, 0], pad: 1}
