id: PTO-AVS-SCALAR-C-SEXT-W-DECODE-001
summary: "C.SEXT.W: encoding"
instruction: C.SEXT.W
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.sext.w s6, ->t
    given: {s6: 0x2c950c18ab60a5b0}
    run: c.sext.w s6, ->t
    expect: {t: [0xffffffffab60a5b0]}
  - name: the fields of c.sext.w s2, ->t
    given: {s2: 0xe8d43e3acf1734c0}
    run: c.sext.w s2, ->t
    expect: {t: [0xffffffffcf1734c0]}
  - name: the fields of c.sext.w x2, ->t
    given: {x2: 0xffe2b49ebd307c57}
    run: c.sext.w x2, ->t
    expect: {t: [0xffffffffbd307c57]}
  - name: the fields of c.sext.w ra, ->t
    given: {ra: 0xbca0fa2109d78be1}
    run: c.sext.w ra, ->t
    expect: {t: [0x9d78be1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa156760b6711ba4d}
  cases:
  - name: bit 13 inverted
    run: 0x709c
  - name: bit 14 inverted
    run: 0x109c
  - name: bit 15 inverted
    run: 0xd09c
