id: PTO-AVS-SCALAR-LSRGET-DECODE-001
summary: The fixed bits and the fields of LSRGET
instruction: LSRGET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: -91}
    run: BSTART.SYS FALL; lsrget 2, ->s0
    expect: {s0: 2}
  - name: pattern 2
    given: {s3: -91}
    run: BSTART.SYS FALL; lsrget 0, ->s3
    expect: {s3: 0x100}
  - name: pattern 3
    given: {x0: -91}
    run: BSTART.SYS FALL; lsrget 0, ->x0
    expect: {x0: 0x100}
  - name: pattern 4
    given: {x0: -91}
    run: BSTART.SYS FALL; lsrget 2, ->x0
    expect: {x0: 2}
  - name: pattern 5
    given: {s8: -91}
    run: BSTART.SYS FALL; lsrget 2, ->s8
    expect: {s8: 2}
  - name: pattern 6
    given: {a7: -91}
    run: BSTART.SYS FALL; lsrget 0, ->a7
    expect: {a7: 0x100}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -91, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; lsrget 0, ->a0
    expect: {a0: 0x100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00003133
  - name: bit 4
    run: BSTART.SYS FALL; 0x0000312b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0000113b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0000713b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0000b13b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0001313b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0002313b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0004313b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0008313b
