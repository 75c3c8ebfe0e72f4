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
    given: {a0: 0x6764f498aafd6c6a, memory: {0x481: 45}}
    run: hl.sbi a0, [zero, 0x481]
    expect: {memory: {0x481: 6a}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xd5a5cddebea3786c, a0: 0x5f53eef2c0c8ed1d, a1: 0x1538e41384d2f990, a2: 0x9f25221b458f02b, a3: 0x7c829019518bcdf, a4: 0x53a075b9c3c8899b, a5: 0xa70bd2079dcefabc, a6: 0xbd7b06f4144a9944, a7: 0xda42668d2e957e1c, ra: 0x745ce582d406eefd, s0: 0xbf47bb8057ac410, s1: 0x4e0, s2: 0xa9f, s3: 0x7d6, s4: 0xa57, s5: 0xffffffffffe00a6b, s6: 0x200964, s7: 0x915, s8: 0x883, x0: 0x6f8, x1: 0x447, x2: 0x88b, x3: 0xa8d, memory: {0x449: 13, 0x4e6: ef, 0x6fd: 03, 0x7d7: a3, 0x87a: b90000000011, 0x918: 63, 0x964: cd, 0xa56: 01, 0xa6a: c7, 0xa7e: a3, 0xa9f: f5}}
    run: |
      hl.sbi zero, [s1, 6]
      hl.sbi sp, [s2, 0]
      hl.sbi a0, [s3, 1]
      hl.sbi a1, [s4, -1]
      hl.sbi a2, [s5, 0x1fffff]
      hl.sbi a3, [s6, -0x200000]
      hl.sbi a4, [s7, 3]
      hl.sbi a5, [s8, -9]
      hl.sbi a6, [x0, 5]
      hl.sbi a7, [x1, 2]
      hl.sbi ra, [x2, -12]
      hl.sbi s0, [x3, -15]
    expect: {memory: {0x449: 1c, 0x4e6: 00, 0x6fd: 44, 0x7d7: 1d, 0x87a: bc00000000fd, 0x918: 9b, 0x964: df, 0xa56: 90, 0xa6a: 2b, 0xa7e: 10, 0xa9f: 6c}}
  - name: turns 12 to 23
    given: {sp: 0x6a4, a0: 0x705, a1: 0x72c, a2: 0x7e8, a3: 0xae6, a4: 0x923, a5: 0x4df, a6: 0x9ac, a7: 0x64c, ra: 0x8a9, s0: 0x63d, s1: 0xb93081ff7519bd2f, s2: 0x37097674b1666386, s3: 0x659e9c64a99ceb21, s4: 0x27a3e5bb9f66926c, s5: 0x4e76795e3723b992, s6: 0x43f3885ae7f9cc7f, s7: 0x8fe8ddd69ff9e46d, s8: 0xf6169259201dafc6, x0: 0x966673401fdcf22, x1: 0xff9d058eb1aa044d, x2: 0xaecd3b3889a668fc, x3: 0x75f8e00418920286, memory: {0x4de: 71, 0x640: eb, 0x654: bd, 0x69b: 39, 0x708: 5d, 0x736: 05, 0x7e6: 27, 0x820: 09, 0x8b2: ed, 0x92b: 65, 0x9a1: 75, 0xaf5: 17}}
    run: |
      hl.sbi s1, [zero, 0x820]
      hl.sbi s2, [sp, -9]
      hl.sbi s3, [a0, 3]
      hl.sbi s4, [a1, 10]
      hl.sbi s5, [a2, -2]
      hl.sbi s6, [a3, 15]
      hl.sbi s7, [a4, 8]
      hl.sbi s8, [a5, -1]
      hl.sbi x0, [a6, -11]
      hl.sbi x1, [a7, 8]
      hl.sbi x2, [ra, 9]
      hl.sbi x3, [s0, 3]
    expect: {memory: {0x4de: c6, 0x640: 86, 0x654: 4d, 0x69b: 86, 0x708: 21, 0x736: 6c, 0x7e6: 92, 0x820: 2f, 0x8b2: fc, 0x92b: 6d, 0x9a1: 22, 0xaf5: 7f}}
  - name: turns 24 to 26
    given: {t: [0xa783e8ce9580f5ba, 0xe40ee7cf4c6b96b7, 0x9a97cd58cb0dfa78], u: [28, 0x9b6, 0x7a0, 0x815], memory: {0x79b: 51, 0x81e: 6b, 0x9b9: 5b}}
    run: hl.sbi t#1, [u#2, 3]; hl.sbi t#2, [u#3, -5]; hl.sbi t#3, [u#4, 9]
    expect: {memory: {0x79b: b7, 0x81e: 78, 0x9b9: ba}}
  - name: turns 27 to 29
    given: {t: [0x79e, 0x6d6, 0x723, 0x7d68f0f4a5cfafb8], u: [0xa304d79b02a5f8c8, 0x1c03e8f53b610ff0], memory: {0x6cd: 7b, 0x72f: ff, 0x7a1: 5b}}
    run: hl.sbi t#4, [t#1, 3]; hl.sbi u#1, [t#2, -9]; hl.sbi u#2, [t#3, 12]
    expect: {memory: {0x6cd: c8, 0x72f: f0, 0x7a1: b8}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x630], u: [0x902, 29, 0xe1e258bc128feb9, 0x348d7385261d2e17], memory: {0x633: 97, 0x90e: c1}}
    run: hl.sbi u#3, [t#4, 3]; hl.sbi u#4, [u#1, 12]
    expect: {memory: {0x633: b9, 0x90e: 17}}
