id: PTO-AVS-BLOCK-BSTART-TMATMULMX-DECODE-001
summary: The fixed bits and the fields of BSTART.TMATMULMX
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2]}
    M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75 -0.75]}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25 0.75]}
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -1.5]}
  - name: pattern 2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 2]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 1]}
    run: |
      BSTART.TMATMULMX E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6 -6]}
  - name: pattern 3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [3.5 -1.5]}
    run: |
      BSTART.TMATMULMX E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [12.25 -2.625]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20431183
  - name: bit 9
    run: 0x20431381
  - name: bit 10
    run: 0x20431581
  - name: bit 11
    run: 0x20431981
  - name: bit 12
    run: 0x20430181
  - name: bit 13
    run: 0x20433181
  - name: bit 14
    run: 0x20435181
  - name: bit 15
    run: 0x20439181
  - name: bit 16
    run: 0x20421181
  - name: bit 18
    run: 0x20471181
  - name: bit 19
    run: 0x204b1181
  - name: bit 23
    run: 0x20c31181
  - name: bit 25
    run: 0x22431181
  - name: bit 26
    run: 0x24431181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78431181
  - name: DataType 21
    run: 0xa8431181
  - name: DataType 22
    run: 0xb0431181
  - name: DataType 23
    run: 0xb8431181
  - name: DataType 29
    run: 0xe8431181
  - name: DataType 30
    run: 0xf0431181
  - name: DataType 31
    run: 0xf8431181
