id: PTO-AVS-BLOCK-BSTART-TGEMV-BIAS-DECODE-001
summary: The fixed bits and the fields of BSTART.TGEMV.BIAS
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75 1.75]}
    N#1: {dtype: FP32, rows: [0.5 2.5]}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [5 6]}
        N#1: {dtype: S32, rows: [58 14]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [68 26]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.75 1.75]}
        N#1: {dtype: FP32, rows: [3.5 0.75]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 -2.75]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [1.25 1.5]}
        N#1: {dtype: FP32, rows: [-3.5 3]}
    run: |
      BSTART.TGEMV.BIAS E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.875 3.75]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [54]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [16 24]}
        N#1: {dtype: U32, rows: [9 45]}
    run: |
      BSTART.TGEMV.BIAS U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [873 1341]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x21131183
  - name: bit 9
    run: 0x21131381
  - name: bit 10
    run: 0x21131581
  - name: bit 11
    run: 0x21131981
  - name: bit 12
    run: 0x21130181
  - name: bit 13
    run: 0x21133181
  - name: bit 14
    run: 0x21135181
  - name: bit 15
    run: 0x21139181
  - name: bit 16
    run: 0x21121181
  - name: bit 17
    run: 0x21111181
  - name: bit 18
    run: 0x21171181
  - name: bit 19
    run: 0x211b1181
  - name: bit 21
    run: 0x21331181
  - name: bit 23
    run: 0x21931181
  - name: bit 25
    run: 0x23131181
  - name: bit 26
    run: 0x25131181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x79131181
  - name: DataType 21
    run: 0xa9131181
  - name: DataType 22
    run: 0xb1131181
  - name: DataType 23
    run: 0xb9131181
  - name: DataType 29
    run: 0xe9131181
  - name: DataType 30
    run: 0xf1131181
  - name: DataType 31
    run: 0xf9131181
