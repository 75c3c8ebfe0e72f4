id: PTO-AVS-SCALAR-CTZ-DECODE-001
summary: The fixed bits and the fields of CTZ
instruction: CTZ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: 0x20000000000000, x1: -91}
    run: ctz x0, 46, 13, ->x1
    expect: {x1: 7}
  - name: pattern 2
    given: {s2: 0x4000000001000, s7: -91}
    run: ctz s2, 37, 3, ->s7
    expect: {s7: 3}
  - name: pattern 3
    given: {a0: 0x2001010, s3: -91}
    run: ctz a0, 33, 41, ->s3
    expect: {s3: 35}
  - name: pattern 4
    given: {a1: -91, s6: 32}
    run: ctz s6, 20, 52, ->a1
    expect: {a1: 49}
  - name: pattern 5
    given: {s5: -91, t: [24, 25, 0x1000000000000002]}
    run: ctz t#3, 9, 64, ->s5
    expect: {s5: 51}
  - name: pattern 6
    given: {s2: -91, s3: 0x10000140000000}
    run: ctz s3, 18, 6, ->s2
    expect: {s2: 6}
  - name: pattern 7
    given: {sp: 0x440000800, a6: -91}
    run: ctz sp, 26, 17, ->a6
    expect: {a6: 4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x20000000000, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xaba141e5
  - name: bit 2
    run: 0xaba141e3
  - name: bit 4
    run: 0xaba141f7
  - name: bit 5
    run: 0xaba141c7
  - name: bit 6
    run: 0xaba141a7
