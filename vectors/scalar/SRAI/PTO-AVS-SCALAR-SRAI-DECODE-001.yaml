id: PTO-AVS-SCALAR-SRAI-DECODE-001
summary: "SRAI: encoding"
instruction: SRAI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of srai s4, 10, ->a4
    given: {a4: -91, s4: 0x4154601b1fb8c6be}
    run: srai s4, 10, ->a4
    expect: {a4: 0x10551806c7ee31}
  - name: the fields of srai x0, 4, ->s2
    given: {s2: -91, x0: 0x53daa46c77e7d076}
    run: srai x0, 4, ->s2
    expect: {s2: 0x53daa46c77e7d07}
  - name: the fields of srai s7, 23, ->s8
    given: {s7: 0xa0fc0d3140fdbfd7, s8: -91}
    run: srai s7, 23, ->s8
    expect: {s8: 0xffffff41f81a6281}
  - name: the fields of srai ra, 60, ->s5
    given: {ra: 0xba32b292511b8da5, s5: -91}
    run: srai ra, 60, ->s5
    expect: {s5: -5}
  - name: the fields of srai a7, 33, ->t
    given: {a7: 0x5943a4a80c5c67ab}
    run: srai a7, 33, ->t
    expect: {t: [0x2ca1d254]}
  - name: the fields of srai x1, 59, ->a6
    given: {a6: -91, x1: 0x2982a9f748865d5d}
    run: srai x1, 59, ->a6
    expect: {a6: 5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9ae5236d2f0374c4, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x02c1619d
  - name: bit 4 inverted
    run: 0x02c16185
  - name: bit 5 inverted
    run: 0x02c161b5
  - name: bit 26 inverted
    run: 0x06c16195
  - name: bit 27 inverted
    run: 0x0ac16195
  - name: bit 28 inverted
    run: 0x12c16195
  - name: bit 29 inverted
    run: 0x22c16195
  - name: bit 30 inverted
    run: 0x42c16195
  - name: bit 31 inverted
    run: 0x82c16195
