id: PTO-AVS-SCALAR-IC-IALL-DECODE-001
summary: "IC.IALL: encoding"
instruction: IC.IALL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ic.iall
    run: BSTART.SYS FALL; ic.iall
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00105023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0010503b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0010506b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x001050ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0010512b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0010522b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0010542b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0010582b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0010d02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0012502b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0014502b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0018502b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0030502b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0050502b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0090502b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0110502b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0210502b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0410502b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0810502b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1010502b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2010502b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4010502b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8010502b
