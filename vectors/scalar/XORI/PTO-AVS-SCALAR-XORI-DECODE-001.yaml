id: PTO-AVS-SCALAR-XORI-DECODE-001
summary: The fixed bits and the fields of XORI
instruction: XORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xed6bbf3fa3248ed3, s6: -91}
    run: xori a6, 232, ->s6
    expect: {s6: 0xed6bbf3fa3248e3b}
  - name: pattern 2
    given: {a7: -91, s8: 0x6b63c5643821d9c1}
    run: xori s8, 0x414, ->a7
    expect: {a7: 0x6b63c5643821ddd5}
  - name: pattern 3
    given: {a2: -91, x0: 0x7ad48cfefe0bfb25}
    run: xori x0, -0x25c, ->a2
    expect: {a2: 0x852b730101f40681}
  - name: pattern 4
    given: {ra: 0xaefeffa5ca41b5e4, s6: -91}
    run: xori ra, -0x4ed, ->s6
    expect: {s6: 0x5101005a35be4ef7}
  - name: pattern 5
    given: {s7: -91, x1: 0x1e413bef9dfd6a64}
    run: xori x1, 0x299, ->s7
    expect: {s7: 0x1e413bef9dfd68fd}
  - name: pattern 6
    given: {a3: 0xa0c2c848de0fefae, s3: -91}
    run: xori a3, -0x7b1, ->s3
    expect: {s3: 0x5f3d37b721f017e1}
  - name: pattern 7
    given: {ra: 0xb19ae37980c6174a, s3: -91}
    run: xori ra, 0x762, ->s3
    expect: {s3: 0xb19ae37980c61028}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6845265bed7df129, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0xa901419d
  - name: bit 12
    run: 0xa9015195
  - name: bit 13
    run: 0xa9016195
