id: PTO-AVS-SCALAR-BSE-DECODE-001
summary: "BSE: encoding"
instruction: BSE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of bse a5
    given: {a5: 0xbb8}
    run: BSTART.SYS FALL; bse a5
  - name: the fields of bse s7
    given: {s7: 0xa78}
    run: BSTART.SYS FALL; bse s7
  - name: the fields of bse t#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xbd6, ->t; addi zero, 24, ->t; bse t#2
    expect: {t: [24, 0xbd6]}
  - name: the fields of bse s1
    given: {s1: 0xa52}
    run: BSTART.SYS FALL; bse s1
  - name: the fields of bse u#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xaa8, ->u; addi zero, 29, ->u; addi zero, 28, ->u; bse u#3
    expect: {u: [28, 29, 0xaa8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaea}
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00010029
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0001003b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000100ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001012b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001022b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001042b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001082b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0001202b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0041002b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081002b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101002b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201002b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401002b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801002b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001002b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001002b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001002b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001002b
