id: PTO-AVS-BLOCK-BSTART-ICALL-DECODE-001
summary: "BSTART.ICALL: encoding"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
given: {a7: 0xad4}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.ICALL 11, ->ra
    given: {a7: 0xbd6}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 11, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbd6, ra: 0x120, s0: 0x108, s1: 0xbd6, s2: 0xe0}
  - name: the fields of BSTART.ICALL 22, ->ra
    given: {a7: 0xbc8}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 22, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbc8, ra: 0x136, s0: 0x108, s1: 0xbc8, s2: 0xe0}
  - name: the fields of BSTART.ICALL 12, ->ra
    given: {a7: 0xbd0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 12, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbd0, ra: 0x122, s0: 0x108, s1: 0xbd0, s2: 0xe0}
  - name: the fields of BSTART.ICALL 17, ->ra
    given: {a7: 0xbd8}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 17, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbd8, ra: 0x12c, s0: 0x108, s1: 0xbd8, s2: 0xe0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966003
  - name: bit 2 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966005
  - name: bit 6 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966041
  - name: bit 7 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966081
  - name: bit 8 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966101
  - name: bit 9 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966201
  - name: bit 10 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966401
  - name: bit 11 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50966801
  - name: bit 12 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50967001
  - name: bit 13 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50964001
  - name: bit 15 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x5096e001
  - name: bit 16 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50976001
  - name: bit 17 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50946001
  - name: bit 18 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50926001
  - name: bit 19 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x509e6001
  - name: bit 20 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50866001
  - name: bit 21 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x50b66001
  - name: bit 27 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x58966001
  - name: bit 28 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x40966001
  - name: bit 29 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x70966001
  - name: bit 30 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x10966001
  - name: bit 31 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0xd0966001
