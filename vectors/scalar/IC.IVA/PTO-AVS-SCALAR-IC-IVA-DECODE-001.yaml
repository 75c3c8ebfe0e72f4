id: PTO-AVS-SCALAR-IC-IVA-DECODE-001
summary: "IC.IVA: encoding"
instruction: IC.IVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of ic.iva x2
    given: {x2: 0xa2a}
    run: BSTART.SYS FALL; ic.iva x2
  - name: the fields of ic.iva ra
    given: {ra: 0xbde}
    run: BSTART.SYS FALL; ic.iva ra
  - name: the fields of ic.iva s2
    given: {s2: 0xb50}
    run: BSTART.SYS FALL; ic.iva s2
  - name: the fields of ic.iva s6
    given: {s6: 0xb6c}
    run: BSTART.SYS FALL; ic.iva s6
  - name: the fields of ic.iva u#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xa50, ->u; addi zero, 28, ->u; ic.iva u#2
    expect: {u: [28, 0xa50]}
  - name: the fields of ic.iva t#4
    given: {tpc: 0xf0}
    run: BSTART.SYS FALL; addi zero, 0xa42, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; ic.iva t#4
    expect: {t: [24, 25, 26, 0xa42]}
  - name: the fields of ic.iva u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xa66, ->u; ic.iva u#1
    expect: {u: [0xa66]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb1a}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00015023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0001503b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000150ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001512b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001522b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001542b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001582b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0021502b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0041502b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081502b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101502b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201502b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401502b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801502b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001502b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001502b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001502b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001502b
