id: PTO-AVS-BLOCK-C-BSTOP-DECODE-001
summary: The fixed bits and the fields of C.BSTOP
instruction: C.BSTOP
origin: avs fill, with the model's results
run: BSTART DIRECT, 0x480; C.BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {tpc: 0xa00}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tpc: 0xa00}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: BSTART DIRECT, 0x480; 0x0010
  - name: bit 5
    run: BSTART DIRECT, 0x480; 0x0020
  - name: bit 6
    run: BSTART DIRECT, 0x480; 0x0040
  - name: bit 8
    run: BSTART DIRECT, 0x480; 0x0100
  - name: bit 9
    run: BSTART DIRECT, 0x480; 0x0200
  - name: bit 10
    run: BSTART DIRECT, 0x480; 0x0400
  - name: bit 14
    run: BSTART DIRECT, 0x480; 0x4000
  - name: bit 15
    run: BSTART DIRECT, 0x480; 0x8000
