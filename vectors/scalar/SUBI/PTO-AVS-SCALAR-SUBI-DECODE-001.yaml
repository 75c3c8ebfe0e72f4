id: PTO-AVS-SCALAR-SUBI-DECODE-001
summary: The fixed bits and the fields of SUBI
instruction: SUBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xf84c3481aed8e396, s6: -91}
    run: subi a6, 0xb34, ->s6
    expect: {s6: 0xf84c3481aed8d862}
  - name: pattern 2
    given: {a6: -91, t: [24, 25, 0x78a067f3afc3085a]}
    run: subi t#3, 0x8a2, ->a6
    expect: {a6: 0x78a067f3afc2ffb8}
  - name: pattern 3
    given: {a1: -91, x2: 0xa8308cefc158e35}
    run: subi x2, 0x68b, ->a1
    expect: {a1: 0xa8308cefc1587aa}
  - name: pattern 4
    given: {a4: 0xaec73e8c3fd90ef7, s2: -91}
    run: subi a4, 0x455, ->s2
    expect: {s2: 0xaec73e8c3fd90aa2}
  - name: pattern 5
    given: {a2: -91, u: [28, 0xfb1f345b8c0db4fd]}
    run: subi u#2, 0x14c, ->a2
    expect: {a2: 0xfb1f345b8c0db3b1}
  - name: pattern 6
    given: {sp: 0x959d83944712786b, s7: -91}
    run: subi sp, 0x76a, ->s7
    expect: {s7: 0x959d839447127101}
  - name: pattern 7
    given: {sp: 0x6ff04c5a0fb30481}
    run: subi sp, 0x891, ->u
    expect: {u: [0x6ff04c5a0fb2fbf0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x39031aacf6f21531, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0xc151119d
  - name: bit 14
    run: 0xc1515195
