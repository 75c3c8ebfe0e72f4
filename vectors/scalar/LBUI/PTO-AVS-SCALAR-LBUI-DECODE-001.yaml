id: PTO-AVS-SCALAR-LBUI-DECODE-001
summary: The fixed bits and the fields of LBUI
instruction: LBUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, a6: 0xca3, memory: {0x93b: 6b}}
    run: lbui [a6, -0x368], ->a2
    expect: {a2: 107}
  - name: pattern 2
    given: {a1: 0x1092, s8: -91, memory: {0x897: d3}}
    run: lbui [a1, -0x7fb], ->s8
    expect: {s8: 0xd3}
  - name: pattern 3
    given: {s0: -91, s1: 0x220, memory: {0x50e: dd}}
    run: lbui [s1, 0x2ee], ->s0
    expect: {s0: 0xdd}
  - name: pattern 4
    given: {a6: -91, u: [28, 29, 30, 0x666], memory: {0x77d: ef}}
    run: lbui [u#4, 0x117], ->a6
    expect: {a6: 0xef}
  - name: pattern 5
    given: {s6: 0x2bc, x0: -91, memory: {0x4e6: c9}}
    run: lbui [s6, 0x22a], ->x0
    expect: {x0: 0xc9}
  - name: pattern 6
    given: {a4: 114, s7: -91, memory: {0x832: 95}}
    run: lbui [a4, 0x7c0], ->s7
    expect: {s7: 0x95}
  - name: pattern 7
    given: {s2: -91, s5: 0xbcc, memory: {0x93d: 4b}}
    run: lbui [s5, -0x28f], ->s2
    expect: {s2: 75}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7bd, a1: -91, memory: {0x7cc: 45}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00f1419b
  - name: bit 2
    run: 0x00f1419d
  - name: bit 6
    run: 0x00f141d9
