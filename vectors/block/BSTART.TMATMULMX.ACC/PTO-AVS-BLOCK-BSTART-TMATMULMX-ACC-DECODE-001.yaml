id: PTO-AVS-BLOCK-BSTART-TMATMULMX-ACC-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMULMX.ACC
instruction: BSTART.TMATMULMX.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 1.75]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5 1.5]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3.5 -0.75]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5 -2]}
        U#2: {dtype: E8M0, rows: [2 0.25]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [0.5]}
    run: |
      BSTART.TMATMULMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-7.75 0xc0090000]}
  - name: pattern 2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.75 1.25]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2 0.5]}
        U#2: {dtype: E8M0, rows: [8 0.25]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [96 2.6875]}
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5 -1.75]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.625 -0.5625]}
  - name: pattern 4
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5 1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 -0.75]}
        U#2: {dtype: E8M0, rows: [2 0.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.5]}
        N#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.5 -1.875]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20631183
  - name: bit 9
    run: 0x20631381
  - name: bit 10
    run: 0x20631581
  - name: bit 11
    run: 0x20631981
  - name: bit 12
    run: 0x20630181
  - name: bit 13
    run: 0x20633181
  - name: bit 14
    run: 0x20635181
  - name: bit 15
    run: 0x20639181
  - name: bit 16
    run: 0x20621181
  - name: bit 18
    run: 0x20671181
  - name: bit 19
    run: 0x206b1181
  - name: bit 20
    run: 0x20731181
  - name: bit 23
    run: 0x20e31181
  - name: bit 25
    run: 0x22631181
  - name: bit 26
    run: 0x24631181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78631181
  - name: DataType 21
    run: 0xa8631181
  - name: DataType 22
    run: 0xb0631181
  - name: DataType 23
    run: 0xb8631181
  - name: DataType 29
    run: 0xe8631181
  - name: DataType 30
    run: 0xf0631181
  - name: DataType 31
    run: 0xf8631181
