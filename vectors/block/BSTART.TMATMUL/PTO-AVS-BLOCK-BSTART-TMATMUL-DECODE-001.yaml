id: PTO-AVS-BLOCK-BSTART-TMATMUL-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMUL
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75 2]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [1.5 -0.75]}
    run: |
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.875 -0.9375]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [15]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [41 27]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [615 405]}
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5 2]}
    run: |
      BSTART.TMATMUL E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 -4]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 4
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [2 3]}
    run: |
      BSTART.TMATMUL S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [6 9]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20031183
  - name: bit 9
    run: 0x20031381
  - name: bit 10
    run: 0x20031581
  - name: bit 11
    run: 0x20031981
  - name: bit 12
    run: 0x20030181
  - name: bit 13
    run: 0x20033181
  - name: bit 14
    run: 0x20035181
  - name: bit 15
    run: 0x20039181
  - name: bit 16
    run: 0x20021181
  - name: bit 18
    run: 0x20071181
  - name: bit 19
    run: 0x200b1181
  - name: bit 23
    run: 0x20831181
  - name: bit 25
    run: 0x22031181
  - name: bit 26
    run: 0x24031181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78031181
  - name: DataType 21
    run: 0xa8031181
  - name: DataType 22
    run: 0xb0031181
  - name: DataType 23
    run: 0xb8031181
  - name: DataType 29
    run: 0xe8031181
  - name: DataType 30
    run: 0xf0031181
  - name: DataType 31
    run: 0xf8031181
