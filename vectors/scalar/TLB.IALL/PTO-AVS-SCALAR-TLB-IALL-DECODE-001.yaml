id: PTO-AVS-SCALAR-TLB-IALL-DECODE-001
summary: "TLB.IALL: encoding"
instruction: TLB.IALL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of tlb.iall
    run: BSTART.SYS FALL; tlb.iall
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00307023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0030703b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0030706b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x003070ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0030712b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0030722b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0030742b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0030782b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0030502b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0030f02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0032702b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0034702b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0038702b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0070702b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00b0702b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0130702b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0230702b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0430702b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0830702b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1030702b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2030702b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4030702b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8030702b
