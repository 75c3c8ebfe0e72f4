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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x980, memory: {0x97c: 2d3c}}
    run: hl.lhui.pr [x3, -2], ->x3, a0
    expect: {a0: 0x97c, x3: 0x3c2d}
  - name: RegDst1 is SrcL
    given: {x3: 0xa7c, memory: {0xa76: 15f0}}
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
    given: {a0: -91, a1: -91, memory: {0xc: 4317}}
    run: hl.lhui.pr [zero, 6], ->a0, a1
    expect: {a0: 0x1743, a1: 12}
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
      hl.lhui.pr [a0, -1], ->discard27, discard28
      hl.lhui.pr [a0, -1], ->discard29, discard27
      hl.lhui.pr [a0, -1], ->discard24, discard29
      hl.lhui.pr [a0, -1], ->discard26, discard24
      hl.lhui.pr [a0, -1], ->discard25, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x490, a0: 0x4b4, a1: 0x7b8, a2: 0x84e, a3: 0xfffffffffffe0734, a4: 0x209e2, a5: 0x94a, memory: {0x474: d9ea, 0x4b4: 298a, 0x732: c3be, 0x7ba: 2ff8, 0x84c: fb6f, 0x932: d95d, 0x9e2: 7b6e}}
    run: |
      hl.lhui.pr [sp, -14], ->a7, s6
      hl.lhui.pr [a0, 0], ->ra, s7
      hl.lhui.pr [a1, 1], ->s0, s8
      hl.lhui.pr [a2, -1], ->s1, x0
      hl.lhui.pr [a3, 0xffff], ->s2, x1
      hl.lhui.pr [a4, -0x10000], ->s3, x2
      hl.lhui.pr [a5, -12], ->s4, x3
    expect: {a7: 0xead9, ra: 0x8a29, s0: 0xf82f, s1: 0x6ffb, s2: 0xbec3, s3: 0x6e7b, s4: 0x5dd9, s6: 0x474, s7: 0x4b4, s8: 0x7ba, x0: 0x84c, x1: 0x732, x2: 0x9e2, x3: 0x932}
  - name: turns 7 to 13
    given: {a6: 0xa46, a7: 0x500, ra: 0x886, s0: 0x862, s1: 0x702, s2: 0x600, s3: 0x6a6, memory: {0x506: 2f62, 0x5fa: 276b, 0x6a4: 23a3, 0x6e6: 871d, 0x858: 91ea, 0x86e: 371f, 0xa2a: 83da}}
    run: |
      hl.lhui.pr [a6, -14], ->s5, sp
      hl.lhui.pr [a7, 3], ->s6, a0
      hl.lhui.pr [ra, -12], ->s7, a1
      hl.lhui.pr [s0, -5], ->s8, a2
      hl.lhui.pr [s1, -14], ->x0, a3
      hl.lhui.pr [s2, -3], ->x1, a4
      hl.lhui.pr [s3, -1], ->x2, a5
    expect: {sp: 0xa2a, a0: 0x506, a1: 0x86e, a2: 0x858, a3: 0x6e6, a4: 0x5fa, a5: 0x6a4, s5: 0xda83, s6: 0x622f, s7: 0x1f37, s8: 0xea91, x0: 0x1d87, x1: 0x6b27, x2: 0xa323}
  - name: turns 14 to 20
    given: {s4: 0x712, s5: 0x788, s6: 0x780, s7: 0x9e8, s8: 0x9cc, x0: 0x9ac, x1: 0xa58, memory: {0x70a: ff5d, 0x77e: a37a, 0x79c: ddd7, 0x9a0: 5d1b, 0x9c6: fde1, 0x9f8: ef01, 0xa72: 59fc}}
    run: |
      hl.lhui.pr [s4, -4], ->x3, a6
      hl.lhui.pr [s5, -5], ->sp, a7
      hl.lhui.pr [s6, 14], ->a0, ra
      hl.lhui.pr [s7, 8], ->a1, s0
      hl.lhui.pr [s8, -3], ->a2, s1
      hl.lhui.pr [x0, -6], ->a3, s2
      hl.lhui.pr [x1, 13], ->a4, s3
    expect: {sp: 0x7aa3, a0: 0xd7dd, a1: 0x1ef, a2: 0xe1fd, a3: 0x1b5d, a4: 0xfc59, a6: 0x70a, a7: 0x77e, ra: 0x79c, s0: 0x9f8, s1: 0x9c6, s2: 0x9a0, s3: 0xa72, x3: 0x5dff}
  - name: turns 21 to 27
    given: {sp: 0x624, x2: 0x502, x3: 0x812, t: [0x652, 0x698, 0xae8, 0x956], memory: {0x506: 535b, 0x63a: 0384, 0x66a: bd99, 0x682: 9b4d, 0x824: f9a4, 0x940: f3d5, 0xada: 312f}}
    run: |
      hl.lhui.pr [x2, 2], ->a5, s4
      hl.lhui.pr [x3, 9], ->a6, s5
      hl.lhui.pr [sp, 11], ->a7, s6
      hl.lhui.pr [t#1, 12], ->ra, s7
      hl.lhui.pr [t#2, -11], ->s0, s8
      hl.lhui.pr [t#3, -7], ->s1, x0
      hl.lhui.pr [t#4, -11], ->s2, x1
    expect: {a5: 0x5b53, a6: 0xa4f9, a7: 0x8403, ra: 0x99bd, s0: 0x4d9b, s1: 0x2f31, s2: 0xd5f3, s4: 0x506, s5: 0x824, s6: 0x63a, s7: 0x66a, s8: 0x682, x0: 0xada, x1: 0x940}
  - name: turns 28 to 31
    given: {u: [0x6e0, 0x548, 0x80e, 0x920], memory: {0x532: 09b5, 0x6ee: a573, 0x804: 3740, 0x93e: d34a}}
    run: hl.lhui.pr [u#1, 7], ->s3, x2; hl.lhui.pr [u#2, -11], ->s4, x3; hl.lhui.pr [u#3, -5], ->s5, sp; hl.lhui.pr [u#4, 15], ->s6, a0
    expect: {sp: 0x804, a0: 0x93e, s3: 0x73a5, s4: 0xb509, s5: 0x4037, s6: 0x4ad3, x2: 0x6ee, x3: 0x532}
