id: PTO-AVS-SCALAR-C-ZEXT-B-DECODE-001
summary: "C.ZEXT.B: encoding"
instruction: C.ZEXT.B
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.zext.b s2, ->t
    given: {s2: 0xa8ce9cac696c2fef}
    run: c.zext.b s2, ->t
    expect: {t: [0xef]}
  - name: the fields of c.zext.b x0, ->t
    given: {x0: 0x4fc5eba29fca9bdb}
    run: c.zext.b x0, ->t
    expect: {t: [0xdb]}
  - name: the fields of c.zext.b s8, ->t
    given: {s8: 0x7ab8244bc7d9d70b}
    run: c.zext.b s8, ->t
    expect: {t: [11]}
  - name: the fields of c.zext.b ra, ->t
    given: {ra: 0x14c3d95734bc1e25}
    run: c.zext.b ra, ->t
    expect: {t: [37]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xad089d668e21c149}
  cases:
  - name: bit 13 inverted
    run: 0x789c
  - name: bit 14 inverted
    run: 0x189c
  - name: bit 15 inverted
    run: 0xd89c
