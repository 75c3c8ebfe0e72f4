id: PTO-AVS-SCALAR-DC-CSW-DECODE-001
summary: "DC.CSW: encoding"
instruction: DC.CSW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.csw x1
    given: {x1: 0xa4e}
    run: BSTART.SYS FALL; dc.csw x1
  - name: the fields of dc.csw a7
    given: {a7: 0xad0}
    run: BSTART.SYS FALL; dc.csw a7
  - name: the fields of dc.csw s7
    given: {s7: 0xb66}
    run: BSTART.SYS FALL; dc.csw s7
  - name: the fields of dc.csw s3
    given: {s3: 0xaf0}
    run: BSTART.SYS FALL; dc.csw s3
  - name: the fields of dc.csw u#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xae4, ->u; dc.csw u#1
    expect: {u: [0xae4]}
  - name: the fields of dc.csw t#4
    given: {tpc: 0xf0}
    run: BSTART.SYS FALL; addi zero, 0xa60, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; dc.csw t#4
    expect: {t: [24, 25, 26, 0xa60]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaa8}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00516023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0051603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0051606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x005160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0051612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0051622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0051642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0051682b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0051702b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0051402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0051202b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00d1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0151602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0251602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0451602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0851602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1051602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2051602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4051602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8051602b
