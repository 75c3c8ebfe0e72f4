id: PTO-AVS-SCALAR-C-SEXT-B-DECODE-001
summary: The fixed bits and the fields of C.SEXT.B
instruction: C.SEXT.B
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xc10a6140caf5da7d}
    run: c.sext.b a4, ->t
    expect: {t: [125]}
  - name: pattern 2
    given: {x1: 0x92b83d02f7a20bf4}
    run: c.sext.b x1, ->t
    expect: {t: [-12]}
  - name: pattern 3
    given: {t: [24, 25, 0xf472dca6eb2e4d55]}
    run: c.sext.b t#3, ->t
    expect: {t: [85, 24, 25, 0xf472dca6eb2e4d55]}
  - name: pattern 4
    given: {a7: 0x95f61290e957a86d}
    run: c.sext.b a7, ->t
    expect: {t: [109]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 15
    given: {a0: 0x137a0dcb6b5e8826}
    run: 0xc09c
    expect: {fault: IllegalInstruction}
