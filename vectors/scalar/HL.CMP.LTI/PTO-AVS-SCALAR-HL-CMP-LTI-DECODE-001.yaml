id: PTO-AVS-SCALAR-HL-CMP-LTI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.LTI
instruction: HL.CMP.LTI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0x336784, x0: -91}
    run: hl.cmp.lti s7, 0x336784, ->x0
    expect: {x0: 0}
  - name: pattern 2
    given: {sp: -91, x0: 0xfffffffffff89528}
    run: hl.cmp.lti x0, -0x76ad8, ->sp
    expect: {sp: 0}
  - name: pattern 3
    given: {a7: 0xffffffffff881ef2, x0: -91}
    run: hl.cmp.lti a7, -0x77e10e, ->x0
    expect: {x0: 0}
  - name: pattern 4
    given: {a0: -91, s3: 0x4c2987}
    run: hl.cmp.lti s3, 0x4c2987, ->a0
    expect: {a0: 0}
  - name: pattern 5
    given: {a4: 0xffffffffff92c25b, ra: -91}
    run: hl.cmp.lti a4, -0x6d3da5, ->ra
    expect: {ra: 0}
  - name: pattern 6
    given: {s6: 0x473817}
    run: hl.cmp.lti s6, 0x473818, ->discard27
    expect: {}
  - name: pattern 7
    given: {a7: 0x25c065, s2: -91}
    run: hl.cmp.lti a7, 0x25c065, ->s2
    expect: {s2: 0}
  - name: pattern 8
    given: {x3: -91, u: [0x7b1354]}
    run: hl.cmp.lti u#1, 0x7b1355, ->x3
    expect: {x3: 1}
  - name: pattern 9
    given: {ra: -91, u: [0xffffffffffb78415]}
    run: hl.cmp.lti u#1, -0x487bea, ->ra
    expect: {ra: 1}
  - name: pattern 10
    given: {a1: 0x2e2aea, s0: -91}
    run: hl.cmp.lti a1, 0x2e2aeb, ->s0
    expect: {s0: 1}
  - name: pattern 11
    given: {s0: 0xffffffffffc8d45f, x3: -91}
    run: hl.cmp.lti s0, -0x372ba0, ->x3
    expect: {x3: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffff8243ea, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x3ea141d4824e
  - name: bit 17
    run: 0x3ea141d7824e
  - name: bit 18
    run: 0x3ea141d1824e
  - name: bit 19
    run: 0x3ea141dd824e
  - name: bit 20
    run: 0x3ea141c5824e
