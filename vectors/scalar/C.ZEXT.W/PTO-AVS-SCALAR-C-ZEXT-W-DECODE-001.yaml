id: PTO-AVS-SCALAR-C-ZEXT-W-DECODE-001
summary: The fixed bits and the fields of C.ZEXT.W
instruction: C.ZEXT.W
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {u: [0x8ae742e49332d37a]}
    run: c.zext.w u#1, ->t
    expect: {t: [0x9332d37a]}
  - name: pattern 2
    given: {a3: 0x6aa1df1aa47e3e32}
    run: c.zext.w a3, ->t
    expect: {t: [0xa47e3e32]}
  - name: pattern 3
    given: {s8: 0xb8db6ed838dad71c}
    run: c.zext.w s8, ->t
    expect: {t: [0x38dad71c]}
  - name: pattern 4
    given: {ra: 0x88c862ae7b22b793}
    run: c.zext.w ra, ->t
    expect: {t: [0x7b22b793]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x70c0ee50ff996010}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12
    run: 0x789c
  - name: bit 14
    run: 0x289c
  - name: bit 15
    run: 0xe89c
