id: PTO-AVS-SCALAR-CMP-ORI-DECODE-001
summary: The fixed bits and the fields of CMP.ORI
instruction: CMP.ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, t: [0]}
    run: cmp.ori t#1, -0x786, ->a6
    expect: {a6: 1}
  - name: pattern 2
    given: {s7: -91, t: [0]}
    run: cmp.ori t#1, -254, ->s7
    expect: {s7: 1}
  - name: pattern 3
    given: {s1: -91}
    run: cmp.ori s3, 0x6c1, ->s1
    expect: {s1: 1}
  - name: pattern 4
    given: {a3: 1, s4: -91}
    run: cmp.ori a3, 0x1ac, ->s4
    expect: {s4: 1}
  - name: pattern 5
    given: {s8: 1, x1: -91}
    run: cmp.ori s8, 0x570, ->x1
    expect: {x1: 1}
  - name: pattern 6
    given: {s6: -91}
    run: cmp.ori a4, -0x7f3, ->s6
    expect: {s6: 1}
  - name: pattern 7
    given: {a0: -91}
    run: cmp.ori sp, 0x297, ->a0
    expect: {a0: 1}
  - name: pattern 8
    given: {s3: -91, u: [28, 29, 30, 0]}
    run: cmp.ori u#4, -0x639, ->s3
    expect: {s3: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x07f131d7
  - name: bit 2
    run: 0x07f131d1
  - name: bit 3
    run: 0x07f131dd
