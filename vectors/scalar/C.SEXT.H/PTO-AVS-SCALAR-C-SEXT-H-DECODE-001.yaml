id: PTO-AVS-SCALAR-C-SEXT-H-DECODE-001
summary: "C.SEXT.H: encoding"
instruction: C.SEXT.H
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.sext.h s3, ->t
    given: {s3: 0x16d609ab90abf058}
    run: c.sext.h s3, ->t
    expect: {t: [0xfffffffffffff058]}
  - name: the fields of c.sext.h a1, ->t
    given: {a1: 0xe3b15f6433813dc6}
    run: c.sext.h a1, ->t
    expect: {t: [0x3dc6]}
  - name: the fields of c.sext.h x1, ->t
    given: {x1: 0xfb223a9c51e03186}
    run: c.sext.h x1, ->t
    expect: {t: [0x3186]}
  - name: the fields of c.sext.h t#1, ->t
    given: {t: [0x46fe14c7b9ae1fff]}
    run: c.sext.h t#1, ->t
    expect: {t: [0x1fff, 0x46fe14c7b9ae1fff]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb8161531bd5fc323}
  cases:
  - name: bit 14 inverted
    run: 0x089c
  - name: bit 15 inverted
    run: 0xc89c
