id: PTO-AVS-SCALAR-HL-LIU-DECODE-001
summary: "HL.LIU: encoding"
instruction: HL.LIU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.liu 0x72193b08, ->a4
    given: {a4: -91}
    run: hl.liu 0x72193b08, ->a4
    expect: {a4: 0x72193b08}
  - name: the fields of hl.liu 0x69c70da1, ->ra
    given: {ra: -91}
    run: hl.liu 0x69c70da1, ->ra
    expect: {ra: 0x69c70da1}
  - name: the fields of hl.liu 0xbc6a56f2, ->a7
    given: {a7: -91}
    run: hl.liu 0xbc6a56f2, ->a7
    expect: {a7: 0xbc6a56f2}
  - name: the fields of hl.liu 0x1e26e847, ->u
    run: hl.liu 0x1e26e847, ->u
    expect: {u: [0x1e26e847]}
  - name: the fields of hl.liu 0xc1a9e0af, ->s0
    given: {s0: -91}
    run: hl.liu 0xc1a9e0af, ->s0
    expect: {s0: 0xc1a9e0af}
  - name: the fields of hl.liu 0x1d54165e, ->x1
    given: {x1: -91}
    run: hl.liu 0x1d54165e, ->x1
    expect: {x1: 0x1d54165e}
  - name: the fields of hl.liu 0xe2fa9971, ->x0
    given: {x0: -91}
    run: hl.liu 0xe2fa9971, ->x0
    expect: {x0: 0xe2fa9971}
  - name: the fields of hl.liu 0x8795e79c, ->s6
    given: {s6: -91}
    run: hl.liu 0x8795e79c, ->s6
    expect: {s6: 0x8795e79c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 16 inverted
    run: 0xcddb311cc88e
  - name: bit 17 inverted
    run: 0xcddb311fc88e
  - name: bit 21 inverted
    run: 0xcddb313dc88e
  - name: bit 22 inverted
    run: 0xcddb315dc88e
