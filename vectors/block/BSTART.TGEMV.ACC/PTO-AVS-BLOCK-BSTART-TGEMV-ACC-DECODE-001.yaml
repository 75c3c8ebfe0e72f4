id: PTO-AVS-BLOCK-BSTART-TGEMV-ACC-DECODE-001
summary: The fixed bits and the fields of BSTART.TGEMV.ACC
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -1.25]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 -2.5]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 0.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [0.75 -1.75]}
    run: |
      BSTART.TGEMV.ACC E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.8125 -2.3125]}
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -0.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [3]}
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-3.5 -1.5]}
    run: |
      BSTART.TGEMV.ACC HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-13.5 -5]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3 -2]}
    run: |
      BSTART.TGEMV.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5 -8.5]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [27 35]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [32]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [21 50]}
    run: |
      BSTART.TGEMV.ACC U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [699 1635]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x21231183
  - name: bit 9
    run: 0x21231381
  - name: bit 10
    run: 0x21231581
  - name: bit 11
    run: 0x21231981
  - name: bit 12
    run: 0x21230181
  - name: bit 13
    run: 0x21233181
  - name: bit 14
    run: 0x21235181
  - name: bit 15
    run: 0x21239181
  - name: bit 16
    run: 0x21221181
  - name: bit 17
    run: 0x21211181
  - name: bit 18
    run: 0x21271181
  - name: bit 19
    run: 0x212b1181
  - name: bit 20
    run: 0x21331181
  - name: bit 23
    run: 0x21a31181
  - name: bit 25
    run: 0x23231181
  - name: bit 26
    run: 0x25231181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x79231181
  - name: DataType 21
    run: 0xa9231181
  - name: DataType 22
    run: 0xb1231181
  - name: DataType 23
    run: 0xb9231181
  - name: DataType 29
    run: 0xe9231181
  - name: DataType 30
    run: 0xf1231181
  - name: DataType 31
    run: 0xf9231181
