id: PTO-AVS-BLOCK-C-BSTART-SYS-DECODE-001
summary: "C.BSTART.SYS: encoding"
instruction: C.BSTART.SYS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.BSTART.SYS FALL
    run: C.BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
    expect: {s0: 0x100, s2: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4 inverted
    run: 0x0850
  - name: bit 5 inverted
    run: 0x0860
  - name: bit 7 inverted
    run: 0x08c0
  - name: bit 8 inverted
    run: 0x0940
  - name: bit 9 inverted
    run: 0x0a40
  - name: bit 10 inverted
    run: 0x0c40
  - name: bit 11 inverted
    run: 0x0040
  - name: bit 12 inverted
    run: 0x1840
  - name: bit 13 inverted
    run: 0x2840
  - name: bit 14 inverted
    run: 0x4840
  - name: bit 15 inverted
    run: 0x8840
