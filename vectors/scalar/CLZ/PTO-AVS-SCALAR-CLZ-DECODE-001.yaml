id: PTO-AVS-SCALAR-CLZ-DECODE-001
summary: The fixed bits and the fields of CLZ
instruction: CLZ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x2000004, s8: -91}
    run: clz a1, 49, 35, ->s8
    expect: {s8: 17}
  - name: pattern 2
    given: {s1: -91, u: [0x40040000200000]}
    run: clz u#1, 18, 4, ->s1
    expect: {s1: 0}
  - name: pattern 3
    given: {s6: -91, u: [0x2000400]}
    run: clz u#1, 5, 19, ->s6
    expect: {s6: 13}
  - name: pattern 4
    given: {s1: -91, s8: 0x20001}
    run: clz s8, 8, 26, ->s1
    expect: {s1: 16}
  - name: pattern 5
    given: {a2: 0x20400000, a6: -91}
    run: clz a2, 63, 37, ->a6
    expect: {a6: 6}
  - name: pattern 6
    given: {a7: 0x2000000000000, s7: -91}
    run: clz a7, 44, 30, ->s7
    expect: {s7: 24}
  - name: pattern 7
    given: {a0: 0x400000008000, a5: -91}
    run: clz a0, 2, 45, ->a5
    expect: {a5: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x800000000004200, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x4d6151e5
  - name: bit 2
    run: 0x4d6151e3
  - name: bit 4
    run: 0x4d6151f7
  - name: bit 5
    run: 0x4d6151c7
  - name: bit 6
    run: 0x4d6151a7
