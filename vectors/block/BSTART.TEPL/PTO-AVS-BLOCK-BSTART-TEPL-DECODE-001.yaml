id: PTO-AVS-BLOCK-BSTART-TEPL-DECODE-001
summary: The fixed bits and the fields of BSTART.TEPL
instruction: BSTART.TEPL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        11 25 58
        5 9 31
    U#1:
      dtype: U32
      rows: |
        47 45 52
        9 17 50
cases:
- rule: Each bit of each field is read from its own place
  given:
    tiles:
      T#1: none
      U#1: none
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 56 21
            16 43 6
        U#1:
          dtype: U32
          rows: |
            50 37 3
            31 25 6
    run: |
      BSTART.VEC TMAX, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            50 56 21
            31 43 6
  - name: pattern 2
    given: {a0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            1 1 1
            1 1 1
  - name: pattern 3
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18 -11 5
            45 46 19
        U#1:
          dtype: S16
          rows: |
            -15 23 52
            6 32 31
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            3 12 57
            51 78 50
  - name: pattern 4
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 16 -42
            36 11 32
        U#1:
          dtype: S16
          rows: |
            20 22 -24
            40 17 8
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -29 6 62
            12 26 40
  - name: pattern 5
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 1 1
            0 0 1
  - name: pattern 6
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            28 57 41
            29 32 50
        U#1:
          dtype: U16
          rows: |
            23 47 57
            21 44 32
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            11 22 16
            8 12 18
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            36 52 14
            12 24 45
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xc8819183
  - name: bit 9
    run: 0xc8819381
  - name: bit 10
    run: 0xc8819581
  - name: bit 11
    run: 0xc8819981
  - name: bit 12
    run: 0xc8818181
  - name: bit 13
    run: 0xc881b181
  - name: bit 14
    run: 0xc881d181
  - name: bit 16
    run: 0xc8809181
  - name: bit 17
    run: 0xc8839181
  - name: bit 18
    run: 0xc8859181
  - name: bit 19
    run: 0xc8899181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78819181
  - name: DataType 21
    run: 0xa8819181
  - name: DataType 22
    run: 0xb0819181
  - name: DataType 23
    run: 0xb8819181
  - name: DataType 29
    run: 0xe8819181
  - name: DataType 30
    run: 0xf0819181
  - name: DataType 31
    run: 0xf8819181
