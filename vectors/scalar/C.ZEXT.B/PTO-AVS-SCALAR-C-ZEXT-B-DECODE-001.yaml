id: PTO-AVS-SCALAR-C-ZEXT-B-DECODE-001
summary: The fixed bits and the fields of C.ZEXT.B
instruction: C.ZEXT.B
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [24, 25, 0x88c2810d116637e1]}
    run: c.zext.b t#3, ->t
    expect: {t: [0xe1, 24, 25, 0x88c2810d116637e1]}
  - name: pattern 2
    given: {s1: 0x1f314c9a98cb51dd}
    run: c.zext.b s1, ->t
    expect: {t: [0xdd]}
  - name: pattern 3
    given: {x1: 0xbd0a98a19caf80c5}
    run: c.zext.b x1, ->t
    expect: {t: [0xc5]}
  - name: pattern 4
    given: {a1: 0x5fabade708c32cdb}
    run: c.zext.b a1, ->t
    expect: {t: [0xdb]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8924801ea2a0699b}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x789c
  - name: bit 14
    run: 0x189c
  - name: bit 15
    run: 0xd89c
