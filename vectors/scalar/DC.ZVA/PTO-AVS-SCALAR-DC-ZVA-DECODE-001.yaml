id: PTO-AVS-SCALAR-DC-ZVA-DECODE-001
summary: "DC.ZVA: encoding"
instruction: DC.ZVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.zva t#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xa88, ->t; addi zero, 24, ->t; dc.zva t#2
    expect: {t: [24, 0xa88]}
  - name: the fields of dc.zva a3
    given: {a3: 0xa90}
    run: BSTART.SYS FALL; dc.zva a3
  - name: the fields of dc.zva x2
    given: {x2: 0xb08}
    run: BSTART.SYS FALL; dc.zva x2
  - name: the fields of dc.zva ra
    given: {ra: 0xbfc}
    run: BSTART.SYS FALL; dc.zva ra
  - name: the fields of dc.zva u#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xb56, ->u; addi zero, 29, ->u; addi zero, 28, ->u; dc.zva u#3
    expect: {u: [28, 29, 0xb56]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb52}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00716023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0071603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0071606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x007160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0071612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0071622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0071642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0071682b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0071702b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0071402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0071202b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00f1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0171602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0271602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0471602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0871602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1071602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2071602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4071602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8071602b
