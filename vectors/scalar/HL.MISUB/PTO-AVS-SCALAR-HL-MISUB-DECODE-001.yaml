id: PTO-AVS-SCALAR-HL-MISUB-DECODE-001
summary: The fixed bits and the fields of HL.MISUB
instruction: HL.MISUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xff29da8294bedcbf, ra: -91, s3: 0xc0def1cbb64c71a4}
    run: hl.misub s3, a4, 0x494c2, ->ra
    expect: {ra: 0xc6c989dd330ebce6}
  - name: pattern 2
    given: {a2: -91, s0: 0x6053f61f2e84e778, t: [0x12c565c75709933a]}
    run: hl.misub s0, t#1, 0x1a29b, ->a2
    expect: {a2: 0xb29fda4fd9540f5a}
  - name: pattern 3
    given: {sp: 0x5359dc092cb66fc, s6: 0xc28586ceec01f0ac, s8: -91}
    run: hl.misub s6, sp, 0x68559, ->s8
    expect: {s8: 0x656931d3cce23710}
  - name: pattern 4
    given: {s1: 0x7c40f225d81acdb4, s5: -91, u: [28, 0x23aea0fc344afcc6]}
    run: hl.misub s1, u#2, 0x27425, ->s5
    expect: {s5: 0xf118fd6a552e8d16}
  - name: pattern 5
    given: {ra: -91, s0: 0x9d58ba92eb8a234a, x2: 0x27ab121d558213b8}
    run: hl.misub x2, s0, 0x10b2c, ->ra
    expect: {ra: 0x91d3c533c6f5d500}
  - name: pattern 6
    given: {sp: 0x57911e335afae773, a2: 0xebb1a9e48dfd5305}
    run: hl.misub sp, a2, 0x46ba0, ->discard29
    expect: {}
  - name: pattern 7
    given: {a3: -91, s5: 0x387597fb067668f7, s7: 0x5dd862b4824a6a70}
    run: hl.misub s5, s7, 0x35856, ->a3
    expect: {a3: 0x27b8dbae6d902757}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5c805bd7479fe996, a1: 0x3a90be656141fe7a, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x2c31124c011e
  - name: bit 17
    run: 0x2c31124f011e
  - name: bit 18
    run: 0x2c311249011e
  - name: bit 19
    run: 0x2c311245011e
  - name: bit 20
    run: 0x2c31125d011e
  - name: bit 21
    run: 0x2c31126d011e
  - name: bit 29
    run: 0x2c31324d011e
  - name: bit 30
    run: 0x2c31524d011e
