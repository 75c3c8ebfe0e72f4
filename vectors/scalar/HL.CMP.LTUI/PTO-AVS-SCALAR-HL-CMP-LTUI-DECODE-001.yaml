id: PTO-AVS-SCALAR-HL-CMP-LTUI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.LTUI
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0xb30943, x1: -91}
    run: hl.cmp.ltui s6, 0xb30943, ->x1
    expect: {x1: 0}
  - name: pattern 2
    given: {a2: -91, s4: 0xf8409c}
    run: hl.cmp.ltui s4, 0xf8409c, ->a2
    expect: {a2: 0}
  - name: pattern 3
    given: {s0: 0xc9e0a, s6: -91}
    run: hl.cmp.ltui s0, 0xc9e0a, ->s6
    expect: {s6: 0}
  - name: pattern 4
    given: {a2: 0x2d3585, s0: -91}
    run: hl.cmp.ltui a2, 0x2d3585, ->s0
    expect: {s0: 0}
  - name: pattern 5
    given: {s5: 0xc681b7}
    run: hl.cmp.ltui s5, 0xc681b8, ->discard26
    expect: {}
  - name: pattern 6
    given: {a6: 0x437266, s1: -91}
    run: hl.cmp.ltui a6, 0x437266, ->s1
    expect: {s1: 0}
  - name: pattern 7
    given: {a0: -91, x2: 0x10ee71}
    run: hl.cmp.ltui x2, 0x10ee71, ->a0
    expect: {a0: 0}
  - name: pattern 8
    given: {sp: 0x186cae, a0: -91}
    run: hl.cmp.ltui sp, 0x186caf, ->a0
    expect: {a0: 1}
  - name: pattern 9
    given: {a1: 0xec5f1a, s5: -91}
    run: hl.cmp.ltui a1, 0xec5f1b, ->s5
    expect: {s5: 1}
  - name: pattern 10
    given: {a6: -91, a7: 0x1145c}
    run: hl.cmp.ltui a7, 0x1145d, ->a6
    expect: {a6: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf71395, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x395161d4f71e
  - name: bit 17
    run: 0x395161d7f71e
  - name: bit 18
    run: 0x395161d1f71e
  - name: bit 19
    run: 0x395161ddf71e
  - name: bit 20
    run: 0x395161c5f71e
  - name: bit 22
    run: 0x39516195f71e
