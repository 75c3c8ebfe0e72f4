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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0xaa8, memory: {0xab0: 9d}}
    run: hl.lhi.upr [x3, 8], ->x3, a0
    expect: {a0: 0xab0, x3: 0x9d}
  - name: RegDst1 is SrcL
    given: {x3: 0x855, memory: {0x84a: a3b2}}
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
    given: {a0: -91, a1: -91, memory: {0x14: 29ec}}
    run: hl.lhi.upr [zero, 20], ->a0, a1
    expect: {a0: 0xffffffffffffec29, a1: 20}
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
      hl.lhi.upr [a0, 9], ->discard27, discard24
      hl.lhi.upr [a0, 9], ->discard26, discard27
      hl.lhi.upr [a0, 9], ->discard28, discard26
      hl.lhi.upr [a0, 9], ->discard25, discard28
      hl.lhi.upr [a0, 9], ->discard29, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x94b, a0: 0x884, a1: 0x9ad, a2: 0x871, a3: 0xffffffffffff0603, a4: 0x10a6a, a5: 0x9c7, memory: {0x602: 9116, 0x870: c119, 0x884: 8d07, 0x954: 7fae, 0x9ae: 5d6c, 0x9d0: c774, 0xa6a: 71b8}}
    run: |
      hl.lhi.upr [sp, 9], ->a7, s6
      hl.lhi.upr [a0, 0], ->ra, s7
      hl.lhi.upr [a1, 1], ->s0, s8
      hl.lhi.upr [a2, -1], ->s1, x0
      hl.lhi.upr [a3, 0xffff], ->s2, x1
      hl.lhi.upr [a4, -0x10000], ->s3, x2
      hl.lhi.upr [a5, 9], ->s4, x3
    expect: {a7: 0xffffffffffffae7f, ra: 0x78d, s0: 0x6c5d, s1: 0x19c1, s2: 0x1691, s3: 0xffffffffffffb871, s4: 0x74c7, s6: 0x954, s7: 0x884, s8: 0x9ae, x0: 0x870, x1: 0x602, x2: 0xa6a, x3: 0x9d0}
  - name: turns 7 to 13
    given: {a6: 0x82b, a7: 0x875, ra: 0x86f, s0: 0x492, s1: 0x781, s2: 0x83a, s3: 0x5e0, memory: {0x49c: 570d, 0x5d8: 89da, 0x774: 05e6, 0x82c: 8d11, 0x83e: 470f, 0x874: 0d1c, 0x884: 4787}}
    run: |
      hl.lhi.upr [a6, 1], ->s5, sp
      hl.lhi.upr [a7, 15], ->s6, a0
      hl.lhi.upr [ra, 5], ->s7, a1
      hl.lhi.upr [s0, 10], ->s8, a2
      hl.lhi.upr [s1, -13], ->x0, a3
      hl.lhi.upr [s2, 4], ->x1, a4
      hl.lhi.upr [s3, -8], ->x2, a5
    expect: {sp: 0x82c, a0: 0x884, a1: 0x874, a2: 0x49c, a3: 0x774, a4: 0x83e, a5: 0x5d8, s5: 0x118d, s6: 0xffffffffffff8747, s7: 0x1c0d, s8: 0xd57, x0: 0xffffffffffffe605, x1: 0xf47, x2: 0xffffffffffffda89}
  - name: turns 14 to 20
    given: {s4: 0x66a, s5: 0x88c, s6: 0x911, s7: 0x8e4, s8: 0x7d2, x0: 0x442, x1: 0x7df, memory: {0x44e: 99cb, 0x660: d5a8, 0x7c4: 49d5, 0x7e2: 3d92, 0x896: 7107, 0x8dc: e186, 0x914: ad65}}
    run: |
      hl.lhi.upr [s4, -10], ->x3, a6
      hl.lhi.upr [s5, 10], ->sp, a7
      hl.lhi.upr [s6, 3], ->a0, ra
      hl.lhi.upr [s7, -8], ->a1, s0
      hl.lhi.upr [s8, -14], ->a2, s1
      hl.lhi.upr [x0, 12], ->a3, s2
      hl.lhi.upr [x1, 3], ->a4, s3
    expect: {sp: 0x771, a0: 0x65ad, a1: 0xffffffffffff86e1, a2: 0xffffffffffffd549, a3: 0xffffffffffffcb99, a4: 0xffffffffffff923d, a6: 0x660, a7: 0x896, ra: 0x914, s0: 0x8dc, s1: 0x7c4, s2: 0x44e, s3: 0x7e2, x3: 0xffffffffffffa8d5}
  - name: turns 21 to 27
    given: {sp: 0x5b1, x2: 0x88c, x3: 0x621, t: [0x830, 0x6e2, 0xa7c, 0x600], memory: {0x5be: ad5e, 0x60e: 5b3b, 0x626: 8d26, 0x6d4: b3f9, 0x83e: 2971, 0x892: 99d3, 0xa84: 3121}}
    run: |
      hl.lhi.upr [x2, 6], ->a5, s4
      hl.lhi.upr [x3, 5], ->a6, s5
      hl.lhi.upr [sp, 13], ->a7, s6
      hl.lhi.upr [t#1, 14], ->ra, s7
      hl.lhi.upr [t#2, -14], ->s0, s8
      hl.lhi.upr [t#3, 8], ->s1, x0
      hl.lhi.upr [t#4, 14], ->s2, x1
    expect: {a5: 0xffffffffffffd399, a6: 0x268d, a7: 0x5ead, ra: 0x7129, s0: 0xfffffffffffff9b3, s1: 0x2131, s2: 0x3b5b, s4: 0x892, s5: 0x626, s6: 0x5be, s7: 0x83e, s8: 0x6d4, x0: 0xa84, x1: 0x60e}
  - name: turns 28 to 31
    given: {u: [0x99f, 0x9e9, 0x764, 0x589], memory: {0x582: 71ab, 0x770: abe8, 0x9a4: 27c3, 0x9ea: 05cb}}
    run: hl.lhi.upr [u#1, 5], ->s3, x2; hl.lhi.upr [u#2, 1], ->s4, x3; hl.lhi.upr [u#3, 12], ->s5, sp; hl.lhi.upr [u#4, -7], ->s6, a0
    expect: {sp: 0x770, a0: 0x582, s3: 0xffffffffffffc327, s4: 0xffffffffffffcb05, s5: 0xffffffffffffe8ab, s6: 0xffffffffffffab71, x2: 0x9a4, x3: 0x9ea}
