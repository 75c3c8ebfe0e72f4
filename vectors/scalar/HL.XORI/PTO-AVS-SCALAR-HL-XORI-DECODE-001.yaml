id: PTO-AVS-SCALAR-HL-XORI-DECODE-001
summary: The fixed bits and the fields of HL.XORI
instruction: HL.XORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, x2: 0xa08b9179ac695325}
    run: hl.xori x2, -0x4693e0, ->s5
    expect: {s5: 0x5f746e8653d03f05}
  - name: pattern 2
    given: {a4: -91, t: [24, 0xcd6150008fc282d2]}
    run: hl.xori t#2, 0x35b0a, ->a4
    expect: {a4: 0xcd6150008fc1d9d8}
  - name: pattern 3
    given: {a1: 0xaa2c5ff5d4de0c5a}
    run: hl.xori a1, 0xc6e4, ->t
    expect: {t: [0xaa2c5ff5d4decabe]}
  - name: pattern 4
    given: {sp: -91, s2: 0xc78bc868ecdf8e7d}
    run: hl.xori s2, 0x4c3876, ->sp
    expect: {sp: 0xc78bc868ec93b60b}
  - name: pattern 5
    given: {a0: -91, x0: 0xe328d431cb56e2b8}
    run: hl.xori x0, -0x1b7a35, ->a0
    expect: {a0: 0x1cd72bce34b26773}
  - name: pattern 6
    given: {a6: 0x4c4d6373ded232d2}
    run: hl.xori a6, -0x69dc6f, ->discard25
    expect: {}
  - name: pattern 7
    given: {a0: 0xacc3b0149e24bae3, s1: -91}
    run: hl.xori a0, 0x7b901d, ->s1
    expect: {s1: 0xacc3b0149e5f2afe}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf1fcc78324d84e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x69d141942d0e
  - name: bit 18
    run: 0x69d141912d0e
  - name: bit 20
    run: 0x69d141852d0e
  - name: bit 28
    run: 0x69d151952d0e
  - name: bit 29
    run: 0x69d161952d0e
