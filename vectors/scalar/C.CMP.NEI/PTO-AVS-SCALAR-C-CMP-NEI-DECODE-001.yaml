id: PTO-AVS-SCALAR-C-CMP-NEI-DECODE-001
summary: The fixed bits and the fields of C.CMP.NEI
instruction: C.CMP.NEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [-15]}
    run: c.cmp.nei t#1, -15, ->t
    expect: {t: [0, -15]}
  - name: pattern 2
    given: {t: [-4]}
    run: c.cmp.nei t#1, -4, ->t
    expect: {t: [0, -4]}
  - name: pattern 3
    given: {t: [11]}
    run: c.cmp.nei t#1, 11, ->t
    expect: {t: [0, 11]}
  - name: pattern 4
    given: {t: [6]}
    run: c.cmp.nei t#1, 6, ->t
    expect: {t: [0, 6]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {t: [-9]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x2e2c
  - name: bit 14
    run: 0x4e2c
  - name: bit 15
    run: 0x8e2c
