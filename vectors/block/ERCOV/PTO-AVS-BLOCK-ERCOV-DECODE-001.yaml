id: PTO-AVS-BLOCK-ERCOV-DECODE-001
summary: The fixed bits and the fields of ERCOV
instruction: ERCOV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {fault: IllegalInstruction}
  cases:
  - name: pattern 1
    breaks: queue-source-available
    run: ERCOV [sp, a1, u#4]
  - name: pattern 2
    breaks: queue-source-available
    run: ERCOV [a6, u#2, x0]
  - name: pattern 3
    breaks: queue-source-available
    run: ERCOV [x2, x0, t#2]
  - name: pattern 4
    breaks: queue-source-available
    run: ERCOV [u#1, a0, a4]
  - name: pattern 5
    breaks: command-executable
    run: ERCOV [s8, s3, a6]
  - name: pattern 6
    breaks: queue-source-available
    run: ERCOV [s4, t#2, a1]
- rule: What the word does not name stays as it is
  breaks: command-executable
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ERCOV [a0, a1, a2]
    expect: {fault: IllegalInstruction, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20313033
  - name: bit 6
    run: 0x20313071
  - name: bit 7
    run: 0x203130b1
  - name: bit 8
    run: 0x20313131
  - name: bit 9
    run: 0x20313231
  - name: bit 10
    run: 0x20313431
  - name: bit 11
    run: 0x20313831
  - name: bit 14
    run: 0x20317031
  - name: bit 25
    run: 0x22313031
  - name: bit 26
    run: 0x24313031
