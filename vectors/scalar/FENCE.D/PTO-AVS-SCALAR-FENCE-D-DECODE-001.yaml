id: PTO-AVS-SCALAR-FENCE-D-DECODE-001
summary: The fixed bits and the fields of FENCE.D
instruction: FENCE.D
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; fence.d 6, 2
  - name: pattern 2
    run: BSTART.SYS FALL; fence.d 1, 12
  - name: pattern 3
    run: BSTART.SYS FALL; fence.d 12, 5
  - name: pattern 4
    run: BSTART.SYS FALL; fence.d 3, 1
  - name: pattern 5
    run: BSTART.SYS FALL; fence.d 8, 10
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; fence.d 15, 3
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: BSTART.SYS FALL; 0x0f30206b
  - name: bit 7
    run: BSTART.SYS FALL; 0x0f3020ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0f30212b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0f30222b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0f30242b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0f30282b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0f30302b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0f30002b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0f30602b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0f30a02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0f31202b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0f32202b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0f34202b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0f38202b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1f30202b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2f30202b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4f30202b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8f30202b
