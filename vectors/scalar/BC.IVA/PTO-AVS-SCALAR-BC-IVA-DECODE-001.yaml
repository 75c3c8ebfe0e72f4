id: PTO-AVS-SCALAR-BC-IVA-DECODE-001
summary: "BC.IVA: encoding"
instruction: BC.IVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of bc.iva t#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xa18, ->t; bc.iva t#1
    expect: {t: [0xa18]}
  - name: the fields of bc.iva x2
    given: {x2: 0xb58}
    run: BSTART.SYS FALL; bc.iva x2
  - name: the fields of bc.iva a3
    given: {a3: 0xb36}
    run: BSTART.SYS FALL; bc.iva a3
  - name: the fields of bc.iva s0
    given: {s0: 0xb18}
    run: BSTART.SYS FALL; bc.iva s0
  - name: the fields of bc.iva u#4
    given: {tpc: 0xf0}
    run: BSTART.SYS FALL; addi zero, 0xb38, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; bc.iva u#4
    expect: {u: [28, 29, 30, 0xb38]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb86}
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00014029
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00014023
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000140ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001412b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001422b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001442b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001482b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0011402b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0041402b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081402b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101402b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201402b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401402b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801402b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001402b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001402b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001402b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001402b
