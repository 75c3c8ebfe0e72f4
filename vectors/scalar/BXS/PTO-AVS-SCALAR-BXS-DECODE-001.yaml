id: PTO-AVS-SCALAR-BXS-DECODE-001
summary: The fixed bits and the fields of BXS
instruction: BXS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0x2827b8efc5f0ed2e, x0: -91}
    run: bxs s6, 13, 29, ->x0
    expect: {x0: 0x77e2f87}
  - name: pattern 2
    given: {s7: -91, u: [0x86c7f66560db0b3b]}
    run: bxs u#1, 34, 10, ->s7
    expect: {s7: 0x199}
  - name: pattern 3
    given: {a5: -91, s5: 0xd851092de6088e4}
    run: bxs s5, 16, 19, ->a5
    expect: {a5: 0x2de60}
  - name: pattern 4
    given: {a7: -91, s2: 0x3eb37566c745cdf4}
    run: bxs s2, 4, 34, ->a7
    expect: {a7: 0xfffffffe6c745cdf}
  - name: pattern 5
    given: {s0: 0x9f8f92d705abc6a7, s1: -91}
    run: bxs s0, 27, 33, ->s1
    expect: {s1: 0xfffffffff1f25ae0}
  - name: pattern 6
    given: {a0: 0xe26622946f85568d, s6: -91}
    run: bxs a0, 56, 40, ->s6
    expect: {s6: 0x6f85568de2}
  - name: pattern 7
    given: {a4: 0x80089ef4390e1bcd, ra: -91}
    run: bxs a4, 39, 31, ->ra
    expect: {ra: 0x1b00113d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x14897106a42ba56c, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xea1101e5
  - name: bit 2
    run: 0xea1101e3
  - name: bit 5
    run: 0xea1101c7
  - name: bit 6
    run: 0xea1101a7
