id: PTO-AVS-SCALAR-SRAI-DECODE-001
summary: The fixed bits and the fields of SRAI
instruction: SRAI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0x2324ab3b1fec5676}
    run: srai s6, 41, ->t
    expect: {t: [0x119255]}
  - name: pattern 2
    given: {a3: -91, u: [0xe6023fd23eee1a14]}
    run: srai u#1, 28, ->a3
    expect: {a3: 0xfffffffe6023fd23}
  - name: pattern 3
    given: {ra: -91, t: [24, 25, 0xfe48cf92766ba092]}
    run: srai t#3, 52, ->ra
    expect: {ra: -28}
  - name: pattern 4
    given: {s1: -91, s2: 0xbcd15172d07c68e4}
    run: srai s2, 3, ->s1
    expect: {s1: 0xf79a2a2e5a0f8d1c}
  - name: pattern 5
    given: {a5: 0xe0486cbc4ca1797f, s8: -91}
    run: srai a5, 18, ->s8
    expect: {s8: 0xfffff8121b2f1328}
  - name: pattern 6
    given: {a0: 0x7f05a897cf21f2e8, s5: -91}
    run: srai a0, 47, ->s5
    expect: {s5: 0xfe0b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4495d8153e582390, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x01b1619d
  - name: bit 26
    run: 0x05b16195
  - name: bit 27
    run: 0x09b16195
  - name: bit 28
    run: 0x11b16195
  - name: bit 29
    run: 0x21b16195
  - name: bit 30
    run: 0x41b16195
  - name: bit 31
    run: 0x81b16195
