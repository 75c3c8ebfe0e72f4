id: PTO-AVS-TILE-TESTMATRIXNUMERICCONTRACTLEGALITY-BOUNDARY-001
summary: "TMATMUL: operand shapes, cube layouts, right types"
instruction: TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    M#1:
      dtype: FP16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        -3 2 -0.5
        0.75 1.5 2.5
run: |
  BSTART.TMATMUL FP16
  B.FPATR
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
  BSTOP
cases:
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in S8
    breaks: role-type
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1e-6 0.875
            1 2.25
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            8 43 29
            24 40 27
    run: |
      BSTART.TMATMUL S8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the first source with another valid row, in E2M1X2
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            -4 -3
            -2 2
            -2 2
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -3 1 -1
            2 0.5 4
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the first source with another valid column, in FP16
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.5 -1.75 -1.75
            -1.25 3 3
  - name: the first source with a valid column fewer, in FP16
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 6e-8
          rows: |
            1.5
            -1.25
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A in RowMajor
    given:
      tiles:
        U#1: {dtype: U8, rows: [20]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [5]}
  - name: B in RowMajor
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U8, rows: [5]}
- rule: The right input has one of the operation's types too, of the left one's class
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [1.75]}
    run: |
      BSTART.TMATMUL E8M0
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [25]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [24]}
    run: |
      BSTART.TMATMUL U32
      B.DATR U16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
