id: PTO-AVS-SCALAR-HL-SHIP-DECODE-001
summary: "HL.SHIP: encoding"
instruction: HL.SHIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ship t#2, a4, [a2, 0x264d]
    given: {a2: 0xffffffffffffbe58, a4: 0xaa441fba05c801d0, t: [24, 0xa20f6dc96719f253], memory: {0xaf2: a3c221e9}}
    run: hl.ship t#2, a4, [a2, 0x264d]
    expect: {memory: {0xaf2: 53f2d001}}
  - name: the fields of hl.ship a7, ra, [t#3, -0xafcc]
    given: {a7: 0xb7af9fb35f4e5a0b, ra: 0x66122a570d92eb99, t: [24, 25, 0x16706], memory: {0x76e: db54a59c}}
    run: hl.ship a7, ra, [t#3, -0xafcc]
    expect: {memory: {0x76e: 0b5a99eb}}
  - name: the fields of hl.ship a1, s6, [a2, 0xe572]
    given: {a1: 0x1a9dd2f7255476f2, a2: 0xfffffffffffe3f5a, s6: 0x28af60409c929d1c, memory: {0xa3e: 3d1ec714}}
    run: hl.ship a1, s6, [a2, 0xe572]
    expect: {memory: {0xa3e: f2761c9d}}
  - name: the fields of hl.ship s1, u#2, [a5, 0x180b]
    given: {a5: 0xffffffffffffdaca, s1: 0xddcfdda08b559535, u: [28, 0xdfb8b303fccd52dc], memory: {0xae0: ade3570c}}
    run: hl.ship s1, u#2, [a5, 0x180b]
    expect: {memory: {0xae0: 3595dc52}}
  - name: the fields of hl.ship x2, s7, [s0, -0xba7f]
    given: {s0: 0x17e66, s7: 0x4ef92cc2add281e8, x2: 0xd05a373c169b2be9, memory: {0x968: df3ea3e3}}
    run: hl.ship x2, s7, [s0, -0xba7f]
    expect: {memory: {0x968: e92be881}}
  - name: the fields of hl.ship s5, a7, [s6, -0x7424]
    given: {a7: 0x279c1cbe65aadcd7, s5: 0x6edd6499cccea3d8, s6: 0xf17c, memory: {0x934: 45a5f54a}}
    run: hl.ship s5, a7, [s6, -0x7424]
    expect: {memory: {0x934: d8a3d7dc}}
  - name: the fields of hl.ship a4, a2, [t#1, 0xbaa2]
    given: {a2: 0x5d2651df0afa4e3e, a4: 0xdeb1e43e7a8d0cd0, t: [0xfffffffffffe92b6], memory: {0x7fa: efb1c381}}
    run: hl.ship a4, a2, [t#1, 0xbaa2]
    expect: {memory: {0x7fa: d00c3e4e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8bf3f8ab843cb279, a1: 0xbc975671cad6a46f, a2: 0x78c, memory: {0x784: 1732d79f}}
  cases:
  - name: bit 16 inverted
    run: 0xf8411fd8f8de
  - name: bit 17 inverted
    run: 0xf8411fdbf8de
  - name: bit 18 inverted
    run: 0xf8411fddf8de
  - name: bit 19 inverted
    run: 0xf8411fd1f8de
  - name: bit 20 inverted
    run: 0xf8411fc9f8de
  - name: bit 21 inverted
    run: 0xf8411ff9f8de
