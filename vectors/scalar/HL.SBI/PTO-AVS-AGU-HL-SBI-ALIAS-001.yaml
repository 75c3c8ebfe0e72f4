id: PTO-AVS-AGU-HL-SBI-ALIAS-001
summary: "HL.SBI: routing, aliasing, nowhere, every code"
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5e896deb445a734d], u: [28, 29, 30, 0x593], memory: {0x596: e9}}
    run: hl.sbi t#4, [u#4, 3]
    expect: {memory: {0x596: 4d}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xaa2], u: [28, 29, 30, 0x2ea3617c5e8145be], memory: {0xaaa: 93}}
    run: hl.sbi u#4, [t#4, 8]
    expect: {memory: {0xaaa: be}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x76d, memory: {0x768: 9b}}
    run: hl.sbi x3, [x3, -5]
    expect: {memory: {0x768: 6d}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa8d, memory: {0xa92: e9}}
    run: hl.sbi zero, [a0, 5]
    expect: {memory: {0xa92: 00}}
  - name: SrcR is zero
    given: {a0: 0xaafd6c6a083b1532, memory: {0xe: 99}}
    run: hl.sbi a0, [zero, 14]
    expect: {memory: {0xe: 32}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3e0c98126ed6a3ab, a0: 0xd5a5cddebea3786c, a1: 0x5f53eef2c0c8ed1d, a2: 0x1538e41384d2f990, a3: 0x9f25221b458f02b, a4: 0x7c829019518bcdf, a5: 0x53a075b9c3c8899b, a6: 0xa70bd2079dcefabc, a7: 0xbd7b06f4144a9944, ra: 0xda42668d2e957e1c, s0: 0x745ce582d406eefd, s2: 0x4e0, s3: 0xa9f, s4: 0x7d6, s5: 0xa57, s6: 0xffffffffffe00a6b, s7: 0x200964, s8: 0x915, x0: 0x883, x1: 0x6f8, x2: 0x447, x3: 0x88b, memory: {0x449: 13, 0x4e6: ef, 0x6fd: 03, 0x7d7: a3, 0x87a: b90000000011, 0x918: 63, 0x964: cd, 0xa56: 01, 0xa6a: c7, 0xa9f: f5}}
    run: |
      hl.sbi sp, [s2, 6]
      hl.sbi a0, [s3, 0]
      hl.sbi a1, [s4, 1]
      hl.sbi a2, [s5, -1]
      hl.sbi a3, [s6, 0x1fffff]
      hl.sbi a4, [s7, -0x200000]
      hl.sbi a5, [s8, 3]
      hl.sbi a6, [x0, -9]
      hl.sbi a7, [x1, 5]
      hl.sbi ra, [x2, 2]
      hl.sbi s0, [x3, -12]
    expect: {memory: {0x449: 1c, 0x4e6: ab, 0x6fd: 44, 0x7d7: 1d, 0x87a: bc00000000fd, 0x918: 9b, 0x964: df, 0xa56: 90, 0xa6a: 2b, 0xa9f: 6c}}
  - name: turns 11 to 21
    given: {sp: 0xa8d, a0: 0x814, a1: 0x8a0, a2: 0x98a, a3: 0x944, a4: 0x530, a5: 0x657, a6: 0x4df, a7: 0x9ac, ra: 0x64c, s0: 0x8a9, s1: 0xbf47bb8057ac410, s2: 0x9c226a8ff4298b08, s3: 0x590d83edce9e46aa, s4: 0x5ed627d8ea435e3c, s5: 0x74d94a6acf79764a, s6: 0xdbc71ba3a19e6d27, s7: 0x8fe8ddd69ff9e46d, s8: 0xf6169259201dafc6, x0: 0x966673401fdcf22, x1: 0xff9d058eb1aa044d, x2: 0xaecd3b3889a668fc, memory: {0x4de: 71, 0x52b: 3f, 0x654: bd, 0x65f: 65, 0x820: 99, 0x894: 07, 0x8b2: ed, 0x93b: 0b, 0x98c: db, 0x9a1: 75, 0xa7e: a3}}
    run: |
      hl.sbi s1, [sp, -15]
      hl.sbi s2, [a0, 12]
      hl.sbi s3, [a1, -12]
      hl.sbi s4, [a2, 2]
      hl.sbi s5, [a3, -9]
      hl.sbi s6, [a4, -5]
      hl.sbi s7, [a5, 8]
      hl.sbi s8, [a6, -1]
      hl.sbi x0, [a7, -11]
      hl.sbi x1, [ra, 8]
      hl.sbi x2, [s0, 9]
    expect: {memory: {0x4de: c6, 0x52b: 27, 0x654: 4d, 0x65f: 6d, 0x820: 08, 0x894: aa, 0x8b2: fc, 0x93b: 4a, 0x98c: 3c, 0x9a1: 22, 0xa7e: 10}}
  - name: turns 22 to 26
    given: {sp: 0xa783e8ce9580f5ba, s1: 0x63d, s2: 0x9b6, x3: 0x75f8e00418920286, t: [0xe40ee7cf4c6b96b7, 0x9a97cd58cb0dfa78, 0x7d68f0f4a5cfafb8], u: [28, 0x7a0, 0x815, 0x79e], memory: {0x640: eb, 0x79b: 5100000000005b, 0x81e: 6b, 0x9b9: 5b}}
    run: hl.sbi x3, [s1, 3]; hl.sbi sp, [s2, 3]; hl.sbi t#1, [u#2, -5]; hl.sbi t#2, [u#3, 9]; hl.sbi t#3, [u#4, 3]
    expect: {memory: {0x640: 86, 0x79b: b70000000000b8, 0x81e: 78, 0x9b9: ba}}
  - name: turns 27 to 29
    given: {t: [0x6d6, 0x723, 0x630, 0xa304d79b02a5f8c8], u: [0x1c03e8f53b610ff0, 0xe1e258bc128feb9], memory: {0x633: 97, 0x6cd: 7b, 0x72f: ff}}
    run: hl.sbi t#4, [t#1, -9]; hl.sbi u#1, [t#2, 12]; hl.sbi u#2, [t#3, 3]
    expect: {memory: {0x633: b9, 0x6cd: c8, 0x72f: f0}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x902], u: [0x8bd, 29, 0x348d7385261d2e17, 0xc15bdfc4ebb6ef89], memory: {0x8c2: a9, 0x90e: c1}}
    run: hl.sbi u#3, [t#4, 12]; hl.sbi u#4, [u#1, 5]
    expect: {memory: {0x8c2: 89, 0x90e: 17}}
