id: PTO-AVS-BLOCK-TMATMUL-ACC-TYPES-022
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
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 0.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5 1.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2.5 3
            0.5 -1.75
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.125 2.8125]}
- rule: The operation takes just its own types
  cases:
  - name: ordinary S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [29 5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3 38]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            31 12
            25 27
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
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1072 1067]}
  - name: ordinary U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [47 46]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [30 31]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            55 51
            28 56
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
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2565 3312]}
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-type
  cases:
  - name: the third source of another type, in HiF8
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.5 2 1.25
            -1.75 -0.75 -3.5
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.5 0.75
            2 -0.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0x12 0.09375 0x0c
            0x14 0.0625 0x96
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
