id: PTO-AVS-BLOCK-TMATMUL-DEFAULT-001
summary: "BSTART.TMATMUL: product defaults"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: An omitted dimension is 1, and without B.DATR the right input has the left one's type
  tags: [default-dimensions]
  cases:
  - name: no M
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [26 59]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            4 45
            2 5
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [222 1465]}
  - name: no N
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            52 25
            3 12
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            38
            54
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3326
            762
  - name: no K
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            31
            18
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [53 10]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1643 310
            954 180
  - name: no dimension
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [20]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [54]}
    run: BSTART.TMATMUL U8; B.FPATR; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1080]}
- rule: An omitted dimension is 1, and without B.DATR the right input has the left one's type
  breaks: role-type
  cases:
  - name: two types
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TMATMUL FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
