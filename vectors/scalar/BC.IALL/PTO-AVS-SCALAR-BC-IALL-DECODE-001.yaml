id: PTO-AVS-SCALAR-BC-IALL-DECODE-001
summary: "BC.IALL: encoding"
instruction: BC.IALL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bc.iall
    run: BSTART.SYS FALL; bc.iall
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00104029
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00104023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0010403b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0010406b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x001040ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0010412b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0010422b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0010442b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0010482b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0010c02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0011402b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0012402b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0014402b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0018402b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0030402b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0050402b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0090402b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0110402b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0210402b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0410402b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0810402b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1010402b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2010402b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4010402b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8010402b
