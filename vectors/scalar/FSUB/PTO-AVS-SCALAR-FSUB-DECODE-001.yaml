id: PTO-AVS-SCALAR-FSUB-DECODE-001
summary: "FSUB: encoding"
instruction: FSUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fsub.fs sp, a5, ->x1
    given: {sp: 0x4178a56a, a5: 0x41aec3c8, x1: -91}
    run: fsub.fs sp, a5, ->x1
    expect: {x1: 0xc0c9c44c}
  - name: the fields of fsub.fd s1, x3, ->s7
    given: {s1: 0x3fedc67c42232f80, s7: -91, x3: 0xc02c5a2d2e9e86d0}
    run: fsub.fd s1, x3, ->s7
    expect: {s7: 0x402e3694f2c0b9c8}
  - name: the fields of fsub.fs u#1, ra, ->a7
    given: {a7: -91, ra: 0xc00ea21c, u: [0x402498d3]}
    run: fsub.fs u#1, ra, ->a7
    expect: {a7: 0x40999d78, flags: inexact}
  - name: the fields of fsub.fd s8, sp, ->s4
    given: {sp: 0xbfeed996b332cc60, s4: -91, s8: 0xbffde2852974df11}
    run: fsub.fd s8, sp, ->s4
    expect: {s4: 0xbfeceb739fb6f1c2}
  - name: the fields of fsub.fs s0, u#1, ->ra
    given: {ra: -91, s0: 0x4034cc6e, u: [0xc1f78f5b]}
    run: fsub.fs s0, u#1, ->ra
    expect: {ra: 0x42071474, flags: inexact}
  - name: the fields of fsub.fd x2, t#1, ->x0
    given: {x0: -91, x2: 0xc04976462783e86f, t: [0xc01ae7f14ee2fc5a]}
    run: fsub.fd x2, t#1, ->x0
    expect: {x0: 0xc0461947fda788e4, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x4003da43, a1: 0x40a88a16, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02311249
  - name: bit 5 inverted
    run: 0x0231126b
  - name: bit 27 inverted
    run: 0x0a31124b
  - name: bit 28 inverted
    run: 0x1231124b
  - name: bit 29 inverted
    run: 0x2231124b
  - name: bit 30 inverted
    run: 0x4231124b
  - name: bit 31 inverted
    run: 0x8231124b
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x4003da43, a1: 0x40a88a16, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431124b
  - name: SrcType of 3
    run: 0x0631124b
