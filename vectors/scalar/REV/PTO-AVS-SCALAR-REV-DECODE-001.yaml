id: PTO-AVS-SCALAR-REV-DECODE-001
summary: "REV: encoding"
instruction: REV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {s7: 0}
  cases:
  - name: the fields of rev a2, 51, 10, ->s0
    given: {a2: 0x1ab15e14444b9b61, s0: -91}
    run: rev a2, 51, 10, ->s0
    expect: {s0: 0}
  - name: the fields of rev t#2, 46, 9, ->a2
    given: {a2: -91, t: [24, 0x2b963f2d1cdf8b3]}
    run: rev t#2, 46, 9, ->a2
    expect: {a2: 0}
  - name: the fields of rev a7, 0, 53, ->s6
    given: {a7: 0x7928fd8eb39fe0fb, s6: -91}
    run: rev a7, 0, 53, ->s6
    expect: {s6: 0}
  - name: the fields of rev a4, 26, 21, ->s2
    given: {a4: 0xb5f32551761b0f1d, s2: -91}
    run: rev a4, 26, 21, ->s2
    expect: {s2: 0}
  - name: the fields of rev a2, 4, 60, ->s7
    given: {a2: 0xb2b2dc154a3b8ec, s7: -91}
    run: rev a2, 4, 60, ->s7
  - name: the fields of rev t#3, 61, 7, ->s7
    given: {s7: -91, t: [24, 25, 0x5b7ed32ecc8ab797]}
    run: rev t#3, 61, 7, ->s7
  - name: the fields of rev s8, 1, 36, ->s1
    given: {s1: -91, s8: 0x9ea62de109d3a9d}
    run: rev s8, 1, 36, ->s1
    expect: {s1: 0}
  - name: the fields of rev a5, 44, 24, ->a5
    given: {a5: 0xd224668cb86da8d6}
    run: rev a5, 44, 24, ->a5
    expect: {a5: 0x46226d}
  - name: the fields of rev t#1, 11, 40, ->a0
    given: {a0: -91, t: [0x9a14be1b685e52bb]}
    run: rev t#1, 11, 40, ->a0
    expect: {a0: 0xca0b6dc397}
  - name: the fields of rev x0, 6, 64, ->s1
    given: {s1: -91, x0: 0x2c27313b949e839e}
    run: rev x0, 6, 64, ->s1
    expect: {s1: 0xe7a52eec49cb078}
  - name: the fields of rev ra, 49, 32, ->a3
    given: {a3: -91, ra: 0xa9e6ca29ba48561c}
    run: rev ra, 49, 32, ->a3
    expect: {a3: 0xf3540e2b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x553e02a3ead19321, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x64f171e5
  - name: bit 2 inverted
    run: 0x64f171e3
  - name: bit 4 inverted
    run: 0x64f171f7
  - name: bit 5 inverted
    run: 0x64f171c7
  - name: bit 6 inverted
    run: 0x64f171a7
