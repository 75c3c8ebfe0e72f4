id: PTO-AVS-SCALAR-DC-IVA-DECODE-001
summary: "DC.IVA: encoding"
instruction: DC.IVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.iva x0
    given: {x0: 0xb26}
    run: BSTART.SYS FALL; dc.iva x0
  - name: the fields of dc.iva t#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xbf4, ->t; addi zero, 25, ->t; addi zero, 24, ->t; dc.iva t#3
    expect: {t: [24, 25, 0xbf4]}
  - name: the fields of dc.iva a1
    given: {a1: 0xa06}
    run: BSTART.SYS FALL; dc.iva a1
  - name: the fields of dc.iva s2
    given: {s2: 0xba8}
    run: BSTART.SYS FALL; dc.iva s2
  - name: the fields of dc.iva t#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xb30, ->t; addi zero, 24, ->t; dc.iva t#2
    expect: {t: [24, 0xb30]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa48}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00016023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0001603b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001682b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0001202b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001602b
