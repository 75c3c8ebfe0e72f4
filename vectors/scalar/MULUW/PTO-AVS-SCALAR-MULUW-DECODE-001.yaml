id: PTO-AVS-SCALAR-MULUW-DECODE-001
summary: The fixed bits and the fields of MULUW
instruction: MULUW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xac7c03fb458a1bc9, s0: -91, s2: 0xb3030467bf0496ab}
    run: muluw a2, s2, ->s0
    expect: {s0: 0xffffffffc5ac5543}
  - name: pattern 2
    given: {s6: -91, s8: 0xaf20fb86a9fa56da, u: [28, 29, 0x44091e489e5b5d43]}
    run: muluw u#3, s8, ->s6
    expect: {s6: 0xffffffffd98fed0e}
  - name: pattern 3
    given: {ra: 0xd4610f89f41bd2c5, s1: 0x4b4fe287141615bd, x2: -91}
    run: muluw ra, s1, ->x2
    expect: {x2: 0x1c2c471}
  - name: pattern 4
    given: {s0: 0x5c626ce7edf1dd6a, s1: -91, s8: 0xb4d8be63ecd3a8d4}
    run: muluw s8, s0, ->s1
    expect: {s1: 0xfffffffffbf6ebc8}
  - name: pattern 5
    given: {s0: -91, s5: 0x29a8841a19daf550, t: [24, 0xdf02bd19adf084ec]}
    run: muluw t#2, s5, ->s0
    expect: {s0: 0xffffffffc75765c0}
  - name: pattern 6
    given: {a3: 0x4e2730a20ddb80b0, x0: -91, x2: 0x4e0999216cb8e0e7}
    run: muluw a3, x2, ->x0
    expect: {x0: 0x502b1ed0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd7c46ae77a813f75, a1: 0x7cb1fa3c4547d9a5, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00313243
  - name: bit 25
    run: 0x02313247
  - name: bit 26
    run: 0x04313247
  - name: bit 27
    run: 0x08313247
  - name: bit 28
    run: 0x10313247
  - name: bit 29
    run: 0x20313247
  - name: bit 30
    run: 0x40313247
  - name: bit 31
    run: 0x80313247
