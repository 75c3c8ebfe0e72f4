id: PTO-AVS-SCALAR-C-SRLI-DECODE-001
summary: "C.SRLI: encoding"
instruction: C.SRLI
origin: avs fill, with the model's results
given: {t: [0x9ed1b97852f994cc]}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.srli t#1, 22, ->t
    given: {t: [0xe56db7b50d6fe57]}
    run: c.srli t#1, 22, ->t
    expect: {t: [0x395b6ded43, 0xe56db7b50d6fe57]}
  - name: the fields of c.srli t#1, 11, ->t
    given: {t: [0x2583e6680b518194]}
    run: c.srli t#1, 11, ->t
    expect: {t: [0x4b07ccd016a30, 0x2583e6680b518194]}
  - name: the fields of c.srli t#1, 24, ->t
    given: {t: [0x45b7e868c036c098]}
    run: c.srli t#1, 24, ->t
    expect: {t: [0x45b7e868c0, 0x45b7e868c036c098]}
  - name: the fields of c.srli t#1, 5, ->t
    given: {t: [0x8ad5f831132183d7]}
    run: c.srli t#1, 5, ->t
    expect: {t: [0x456afc188990c1e, 0x8ad5f831132183d7]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 13 inverted
    run: 0x3d2c
  - name: bit 14 inverted
    run: 0x5d2c
  - name: bit 15 inverted
    run: 0x9d2c
