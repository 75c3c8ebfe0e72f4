id: PTO-AVS-BLOCK-BSTOP-DECODE-001
summary: The fixed bits and the fields of BSTOP
instruction: BSTOP
origin: avs fill, with the model's results
run: BSTART DIRECT, 0x480; BSTOP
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
  - name: bit 1
    run: BSTART DIRECT, 0x480; 0x00000003
  - name: bit 7
    run: BSTART DIRECT, 0x480; 0x00000081
  - name: bit 8
    run: BSTART DIRECT, 0x480; 0x00000101
  - name: bit 9
    run: BSTART DIRECT, 0x480; 0x00000201
  - name: bit 10
    run: BSTART DIRECT, 0x480; 0x00000401
  - name: bit 11
    run: BSTART DIRECT, 0x480; 0x00000801
  - name: bit 14
    run: BSTART DIRECT, 0x480; 0x00004001
  - name: bit 15
    run: BSTART DIRECT, 0x480; 0x00008001
  - name: bit 16
    run: BSTART DIRECT, 0x480; 0x00010001
  - name: bit 17
    run: BSTART DIRECT, 0x480; 0x00020001
  - name: bit 18
    run: BSTART DIRECT, 0x480; 0x00040001
  - name: bit 19
    run: BSTART DIRECT, 0x480; 0x00080001
  - name: bit 20
    run: BSTART DIRECT, 0x480; 0x00100001
  - name: bit 21
    run: BSTART DIRECT, 0x480; 0x00200001
  - name: bit 22
    run: BSTART DIRECT, 0x480; 0x00400001
  - name: bit 23
    run: BSTART DIRECT, 0x480; 0x00800001
  - name: bit 24
    run: BSTART DIRECT, 0x480; 0x01000001
  - name: bit 25
    run: BSTART DIRECT, 0x480; 0x02000001
  - name: bit 26
    run: BSTART DIRECT, 0x480; 0x04000001
  - name: bit 27
    run: BSTART DIRECT, 0x480; 0x08000001
  - name: bit 28
    run: BSTART DIRECT, 0x480; 0x10000001
  - name: bit 29
    run: BSTART DIRECT, 0x480; 0x20000001
  - name: bit 30
    run: BSTART DIRECT, 0x480; 0x40000001
  - name: bit 31
    run: BSTART DIRECT, 0x480; 0x80000001
