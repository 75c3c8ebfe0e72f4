id: PTO-AVS-BLOCK-BSTART-TMATMUL-BIAS-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMUL.BIAS
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3 -2]}
    N#1: {dtype: FP32, rows: [-1.75 1.25]}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [10]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [15 9]}
        N#1: {dtype: S32, rows: [41 29]}
    run: |
      BSTART.TMATMUL.BIAS S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [191 119]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [2 -1.5]}
        N#1: {dtype: FP32, rows: [3.5 -2.5]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 0.5]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 -1]}
        N#1: {dtype: FP32, rows: [2.5 -0.75]}
    run: |
      BSTART.TMATMUL.BIAS E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.5 0.75]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [7]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [6 9]}
        N#1: {dtype: U32, rows: [57 53]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [99 116]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20131183
  - name: bit 9
    run: 0x20131381
  - name: bit 10
    run: 0x20131581
  - name: bit 11
    run: 0x20131981
  - name: bit 12
    run: 0x20130181
  - name: bit 13
    run: 0x20133181
  - name: bit 14
    run: 0x20135181
  - name: bit 15
    run: 0x20139181
  - name: bit 16
    run: 0x20121181
  - name: bit 18
    run: 0x20171181
  - name: bit 19
    run: 0x201b1181
  - name: bit 21
    run: 0x20331181
  - name: bit 23
    run: 0x20931181
  - name: bit 25
    run: 0x22131181
  - name: bit 26
    run: 0x24131181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78131181
  - name: DataType 21
    run: 0xa8131181
  - name: DataType 22
    run: 0xb0131181
  - name: DataType 23
    run: 0xb8131181
  - name: DataType 29
    run: 0xe8131181
  - name: DataType 30
    run: 0xf0131181
  - name: DataType 31
    run: 0xf8131181
