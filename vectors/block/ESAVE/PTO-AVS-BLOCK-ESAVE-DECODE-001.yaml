id: PTO-AVS-BLOCK-ESAVE-DECODE-001
summary: The fixed bits and the fields of ESAVE
instruction: ESAVE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {fault: IllegalInstruction}
  cases:
  - name: pattern 1
    breaks: queue-source-available
    run: ESAVE [t#2, s5, s8]
  - name: pattern 2
    breaks: command-executable
    run: ESAVE [a1, s3, x2]
  - name: pattern 3
    breaks: command-executable
    run: ESAVE [a2, x3, sp]
  - name: pattern 4
    breaks: queue-source-available
    run: ESAVE [t#2, a7, s2]
  - name: pattern 5
    breaks: queue-source-available
    run: ESAVE [s3, a2, u#1]
  - name: pattern 6
    breaks: queue-source-available
    run: ESAVE [x2, t#4, ra]
- rule: What the word does not name stays as it is
  breaks: command-executable
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ESAVE [a0, a1, a2]
    expect: {fault: IllegalInstruction, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20312033
  - name: bit 6
    run: 0x20312071
  - name: bit 7
    run: 0x203120b1
  - name: bit 8
    run: 0x20312131
  - name: bit 9
    run: 0x20312231
  - name: bit 10
    run: 0x20312431
  - name: bit 11
    run: 0x20312831
  - name: bit 14
    run: 0x20316031
  - name: bit 25
    run: 0x22312031
  - name: bit 26
    run: 0x24312031
