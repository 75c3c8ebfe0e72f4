id: PTO-AVS-SCALAR-DC-IALL-DECODE-001
summary: "DC.IALL: encoding"
instruction: DC.IALL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of dc.iall
    run: BSTART.SYS FALL; dc.iall
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00106023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0010603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0010606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x001060ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0010612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0010622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0010642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0010682b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0010e02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0012602b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0014602b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0018602b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0090602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0110602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0210602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0410602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0810602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1010602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2010602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4010602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8010602b
