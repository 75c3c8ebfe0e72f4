id: PTO-AVS-SCALAR-C-ZEXT-H-DECODE-001
summary: The fixed bits and the fields of C.ZEXT.H
instruction: C.ZEXT.H
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x93b864a0eb8ba5a1}
    run: c.zext.h s2, ->t
    expect: {t: [0xa5a1]}
  - name: pattern 2
    given: {t: [0x2426ec140af0551d]}
    run: c.zext.h t#1, ->t
    expect: {t: [0x551d, 0x2426ec140af0551d]}
  - name: pattern 3
    given: {a1: 0x3431e37aa1b34c80}
    run: c.zext.h a1, ->t
    expect: {t: [0x4c80]}
  - name: pattern 4
    given: {x2: 0x8ad3befd280a81a8}
    run: c.zext.h x2, ->t
    expect: {t: [0x81a8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf110bff2a97c23a1}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12
    run: 0x709c
  - name: bit 14
    run: 0x209c
  - name: bit 15
    run: 0xe09c
