id: PTO-AVS-BLOCK-C-BSTART-STD-DECODE-001
summary: The fixed bits and the fields of C.BSTART.STD
instruction: C.BSTART.STD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: C.BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect:
    - {a0: 0x100, a2: 0x80}
    - {a0: 0x100}
  - name: pattern 2
    given: {a7: 0xb4a}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xb4a, a0: 0x108, a2: 0xd0}
  - name: pattern 3
    run: setret 0x495, ->ra; C.BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa2a, a0: 0x104, a2: 0xc0, ra: 0xa2a}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: setret 0x4b7, ->ra; C.BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa6e, a0: 0x104, a2: 0xc0, ra: 0xa6e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ra: 0xa6e}
  cases:
  - name: bit 4
    run: setret 0x4b7, ->ra; 0x3810
  - name: bit 5
    run: setret 0x4b7, ->ra; 0x3820
  - name: bit 6
    run: setret 0x4b7, ->ra; 0x3840
  - name: bit 8
    run: setret 0x4b7, ->ra; 0x3900
  - name: bit 9
    run: setret 0x4b7, ->ra; 0x3a00
  - name: bit 10
    run: setret 0x4b7, ->ra; 0x3c00
  - name: bit 14
    run: setret 0x4b7, ->ra; 0x7800
  - name: bit 15
    run: setret 0x4b7, ->ra; 0xb800
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction, ra: 0xa6e}
  cases:
  - name: BrType 2
    run: setret 0x4b7, ->ra; 0x1000
  - name: BrType 3
    run: setret 0x4b7, ->ra; 0x1800
  - name: BrType 4
    run: setret 0x4b7, ->ra; 0x2000
  - name: BrType 6
    run: setret 0x4b7, ->ra; 0x3000
