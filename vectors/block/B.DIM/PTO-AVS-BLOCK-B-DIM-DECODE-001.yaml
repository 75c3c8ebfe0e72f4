id: PTO-AVS-BLOCK-B-DIM-DECODE-001
summary: The fixed bits and the fields of B.DIM
instruction: B.DIM
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    given: {x3: 0x8a08}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM x3, 0x7600, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*8]}
  - name: form 1, pattern 2
    given: {a2: 0xeb16}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0x114f2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*8]}
  - name: form 1, pattern 3
    given: {a6: 0x8c2f}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0x73d5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*4]}
  - name: form 1, pattern 4
    given: {ra: 0x3b99}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM ra, 0xc46b, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*4]}
  - name: form 1, pattern 5
    given: {a0: 0x5678}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x1a98a, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0 0]}
  - name: form 1, pattern 6
    given: {x0: 0xf5d7}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM x0, 0x10a2d, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*4]}
  - name: form 1, pattern 7
    given: {sp: 0x76ee}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM sp, 0x8914, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0 0]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a0: 0xebf4, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x11414, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [0*8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xebf4}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 2
    run: BSTART.VEC TEXPANDS, U8; 0x414108c7
  - name: form 1, bit 3
    run: BSTART.VEC TEXPANDS, U8; 0x414108cb
  - name: form 1, bit 4
    run: BSTART.VEC TEXPANDS, U8; 0x414108d3
  - name: form 1, bit 5
    run: BSTART.VEC TEXPANDS, U8; 0x414108e3
  - name: form 1, bit 6
    run: BSTART.VEC TEXPANDS, U8; 0x41410883
  - name: form 1, bit 14
    run: BSTART.VEC TEXPANDS, U8; 0x414148c3
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xebf4}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, RegSrc 24
    run: BSTART.VEC TEXPANDS, U8; 0x414c08c3
  - name: form 1, RegSrc 25
    run: BSTART.VEC TEXPANDS, U8; 0x414c88c3
  - name: form 1, RegSrc 26
    run: BSTART.VEC TEXPANDS, U8; 0x414d08c3
  - name: form 1, RegSrc 27
    run: BSTART.VEC TEXPANDS, U8; 0x414d88c3
  - name: form 1, RegSrc 28
    run: BSTART.VEC TEXPANDS, U8; 0x414e08c3
  - name: form 1, RegSrc 29
    run: BSTART.VEC TEXPANDS, U8; 0x414e88c3
  - name: form 1, RegSrc 30
    run: BSTART.VEC TEXPANDS, U8; 0x414f08c3
  - name: form 1, RegSrc 31
    run: BSTART.VEC TEXPANDS, U8; 0x414f88c3
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    given: {a7: 0x6f78}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0x1908c, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
  - name: form 2, pattern 2
    given: {a0: 0x75ae}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x8a54, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
  - name: form 2, pattern 3
    given: {s0: 0xb8da}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s0, 0x472a, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
  - name: form 2, pattern 4
    given: {x3: 0x9f12}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM x3, 0x60f2, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
  - name: form 2, pattern 5
    given: {s5: 0xc6d7}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s5, 0x1392d, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
  - name: form 2, pattern 6
    given: {s1: 0x4175}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s1, 0xbe93, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
            0
            0
            0
            0
  - name: form 2, pattern 7
    given: {a2: 0xbac7}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0x14541, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
            0
            0
            0
            0
            0
            0
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a0: 0x89d8, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x1762a, ->LB1
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0
            0
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x89d8}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 2
    run: BSTART.VEC TEXPANDS, U8; 0x62a11bc7
  - name: form 2, bit 3
    run: BSTART.VEC TEXPANDS, U8; 0x62a11bcb
  - name: form 2, bit 4
    run: BSTART.VEC TEXPANDS, U8; 0x62a11bd3
  - name: form 2, bit 5
    run: BSTART.VEC TEXPANDS, U8; 0x62a11be3
  - name: form 2, bit 6
    run: BSTART.VEC TEXPANDS, U8; 0x62a11b83
  - name: form 2, bit 13
    run: BSTART.VEC TEXPANDS, U8; 0x62a13bc3
  - name: form 2, bit 14
    run: BSTART.VEC TEXPANDS, U8; 0x62a15bc3
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x89d8}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, RegSrc 24
    run: BSTART.VEC TEXPANDS, U8; 0x62ac1bc3
  - name: form 2, RegSrc 25
    run: BSTART.VEC TEXPANDS, U8; 0x62ac9bc3
  - name: form 2, RegSrc 26
    run: BSTART.VEC TEXPANDS, U8; 0x62ad1bc3
  - name: form 2, RegSrc 27
    run: BSTART.VEC TEXPANDS, U8; 0x62ad9bc3
  - name: form 2, RegSrc 28
    run: BSTART.VEC TEXPANDS, U8; 0x62ae1bc3
  - name: form 2, RegSrc 29
    run: BSTART.VEC TEXPANDS, U8; 0x62ae9bc3
  - name: form 2, RegSrc 30
    run: BSTART.VEC TEXPANDS, U8; 0x62af1bc3
  - name: form 2, RegSrc 31
    run: BSTART.VEC TEXPANDS, U8; 0x62af9bc3
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, pattern 1
    given: {s2: 0xab98}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s2, 0x1546a, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [0]}
  - name: form 3, pattern 2
    given: {s8: 0x3571}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s8, 0xca97, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [0]}
  - name: form 3, pattern 3
    given: {x1: 0xcecd}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM x1, 0x3135, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [0]}
  - name: form 3, pattern 4
    given: {a0: 0x78ca}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x8738, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [0]}
  - name: form 3, pattern 5
    given: {s1: 0x5e76}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM s1, 0x1a18e, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [0]}
  - name: form 3, pattern 6
    given: {a0: 0xd3c3}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x12c41, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [0]}
  - name: form 3, pattern 7
    given: {a7: 0xa548}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0x5ac0, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [0]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 3, among other values
    given: {sp: -1, a0: 0xd1ff, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0x12e03, ->LB2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd1ff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 3, bit 2
    run: BSTART.VEC TEXPANDS, U8; 0xe0312947
  - name: form 3, bit 3
    run: BSTART.VEC TEXPANDS, U8; 0xe031294b
  - name: form 3, bit 4
    run: BSTART.VEC TEXPANDS, U8; 0xe0312953
  - name: form 3, bit 5
    run: BSTART.VEC TEXPANDS, U8; 0xe0312963
  - name: form 3, bit 6
    run: BSTART.VEC TEXPANDS, U8; 0xe0312903
  - name: form 3, bit 12
    run: BSTART.VEC TEXPANDS, U8; 0xe0313943
  - name: form 3, bit 14
    run: BSTART.VEC TEXPANDS, U8; 0xe0316943
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xd1ff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 3, RegSrc 24
    run: BSTART.VEC TEXPANDS, U8; 0xe03c2943
  - name: form 3, RegSrc 25
    run: BSTART.VEC TEXPANDS, U8; 0xe03ca943
  - name: form 3, RegSrc 26
    run: BSTART.VEC TEXPANDS, U8; 0xe03d2943
  - name: form 3, RegSrc 27
    run: BSTART.VEC TEXPANDS, U8; 0xe03da943
  - name: form 3, RegSrc 28
    run: BSTART.VEC TEXPANDS, U8; 0xe03e2943
  - name: form 3, RegSrc 29
    run: BSTART.VEC TEXPANDS, U8; 0xe03ea943
  - name: form 3, RegSrc 30
    run: BSTART.VEC TEXPANDS, U8; 0xe03f2943
  - name: form 3, RegSrc 31
    run: BSTART.VEC TEXPANDS, U8; 0xe03fa943
