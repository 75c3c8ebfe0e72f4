id: PTO-AVS-BLOCK-C-BSTART-STD-DECODE-001
summary: "C.BSTART.STD: encoding"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.BSTART.STD FALL
    run: C.BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x100, s1: 0x102, s2: 0x80}
    - {s0: 0x100, s1: 0x102}
  - name: the fields of C.BSTART.STD RET
    run: setret 0x4f6, ->ra; C.BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xaec, ra: 0xaec, s0: 0x104, s1: 0xaec, s2: 0xc0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xb18}
  cases:
  - name: bit 4 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2810
  - name: bit 5 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2820
  - name: bit 6 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2840
  - name: bit 8 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2900
  - name: bit 9 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2a00
  - name: bit 10 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x2c00
  - name: bit 14 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x6800
  - name: bit 15 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0xa800
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a7: 0xb18}
  cases:
  - name: BrType of 2
    run: BSTART.STD FALL; setc.tgt a7; 0x1000
  - name: BrType of 3
    run: BSTART.STD FALL; setc.tgt a7; 0x1800
  - name: BrType of 4
    run: BSTART.STD FALL; setc.tgt a7; 0x2000
  - name: BrType of 6
    run: BSTART.STD FALL; setc.tgt a7; 0x3000
