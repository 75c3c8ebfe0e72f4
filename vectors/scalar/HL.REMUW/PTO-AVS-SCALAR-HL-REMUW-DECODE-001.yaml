id: PTO-AVS-SCALAR-HL-REMUW-DECODE-001
summary: The fixed bits and the fields of HL.REMUW
instruction: HL.REMUW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x576f0eaae19cc9c5, s6: -91, x1: 0x4387}
    run: hl.remuw a1, x1, ->discard25, s6
    expect: {s6: 0x3574f}
  - name: pattern 2
    given: {ra: 0x702f, s0: 0x4dcb106852d05521, s7: -91}
    run: hl.remuw s0, ra, ->s7, discard28
    expect: {s7: 0x433b}
  - name: pattern 3
    given: {a6: -91, x0: 0x60dba606eda5e2c4, x3: -91, t: [24, 0x4d1d]}
    run: hl.remuw x0, t#2, ->x3, a6
    expect: {a6: 0x314f1, x3: 0x677}
  - name: pattern 4
    given: {s1: -91, s2: 0x96fe0815afd934ff, s4: -91, s5: 0x7df8}
    run: hl.remuw s2, s5, ->s1, s4
    expect: {s1: 0x1bef, s4: 0x1655e}
  - name: pattern 5
    given: {s2: -91, s3: 0x5c27, s5: 0x4f7a0ff6bd4dd3ff, x2: -91}
    run: hl.remuw s5, s3, ->s2, x2
    expect: {s2: 0x226a, x2: 0x20de3}
  - name: pattern 6
    given: {a0: -91, a1: -91, a5: 0x6288, u: [28, 29, 0xff2b0262904ab306]}
    run: hl.remuw u#3, a5, ->a0, a1
    expect: {a0: 0x41e6, a1: 0x176e4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5d38957a30ac6e0c, a1: 0x7583, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00317257281e
  - name: bit 5
    run: 0x00317257282e
  - name: bit 6
    run: 0x00317257284e
  - name: bit 7
    run: 0x00317257288e
  - name: bit 8
    run: 0x00317257290e
  - name: bit 9
    run: 0x003172572a0e
  - name: bit 10
    run: 0x003172572c0e
  - name: bit 16
    run: 0x00317256280e
  - name: bit 18
    run: 0x00317253280e
  - name: bit 19
    run: 0x0031725f280e
  - name: bit 21
    run: 0x00317277280e
  - name: bit 41
    run: 0x02317257280e
  - name: bit 42
    run: 0x04317257280e
  - name: bit 43
    run: 0x08317257280e
  - name: bit 44
    run: 0x10317257280e
  - name: bit 45
    run: 0x20317257280e
  - name: bit 46
    run: 0x40317257280e
  - name: bit 47
    run: 0x80317257280e
