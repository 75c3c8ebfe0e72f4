id: PTO-AVS-SCALAR-BWI-DECODE-001
summary: "BWI: encoding"
instruction: BWI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of bwi s6
    given: {s6: 0xa02}
    run: BSTART.SYS FALL; bwi s6
  - name: the fields of bwi a4
    given: {a4: 0xad4}
    run: BSTART.SYS FALL; bwi a4
  - name: the fields of bwi t#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xb92, ->t; addi zero, 25, ->t; addi zero, 24, ->t; bwi t#3
    expect: {t: [24, 25, 0xb92]}
  - name: the fields of bwi s2
    given: {s2: 0xbf2}
    run: BSTART.SYS FALL; bwi s2
  - name: the fields of bwi u#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xac0, ->u; addi zero, 28, ->u; bwi u#2
    expect: {u: [28, 0xac0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb24}
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00210029
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00210023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0021003b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0021006b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x002100ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0021012b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0021022b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0021042b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0021082b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0021102b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0021202b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0061002b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00a1002b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0121002b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0221002b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0421002b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0821002b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1021002b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2021002b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4021002b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8021002b
