id: PTO-AVS-SCALAR-HL-PRFI-UA-DECODE-001
summary: "HL.PRFI.UA: encoding"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.prfi.ua.l1 [x3, 0x2ab0], ->discard27
    given: {x3: 0xe36716b617685a93}
    run: hl.prfi.ua.l1 [x3, 0x2ab0], ->discard27
    expect: {}
  - name: the fields of hl.prfi.ua.l2 [t#1, -0x7f42], ->x0
    given: {x0: -91, t: [0xae4238a706d77afc]}
    run: hl.prfi.ua.l2 [t#1, -0x7f42], ->x0
    expect: {x0: 0xae4238a706d6fbba}
  - name: the fields of hl.prfi.ua.l3 [a7, 0xa583], ->sp
    given: {sp: -91, a7: 0xff7c880a75a34206}
    run: hl.prfi.ua.l3 [a7, 0xa583], ->sp
    expect: {sp: 0xff7c880a75a3e789}
  - name: the fields of hl.prfi.ua.l1 [a6, 0x1b55], ->s2
    given: {a6: 0x26312344e1335020, s2: -91}
    run: hl.prfi.ua.l1 [a6, 0x1b55], ->s2
    expect: {s2: 0x26312344e1336b75}
  - name: the fields of hl.prfi.ua.l3 [a5, 0xd06d], ->a6
    given: {a5: 0x16fcc6c0f5530a6, a6: -91}
    run: hl.prfi.ua.l3 [a5, 0xd06d], ->a6
    expect: {a6: 0x16fcc6c0f560113}
  - name: the fields of hl.prfi.ua.l2 [s7, -0xb9c0], ->a4
    given: {a4: -91, s7: 0x1bada4325bb36d61}
    run: hl.prfi.ua.l2 [s7, -0xb9c0], ->a4
    expect: {a4: 0x1bada4325bb2b3a1}
  - name: the fields of hl.prfi.ua.l1 [a2, -0x82f6], ->s7
    given: {a2: 0xef7803480cc67445, s7: -91}
    run: hl.prfi.ua.l1 [a2, -0x82f6], ->s7
    expect: {s7: 0xef7803480cc5f14f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf2cced2d732d44c5, a1: -91}
  cases:
  - name: bit 4 inverted
    run: 0xa31171a9140e
  - name: bit 5 inverted
    run: 0xa31171a9143e
  - name: bit 16 inverted
    run: 0xa31171a8141e
  - name: bit 17 inverted
    run: 0xa31171ab141e
  - name: bit 18 inverted
    run: 0xa31171ad141e
  - name: bit 19 inverted
    run: 0xa31171a1141e
  - name: bit 20 inverted
    run: 0xa31171b9141e
  - name: bit 21 inverted
    run: 0xa3117189141e
  - name: bit 22 inverted
    run: 0xa31171e9141e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xf2cced2d732d44c5, a1: -91}
  cases:
  - name: model of 3
    run: 0xa31171a91c1e
  - name: model of 4
    run: 0xa31171a9241e
  - name: model of 5
    run: 0xa31171a92c1e
  - name: model of 6
    run: 0xa31171a9341e
  - name: model of 7
    run: 0xa31171a93c1e
  - name: model of 8
    run: 0xa31171a9441e
  - name: model of 9
    run: 0xa31171a94c1e
  - name: model of 10
    run: 0xa31171a9541e
  - name: model of 11
    run: 0xa31171a95c1e
  - name: model of 12
    run: 0xa31171a9641e
  - name: model of 13
    run: 0xa31171a96c1e
  - name: model of 14
    run: 0xa31171a9741e
  - name: model of 15
    run: 0xa31171a97c1e
  - name: model of 16
    run: 0xa31171a9841e
  - name: model of 17
    run: 0xa31171a98c1e
  - name: model of 18
    run: 0xa31171a9941e
  - name: model of 19
    run: 0xa31171a99c1e
  - name: model of 20
    run: 0xa31171a9a41e
  - name: model of 21
    run: 0xa31171a9ac1e
  - name: model of 22
    run: 0xa31171a9b41e
  - name: model of 23
    run: 0xa31171a9bc1e
  - name: model of 24
    run: 0xa31171a9c41e
  - name: model of 25
    run: 0xa31171a9cc1e
  - name: model of 26
    run: 0xa31171a9d41e
  - name: model of 27
    run: 0xa31171a9dc1e
  - name: model of 28
    run: 0xa31171a9e41e
  - name: model of 29
    run: 0xa31171a9ec1e
  - name: model of 30
    run: 0xa31171a9f41e
  - name: model of 31
    run: 0xa31171a9fc1e
