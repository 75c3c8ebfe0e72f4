id: PTO-AVS-BLOCK-BSTART-TMATMUL-ACC-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMUL.ACC
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 2]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2.5]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5 -0.5]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -3]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3 0.75]}
    run: |
      BSTART.TMATMUL.ACC E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.5 -1.5]}
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.75]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.5 -1.75]}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -1.625]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [34 16]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [59]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [13 57]}
    run: |
      BSTART.TMATMUL.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [801 3379]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 1.75]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [1.75 -0.5]}
    run: |
      BSTART.TMATMUL.ACC HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.5625 2.625]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20231183
  - name: bit 9
    run: 0x20231381
  - name: bit 10
    run: 0x20231581
  - name: bit 11
    run: 0x20231981
  - name: bit 12
    run: 0x20230181
  - name: bit 13
    run: 0x20233181
  - name: bit 14
    run: 0x20235181
  - name: bit 15
    run: 0x20239181
  - name: bit 16
    run: 0x20221181
  - name: bit 18
    run: 0x20271181
  - name: bit 19
    run: 0x202b1181
  - name: bit 20
    run: 0x20331181
  - name: bit 23
    run: 0x20a31181
  - name: bit 25
    run: 0x22231181
  - name: bit 26
    run: 0x24231181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78231181
  - name: DataType 21
    run: 0xa8231181
  - name: DataType 22
    run: 0xb0231181
  - name: DataType 23
    run: 0xb8231181
  - name: DataType 29
    run: 0xe8231181
  - name: DataType 30
    run: 0xf0231181
  - name: DataType 31
    run: 0xf8231181
