id: PTO-AVS-BLOCK-BSTART-TGEMVMX-BIAS-DECODE-001
summary: The fixed bits and the fields of BSTART.TGEMVMX.BIAS
instruction: BSTART.TGEMVMX.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 -1.5]}
    N#1: {dtype: FP32, rows: [1.5 3]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 2]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        U#2: {dtype: FP32, rows: [3.5 2]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -3]}
    run: |
      BSTART.TGEMVMX.BIAS E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [13.5 -1]}
  - name: pattern 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        U#2: {dtype: FP32, rows: [-0.5 -1.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75 -1.75]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [23.5 26.5]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75 -2.5]}
        N#1: {dtype: FP32, rows: [0.75 -3]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.75 -8]}
  - name: pattern 4
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 8]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75]}
        U#2: {dtype: FP32, rows: [0.75 1.75]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.75 -0.75]}
    run: |
      BSTART.TGEMVMX.BIAS E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3fc20000 -3.5]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x21531183
  - name: bit 9
    run: 0x21531381
  - name: bit 10
    run: 0x21531581
  - name: bit 11
    run: 0x21531981
  - name: bit 12
    run: 0x21530181
  - name: bit 13
    run: 0x21533181
  - name: bit 14
    run: 0x21535181
  - name: bit 15
    run: 0x21539181
  - name: bit 16
    run: 0x21521181
  - name: bit 17
    run: 0x21511181
  - name: bit 18
    run: 0x21571181
  - name: bit 19
    run: 0x215b1181
  - name: bit 21
    run: 0x21731181
  - name: bit 23
    run: 0x21d31181
  - name: bit 25
    run: 0x23531181
  - name: bit 26
    run: 0x25531181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x79531181
  - name: DataType 21
    run: 0xa9531181
  - name: DataType 22
    run: 0xb1531181
  - name: DataType 23
    run: 0xb9531181
  - name: DataType 29
    run: 0xe9531181
  - name: DataType 30
    run: 0xf1531181
  - name: DataType 31
    run: 0xf9531181
