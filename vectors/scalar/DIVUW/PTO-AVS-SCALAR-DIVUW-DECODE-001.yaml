id: PTO-AVS-SCALAR-DIVUW-DECODE-001
summary: The fixed bits and the fields of DIVUW
instruction: DIVUW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: -91, x1: 0x4b55, u: [0xe6e1ae3307ba9327]}
    run: divuw u#1, x1, ->s7
    expect: {s7: 0x1a43}
  - name: pattern 2
    given: {a0: 0xfc7b2d1fcd6a5f47, x1: -91, t: [0x4579]}
    run: divuw a0, t#1, ->x1
    expect: {x1: 0x2f4ef}
  - name: pattern 3
    given: {a6: -91, s0: 0x4c24, s4: 0x883f50794c6f58ee}
    run: divuw s4, s0, ->a6
    expect: {a6: 0x100fd}
  - name: pattern 4
    given: {s2: -91, t: [0x4f5051d0d4e4de55], u: [28, 29, 0x6897]}
    run: divuw t#1, u#3, ->s2
    expect: {s2: 0x20917}
  - name: pattern 5
    given: {a1: 0xaed8b3dd9c12bea6, a3: 0x79e9}
    run: divuw a1, a3, ->discard27
    expect: {}
  - name: pattern 6
    given: {a0: 0x4f0c, a4: -91, x1: 0x8564cd00cb2b7052}
    run: divuw x1, a0, ->a4
    expect: {a4: 0x291fb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b78acd122719d0c, a1: 0x75de, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00313253
  - name: bit 5
    run: 0x00313277
  - name: bit 25
    run: 0x02313257
  - name: bit 26
    run: 0x04313257
  - name: bit 27
    run: 0x08313257
  - name: bit 28
    run: 0x10313257
  - name: bit 29
    run: 0x20313257
  - name: bit 30
    run: 0x40313257
  - name: bit 31
    run: 0x80313257
