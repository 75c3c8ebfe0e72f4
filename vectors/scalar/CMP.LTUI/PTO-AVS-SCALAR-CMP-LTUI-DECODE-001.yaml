id: PTO-AVS-SCALAR-CMP-LTUI-DECODE-001
summary: The fixed bits and the fields of CMP.LTUI
instruction: CMP.LTUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, s5: 0x7b0}
    run: cmp.ltui s5, 0x7b0, ->a2
    expect: {a2: 0}
  - name: pattern 2
    given: {a4: 0x8a}
    run: cmp.ltui a4, 138, ->u
    expect: {u: [0]}
  - name: pattern 3
    given: {s6: 0xc7b, x2: -91}
    run: cmp.ltui s6, 0xc7b, ->x2
    expect: {x2: 0}
  - name: pattern 4
    given: {s6: -91, x0: 0x244}
    run: cmp.ltui x0, 0x244, ->s6
    expect: {s6: 0}
  - name: pattern 5
    given: {a1: -91, s4: 0x705}
    run: cmp.ltui s4, 0x705, ->a1
    expect: {a1: 0}
  - name: pattern 6
    given: {a6: -91, a7: 0x81c}
    run: cmp.ltui a7, 0x81c, ->a6
    expect: {a6: 0}
  - name: pattern 7
    given: {a7: -91, ra: 0x9e3}
    run: cmp.ltui ra, 0x9e3, ->a7
    expect: {a7: 0}
  - name: pattern 8
    given: {s0: -91, u: [0x5bc]}
    run: cmp.ltui u#1, 0x5bd, ->s0
    expect: {s0: 1}
  - name: pattern 9
    given: {s0: -91, s6: 0xfc1}
    run: cmp.ltui s6, 0xfc2, ->s0
    expect: {s0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x96, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x097161d7
  - name: bit 2
    run: 0x097161d1
  - name: bit 3
    run: 0x097161dd
  - name: bit 4
    run: 0x097161c5
  - name: bit 6
    run: 0x09716195
