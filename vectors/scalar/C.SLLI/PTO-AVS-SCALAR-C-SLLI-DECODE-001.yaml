id: PTO-AVS-SCALAR-C-SLLI-DECODE-001
summary: The fixed bits and the fields of C.SLLI
instruction: C.SLLI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0x1f2df9748a0561d5]}
    run: c.slli t#1, 3, ->t
    expect: {t: [0xf96fcba4502b0ea8, 0x1f2df9748a0561d5]}
  - name: pattern 2
    given: {t: [0x8d526ae7258dc2b3]}
    run: c.slli t#1, 14, ->t
    expect: {t: [0x9ab9c96370acc000, 0x8d526ae7258dc2b3]}
  - name: pattern 3
    given: {t: [0x62b012c78e06a002]}
    run: c.slli t#1, 25, ->t
    expect: {t: [0x8f1c0d4004000000, 0x62b012c78e06a002]}
  - name: pattern 4
    given: {t: [0x4ab2289f7143f04b]}
    run: c.slli t#1, 20, ->t
    expect: {t: [0x89f7143f04b00000, 0x4ab2289f7143f04b]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {t: [0x480ebbbe155132c0]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x376c
  - name: bit 14
    run: 0x576c
  - name: bit 15
    run: 0x976c
