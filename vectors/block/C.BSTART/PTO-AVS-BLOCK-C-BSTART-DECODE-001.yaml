id: PTO-AVS-BLOCK-C-BSTART-DECODE-001
summary: The fixed bits and the fields of C.BSTART
instruction: C.BSTART
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    run: C.BSTART DIRECT, 0x52a; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xb54, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 2
    run: C.BSTART DIRECT, 243; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x2e6, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 3
    run: C.BSTART DIRECT, -0x132; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffffe9c, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 4
    run: C.BSTART DIRECT, -0x7fb; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff10a, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 5
    run: C.BSTART DIRECT, -0x447; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff872, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 6
    run: C.BSTART DIRECT, 0x754; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfa8, a0: 0x100, a2: 0x90}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: C.BSTART DIRECT, 0x3b8; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x870, a0: 0x100, a2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 1, bit 1
    run: 0x3b80
    expect: {fault: IllegalInstruction}
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    run: C.BSTART COND, 0x56c; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xbd8, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 2
    run: C.BSTART COND, -0x45a; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff84c, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 3
    run: C.BSTART COND, 0x691; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xe22, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 4
    run: C.BSTART COND, -0x4b7; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff792, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 5
    run: C.BSTART COND, -0x7e2; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff13c, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 6
    run: C.BSTART COND, 0x4f3; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xae6, a0: 0x100, a2: 0xa0}
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: C.BSTART COND, 0x478; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x9f0, a0: 0x100, a2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 2, bit 2
    run: 0x4780
    expect: {fault: IllegalInstruction}
