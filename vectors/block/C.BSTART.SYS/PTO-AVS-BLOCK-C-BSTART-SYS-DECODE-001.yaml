id: PTO-AVS-BLOCK-C-BSTART-SYS-DECODE-001
summary: The fixed bits and the fields of C.BSTART.SYS
instruction: C.BSTART.SYS
origin: avs fill, with the model's results
run: C.BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {a0: 0x100, a2: 2}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a0: 0x100, a2: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x0850
  - name: bit 5
    run: 0x0860
  - name: bit 7
    run: 0x08c0
  - name: bit 8
    run: 0x0940
  - name: bit 9
    run: 0x0a40
  - name: bit 10
    run: 0x0c40
  - name: bit 11
    run: 0x0040
  - name: bit 12
    run: 0x1840
  - name: bit 13
    run: 0x2840
  - name: bit 14
    run: 0x4840
  - name: bit 15
    run: 0x8840
