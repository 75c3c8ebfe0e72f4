id: PTO-AVS-AGU-HL-LHI-UPR-ALIAS-001
summary: "HL.LHI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x484], u: [28, 29, 30, 31], memory: {0x47e: 6d42}}
    run: hl.lhi.upr [t#4, -6], ->u, t
    expect: {t: [0x47e, 24, 25, 26], u: [0x426d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x69a], memory: {0x6a4: b756}}
    run: hl.lhi.upr [u#4, 10], ->t, u
    expect: {t: [0x56b7, 24, 25, 26], u: [0x6a4, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4d2], memory: {0x4de: e98a}}
    run: hl.lhi.upr [u#1, 12], ->u, u
    expect: {u: [0x4de, 0xffffffffffff8ae9, 0x4d2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xaa8, memory: {0xab0: 9d}}
    run: hl.lhi.upr [x3, 8], ->x3, a0
    expect: {a0: 0xab0, x3: 0x9d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x855, memory: {0x84a: a3b2}}
    run: hl.lhi.upr [x3, -11], ->a0, x3
    expect: {a0: 0xffffffffffffb2a3, x3: 0x84a}
  - name: both results to one register
    given: {a0: 0xaf3, x3: -91, memory: {0xae4: 5b51}}
    run: hl.lhi.upr [a0, -15], ->x3, x3
    expect: {x3: 0xae4}
  - name: both results to one queue
    given: {a0: 0xacb, memory: {0xad8: 01c7}}
    run: hl.lhi.upr [a0, 13], ->t, t
    expect: {t: [0xad8, 0xffffffffffffc701]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x8e2: 29ec}}
    run: hl.lhi.upr [zero, 0x8e2], ->a0, a1
    expect: {a0: 0xffffffffffffec29, a1: 0x8e2}
  - name: RegDst0 is zero
    given: {a0: 0xa3c, a1: -91, memory: {0xa38: e706}}
    run: hl.lhi.upr [a0, -4], ->zero, a1
    expect: {a1: 0xa38}
  - name: RegDst1 is zero
    given: {a0: 0x5c1, a1: -91, memory: {0x5b6: 5b06}}
    run: hl.lhi.upr [a0, -11], ->a1, zero
    expect: {a1: 0x65b}
  - name: discard codes
    given: {a0: 0x66d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x676: 8dfa}}
    run: |
      hl.lhi.upr [a0, 9], ->discard24, discard29
      hl.lhi.upr [a0, 9], ->discard26, discard27
      hl.lhi.upr [a0, 9], ->discard25, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x8a2, a0: 0xa59, a1: 0x871, a2: 0xffffffffffff0603, a3: 0x10a6a, a4: 0x9c7, a5: 0x82b, memory: {0x602: 9116, 0x82c: 8d11, 0x870: c119, 0x8a2: 3fd1, 0x954: f375, 0x9d0: c774, 0xa5a: 5d6c, 0xa6a: 71b8}}
    run: |
      hl.lhi.upr [zero, 0x954], ->a6, s5
      hl.lhi.upr [sp, 0], ->a7, s6
      hl.lhi.upr [a0, 1], ->ra, s7
      hl.lhi.upr [a1, -1], ->s0, s8
      hl.lhi.upr [a2, 0xffff], ->s1, x0
      hl.lhi.upr [a3, -0x10000], ->s2, x1
      hl.lhi.upr [a4, 9], ->s3, x2
      hl.lhi.upr [a5, 1], ->s4, x3
    expect: {a6: 0x75f3, a7: 0xffffffffffffd13f, ra: 0x6c5d, s0: 0x19c1, s1: 0x1691, s2: 0xffffffffffffb871, s3: 0x74c7, s4: 0x118d, s5: 0x954, s6: 0x8a2, s7: 0xa5a, s8: 0x870, x0: 0x602, x1: 0xa6a, x2: 0x9d0, x3: 0x82c}
  - name: turns 8 to 15
    given: {a6: 0x875, a7: 0x86f, ra: 0x492, s0: 0x781, s1: 0x83a, s2: 0x5e0, s3: 0x66a, s4: 0x88c, memory: {0x49c: 570d, 0x5d8: 89da, 0x660: d5a8, 0x774: 05e6, 0x83e: 470f, 0x874: 0d1c, 0x884: 4787, 0x896: 7107}}
    run: |
      hl.lhi.upr [a6, 15], ->s5, zero
      hl.lhi.upr [a7, 5], ->s6, sp
      hl.lhi.upr [ra, 10], ->s7, a0
      hl.lhi.upr [s0, -13], ->s8, a1
      hl.lhi.upr [s1, 4], ->x0, a2
      hl.lhi.upr [s2, -8], ->x1, a3
      hl.lhi.upr [s3, -10], ->x2, a4
      hl.lhi.upr [s4, 10], ->x3, a5
    expect: {sp: 0x874, a0: 0x49c, a1: 0x774, a2: 0x83e, a3: 0x5d8, a4: 0x660, a5: 0x896, s5: 0xffffffffffff8747, s6: 0x1c0d, s7: 0xd57, s8: 0xffffffffffffe605, x0: 0xf47, x1: 0xffffffffffffda89, x2: 0xffffffffffffa8d5, x3: 0x771}
  - name: turns 16 to 23
    given: {s5: 0x911, s6: 0x8e4, s7: 0x7d2, s8: 0x442, x0: 0x7df, x1: 0x88c, x2: 0x621, x3: 0x5b1, memory: {0x44e: 99cb, 0x5be: ad5e, 0x626: 8d26, 0x7c4: 49d5, 0x7e2: 3d92, 0x892: 99d3, 0x8dc: e186, 0x914: ad65}}
    run: |
      hl.lhi.upr [s5, 3], ->zero, a6
      hl.lhi.upr [s6, -8], ->sp, a7
      hl.lhi.upr [s7, -14], ->a0, ra
      hl.lhi.upr [s8, 12], ->a1, s0
      hl.lhi.upr [x0, 3], ->a2, s1
      hl.lhi.upr [x1, 6], ->a3, s2
      hl.lhi.upr [x2, 5], ->a4, s3
      hl.lhi.upr [x3, 13], ->a5, s4
    expect: {sp: 0xffffffffffff86e1, a0: 0xffffffffffffd549, a1: 0xffffffffffffcb99, a2: 0xffffffffffff923d, a3: 0xffffffffffffd399, a4: 0x268d, a5: 0x5ead, a6: 0x914, a7: 0x8dc, ra: 0x7c4, s0: 0x44e, s1: 0x7e2, s2: 0x892, s3: 0x626, s4: 0x5be}
  - name: turns 24 to 31
    given: {t: [0x830, 0x6e2, 0xa7c, 0x600], u: [0x99f, 0x9e9, 0x764, 0x589], memory: {0x582: 71ab, 0x60e: 5b3b, 0x6d4: b3f9, 0x770: abe8, 0x83e: 2971, 0x9a4: 27c3, 0x9ea: 05cb, 0xa84: 3121}}
    run: |
      hl.lhi.upr [t#1, 14], ->a6, s5
      hl.lhi.upr [t#2, -14], ->a7, s6
      hl.lhi.upr [t#3, 8], ->ra, s7
      hl.lhi.upr [t#4, 14], ->s0, s8
      hl.lhi.upr [u#1, 5], ->s1, x0
      hl.lhi.upr [u#2, 1], ->s2, x1
      hl.lhi.upr [u#3, 12], ->s3, x2
      hl.lhi.upr [u#4, -7], ->s4, x3
    expect: {a6: 0x7129, a7: 0xfffffffffffff9b3, ra: 0x2131, s0: 0x3b5b, s1: 0xffffffffffffc327, s2: 0xffffffffffffcb05, s3: 0xffffffffffffe8ab, s4: 0xffffffffffffab71, s5: 0x83e, s6: 0x6d4, s7: 0xa84, s8: 0x60e, x0: 0x9a4, x1: 0x9ea, x2: 0x770, x3: 0x582}
