id: PTO-AVS-TILE-TESTMATRIXPHYSICALACCUMULATORCLASSES-EXECUTION-001
summary: "TMATMUL_ACC: types, operand shapes"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 1.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3 -0.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75
            3.5 3
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.125 -6]}
- rule: The operation takes just its own types
  cases:
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [4 49]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [49 4]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            5 26
            31 7
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [373 1351]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [43 58]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55 59]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            22 47
            8 30
    run: |
      BSTART.TMATMUL.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1725 4413]}
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-type
  cases:
  - name: the third source of another type, in FP16
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1.75 -0.75 0.5
            -3.5 2 -2.5
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 -3
            1.25 2.5
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.125 -0.5 -128
            -8 0xbd00 0.00049
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
