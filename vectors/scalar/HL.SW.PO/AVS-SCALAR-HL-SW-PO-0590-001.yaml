id: AVS-SCALAR-HL-SW-PO-0590-001
summary: HL.SW.PO in 0.59.0
instruction: HL.SW.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xcd202d43c2c6dd08, a1: 0x470, a2: 6, a3: -91, memory: {0x470: 21d45aeb}}
    run: 0x1641a049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xce54fc99a57d5d5f, a0: 0x88e39f0912a91691, a1: 0x5bebbddc594c8125, a2: 0x506721988b52724e, a3: 0x7e8dbf87743195dc, a5: 0x8b4, a6: 0x7f8, a7: 0xa1c, ra: 0x890, s0: 0x818, s2: -8, s3: 14, s4: -5, s5: 8, s6: 8, memory: {0x7f8: 67e10cde, 0x818: 457d5321, 0x890: 31304f3f, 0x8b4: 617917d9, 0xa1c: afb7cb11}}
    run: |
      hl.sw.po sp, [a5, s2<<2], ->s8
      hl.sw.po a0, [a6, s3.uw<<2], ->x0
      hl.sw.po a1, [a7, s4.sw<<2], ->x1
      hl.sw.po a2, [ra, s5<<2], ->x2
      hl.sw.po a3, [s0, s6<<2], ->x3
    expect: {s8: 0x894, x0: 0x830, x1: 0xa08, x2: 0x8b0, x3: 0x838, memory: {0x7f8: 9116a912, 0x818: dc953174, 0x890: 4e72528b, 0x8b4: 5f5d7da5, 0xa1c: 25814c59}}
  - name: turns 5 to 9
    given: {a4: 0x67c681d434bdf51f, a5: 0x3ec264de494d98dd, a6: 0xa0e72549593b347, a7: 0xf527547ddc2655be, ra: 0x6bd700b4772ac4b8, s1: 0xadc, s2: 0x5e8, s3: 0x544, s4: 0x7ec, s5: 0xac8, s7: -4, s8: 8, x0: -2, x1: -10, x2: 1, memory: {0x544: 23652706, 0x5e8: cd2e592a, 0x7ec: 1146d7f1, 0xac8: ff07380c, 0xadc: 512b6611}}
    run: |
      hl.sw.po a4, [s1, s7.uw<<2], ->sp
      hl.sw.po a5, [s2, s8.sw<<2], ->a0
      hl.sw.po a6, [s3, x0<<2], ->a1
      hl.sw.po a7, [s4, x1<<2], ->a2
      hl.sw.po ra, [s5, x2.uw<<2], ->a3
    expect: {sp: 0x400000acc, a0: 0x608, a1: 0x53c, a2: 0x7c4, a3: 0xacc, memory: {0x544: 47b39395, 0x5e8: dd984d49, 0x7ec: be5526dc, 0xac8: b8c42a77, 0xadc: 1ff5bd34}}
  - name: turns 10 to 14
    given: {sp: 4, a0: 11, a1: 6, a2: -3, s0: 0x9c8d2b832a450b4b, s1: 0x8f37ab57c459951e, s2: 0xd898f50dfb8efdb2, s3: 0x8dbd9025d82d0c89, s4: 0xcfc2990d63df10d0, s6: 0x708, s7: 0x5e4, s8: 0xa50, x0: 0x898, x1: 0x5f0, x3: 1, memory: {0x5e4: 7d82fc89, 0x5f0: 711ff77b, 0x708: 9dce2642, 0x898: 69dd3489, 0xa50: 6bd3cdb9}}
    run: |
      hl.sw.po s0, [s6, x3.sw<<2], ->a4
      hl.sw.po s1, [s7, sp<<2], ->a5
      hl.sw.po s2, [s8, a0<<2], ->a6
      hl.sw.po s3, [x0, a1.uw<<2], ->a7
      hl.sw.po s4, [x1, a2.sw<<2], ->ra
    expect: {a4: 0x70c, a5: 0x5f4, a6: 0xa7c, a7: 0x8b0, ra: 0x5e4, memory: {0x5e4: 1e9559c4, 0x5f0: d010df63, 0x708: 4b0b452a, 0x898: 890c2dd8, 0xa50: b2fd8efb}}
  - name: turns 15 to 19
    given: {sp: 0x8cc, a0: 0x9c0, a1: 0x4a0, a3: 7, a4: 15, a5: 15, a6: -4, a7: 8, s5: 0x4209ab9eb998dd7b, s6: 0x7feb786431b2ab79, s7: 0xd2899ab877e842b9, s8: 0x6408d4028ebbc911, x0: 0xe989c1814aec5b94, x2: 0x490, x3: 0xa58, memory: {0x490: f160a72e, 0x4a0: 9faf04fb, 0x8cc: 2960cdfd, 0x9c0: 03133f9d, 0xa58: d7d8212f}}
    run: |
      hl.sw.po s5, [x2, a3<<2], ->s0
      hl.sw.po s6, [x3, a4<<2], ->s1
      hl.sw.po s7, [sp, a5.uw<<2], ->s2
      hl.sw.po s8, [a0, a6.sw<<2], ->s3
      hl.sw.po x0, [a1, a7<<2], ->s4
    expect: {s0: 0x4ac, s1: 0xa94, s2: 0x908, s3: 0x9b0, s4: 0x4c0, memory: {0x490: 7bdd98b9, 0x4a0: 945bec4a, 0x8cc: b942e877, 0x9c0: 11c9bb8e, 0xa58: 79abb231}}
  - name: turns 20 to 24
    given: {sp: 0xa8d49089d1b7a2a9, a2: 0x4e0, a3: 0xa80, a4: 0x904, a5: 0x98c, ra: -3, s0: -13, s1: -7, s2: -3, x1: 0xd6a6cdcdd1f289cc, x2: 0x9bdaeca2af447ac9, x3: 0xcf74d10c67c3b676, t: [0x132f05c17c10c8c4], u: [28, -9, 0x8d0], memory: {0x4e0: edd8c46f, 0x8d0: 87b51be5, 0x904: fd73f256, 0x98c: c5d6be76, 0xa80: 6547e5d2}}
    run: |
      hl.sw.po x1, [a2, ra<<2], ->s5
      hl.sw.po x2, [a3, s0.uw<<2], ->s6
      hl.sw.po x3, [a4, s1.sw<<2], ->s7
      hl.sw.po sp, [a5, s2<<2], ->s8
      hl.sw.po t#1, [u#3, u#2<<2], ->x0
    expect: {s5: 0x4d4, s6: 0x400000a4c, s7: 0x8e8, s8: 0x980, x0: 0x8ac, memory: {0x4e0: cc89f2d1, 0x8d0: c4c8107c, 0x904: 76b6c367, 0x98c: a9a2b7d1, 0xa80: c97a44af}}
  - name: turns 25
    given: {t: [24, 0x40d4996c55e768f8], u: [28, 29, -10, 0x6a0], memory: {0x6a0: 4badb509}}
    run: hl.sw.po t#2, [u#4, u#3.uw<<2], ->x1
    expect: {x1: 0x400000678, memory: {0x6a0: f868e755}}
  - name: turns 26
    given: {t: [0x4f4, 25, 0x10e78ae4666078ec], u: [28, 29, 30, -10], memory: {0x4f4: e5212ac0}}
    run: hl.sw.po t#3, [t#1, u#4.sw<<2], ->x2
    expect: {x2: 0x4cc, memory: {0x4f4: ec786066}}
  - name: turns 27
    given: {t: [-13, 0x558, 26, 0x34d7926362b74fa6], memory: {0x558: a958f405}}
    run: hl.sw.po t#4, [t#2, t#1<<2], ->x3
    expect: {x3: 0x524, memory: {0x558: a64fb762}}
  - name: turns 28
    given: {t: [24, 5, 0xac0], u: [0x7204582ad3fbd5b7], memory: {0xac0: 47537a62}}
    run: hl.sw.po u#1, [t#3, t#2<<2], ->sp
    expect: {sp: 0xad4, memory: {0xac0: b7d5fbd3}}
  - name: turns 29
    given: {t: [24, 25, 7, 0x7ac], u: [28, 0xb87ba2a0765783a9], memory: {0x7ac: 33f6c7be}}
    run: hl.sw.po u#2, [t#4, t#3.uw<<2], ->a0
    expect: {a0: 0x7c8, memory: {0x7ac: a9835776}}
  - name: turns 30
    given: {t: [24, 25, 26, -5], u: [0xabc, 29, 0xb91cf98ee75fdb46], memory: {0xabc: ede74d71}}
    run: hl.sw.po u#3, [u#1, t#4.sw<<2], ->a1
    expect: {a1: 0xaa8, memory: {0xabc: 46db5fe7}}
  - name: turns 31
    given: {u: [2, 0x4ec, 30, 0x49164049e4968df5], memory: {0x4ec: b563205e}}
    run: hl.sw.po u#4, [u#2, u#1<<2], ->a2
    expect: {a2: 0x4f4, memory: {0x4ec: f58d96e4}}
