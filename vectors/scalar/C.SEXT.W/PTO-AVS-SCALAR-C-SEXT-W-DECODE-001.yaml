id: PTO-AVS-SCALAR-C-SEXT-W-DECODE-001
summary: The fixed bits and the fields of C.SEXT.W
instruction: C.SEXT.W
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0x3b9e37f7a9c9a56f}
    run: c.sext.w s3, ->t
    expect: {t: [0xffffffffa9c9a56f]}
  - name: pattern 2
    given: {t: [0x580c6cb4b9823f38]}
    run: c.sext.w t#1, ->t
    expect: {t: [0xffffffffb9823f38, 0x580c6cb4b9823f38]}
  - name: pattern 3
    given: {x1: 0x68b430ce34ac8e55}
    run: c.sext.w x1, ->t
    expect: {t: [0x34ac8e55]}
  - name: pattern 4
    given: {a1: 0xad19e6bcb70d805e}
    run: c.sext.w a1, ->t
    expect: {t: [0xffffffffb70d805e]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8d434cb4d569851f}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x709c
  - name: bit 14
    run: 0x109c
  - name: bit 15
    run: 0xd09c
