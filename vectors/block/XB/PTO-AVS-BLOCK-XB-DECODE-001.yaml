id: PTO-AVS-BLOCK-XB-DECODE-001
summary: The fixed bits and the fields of XB
instruction: XB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  breaks: command-executable
  expect: {fault: IllegalInstruction}
  cases:
  - name: pattern 1
    run: XB 188, 78
  - name: pattern 2
    run: XB 0x223, 39
  - name: pattern 3
    run: XB 0x33d, 17
  - name: pattern 4
    run: XB 0x1c5, 96
  - name: pattern 5
    run: XB 0x1ca, 59
  - name: pattern 6
    run: XB 0x252, 92
- rule: What the word does not name stays as it is
  breaks: command-executable
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: XB 0x189, 2
    expect: {fault: IllegalInstruction, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x04c4ef83
  - name: bit 2
    run: 0x04c4ef85
  - name: bit 6
    run: 0x04c4efc1
  - name: bit 7
    run: 0x04c4ef01
  - name: bit 8
    run: 0x04c4ee81
  - name: bit 9
    run: 0x04c4ed81
  - name: bit 10
    run: 0x04c4eb81
  - name: bit 11
    run: 0x04c4e781
  - name: bit 12
    run: 0x04c4ff81
  - name: bit 13
    run: 0x04c4cf81
  - name: bit 14
    run: 0x04c4af81
