id: PTO-AVS-BLOCK-C-BSTART-FP-DECODE-001
summary: The fixed bits and the fields of C.BSTART.FP
instruction: C.BSTART.FP
origin: avs fill, with the model's results
run: C.BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xad2}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xad2, a0: 0x108, a2: 0xd1}
  - name: pattern 2
    expect:
    - {a0: 0x100, a2: 0x81}
    - {a0: 0x100, a2: 1}
  - name: pattern 3
    run: setret 0x4f2, ->ra; C.BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xae4, a0: 0x104, a2: 0xc1, ra: 0xae4}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
    - {a0: 0x100, a2: 0x81}
    - {a0: 0x100, a2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x0890
  - name: bit 5
    run: 0x08a0
  - name: bit 6
    run: 0x08c0
  - name: bit 8
    run: 0x0980
  - name: bit 9
    run: 0x0a80
  - name: bit 10
    run: 0x0c80
  - name: bit 14
    run: 0x4880
  - name: bit 15
    run: 0x8880
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: BrType 0
    run: 0x0080
  - name: BrType 2
    run: 0x1080
  - name: BrType 3
    run: 0x1880
  - name: BrType 4
    run: 0x2080
  - name: BrType 6
    run: 0x3080
