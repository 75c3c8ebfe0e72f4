id: PTO-AVS-BLOCK-BSTART-ICALL-DECODE-001
summary: The fixed bits and the fields of BSTART.ICALL
instruction: BSTART.ICALL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xb98}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 17, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xb98, a0: 0x108, a2: 0xe0, ra: 0x12c}
  - name: pattern 2
    given: {a7: 0xab0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 11, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xab0, a0: 0x108, a2: 0xe0, ra: 0x120}
  - name: pattern 3
    given: {a7: 0xaea}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 12, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xaea, a0: 0x108, a2: 0xe0, ra: 0x122}
  - name: pattern 4
    given: {a7: 0xaa4}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 22, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xaa4, a0: 0x108, a2: 0xe0, ra: 0x136}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: 0xa3c, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 2, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa3c, a0: 0x108, a2: 0xe0, ra: 0x10e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xa3c}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.STD FALL; setc.tgt a7; 0x50966003
  - name: bit 2
    run: BSTART.STD FALL; setc.tgt a7; 0x50966005
  - name: bit 6
    run: BSTART.STD FALL; setc.tgt a7; 0x50966041
  - name: bit 7
    run: BSTART.STD FALL; setc.tgt a7; 0x50966081
  - name: bit 8
    run: BSTART.STD FALL; setc.tgt a7; 0x50966101
  - name: bit 9
    run: BSTART.STD FALL; setc.tgt a7; 0x50966201
  - name: bit 10
    run: BSTART.STD FALL; setc.tgt a7; 0x50966401
  - name: bit 11
    run: BSTART.STD FALL; setc.tgt a7; 0x50966801
  - name: bit 12
    run: BSTART.STD FALL; setc.tgt a7; 0x50967001
  - name: bit 13
    run: BSTART.STD FALL; setc.tgt a7; 0x50964001
  - name: bit 15
    run: BSTART.STD FALL; setc.tgt a7; 0x5096e001
  - name: bit 16
    run: BSTART.STD FALL; setc.tgt a7; 0x50976001
  - name: bit 17
    run: BSTART.STD FALL; setc.tgt a7; 0x50946001
  - name: bit 18
    run: BSTART.STD FALL; setc.tgt a7; 0x50926001
  - name: bit 19
    run: BSTART.STD FALL; setc.tgt a7; 0x509e6001
  - name: bit 20
    run: BSTART.STD FALL; setc.tgt a7; 0x50866001
  - name: bit 21
    run: BSTART.STD FALL; setc.tgt a7; 0x50b66001
  - name: bit 27
    run: BSTART.STD FALL; setc.tgt a7; 0x58966001
  - name: bit 28
    run: BSTART.STD FALL; setc.tgt a7; 0x40966001
  - name: bit 29
    run: BSTART.STD FALL; setc.tgt a7; 0x70966001
  - name: bit 30
    run: BSTART.STD FALL; setc.tgt a7; 0x10966001
  - name: bit 31
    run: BSTART.STD FALL; setc.tgt a7; 0xd0966001
