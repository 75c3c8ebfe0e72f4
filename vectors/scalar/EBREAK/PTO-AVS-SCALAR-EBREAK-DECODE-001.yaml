id: PTO-AVS-SCALAR-EBREAK-DECODE-001
summary: "EBREAK: encoding"
instruction: EBREAK
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: the fields of ebreak 12
    run: BSTART.SYS FALL; ebreak 12
  - name: the fields of ebreak 9
    run: BSTART.SYS FALL; ebreak 9
  - name: the fields of ebreak 7
    run: BSTART.SYS FALL; ebreak 7
  - name: the fields of ebreak 2
    run: BSTART.SYS FALL; ebreak 2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0710106b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x071010ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0710112b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0710122b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0710142b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0710182b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0710002b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0710302b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0710502b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0710902b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0711102b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0712102b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0714102b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0718102b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0700102b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0730102b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0750102b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0790102b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1710102b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2710102b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4710102b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8710102b
