id: PTO-AVS-SCALAR-FEQ-DECODE-001
summary: "FEQ: encoding"
instruction: FEQ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {s5: 1}
  cases:
  - name: the fields of feq.fd s6, a3, ->x3
    given: {a3: 0xbffe53558668fda5, s6: 0xbffe53558668fda5, x3: -91}
    run: feq.fd s6, a3, ->x3
    expect: {x3: 1}
  - name: the fields of feq.fs s2, u#1, ->s5
    given: {s2: 0xc112a8a6, s5: -91, u: [0xc112a8a6]}
    run: feq.fs s2, u#1, ->s5
  - name: the fields of feq.fs t#3, s0, ->s5
    given: {s0: 0x3fc26b48, s5: -91, t: [24, 25, 0x3fc26b48]}
    run: feq.fs t#3, s0, ->s5
  - name: the fields of feq.fd s6, s7, ->s3
    given: {s3: -91, s6: 0xbfedfd7abd0f0c86, s7: 0xbfedfd7abd0f0c86}
    run: feq.fd s6, s7, ->s3
    expect: {s3: 1}
  - name: the fields of feq.fs a4, u#1, ->s0
    given: {a4: 0xc25476b6, s0: -91, u: [0xc25476b6]}
    run: feq.fs a4, u#1, ->s0
    expect: {s0: 1}
  - name: the fields of feq.fs s3, a1, ->s2
    given: {a1: 0x3fcc8974, s2: -91, s3: 0x3fcc8974}
    run: feq.fs s3, a1, ->s2
    expect: {s2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc038a17e, a1: 0xc038a17e, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x02310253
  - name: bit 5 inverted
    run: 0x0231027b
  - name: bit 14 inverted
    run: 0x0231425b
  - name: bit 28 inverted
    run: 0x1231025b
  - name: bit 29 inverted
    run: 0x2231025b
  - name: bit 30 inverted
    run: 0x4231025b
  - name: bit 31 inverted
    run: 0x8231025b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc038a17e, a1: 0xc038a17e, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431025b
  - name: SrcType of 3
    run: 0x0631025b
