id: PTO-AVS-BLOCK-B-HINT-DECODE-001
summary: The fixed bits and the fields of B.HINT
instruction: B.HINT
origin: avs fill, with the model's results
run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.end; lsrget 2, ->a0; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  expect: {a0: 5}
  cases:
  - name: form 1, pattern 1
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT NOBR.likely, TEMP.hot, 0x439
      lsrget 2, ->a0
      BSTOP
  - name: form 1, pattern 2
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT BR.unlikely, TEMP.warm, 0xd6a
      lsrget 2, ->a0
      BSTOP
  - name: form 1, pattern 3
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT NOBR.unlikely, TEMP.warm, 0xac1
      lsrget 2, ->a0
      BSTOP
  - name: form 1, pattern 4
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT BR.unlikely, TEMP.cool, 0x1f4
      lsrget 2, ->a0
      BSTOP
  - name: form 1, pattern 5
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT NOBR.likely, TEMP.cool, 0x30f
      lsrget 2, ->a0
      BSTOP
  - name: form 1, pattern 6
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT BR.likely, TEMP.none, 0xe96
      lsrget 2, ->a0
      BSTOP
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=0000
      B.HINT NOBR.likely, TEMP.cool, 0xf95
      lsrget 2, ->a0
      BSTOP
    expect: {a0: 5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 3
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf953003b
  - name: form 1, bit 4
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530023
  - name: form 1, bit 6
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530073
  - name: form 1, bit 7
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf95300b3
  - name: form 1, bit 8
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530133
  - name: form 1, bit 9
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530233
  - name: form 1, bit 10
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530433
  - name: form 1, bit 11
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9530833
  - name: form 1, bit 12
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9531033
  - name: form 1, bit 13
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9532033
  - name: form 1, bit 14
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf9534033
  - name: form 1, bit 19
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0xf95b0033
- rule: Each bit of each field is read from its own place
  expect:
  - {a0: 0x80}
  - {}
  cases:
  - name: form 2, pattern 1
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.begin; lsrget 2, ->a0; BSTOP
  - name: form 2, pattern 2
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
    - {a0: 0x80}
    - {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 2
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009037
  - name: form 2, bit 6
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009073
  - name: form 2, bit 7
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x000090b3
  - name: form 2, bit 8
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009133
  - name: form 2, bit 9
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009233
  - name: form 2, bit 10
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009433
  - name: form 2, bit 11
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009833
  - name: form 2, bit 13
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0000b033
  - name: form 2, bit 14
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0000d033
  - name: form 2, bit 16
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00019033
  - name: form 2, bit 17
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00029033
  - name: form 2, bit 18
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00049033
  - name: form 2, bit 19
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00089033
  - name: form 2, bit 20
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00109033
  - name: form 2, bit 21
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00209033
  - name: form 2, bit 22
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00409033
  - name: form 2, bit 23
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00809033
  - name: form 2, bit 24
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x01009033
  - name: form 2, bit 25
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x02009033
  - name: form 2, bit 26
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04009033
  - name: form 2, bit 27
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x08009033
  - name: form 2, bit 28
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x10009033
  - name: form 2, bit 29
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x20009033
  - name: form 2, bit 30
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x40009033
  - name: form 2, bit 31
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x80009033
