id: PTO-AVS-SCALAR-CMP-LT-DECODE-001
summary: The fixed bits and the fields of CMP.LT
instruction: CMP.LT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0x849902680464418e, s8: -91, x3: 0x849902680464418e}
    run: cmp.lt s7, x3, ->s8
    expect: {s8: 0}
  - name: pattern 2
    given: {ra: -91, x0: 0xffffffffa8e10aaf, t: [0x137a484a8e10aaf]}
    run: cmp.lt x0, t#1.sw, ->ra
    expect: {ra: 0}
  - name: pattern 3
    given: {a4: 0xf828e5f4f566ddbe, s2: 0xfffffffff566ddbd, x0: -91}
    run: cmp.lt s2, a4.sw, ->x0
    expect: {x0: 1}
  - name: pattern 4
    given: {a3: -91, ra: 0xf65a4d68199badb7, x3: 0x199badb6}
    run: cmp.lt x3, ra.uw, ->a3
    expect: {a3: 1}
  - name: pattern 5
    given: {a6: 0x60c706e77c7c2236, t: [24, 0x60c706e77c7c2237]}
    run: cmp.lt a6, t#2.alias3, ->discard29
    expect: {}
  - name: pattern 6
    given: {a3: 0x2afcdb3497bab777, ra: -91, s0: 0x97bab777}
    run: cmp.lt s0, a3.uw, ->ra
    expect: {ra: 0}
  - name: pattern 7
    given: {ra: -91, s5: 0x5011df61, t: [24, 25, 26, 0x46ccd77b5011df61]}
    run: cmp.lt s5, t#4.uw, ->ra
    expect: {ra: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6e5fd93860639f4b, a1: 0x6e5fd93860639f4b, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00314247
  - name: bit 2
    run: 0x00314241
  - name: bit 3
    run: 0x0031424d
  - name: bit 5
    run: 0x00314265
  - name: bit 27
    run: 0x08314245
  - name: bit 28
    run: 0x10314245
  - name: bit 29
    run: 0x20314245
  - name: bit 30
    run: 0x40314245
  - name: bit 31
    run: 0x80314245
