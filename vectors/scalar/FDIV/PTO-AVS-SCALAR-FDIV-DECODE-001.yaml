id: PTO-AVS-SCALAR-FDIV-DECODE-001
summary: "FDIV: encoding"
instruction: FDIV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fdiv.fs s3, s1, ->s7
    given: {s1: 0x427e99c2, s3: 0x40e9777b, s7: -91}
    run: fdiv.fs s3, s1, ->s7
    expect: {s7: 0x3deabffc, flags: inexact}
  - name: the fields of fdiv.fd u#1, x2, ->a3
    given: {a3: -91, x2: 0x402c5755db1c06e5, u: [0xc045b88bfe3438c1]}
    run: fdiv.fd u#1, x2, ->a3
    expect: {a3: 0xc008866a01300c1f, flags: inexact}
  - name: the fields of fdiv.fs s0, s5, ->a7
    given: {a7: -91, s0: 0x412ba9b7, s5: 0xc0434fe2}
    run: fdiv.fs s0, s5, ->a7
    expect: {a7: 0xc06100aa, flags: inexact}
  - name: the fields of fdiv.fs s5, sp, ->u
    given: {sp: 0x42252d9d, s5: 0xc12cbbb6}
    run: fdiv.fs s5, sp, ->u
    expect: {u: [0xbe85dac6], flags: inexact}
  - name: the fields of fdiv.fd s8, s4, ->s6
    given: {s4: 0x3ff7682932784b10, s6: -91, s8: 0xc005081568269b92}
    run: fdiv.fd s8, s4, ->s6
    expect: {s6: 0xbffcc0af87961e2c, flags: inexact}
  - name: the fields of fdiv.fs a3, t#4, ->s3
    given: {a3: 0x423625b0, s3: -91, t: [24, 25, 26, 0x41573f0d]}
    run: fdiv.fs a3, t#4, ->s3
    expect: {s3: 0x4058a255, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x41168456, a1: 0xc1a6d0dc, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02313249
  - name: bit 3 inverted
    run: 0x02313243
  - name: bit 5 inverted
    run: 0x0231326b
  - name: bit 6 inverted
    run: 0x0231320b
  - name: bit 27 inverted
    run: 0x0a31324b
  - name: bit 28 inverted
    run: 0x1231324b
  - name: bit 29 inverted
    run: 0x2231324b
  - name: bit 30 inverted
    run: 0x4231324b
  - name: bit 31 inverted
    run: 0x8231324b
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x41168456, a1: 0xc1a6d0dc, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431324b
  - name: SrcType of 3
    run: 0x0631324b
