id: PTO-AVS-SCALAR-BCNT-DECODE-001
summary: The fixed bits and the fields of BCNT
instruction: BCNT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x842737b5bcff39cf, s4: -91}
    run: bcnt a0, 24, 57, ->s4
    expect: {s4: 32}
  - name: pattern 2
    given: {a2: -91, a3: 0x2c8203c963b1df99}
    run: bcnt a3, 61, 17, ->a2
    expect: {a2: 10}
  - name: pattern 3
    given: {a1: 0x7afa06d314f8d9f5, s6: -91}
    run: bcnt a1, 11, 12, ->s6
    expect: {s6: 8}
  - name: pattern 4
    given: {s3: -91, t: [24, 25, 0x658b10c639fe2e50]}
    run: bcnt t#3, 6, 39, ->s3
    expect: {s3: 21}
  - name: pattern 5
    given: {s5: -91, u: [28, 0x1bd6d9bd0370d88b]}
    run: bcnt u#2, 16, 34, ->s5
    expect: {s5: 17}
  - name: pattern 6
    given: {s1: 0x4611b6cacc043994, s8: -91}
    run: bcnt s1, 38, 5, ->s8
    expect: {s8: 4}
  - name: pattern 7
    given: {a6: -91, s5: 0x5de8e20e61e55a63}
    run: bcnt s5, 33, 32, ->a6
    expect: {a6: 17}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf521ed6ed28b62f5, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x471161e5
  - name: bit 2
    run: 0x471161e3
  - name: bit 4
    run: 0x471161f7
  - name: bit 5
    run: 0x471161c7
