id: PTO-AVS-SCALAR-HL-CCAT-DECODE-001
summary: "HL.CCAT: encoding"
instruction: HL.CCAT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ccat s5, x0, 62, ->s1, discard24
    given: {s1: -91, s5: 0x446121d86bf1466e, x0: 0xbb0f041ac5149891}
    run: hl.ccat s5, x0, 62, ->s1, discard24
    expect: {s1: 0x11848761afc519ba}
  - name: the fields of hl.ccat a5, u#3, 68, ->a0, sp
    given: {sp: -91, a0: -91, a5: 0x37ff7f4be8f51bb5, u: [28, 29, 0xc11bd95996f8bd71]}
    run: hl.ccat a5, u#3, 68, ->a0, sp
    expect: {sp: 0, a0: 0x37ff7f4be8f51bb}
  - name: the fields of hl.ccat s2, a1, 18, ->a7, x3
    given: {a1: 0x6f7b6a810f82b4f8, a7: -91, s2: 0xe32ead69ce90a0ba, x3: -91}
    run: hl.ccat s2, a1, 18, ->a7, x3
    expect: {a7: 0x282e9bdedaa043e0, x3: 0x38cbab5a73a4}
  - name: the fields of hl.ccat t#1, s7, 34, ->x2, a0
    given: {a0: -91, s7: 0x28ef6c1f706d9065, x2: -91, t: [0xf28f10558bc72961]}
    run: hl.ccat t#1, s7, 34, ->x2, a0
    expect: {a0: 0x3ca3c415, x2: 0x62f1ca584a3bdb07}
  - name: the fields of hl.ccat a0, a6, 9, ->discard29, s2
    given: {a0: 0xc5a99d41402346be, a6: 0xf9f124d738c90a00, s2: -91}
    run: hl.ccat a0, a6, 9, ->discard29, s2
    expect: {s2: 0x62d4cea0a011a3}
  - name: the fields of hl.ccat u#1, s2, 81, ->sp, a6
    given: {sp: -91, a6: -91, s2: 0xfb2296d410f3ef9b, u: [0xa292e072cc7cc753]}
    run: hl.ccat u#1, s2, 81, ->sp, a6
    expect: {sp: 0x51497039663e, a6: 0}
  - name: the fields of hl.ccat a1, sp, 109, ->s7, x2
    given: {sp: 0xfc93a1fbd77a45ce, a1: 0xbdef8b008d492f34, s7: -91, x2: -91}
    run: hl.ccat a1, sp, 109, ->s7, x2
    expect: {s7: 0x5ef7c, x2: 0}
  - name: the fields of hl.ccat a4, u#2, 35, ->s2, sp
    given: {sp: -91, a4: 0xd84c2721874553dd, s2: -91, u: [28, 0x67edb49e3d44ef14]}
    run: hl.ccat a4, u#2, 35, ->s2, sp
    expect: {sp: 0x1b0984e4, s2: 0x30e8aa7bacfdb693}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa51442d15bfdd03f, a1: 0xe6f0f7f571f24812, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x2231125d281e
  - name: bit 5 inverted
    run: 0x2231125d282e
  - name: bit 6 inverted
    run: 0x2231125d284e
  - name: bit 7 inverted
    run: 0x2231125d288e
  - name: bit 8 inverted
    run: 0x2231125d290e
  - name: bit 9 inverted
    run: 0x2231125d2a0e
  - name: bit 10 inverted
    run: 0x2231125d2c0e
  - name: bit 16 inverted
    run: 0x2231125c280e
  - name: bit 17 inverted
    run: 0x2231125f280e
  - name: bit 21 inverted
    run: 0x2231127d280e
  - name: bit 28 inverted
    run: 0x2231025d280e
  - name: bit 29 inverted
    run: 0x2231325d280e
  - name: bit 30 inverted
    run: 0x2231525d280e
