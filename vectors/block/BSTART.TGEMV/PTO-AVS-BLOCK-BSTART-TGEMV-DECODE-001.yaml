id: PTO-AVS-BLOCK-BSTART-TGEMV-DECODE-001
summary: The fixed bits and the fields of BSTART.TGEMV
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 -1.75]}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [14]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [15 33]}
    run: |
      BSTART.TGEMV S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [210 462]}
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [29]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [54 47]}
    run: |
      BSTART.TGEMV U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1566 1363]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [4 1.5]}
    run: |
      BSTART.TGEMV E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 -0.75]}
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.75 -0.75]}
    run: |
      BSTART.TGEMV E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.0625 1.3125]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x21031183
  - name: bit 9
    run: 0x21031381
  - name: bit 10
    run: 0x21031581
  - name: bit 11
    run: 0x21031981
  - name: bit 12
    run: 0x21030181
  - name: bit 13
    run: 0x21033181
  - name: bit 14
    run: 0x21035181
  - name: bit 15
    run: 0x21039181
  - name: bit 16
    run: 0x21021181
  - name: bit 17
    run: 0x21011181
  - name: bit 18
    run: 0x21071181
  - name: bit 19
    run: 0x210b1181
  - name: bit 23
    run: 0x21831181
  - name: bit 25
    run: 0x23031181
  - name: bit 26
    run: 0x25031181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x79031181
  - name: DataType 21
    run: 0xa9031181
  - name: DataType 22
    run: 0xb1031181
  - name: DataType 23
    run: 0xb9031181
  - name: DataType 29
    run: 0xe9031181
  - name: DataType 30
    run: 0xf1031181
  - name: DataType 31
    run: 0xf9031181
