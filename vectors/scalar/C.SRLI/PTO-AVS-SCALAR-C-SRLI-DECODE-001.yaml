id: PTO-AVS-SCALAR-C-SRLI-DECODE-001
summary: The fixed bits and the fields of C.SRLI
instruction: C.SRLI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0x8e5b6f61d2a085aa]}
    run: c.srli t#1, 17, ->t
    expect: {t: [0x472db7b0e950, 0x8e5b6f61d2a085aa]}
  - name: pattern 2
    given: {t: [0x24d7394fd7b02701]}
    run: c.srli t#1, 22, ->t
    expect: {t: [0x935ce53f5e, 0x24d7394fd7b02701]}
  - name: pattern 3
    given: {t: [0x1fe1d442c43c7319]}
    run: c.srli t#1, 10, ->t
    expect: {t: [0x7f87510b10f1c, 0x1fe1d442c43c7319]}
  - name: pattern 4
    given: {t: [0x949db65f3e5e2678]}
    run: c.srli t#1, 13, ->t
    expect: {t: [0x4a4edb2f9f2f1, 0x949db65f3e5e2678]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {t: [0xccb7c41b03db89a4]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13
    run: 0x392c
  - name: bit 14
    run: 0x592c
  - name: bit 15
    run: 0x992c
