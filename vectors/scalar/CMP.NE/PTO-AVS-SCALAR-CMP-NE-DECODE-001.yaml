id: PTO-AVS-SCALAR-CMP-NE-DECODE-001
summary: The fixed bits and the fields of CMP.NE
instruction: CMP.NE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x11cf8fee24a19383, s8: 0x11cf8fee24a19384, x2: -91}
    run: cmp.ne s2, s8, ->x2
    expect: {x2: 1}
  - name: pattern 2
    given: {sp: 0x8b892a07a706428c, s0: -91, x1: 0x8b892a07a706428c}
    run: cmp.ne sp, x1.alias3, ->s0
    expect: {s0: 0}
  - name: pattern 3
    given: {ra: 0xfc585c2a6c60f14b, s8: 0x6c60f14a}
    run: cmp.ne s8, ra.uw, ->discard25
    expect: {}
  - name: pattern 4
    given: {s1: -91, s5: 0x4ae6169305c7237b, t: [24, 25, 0x5c7237b]}
    run: cmp.ne t#3, s5.sw, ->s1
    expect: {s1: 0}
  - name: pattern 5
    given: {a3: -91, s4: 0x95df9ed9b36849d6, x0: 0x95df9ed9b36849d6}
    run: cmp.ne x0, s4, ->a3
    expect: {a3: 0}
  - name: pattern 6
    given: {s1: 0x6091c0ce5222d469, s3: 0x6091c0ce5222d469, s7: -91}
    run: cmp.ne s3, s1.alias3, ->s7
    expect: {s7: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9a53992054886b2c, a1: 0x9a53992054886b2d, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0031124d
  - name: bit 5
    run: 0x00311265
  - name: bit 27
    run: 0x08311245
  - name: bit 28
    run: 0x10311245
  - name: bit 29
    run: 0x20311245
  - name: bit 30
    run: 0x40311245
  - name: bit 31
    run: 0x80311245
