id: PTO-AVS-SCALAR-CMP-LTI-DECODE-001
summary: The fixed bits and the fields of CMP.LTI
instruction: CMP.LTI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x38d, a5: -91}
    run: cmp.lti a2, 0x38d, ->a5
    expect: {a5: 0}
  - name: pattern 2
    given: {s5: -91, t: [24, 0x527]}
    run: cmp.lti t#2, 0x527, ->s5
    expect: {s5: 0}
  - name: pattern 3
    given: {s1: -91, s8: 0x538}
    run: cmp.lti s8, 0x538, ->s1
    expect: {s1: 0}
  - name: pattern 4
    given: {ra: 0xfffffffffffffec6, x1: -91}
    run: cmp.lti ra, -0x13a, ->x1
    expect: {x1: 0}
  - name: pattern 5
    given: {ra: -91, s5: 0xc2}
    run: cmp.lti s5, 194, ->ra
    expect: {ra: 0}
  - name: pattern 6
    given: {ra: -91, s4: 0xfffffffffffffa50}
    run: cmp.lti s4, -0x5af, ->ra
    expect: {ra: 1}
  - name: pattern 7
    given: {a2: 0xfffffffffffff838, s6: -91}
    run: cmp.lti a2, -0x7c8, ->s6
    expect: {s6: 0}
  - name: pattern 8
    given: {s2: -91, x3: -34}
    run: cmp.lti x3, -33, ->s2
    expect: {s2: 1}
  - name: pattern 9
    given: {s7: -91, t: [0x7c3]}
    run: cmp.lti t#1, 0x7c4, ->s7
    expect: {s7: 1}
  - name: pattern 10
    given: {ra: -91, x2: -28}
    run: cmp.lti x2, -27, ->ra
    expect: {ra: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffffb1c, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xb1d141d7
  - name: bit 2
    run: 0xb1d141d1
  - name: bit 3
    run: 0xb1d141dd
  - name: bit 4
    run: 0xb1d141c5
