id: PTO-AVS-BLOCK-B-DATR-DECODE-001
summary: The fixed bits and the fields of B.DATR
instruction: B.DATR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 13}
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 32767
          rows: |
            13 13 13
            13 13 13
  - name: pattern 2
    given: {a0: 40}
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 40 40
            40 40 40
  - name: pattern 3
    given:
      tiles:
        T#1: {dtype: S32, rows: [1 2 3]}
        U#1: {dtype: S32, rows: [2 2 2]}
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1], pad: 0}
  - name: pattern 4
    given:
      tiles:
        T#1: {dtype: S32, rows: [1 2 3]}
        U#1: {dtype: S32, rows: [2 2 2]}
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 0 1], pad: 0}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 73, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 0
          rows: |
            73 73 73
            73 73 73
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 73}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART.VEC TEXPANDS, S16; 0x01f01027
  - name: bit 3
    run: BSTART.VEC TEXPANDS, S16; 0x01f0102b
  - name: bit 4
    run: BSTART.VEC TEXPANDS, S16; 0x01f01033
  - name: bit 5
    run: BSTART.VEC TEXPANDS, S16; 0x01f01003
  - name: bit 6
    run: BSTART.VEC TEXPANDS, S16; 0x01f01063
  - name: bit 12
    run: BSTART.VEC TEXPANDS, S16; 0x01f00023
  - name: bit 13
    run: BSTART.VEC TEXPANDS, S16; 0x01f03023
  - name: bit 14
    run: BSTART.VEC TEXPANDS, S16; 0x01f05023
  - name: bit 18
    run: BSTART.VEC TEXPANDS, S16; 0x01f41023
  - name: bit 19
    run: BSTART.VEC TEXPANDS, S16; 0x01f81023
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 73}
  expect: {fault: IllegalInstruction}
  cases:
  - name: Layout 2
    run: BSTART.VEC TEXPANDS, S16; 0x01f01123
  - name: Layout 5
    run: BSTART.VEC TEXPANDS, S16; 0x01f012a3
  - name: Layout 7
    run: BSTART.VEC TEXPANDS, S16; 0x01f013a3
  - name: Layout 10
    run: BSTART.VEC TEXPANDS, S16; 0x01f01523
  - name: Layout 11
    run: BSTART.VEC TEXPANDS, S16; 0x01f015a3
  - name: Layout 12
    run: BSTART.VEC TEXPANDS, S16; 0x01f01623
  - name: Layout 13
    run: BSTART.VEC TEXPANDS, S16; 0x01f016a3
  - name: Layout 14
    run: BSTART.VEC TEXPANDS, S16; 0x01f01723
  - name: Layout 15
    run: BSTART.VEC TEXPANDS, S16; 0x01f017a3
  - name: Layout 16
    run: BSTART.VEC TEXPANDS, S16; 0x01f01823
  - name: Layout 19
    run: BSTART.VEC TEXPANDS, S16; 0x01f019a3
  - name: Layout 29
    run: BSTART.VEC TEXPANDS, S16; 0x01f01ea3
  - name: Layout 31
    run: BSTART.VEC TEXPANDS, S16; 0x01f01fa3
  - name: DataType 15
    run: BSTART.VEC TEXPANDS, S16; 0x00f01023
  - name: DataType 21
    run: BSTART.VEC TEXPANDS, S16; 0x01501023
  - name: DataType 22
    run: BSTART.VEC TEXPANDS, S16; 0x01601023
  - name: DataType 23
    run: BSTART.VEC TEXPANDS, S16; 0x01701023
  - name: DataType 29
    run: BSTART.VEC TEXPANDS, S16; 0x01d01023
  - name: DataType 30
    run: BSTART.VEC TEXPANDS, S16; 0x01e01023
  - name: CMode 6
    run: BSTART.VEC TEXPANDS, S16; 0xc1f01023
  - name: CMode 7
    run: BSTART.VEC TEXPANDS, S16; 0xe1f01023
