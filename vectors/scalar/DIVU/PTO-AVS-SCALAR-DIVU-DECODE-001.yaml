id: PTO-AVS-SCALAR-DIVU-DECODE-001
summary: "DIVU: encoding"
instruction: DIVU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of divu a2, s3, ->x1
    given: {a2: 0xc4c457b8223ccb81, s3: 0x597d, x1: -91}
    run: divu a2, s3, ->x1
    expect: {x1: 0x232e4a70a45ab}
  - name: the fields of divu s0, a3, ->a7
    given: {a3: 0x4516, a7: -91, s0: 0x95567389fc396082}
    run: divu s0, a3, ->a7
    expect: {a7: 0x2296013993b91}
  - name: the fields of divu u#4, a6, ->s7
    given: {a6: 0x4c6d, s7: -91, u: [28, 29, 30, 0xc49ba8156b274b73]}
    run: divu u#4, a6, ->s7
    expect: {s7: 0x29291af56c76d}
  - name: the fields of divu s6, u#2, ->a2
    given: {a2: -91, s6: 0x2689c94ee7de8565, u: [28, 0x7f24]}
    run: divu s6, u#2, ->a2
    expect: {a2: 0x4d98f17cde5b}
  - name: the fields of divu a0, s8, ->t
    given: {a0: 0xe565de12187ffd36, s8: 0x67c3}
    run: divu a0, s8, ->t
    expect: {t: [0x235f7f19a40a0]}
  - name: the fields of divu u#1, s7, ->ra
    given: {ra: -91, s7: 0x40e5, u: [0xbcea7e3d93581dbe]}
    run: divu u#1, s7, ->ra
    expect: {ra: 0x2e93f622b0b5b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa95514bd7fe06b08, a1: 0x65c7, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00311253
  - name: bit 5 inverted
    run: 0x00311277
  - name: bit 25 inverted
    run: 0x02311257
  - name: bit 26 inverted
    run: 0x04311257
  - name: bit 27 inverted
    run: 0x08311257
  - name: bit 28 inverted
    run: 0x10311257
  - name: bit 29 inverted
    run: 0x20311257
  - name: bit 30 inverted
    run: 0x40311257
  - name: bit 31 inverted
    run: 0x80311257
