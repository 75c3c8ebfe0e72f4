id: PTO-AVS-SCALAR-DC-CVA-DECODE-001
summary: "DC.CVA: encoding"
instruction: DC.CVA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of dc.cva x1
    given: {x1: 0xb1a}
    run: BSTART.SYS FALL; dc.cva x1
  - name: the fields of dc.cva t#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xb8c, ->t; dc.cva t#1
    expect: {t: [0xb8c]}
  - name: the fields of dc.cva s3
    given: {s3: 0xbfc}
    run: BSTART.SYS FALL; dc.cva s3
  - name: the fields of dc.cva a1
    given: {a1: 0xa08}
    run: BSTART.SYS FALL; dc.cva a1
  - name: the fields of dc.cva u#2
    given: {tpc: 0xf8}
    run: BSTART.SYS FALL; addi zero, 0xb64, ->u; addi zero, 28, ->u; dc.cva u#2
    expect: {u: [28, 0xb64]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa78}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00216023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0021603b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0021606b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x002160ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0021612b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0021622b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0021642b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0021682b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0021202b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00a1602b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0121602b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0221602b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0421602b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0821602b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1021602b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2021602b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4021602b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8021602b
