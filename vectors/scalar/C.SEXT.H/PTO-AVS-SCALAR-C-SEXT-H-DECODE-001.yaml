id: PTO-AVS-SCALAR-C-SEXT-H-DECODE-001
summary: The fixed bits and the fields of C.SEXT.H
instruction: C.SEXT.H
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0xff733d0569d7318f}
    run: c.sext.h s3, ->t
    expect: {t: [0x318f]}
  - name: pattern 2
    given: {a3: 0xc3d145e2427b4e0f}
    run: c.sext.h a3, ->t
    expect: {t: [0x4e0f]}
  - name: pattern 3
    given: {t: [24, 0xd7f08109dab69e29]}
    run: c.sext.h t#2, ->t
    expect: {t: [0xffffffffffff9e29, 24, 0xd7f08109dab69e29]}
  - name: pattern 4
    given: {s7: 0x985ef029b1d1e09a}
    run: c.sext.h s7, ->t
    expect: {t: [0xffffffffffffe09a]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdbc80a1d46eaf5e0}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 14
    run: 0x089c
  - name: bit 15
    run: 0xc89c
