id: PTO-AVS-BLOCK-BSTART-TMATMULMX-BIAS-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMULMX.BIAS
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 -2]}
    N#1: {dtype: FP32, rows: [-2.5 -3.5]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
        U#2: {dtype: FP32, rows: [1.5 -2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3 -2]}
    run: |
      BSTART.TMATMULMX.BIAS E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-82.5 -30]}
  - name: pattern 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
        U#2: {dtype: FP32, rows: [-3 1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.5 1.25]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [21 9]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2 0.5]}
        N#1: {dtype: FP32, rows: [-2.5 0.75]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.5 0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20531183
  - name: bit 9
    run: 0x20531381
  - name: bit 10
    run: 0x20531581
  - name: bit 11
    run: 0x20531981
  - name: bit 12
    run: 0x20530181
  - name: bit 13
    run: 0x20533181
  - name: bit 14
    run: 0x20535181
  - name: bit 15
    run: 0x20539181
  - name: bit 16
    run: 0x20521181
  - name: bit 18
    run: 0x20571181
  - name: bit 19
    run: 0x205b1181
  - name: bit 21
    run: 0x20731181
  - name: bit 23
    run: 0x20d31181
  - name: bit 25
    run: 0x22531181
  - name: bit 26
    run: 0x24531181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78531181
  - name: DataType 21
    run: 0xa8531181
  - name: DataType 22
    run: 0xb0531181
  - name: DataType 23
    run: 0xb8531181
  - name: DataType 29
    run: 0xe8531181
  - name: DataType 30
    run: 0xf0531181
  - name: DataType 31
    run: 0xf8531181
