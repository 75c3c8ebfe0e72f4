id: PTO-AVS-BLOCK-TMATMUL-DEFAULT-001
summary: "BSTART.TMATMUL: what an omitted dimension or type means"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
run: |
  BSTART.TMATMUL U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: An omitted dimension is 1, and without B.DATR the right input has the left one's type
  tags: [default-dimensions]
  cases:
  - name: no M
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [43 2]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            43 36
            33 24
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1915 1596]}
  - name: no N
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            45 22
            46 8
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            25
            10
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB2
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
            1345
            1230
  - name: no K
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            6
            12
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [55 11]}
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            330 66
            660 132
  - name: no dimension
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [29]}
    run: BSTART.TMATMUL U8; B.FPATR; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [261]}
  - name: no K, for inputs with two
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            40 25
            20 51
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            59 46
            30 17
    expect: {fault: TileLegality}
- rule: An omitted dimension is 1, and without B.DATR the right input has the left one's type
  breaks: role-type
  cases:
  - name: no B.DATR, for two types
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.5 1.25
            3 0.75
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -3 1.25 2.5
            -1.5 -3.5 -2
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
