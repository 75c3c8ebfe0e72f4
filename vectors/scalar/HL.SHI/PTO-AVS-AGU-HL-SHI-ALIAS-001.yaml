id: PTO-AVS-AGU-HL-SHI-ALIAS-001
summary: "HL.SHI: routing, aliasing, nowhere, every code"
instruction: HL.SHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd1ecfb618b24ff1], u: [28, 29, 30, 0x80e], memory: {0x818: d103}}
    run: hl.shi t#4, [u#4, 5]
    expect: {memory: {0x818: f14f}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7b6], u: [28, 29, 30, 0x8d98021c71d7e304], memory: {0x7cc: d7d7}}
    run: hl.shi u#4, [t#4, 11]
    expect: {memory: {0x7cc: 04e3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x6b4, memory: {0x6a6: dbfa}}
    run: hl.shi x3, [x3, -7]
    expect: {memory: {0x6a6: b406}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9b8, memory: {0x9b4: 698f}}
    run: hl.shi zero, [a0, -2]
    expect: {memory: {0x9b4: 0000}}
  - name: SrcR is zero
    given: {a0: 0xd3bd4c2ac76d0c42, memory: {0xc: a3c2}}
    run: hl.shi a0, [zero, 6]
    expect: {memory: {0xc: 420c}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3e6cf9f06a9232c5, a0: 0xa93e24ca89fe0d2d, a1: 0xc0767ac9ac62a348, a2: 0x273e367ef37a1de2, a3: 0x5a87fc9743c92c0, a4: 0x6ba4143a7a2c6834, a5: 0x362e9efb767dbe81, a6: 0xa605049466709b2e, a7: 0xfb081a93d74288d4, ra: 0x6311d8228d8567d9, s0: 0x8fb48b652e1fb12e, s2: 0xa56, s3: 0x85e, s4: 0x538, s5: 0x5ce, s6: 0xffffffffffc00782, s7: 0x40051a, s8: 0x8a4, x0: 0x58a, x1: 0x6cc, x2: 0x698, x3: 0x6a2, memory: {0x51a: e9da, 0x53a: 473f, 0x592: f108, 0x5cc: 29fd, 0x68a: 1d77, 0x6ba: fd5c, 0x6d2: 4349, 0x780: 55c7, 0x85e: 5d67, 0x8a6: 2984, 0xa42: 8930}}
    run: |
      hl.shi sp, [s2, -10]
      hl.shi a0, [s3, 0]
      hl.shi a1, [s4, 1]
      hl.shi a2, [s5, -1]
      hl.shi a3, [s6, 0x1fffff]
      hl.shi a4, [s7, -0x200000]
      hl.shi a5, [s8, 1]
      hl.shi a6, [x0, 4]
      hl.shi a7, [x1, 3]
      hl.shi ra, [x2, -7]
      hl.shi s0, [x3, 12]
    expect: {memory: {0x51a: 3468, 0x53a: 48a3, 0x592: 2e9b, 0x5cc: e21d, 0x68a: d967, 0x6ba: 2eb1, 0x6d2: d488, 0x780: c092, 0x85e: 2d0d, 0x8a6: 81be, 0xa42: c532}}
  - name: turns 11 to 21
    given: {sp: 0x610, a0: 0x844, a1: 0x98e, a2: 0x7de, a3: 0x5e8, a4: 0x5ce, a5: 0x9a8, a6: 0x894, a7: 0x91c, ra: 0x74c, s0: 0x91e, s1: 0x233214cfe85476c8, s2: 0xf728eee37d7b8476, s3: 0x61e1da721b12d265, s4: 0x7bbf05a73f775e17, s5: 0x8ee56b4f1f9ffc88, s6: 0x6c414d231a720164, s7: 0x8168e2b59203e135, s8: 0x6e343caa24c638ce, x0: 0x475763882f568d69, x1: 0x156ecfb0ba971f54, x2: 0x90910755c9e60f2e, memory: {0x5b6: 238c, 0x5f6: f751, 0x61e: 91b2, 0x732: 33df, 0x7e6: d583, 0x842: 8d37, 0x87c: 57c8, 0x90c: 2d61, 0x918: 57eb, 0x970: 1704, 0x992: 7de5}}
    run: |
      hl.shi s1, [sp, 7]
      hl.shi s2, [a0, -1]
      hl.shi s3, [a1, -15]
      hl.shi s4, [a2, 4]
      hl.shi s5, [a3, 7]
      hl.shi s6, [a4, -12]
      hl.shi s7, [a5, -11]
      hl.shi s8, [a6, -12]
      hl.shi x0, [a7, -2]
      hl.shi x1, [ra, -13]
      hl.shi x2, [s0, -9]
    expect: {memory: {0x5b6: 6401, 0x5f6: 88fc, 0x61e: c876, 0x732: 541f, 0x7e6: 175e, 0x842: 7684, 0x87c: ce38, 0x90c: 2e0f, 0x918: 698d, 0x970: 65d2, 0x992: 35e1}}
  - name: turns 22 to 26
    given: {sp: 0xba47ea023487f266, s1: 0x8c0, s2: 0x7e2, x3: 0xd6e792e07865fa3e, t: [0xaf6afa12d59db4c2, 0x160a216090b17d28, 0x65f5aadfa517c636], u: [28, 0x790, 0xaaa, 0x91a], memory: {0x778: e990, 0x7e8: ff31, 0x8d4: 4b12, 0x8fc: 3f39, 0xac6: d7c6}}
    run: hl.shi x3, [s1, 10]; hl.shi sp, [s2, 3]; hl.shi t#1, [u#2, -12]; hl.shi t#2, [u#3, 14]; hl.shi t#3, [u#4, -15]
    expect: {memory: {0x778: c2b4, 0x7e8: 66f2, 0x8d4: 3efa, 0x8fc: 36c6, 0xac6: 287d}}
  - name: turns 27 to 29
    given: {t: [0x906, 0x6e0, 0x7ac, 0x40f9f371598ee09e], u: [0xb5ec9c5960c926c2, 0x34083b8972a1736c], memory: {0x6d6: edd4, 0x796: a59a, 0x914: 2342}}
    run: hl.shi t#4, [t#1, 7]; hl.shi u#1, [t#2, -5]; hl.shi u#2, [t#3, -11]
    expect: {memory: {0x6d6: c226, 0x796: 6c73, 0x914: 9ee0}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xae6], u: [0x4fa, 29, 0x61f784566c49bfec, 0xcbe2ac25ffe45b37], memory: {0x4fe: e111, 0xafa: 1f83}}
    run: hl.shi u#3, [t#4, 10]; hl.shi u#4, [u#1, 2]
    expect: {memory: {0x4fe: 375b, 0xafa: ecbf}}
