id: PTO-AVS-SCALAR-C-CMP-NEI-DECODE-001
summary: "C.CMP.NEI: encoding"
instruction: C.CMP.NEI
origin: avs fill, with the model's results
given: {t: [-8]}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.cmp.nei t#1, 10, ->t
    given: {t: [10]}
    run: c.cmp.nei t#1, 10, ->t
    expect: {t: [0, 10]}
  - name: the fields of c.cmp.nei t#1, -4, ->t
    given: {t: [-4]}
    run: c.cmp.nei t#1, -4, ->t
    expect: {t: [0, -4]}
  - name: the fields of c.cmp.nei t#1, 5, ->t
    given: {t: [5]}
    run: c.cmp.nei t#1, 5, ->t
    expect: {t: [0, 5]}
  - name: the fields of c.cmp.nei t#1, -13, ->t
    given: {t: [-13]}
    run: c.cmp.nei t#1, -13, ->t
    expect: {t: [0, -13]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 13 inverted
    run: 0x2e2c
  - name: bit 14 inverted
    run: 0x4e2c
  - name: bit 15 inverted
    run: 0x8e2c
