id: PTO-AVS-SCALAR-DC-CISW-DECODE-001
summary: "DC.CISW: encoding"
instruction: DC.CISW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.cisw a5
    given: {a5: 0xab4}
    run: BSTART.SYS FALL; dc.cisw a5
  - name: the fields of dc.cisw s1
    given: {s1: 0xb42}
    run: BSTART.SYS FALL; dc.cisw s1
  - name: the fields of dc.cisw t#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xbb8, ->t; addi zero, 24, ->t; dc.cisw t#2
    expect: {t: [24, 0xbb8]}
  - name: the fields of dc.cisw s7
    given: {s7: 0xa98}
    run: BSTART.SYS FALL; dc.cisw s7
  - name: the fields of dc.cisw u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xbc0, ->u; dc.cisw u#1
    expect: {u: [0xbc0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb56}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00616023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0061603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0061606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x006160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0061612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0061622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0061642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0061682b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0061702b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0061402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0061202b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00e1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0161602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0261602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0461602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0861602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1061602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2061602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4061602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8061602b
