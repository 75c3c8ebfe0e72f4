id: PTO-AVS-BLOCK-C-B-DIMI-DECODE-001
summary: "C.B.DIMI: encoding"
instruction: C.B.DIMI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.B.DIMI 44, ->LB1
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 44, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, valid: [44, 1], repeat: true, rows: [0]}
  - name: the fields of C.B.DIMI 17, ->LB0
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*17]}
  - name: the fields of C.B.DIMI 64, ->LB2
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 64, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [2, 64], rows: [0]}
  - name: the fields of C.B.DIMI 216, ->LB0
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 216, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 216], repeat: true, rows: [0]}
  - name: the fields of C.B.DIMI 135, ->LB0
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 135, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 135], repeat: true, rows: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: BSTART.VEC TEXPANDS, U8; 0x212c
  - name: bit 5 inverted
    run: BSTART.VEC TEXPANDS, U8; 0x211c
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: LoopNest of 3
    run: BSTART.VEC TEXPANDS, U8; 0xe13c
    expect: {fault: IllegalInstruction}
