id: PTO-AVS-BLOCK-C-BSTART-FP-DECODE-001
summary: "C.BSTART.FP: encoding"
instruction: C.BSTART.FP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.BSTART.FP FALL
    run: C.BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x100, s1: 0x102, s2: 0x81}
    - {s0: 0x100, s1: 0x102, s2: 1}
  - name: the fields of C.BSTART.FP RET
    run: setret 0x48e, ->ra; C.BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa1c, ra: 0xa1c, s0: 0x104, s1: 0xa1c, s2: 0xc1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4 inverted
    run: 0x0890
  - name: bit 5 inverted
    run: 0x08a0
  - name: bit 6 inverted
    run: 0x08c0
  - name: bit 8 inverted
    run: 0x0980
  - name: bit 9 inverted
    run: 0x0a80
  - name: bit 10 inverted
    run: 0x0c80
  - name: bit 14 inverted
    run: 0x4880
  - name: bit 15 inverted
    run: 0x8880
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: BrType of 0
    run: 0x0080
  - name: BrType of 2
    run: 0x1080
  - name: BrType of 3
    run: 0x1880
  - name: BrType of 4
    run: 0x2080
  - name: BrType of 6
    run: 0x3080
