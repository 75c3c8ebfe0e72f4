id: PTO-AVS-BLOCK-C-B-DIMI-DECODE-001
summary: The fixed bits and the fields of C.B.DIMI
instruction: C.B.DIMI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 32, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [4, 32], rows: [0]}
  - name: pattern 2
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 41, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, valid: [41, 1], repeat: true, rows: [0]}
  - name: pattern 3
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
  - name: pattern 4
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 156, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 156], repeat: true, rows: [0]}
  - name: pattern 5
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 194, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [256, 1], valid: [194, 1], repeat: true, rows: [0]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 105, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, valid: [1, 105], repeat: true, rows: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 5
    run: BSTART.VEC TEXPANDS, U8; 0x1a5c
    expect: {fault: IllegalInstruction}
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: LoopNest 3
    run: BSTART.VEC TEXPANDS, U8; 0xda7c
    expect: {fault: IllegalInstruction}
