id: PTO-AVS-SCALAR-SW-U-DECODE-001
summary: The fixed bits and the fields of SW.U
instruction: SW.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x1e2ad845731402b6, x3: 0x46e, t: [24, 6], memory: {0x474: d3044baa}}
    run: sw.u a1, [x3, t#2.sw]
    expect: {memory: {0x474: b6021473}}
  - name: pattern 2
    given: {s7: 0xaf557bb040aba8e0, t: [0xffffffff0000069c, 25, -8], memory: {0x694: 173391da}}
    run: sw.u s7, [t#1, t#3.uw]
    expect: {memory: {0x694: e0a8ab40}}
  - name: pattern 3
    given: {a3: 0x72f, a6: 0xbc367789ec61a21b, s2: 13, memory: {0x73c: 357c5a99}}
    run: sw.u a6, [a3, s2.uw]
    expect: {memory: {0x73c: 1ba261ec}}
  - name: pattern 4
    given: {a5: -12, ra: 0xa8c, s4: 0x85397b08b2dfd97d, memory: {0xa80: 29c341b9}}
    run: sw.u s4, [ra, a5]
    expect: {memory: {0xa80: 7dd9dfb2}}
  - name: pattern 5
    given: {a4: -1, x0: 0x348feb7067d4b37d, x2: 0x7ed, memory: {0x7ec: a5c4b689}}
    run: sw.u x0, [x2, a4.sw]
    expect: {memory: {0x7ec: 7db3d467}}
  - name: pattern 6
    given: {a7: 0x43c, s5: -12, u: [28, 0x8d66379a234fa5f4], memory: {0x448: 0fac64ce}}
    run: sw.u u#2, [a7, s5.neg]
    expect: {memory: {0x448: f4a54f23}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb4338c6b85e179d4, a1: 0x461, a2: -9, memory: {0x458: a3844ee8}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x1041e04d
  - name: bit 3
    run: 0x1041e041
  - name: bit 5
    run: 0x1041e069
  - name: bit 7
    run: 0x1041e0c9
  - name: bit 8
    run: 0x1041e149
  - name: bit 9
    run: 0x1041e249
  - name: bit 10
    run: 0x1041e449
  - name: bit 11
    run: 0x1041e849
  - name: bit 13
    run: 0x1041c049
