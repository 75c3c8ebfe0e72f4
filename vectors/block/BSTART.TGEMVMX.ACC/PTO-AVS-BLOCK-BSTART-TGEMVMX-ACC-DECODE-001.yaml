id: PTO-AVS-BLOCK-BSTART-TGEMVMX-ACC-DECODE-001
summary: The fixed bits and the fields of BSTART.TGEMVMX.ACC
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 3]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.75 2.5]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.75 -1.75]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.5]}
        U#2: {dtype: E8M0, rows: [8 1]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TGEMVMX.ACC E1M2X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-96.5 11.75]}
  - name: pattern 2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-1.75 2.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 0.75]}
        U#2: {dtype: E8M0, rows: [2 0.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TGEMVMX.ACC E5M2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.3125 1.21875]}
  - name: pattern 3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.75 -3.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 -1.5]}
        U#2: {dtype: E8M0, rows: [1 0.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: E8M0, rows: [8]}
    run: |
      BSTART.TGEMVMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [27.25 -29.5]}
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25 2]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0.5 3.5]}
    run: |
      BSTART.TGEMVMX.ACC BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -10.25]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x21631183
  - name: bit 9
    run: 0x21631381
  - name: bit 10
    run: 0x21631581
  - name: bit 11
    run: 0x21631981
  - name: bit 12
    run: 0x21630181
  - name: bit 13
    run: 0x21633181
  - name: bit 14
    run: 0x21635181
  - name: bit 15
    run: 0x21639181
  - name: bit 16
    run: 0x21621181
  - name: bit 17
    run: 0x21611181
  - name: bit 18
    run: 0x21671181
  - name: bit 19
    run: 0x216b1181
  - name: bit 20
    run: 0x21731181
  - name: bit 23
    run: 0x21e31181
  - name: bit 25
    run: 0x23631181
  - name: bit 26
    run: 0x25631181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x79631181
  - name: DataType 21
    run: 0xa9631181
  - name: DataType 22
    run: 0xb1631181
  - name: DataType 23
    run: 0xb9631181
  - name: DataType 29
    run: 0xe9631181
  - name: DataType 30
    run: 0xf1631181
  - name: DataType 31
    run: 0xf9631181
