id: PTO-AVS-SCALAR-DIVU-DECODE-001
summary: The fixed bits and the fields of DIVU
instruction: DIVU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: -91, t: [0x49aa, 0x11c09cbc60684dfe]}
    run: divu t#2, t#1, ->s2
    expect: {s2: 0x3db1999820e9}
  - name: pattern 2
    given: {s6: 0x2f08bcd194ad3372, s8: -91, x2: 0x6273}
    run: divu s6, x2, ->s8
    expect: {s8: 0x7a4dd5d25be5}
  - name: pattern 3
    given: {a2: 0x7c5af9669e10e79e, s8: 0x4ea8, x0: -91}
    run: divu a2, s8, ->x0
    expect: {x0: 0x194bc47afd446}
  - name: pattern 4
    given: {a0: 0x300f31338df73900, s0: -91, s4: 0x7f66}
    run: divu a0, s4, ->s0
    expect: {s0: 0x609292bfaa87}
  - name: pattern 5
    given: {a7: 0x506b, s7: -91, u: [28, 29, 0x1a1520f3620780c0]}
    run: divu u#3, a7, ->s7
    expect: {s7: 0x5307c243cbd1}
  - name: pattern 6
    given: {a2: 0x509a, s1: -91, s4: 0xc7edc5491c484677}
    run: divu s4, a2, ->s1
    expect: {s1: 0x27aff4bde4e90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x161ae540253b47d5, a1: 0x6475, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00311253
  - name: bit 5
    run: 0x00311277
  - name: bit 25
    run: 0x02311257
  - name: bit 26
    run: 0x04311257
  - name: bit 27
    run: 0x08311257
  - name: bit 28
    run: 0x10311257
  - name: bit 29
    run: 0x20311257
  - name: bit 30
    run: 0x40311257
  - name: bit 31
    run: 0x80311257
