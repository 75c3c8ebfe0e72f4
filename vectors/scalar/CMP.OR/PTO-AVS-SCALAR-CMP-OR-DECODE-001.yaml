id: PTO-AVS-SCALAR-CMP-OR-DECODE-001
summary: The fixed bits and the fields of CMP.OR
instruction: CMP.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -1}
    run: cmp.or a0, a3.sw, ->t
    expect: {t: [1]}
  - name: pattern 2
    given: {s8: -91, t: [0, 1]}
    run: cmp.or t#2, t#1.sw, ->s8
    expect: {s8: 1}
  - name: pattern 3
    given: {s5: -91, s6: 0x110d66ad00000000, u: [28, 29, 0]}
    run: cmp.or u#3, s6.uw, ->s5
    expect: {s5: 0}
  - name: pattern 4
    given: {a6: -91, u: [28, 29, 0xefea4fe000000000]}
    run: cmp.or a4, u#3.not, ->a6
    expect: {a6: 1}
  - name: pattern 5
    given: {a3: -91, s4: -1}
    run: cmp.or a7, s4.uw, ->a3
    expect: {a3: 1}
  - name: pattern 6
    given: {a0: -1, s3: -91, x1: 1}
    run: cmp.or x1, a0, ->s3
    expect: {s3: 1}
  - name: pattern 7
    given: {x2: -91, t: [24, 25, 0], u: [28, 29, 0xb9d6ca036373d78f]}
    run: cmp.or t#3, u#3.sw, ->x2
    expect: {x2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x06313247
  - name: bit 3
    run: 0x0631324d
  - name: bit 5
    run: 0x06313265
  - name: bit 27
    run: 0x0e313245
  - name: bit 28
    run: 0x16313245
  - name: bit 29
    run: 0x26313245
  - name: bit 30
    run: 0x46313245
  - name: bit 31
    run: 0x86313245
