id: PTO-AVS-SCALAR-OR-DECODE-001
summary: "OR: encoding"
instruction: OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of or sp, x0.uw<<19, ->x1
    given: {sp: 0xc813266947d43707, x0: 0x55e50721d8a2f520, x1: -91}
    run: or sp, x0.uw<<19, ->x1
    expect: {x1: 0xc817e77fefd43707}
  - name: the fields of or x2, sp.sw<<5, ->t
    given: {sp: 0x2a5d8cc04fb6e02e, x2: 0xd1b35ec6052878e8}
    run: or x2, sp.sw<<5, ->t
    expect: {t: [0xd1b35ecff7fc7de8]}
  - name: the fields of or s0, s8<<8, ->a7
    given: {a7: -91, s0: 0x1e57e7cb84c81e40, s8: 0x16ae47959063c953}
    run: or s0, s8<<8, ->a7
    expect: {a7: 0xbe57f7dbe7c95f40}
  - name: the fields of or s1, a7.uw<<16, ->s5
    given: {a7: 0xec3a961fa2445364, s1: 0x516799b5b26ad4a4, s5: -91}
    run: or s1, a7.uw<<16, ->s5
    expect: {s5: 0x5167bbf5f36ed4a4}
  - name: the fields of or s5, u#3.sw<<10, ->ra
    given: {ra: -91, s5: 0xb9e26219bf240608, u: [28, 29, 0x8873b50d9481a395]}
    run: or s5, u#3.sw<<10, ->ra
    expect: {ra: 0xfffffe5bbfae5608}
  - name: the fields of or x2, a0.not<<6, ->a2
    given: {a0: 0x2fdbec328918e881, a2: -91, x2: 0x5aaf2cb596036387}
    run: or x2, a0.not<<6, ->a2
    expect: {a2: 0x5baffffdbfc7ff87}
  - name: the fields of or a7, s1.not<<29, ->a0
    given: {a0: -91, a7: 0x6ff5c7195132c88f, s1: 0xc2e514c242c867e7}
    run: or a7, s1.not<<29, ->a0
    expect: {a0: 0xfff7f71b5132c88f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6b18048185af5477, a1: 0x83b2e355ac660f17, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0xd4313201
  - name: bit 3 inverted
    run: 0xd431320d
  - name: bit 6 inverted
    run: 0xd4313245
  - name: bit 14 inverted
    run: 0xd4317205
