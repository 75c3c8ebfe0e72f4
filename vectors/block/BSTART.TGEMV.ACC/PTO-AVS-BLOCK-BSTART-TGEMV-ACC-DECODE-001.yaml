id: PTO-AVS-BLOCK-BSTART-TGEMV-ACC-DECODE-001
summary: "BSTART.TGEMV.ACC: encoding"
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [56 47 41]}
    M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [21 44]}
    N#1:
      dtype: S16
      shape: [8, 8]
      layout: CUBE_N8
      rows: |
        23 16 15
        36 49 2
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TGEMV.ACC U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [21 57 23]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 3]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            9 6 5
            4 3 8
    run: |
      BSTART.TGEMV.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [78 96 72]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TGEMV.ACC HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2 3 3.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.5 3.5]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2.5 -3 -2
            -0.75 -1.25 -1.5
    run: |
      BSTART.TGEMV.ACC HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.875 -2.875 -2.75]}
  - name: the fields of BSTART.TGEMV.ACC E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3 -1.75]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 -0.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.5 3.5 1.25
            -2.5 3 0.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.125 -1.125 -2.9375]}
  - name: the fields of BSTART.TGEMV.ACC E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3 -0.75 -1.25]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 4]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 3 -1.5
            -0.5 2 -1
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 2.75 -3]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: 0x91231183
  - name: bit 9 inverted
    run: 0x91231381
  - name: bit 10 inverted
    run: 0x91231581
  - name: bit 11 inverted
    run: 0x91231981
  - name: bit 12 inverted
    run: 0x91230181
  - name: bit 13 inverted
    run: 0x91233181
  - name: bit 14 inverted
    run: 0x91235181
  - name: bit 15 inverted
    run: 0x91239181
  - name: bit 16 inverted
    run: 0x91221181
  - name: bit 17 inverted
    run: 0x91211181
  - name: bit 18 inverted
    run: 0x91271181
  - name: bit 19 inverted
    run: 0x912b1181
  - name: bit 20 inverted
    run: 0x91331181
  - name: bit 23 inverted
    run: 0x91a31181
  - name: bit 25 inverted
    run: 0x93231181
  - name: bit 26 inverted
    run: 0x95231181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType of 15
    run: 0x79231181
  - name: DataType of 21
    run: 0xa9231181
  - name: DataType of 22
    run: 0xb1231181
  - name: DataType of 23
    run: 0xb9231181
  - name: DataType of 29
    run: 0xe9231181
  - name: DataType of 30
    run: 0xf1231181
  - name: DataType of 31
    run: 0xf9231181
