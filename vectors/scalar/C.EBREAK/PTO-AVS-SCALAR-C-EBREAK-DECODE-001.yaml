id: PTO-AVS-SCALAR-C-EBREAK-DECODE-001
summary: "C.EBREAK: encoding"
instruction: C.EBREAK
origin: avs fill, with the model's results
expect: {fault: SoftwareBreakpoint}
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-breakpoint
  cases:
  - name: the fields of c.ebreak 7
    run: BSTART.SYS FALL; c.ebreak 7
  - name: the fields of c.ebreak 17
    run: BSTART.SYS FALL; c.ebreak 17
  - name: the fields of c.ebreak 10
    run: BSTART.SYS FALL; c.ebreak 10
  - name: the fields of c.ebreak 28
    run: BSTART.SYS FALL; c.ebreak 28
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0xca2c
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0xd22c
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0xe22c
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x422c
