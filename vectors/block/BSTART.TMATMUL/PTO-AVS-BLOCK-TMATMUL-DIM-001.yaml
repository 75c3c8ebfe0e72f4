id: PTO-AVS-BLOCK-TMATMUL-DIM-001
summary: "BSTART.TMATMUL: the limits of its dimensions"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [56]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [26]}
cases:
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: M16 holds sixteen rows
  cases:
  - name: sixteen rows in M16
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            44
            19
            53
            57
            36
            28
            48
            52
            25
            46
            31
            35
            27
            34
            23
            24
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [20]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            880
            380
            1060
            1140
            720
            560
            960
            1040
            500
            920
            620
            700
            540
            680
            460
            480
