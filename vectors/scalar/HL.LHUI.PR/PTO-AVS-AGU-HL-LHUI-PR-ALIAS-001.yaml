id: PTO-AVS-AGU-HL-LHUI-PR-ALIAS-001
summary: "HL.LHUI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4e8], u: [28, 29, 30, 31], memory: {0x4d6: 750e}}
    run: hl.lhui.pr [t#4, -9], ->u, t
    expect: {t: [0x4d6, 24, 25, 26], u: [0xe75, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x50a], memory: {0x506: 491b}}
    run: hl.lhui.pr [u#4, -2], ->t, u
    expect: {t: [0x1b49, 24, 25, 26], u: [0x506, 28, 29, 30]}
  - name: U to U
    given: {u: [0x6c2], memory: {0x6d4: 5bab}}
    run: hl.lhui.pr [u#1, 9], ->u, u
    expect: {u: [0x6d4, 0xab5b, 0x6c2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x980, memory: {0x97c: 2d3c}}
    run: hl.lhui.pr [x3, -2], ->x3, a0
    expect: {a0: 0x97c, x3: 0x3c2d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0xa7c, memory: {0xa76: 15f0}}
    run: hl.lhui.pr [x3, -3], ->a0, x3
    expect: {a0: 0xf015, x3: 0xa76}
  - name: both results to one register
    given: {a0: 0x5e6, x3: -91, memory: {0x604: 9121}}
    run: hl.lhui.pr [a0, 15], ->x3, x3
    expect: {x3: 0x604}
  - name: both results to one queue
    given: {a0: 0x9cc, memory: {0x9e2: fbdb}}
    run: hl.lhui.pr [a0, 11], ->t, t
    expect: {t: [0x9e2, 0xdbfb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x6c8: 4317}}
    run: hl.lhui.pr [zero, 0x364], ->a0, a1
    expect: {a0: 0x1743, a1: 0x6c8}
  - name: RegDst0 is zero
    given: {a0: 0x9b0, a1: -91, memory: {0x9c0: 83d3}}
    run: hl.lhui.pr [a0, 8], ->zero, a1
    expect: {a1: 0x9c0}
  - name: RegDst1 is zero
    given: {a0: 0xad4, a1: -91, memory: {0xabe: bb3b}}
    run: hl.lhui.pr [a0, -11], ->a1, zero
    expect: {a1: 0x3bbb}
  - name: discard codes
    given: {a0: 0x764, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x762: 05a6}}
    run: |
      hl.lhui.pr [a0, -1], ->discard28, discard25
      hl.lhui.pr [a0, -1], ->discard29, discard27
      hl.lhui.pr [a0, -1], ->discard26, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x936, a0: 0xa10, a1: 0x5c8, a2: 0xfffffffffffe0734, a3: 0x209e2, a4: 0x94a, a5: 0xa46, memory: {0x474: 5b0a, 0x5c6: fb6f, 0x732: c3be, 0x932: d95d0000e561, 0x9e2: 7b6e, 0xa12: f58b, 0xa2a: 83da}}
    run: |
      hl.lhui.pr [zero, 0x23a], ->a6, s5
      hl.lhui.pr [sp, 0], ->a7, s6
      hl.lhui.pr [a0, 1], ->ra, s7
      hl.lhui.pr [a1, -1], ->s0, s8
      hl.lhui.pr [a2, 0xffff], ->s1, x0
      hl.lhui.pr [a3, -0x10000], ->s2, x1
      hl.lhui.pr [a4, -12], ->s3, x2
      hl.lhui.pr [a5, -14], ->s4, x3
    expect: {a6: 0xa5b, a7: 0x61e5, ra: 0x8bf5, s0: 0x6ffb, s1: 0xbec3, s2: 0x6e7b, s3: 0x5dd9, s4: 0xda83, s5: 0x474, s6: 0x936, s7: 0xa12, s8: 0x5c6, x0: 0x732, x1: 0x9e2, x2: 0x932, x3: 0xa2a}
  - name: turns 8 to 15
    given: {a6: 0x500, a7: 0x886, ra: 0x862, s0: 0x702, s1: 0x600, s2: 0x6a6, s3: 0x712, s4: 0x788, memory: {0x506: 2f62, 0x5fa: 276b, 0x6a4: 23a3, 0x6e6: 871d, 0x70a: ff5d, 0x77e: a37a, 0x858: 91ea, 0x86e: 371f}}
    run: |
      hl.lhui.pr [a6, 3], ->s5, zero
      hl.lhui.pr [a7, -12], ->s6, sp
      hl.lhui.pr [ra, -5], ->s7, a0
      hl.lhui.pr [s0, -14], ->s8, a1
      hl.lhui.pr [s1, -3], ->x0, a2
      hl.lhui.pr [s2, -1], ->x1, a3
      hl.lhui.pr [s3, -4], ->x2, a4
      hl.lhui.pr [s4, -5], ->x3, a5
    expect: {sp: 0x86e, a0: 0x858, a1: 0x6e6, a2: 0x5fa, a3: 0x6a4, a4: 0x70a, a5: 0x77e, s5: 0x622f, s6: 0x1f37, s7: 0xea91, s8: 0x1d87, x0: 0x6b27, x1: 0xa323, x2: 0x5dff, x3: 0x7aa3}
  - name: turns 16 to 23
    given: {s5: 0x780, s6: 0x9e8, s7: 0x9cc, s8: 0x9ac, x0: 0xa58, x1: 0x502, x2: 0x812, x3: 0x624, memory: {0x506: 535b, 0x63a: 0384, 0x79c: ddd7, 0x824: f9a4, 0x9a0: 5d1b, 0x9c6: fde1, 0x9f8: ef01, 0xa72: 59fc}}
    run: |
      hl.lhui.pr [s5, 14], ->zero, a6
      hl.lhui.pr [s6, 8], ->sp, a7
      hl.lhui.pr [s7, -3], ->a0, ra
      hl.lhui.pr [s8, -6], ->a1, s0
      hl.lhui.pr [x0, 13], ->a2, s1
      hl.lhui.pr [x1, 2], ->a3, s2
      hl.lhui.pr [x2, 9], ->a4, s3
      hl.lhui.pr [x3, 11], ->a5, s4
    expect: {sp: 0x1ef, a0: 0xe1fd, a1: 0x1b5d, a2: 0xfc59, a3: 0x5b53, a4: 0xa4f9, a5: 0x8403, a6: 0x79c, a7: 0x9f8, ra: 0x9c6, s0: 0x9a0, s1: 0xa72, s2: 0x506, s3: 0x824, s4: 0x63a}
  - name: turns 24 to 31
    given: {t: [0x652, 0x698, 0xae8, 0x956], u: [0x6e0, 0x548, 0x80e, 0x920], memory: {0x532: 09b5, 0x66a: bd99, 0x682: 9b4d, 0x6ee: a573, 0x804: 3740, 0x93e: d34af3d5, 0xada: 312f}}
    run: |
      hl.lhui.pr [t#1, 12], ->a6, s5
      hl.lhui.pr [t#2, -11], ->a7, s6
      hl.lhui.pr [t#3, -7], ->ra, s7
      hl.lhui.pr [t#4, -11], ->s0, s8
      hl.lhui.pr [u#1, 7], ->s1, x0
      hl.lhui.pr [u#2, -11], ->s2, x1
      hl.lhui.pr [u#3, -5], ->s3, x2
      hl.lhui.pr [u#4, 15], ->s4, x3
    expect: {a6: 0x99bd, a7: 0x4d9b, ra: 0x2f31, s0: 0xd5f3, s1: 0x73a5, s2: 0xb509, s3: 0x4037, s4: 0x4ad3, s5: 0x66a, s6: 0x682, s7: 0xada, s8: 0x940, x0: 0x6ee, x1: 0x532, x2: 0x804, x3: 0x93e}
