id: PTO-AVS-SCALAR-DC-CIVA-DECODE-001
summary: "DC.CIVA: encoding"
instruction: DC.CIVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.civa a4
    given: {a4: 0xba0}
    run: BSTART.SYS FALL; dc.civa a4
  - name: the fields of dc.civa u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xa14, ->u; dc.civa u#1
    expect: {u: [0xa14]}
  - name: the fields of dc.civa s0
    given: {s0: 0xa60}
    run: BSTART.SYS FALL; dc.civa s0
  - name: the fields of dc.civa s6
    given: {s6: 0xb0a}
    run: BSTART.SYS FALL; dc.civa s6
  - name: the fields of dc.civa t#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xab6, ->t; addi zero, 24, ->t; dc.civa t#2
    expect: {t: [24, 0xab6]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa5e}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00316023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0031603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0031606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x003160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0031612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0031622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0031642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0031682b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0031402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0031202b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00b1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0131602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0231602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0431602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0831602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1031602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2031602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4031602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8031602b
