id: PTO-AVS-BLOCK-B-IOR-DECODE-001
summary: The fixed bits and the fields of B.IOR
instruction: B.IOR
origin: avs fill, with the model's results
given: {flags: invalid divide-by-zero overflow underflow inexact}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 1, s0: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s0, a2
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 2
    given: {a4: 1, s8: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8, a4
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 3
    given: {sp: 1, s1: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s1, sp
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 4
    given: {a4: 1, s3: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s3, a4
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 5
    given: {s2: 1, s3: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s3, s2
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 6
    given: {s1: 9, s8: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s1, s8
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: 9, s1: -12, s2: -13, s3: 1, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, memory: {0x3f0: a55a}}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s0, s3
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {s0: 9, s3: 1}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58003
  - name: bit 6
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58053
  - name: bit 13
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e5a013
  - name: bit 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x02e58013
  - name: bit 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x04e58013
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {s0: 9, s3: 1}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ec0013
  - name: RegSrc0 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ec8013
  - name: RegSrc0 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ed0013
  - name: RegSrc0 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ed8013
  - name: RegSrc0 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ee0013
  - name: RegSrc0 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ee8013
  - name: RegSrc0 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ef0013
  - name: RegSrc0 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00ef8013
  - name: RegSrc1 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01858013
  - name: RegSrc1 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01958013
  - name: RegSrc1 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01a58013
  - name: RegSrc1 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01b58013
  - name: RegSrc1 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01c58013
  - name: RegSrc1 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01d58013
  - name: RegSrc1 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01e58013
  - name: RegSrc1 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01f58013
  - name: RegSrc2 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xc0e58013
  - name: RegSrc2 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xc8e58013
  - name: RegSrc2 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xd0e58013
  - name: RegSrc2 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xd8e58013
  - name: RegSrc2 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xe0e58013
  - name: RegSrc2 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xe8e58013
  - name: RegSrc2 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xf0e58013
  - name: RegSrc2 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xf8e58013
  - name: RegDst 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58c13
  - name: RegDst 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58c93
  - name: RegDst 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58d13
  - name: RegDst 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58d93
  - name: RegDst 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58e13
  - name: RegDst 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58e93
  - name: RegDst 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58f13
  - name: RegDst 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00e58f93
