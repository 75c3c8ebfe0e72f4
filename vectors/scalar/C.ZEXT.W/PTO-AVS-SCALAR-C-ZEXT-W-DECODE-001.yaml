id: PTO-AVS-SCALAR-C-ZEXT-W-DECODE-001
summary: "C.ZEXT.W: encoding"
instruction: C.ZEXT.W
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.zext.w s1, ->t
    given: {s1: 0x85346ee397a5b766}
    run: c.zext.w s1, ->t
    expect: {t: [0x97a5b766]}
  - name: the fields of c.zext.w a5, ->t
    given: {a5: 0x8c498f5d4565e869}
    run: c.zext.w a5, ->t
    expect: {t: [0x4565e869]}
  - name: the fields of c.zext.w s7, ->t
    given: {s7: 0x713c9187afc67f1a}
    run: c.zext.w s7, ->t
    expect: {t: [0xafc67f1a]}
  - name: the fields of c.zext.w t#2, ->t
    given: {t: [24, 0xa4ab47028f0ae058]}
    run: c.zext.w t#2, ->t
    expect: {t: [0x8f0ae058, 24, 0xa4ab47028f0ae058]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x21072ccb644ae3ae}
  cases:
  - name: bit 12 inverted
    run: 0x789c
  - name: bit 14 inverted
    run: 0x289c
  - name: bit 15 inverted
    run: 0xe89c
