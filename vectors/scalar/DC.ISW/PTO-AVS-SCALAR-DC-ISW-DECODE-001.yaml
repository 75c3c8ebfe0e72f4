id: PTO-AVS-SCALAR-DC-ISW-DECODE-001
summary: "DC.ISW: encoding"
instruction: DC.ISW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.isw s6
    given: {s6: 0xb3a}
    run: BSTART.SYS FALL; dc.isw s6
  - name: the fields of dc.isw s0
    given: {s0: 0xa98}
    run: BSTART.SYS FALL; dc.isw s0
  - name: the fields of dc.isw a4
    given: {a4: 0xaf8}
    run: BSTART.SYS FALL; dc.isw a4
  - name: the fields of dc.isw u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xb16, ->u; dc.isw u#1
    expect: {u: [0xb16]}
  - name: the fields of dc.isw t#4
    given: {tpc: 0xf0}
    run: BSTART.SYS FALL; addi zero, 0xb22, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; dc.isw t#4
    expect: {t: [24, 25, 26, 0xb22]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb60}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00416023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0041603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0041606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x004160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0041612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0041622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0041642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0041682b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0041702b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0041402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0041202b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00c1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0141602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0241602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0441602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0841602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1041602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2041602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4041602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8041602b
