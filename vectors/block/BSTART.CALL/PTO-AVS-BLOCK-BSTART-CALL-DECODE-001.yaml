id: PTO-AVS-BLOCK-BSTART-CALL-DECODE-001
summary: The fixed bits and the fields of BSTART.CALL
instruction: BSTART.CALL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: BSTART.CALL 0x2fc, 25, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0x6f8, a0: 0x100, a2: 0xb0, ra: 0x134}
    - {tpc: 0x6f8, a0: 0x100, a2: 0x90, ra: 0x134}
  - name: pattern 2
    run: BSTART.CALL -0x4a6, 6, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff7b4, a0: 0x100, a2: 0xb0, ra: 0x10e}
    - {tpc: 0xfffffffffffff7b4, a0: 0x100, a2: 0x90, ra: 0x10e}
  - name: pattern 3
    run: BSTART.CALL -0x33f, 30, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0xfffffffffffffa82, a0: 0x100, a2: 0xb0, ra: 0x13e}
    - {tpc: 0xfffffffffffffa82, a0: 0x100, a2: 0x90, ra: 0x13e}
  - name: pattern 4
    run: BSTART.CALL -0x2ce, 9, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0xfffffffffffffb64, a0: 0x100, a2: 0xb0, ra: 0x114}
    - {tpc: 0xfffffffffffffb64, a0: 0x100, a2: 0x90, ra: 0x114}
  - name: pattern 5
    run: BSTART.CALL 0x7a5, 2, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0x104a, a0: 0x100, a2: 0xb0, ra: 0x106}
    - {tpc: 0x104a, a0: 0x100, a2: 0x90, ra: 0x106}
  - name: pattern 6
    run: BSTART.CALL 15, 21, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0x11e, a0: 0x100, a2: 0xb0, ra: 0x12c}
    - {tpc: 0x11e, a0: 0x100, a2: 0x90, ra: 0x12c}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.CALL 0x29f, 9, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {tpc: 0x63e, a0: 0x100, a2: 0xb0, ra: 0x114}
    - {tpc: 0x63e, a0: 0x100, a2: 0x90, ra: 0x114}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 0
    run: 0x525629f3
    expect: {fault: IllegalInstruction}
