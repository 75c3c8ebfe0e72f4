id: PTO-AVS-SCALAR-BWT-DECODE-001
summary: "BWT: encoding"
instruction: BWT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of bwt a7
    given: {a7: 0xafc}
    run: BSTART.SYS FALL; bwt a7
  - name: the fields of bwt t#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xa1c, ->t; addi zero, 25, ->t; addi zero, 24, ->t; bwt t#3
    expect: {t: [24, 25, 0xa1c]}
  - name: the fields of bwt x0
    given: {x0: 0xa54}
    run: BSTART.SYS FALL; bwt x0
  - name: the fields of bwt a5
    given: {a5: 0xa12}
    run: BSTART.SYS FALL; bwt a5
  - name: the fields of bwt u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xbc8, ->u; bwt u#1
    expect: {u: [0xbc8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb72}
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00310029
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00310023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0031003b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0031006b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x003100ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0031012b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0031022b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0031042b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0031082b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0031102b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0031202b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0031402b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0071002b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00b1002b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0131002b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0231002b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0431002b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0831002b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1031002b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2031002b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4031002b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8031002b
