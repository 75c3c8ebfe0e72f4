id: PTO-AVS-SCALAR-FRECIP-DECODE-001
summary: "FRECIP: encoding"
instruction: FRECIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of frecip.fd a2, ->s7
    given: {a2: 0x403940af81eaf667, s7: -91}
    run: frecip.fd a2, ->s7
    expect: {s7: 0x3fa4466b77dbec02, flags: inexact}
  - name: the fields of frecip.fs s7, ->s4
    given: {s4: -91, s7: 0xc002c3b3}
    run: frecip.fs s7, ->s4
    expect: {s4: 0xbefa9686, flags: inexact}
  - name: the fields of frecip.fs s1, ->s2
    given: {s1: 0x40db0514, s2: -91}
    run: frecip.fs s1, ->s2
    expect: {s2: 0x3e159cad, flags: inexact}
  - name: the fields of frecip.fd a1, ->x0
    given: {a1: 0x3ff5995076cdb1ed, x0: -91}
    run: frecip.fd a1, ->x0
    expect: {x0: 0x3fe7b47630609a9b, flags: inexact}
  - name: the fields of frecip.fs t#4, ->s6
    given: {s6: -91, t: [24, 25, 26, 0x40939bf4]}
    run: frecip.fs t#4, ->s6
    expect: {s6: 0x3e5dfdd9, flags: inexact}
  - name: the fields of frecip.fd u#2, ->ra
    given: {ra: -91, u: [28, 0x3ff338b1aec374a8]}
    run: frecip.fd u#2, ->ra
    expect: {ra: 0x3feaa30b664b3fc3, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xc036dccd, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x020121f9
  - name: bit 3 inverted
    run: 0x020121f3
  - name: bit 14 inverted
    run: 0x020161fb
  - name: bit 20 inverted
    run: 0x021121fb
  - name: bit 21 inverted
    run: 0x022121fb
  - name: bit 22 inverted
    run: 0x024121fb
  - name: bit 23 inverted
    run: 0x028121fb
  - name: bit 24 inverted
    run: 0x030121fb
  - name: bit 27 inverted
    run: 0x0a0121fb
  - name: bit 28 inverted
    run: 0x120121fb
  - name: bit 29 inverted
    run: 0x220121fb
  - name: bit 30 inverted
    run: 0x420121fb
  - name: bit 31 inverted
    run: 0x820121fb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xc036dccd, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040121fb
  - name: SrcType of 3
    run: 0x060121fb
