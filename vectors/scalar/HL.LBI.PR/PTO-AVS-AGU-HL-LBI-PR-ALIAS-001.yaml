id: PTO-AVS-AGU-HL-LBI-PR-ALIAS-001
summary: "HL.LBI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x89a], u: [28, 29, 30, 31], memory: {0x89b: b7}}
    run: hl.lbi.pr [t#4, 1], ->u, t
    expect: {t: [0x89b, 24, 25, 26], u: [-73, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x549], memory: {0x556: 07}}
    run: hl.lbi.pr [u#4, 13], ->t, u
    expect: {t: [7, 24, 25, 26], u: [0x556, 28, 29, 30]}
  - name: U to U
    given: {u: [0x64b], memory: {0x652: fd}}
    run: hl.lbi.pr [u#1, 7], ->u, u
    expect: {u: [0x652, -3, 0x64b]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x496, memory: {0x49d: 6b}}
    run: hl.lbi.pr [x3, 7], ->x3, a0
    expect: {a0: 0x49d, x3: 107}
  - name: RegDst1 is SrcL
    given: {x3: 0x62c, memory: {0x63a: 6b}}
    run: hl.lbi.pr [x3, 14], ->a0, x3
    expect: {a0: 107, x3: 0x63a}
  - name: both results to one register
    given: {a0: 0x683, x3: -91, memory: {0x680: d3}}
    run: hl.lbi.pr [a0, -3], ->x3, x3
    expect: {x3: 0x680}
  - name: both results to one queue
    given: {a0: 0x99f, memory: {0x9a5: 2f}}
    run: hl.lbi.pr [a0, 6], ->t, t
    expect: {t: [0x9a5, 47]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x7: c9}}
    run: hl.lbi.pr [zero, 7], ->a0, a1
    expect: {a0: -55, a1: 7}
  - name: RegDst0 is zero
    given: {a0: 0x7ec, a1: -91, memory: {0x7ef: 8d}}
    run: hl.lbi.pr [a0, 3], ->zero, a1
    expect: {a1: 0x7ef}
  - name: RegDst1 is zero
    given: {a0: 0x8bb, a1: -91, memory: {0x8c5: 77}}
    run: hl.lbi.pr [a0, 10], ->a1, zero
    expect: {a1: 119}
  - name: discard codes
    given: {a0: 0xa7b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa74: 57}}
    run: |
      hl.lbi.pr [a0, -7], ->discard24, discard28
      hl.lbi.pr [a0, -7], ->discard27, discard24
      hl.lbi.pr [a0, -7], ->discard25, discard27
      hl.lbi.pr [a0, -7], ->discard26, discard25
      hl.lbi.pr [a0, -7], ->discard29, discard26
      hl.lbi.pr [a0, -7], ->discard28, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x589, a0: 0x773, a1: 0x903, a2: 0x8ee, a3: 0xffffffffffff04b2, a4: 0x108f9, a5: 0x759, memory: {0x4b1: e3, 0x590: 73, 0x74a: 31, 0x773: c1, 0x8ed: db, 0x8f9: 2d, 0x904: 2b}}
    run: |
      hl.lbi.pr [sp, 7], ->a7, s6
      hl.lbi.pr [a0, 0], ->ra, s7
      hl.lbi.pr [a1, 1], ->s0, s8
      hl.lbi.pr [a2, -1], ->s1, x0
      hl.lbi.pr [a3, 0xffff], ->s2, x1
      hl.lbi.pr [a4, -0x10000], ->s3, x2
      hl.lbi.pr [a5, -15], ->s4, x3
    expect: {a7: 115, ra: -63, s0: 43, s1: -37, s2: -29, s3: 45, s4: 49, s6: 0x590, s7: 0x773, s8: 0x904, x0: 0x8ed, x1: 0x4b1, x2: 0x8f9, x3: 0x74a}
  - name: turns 7 to 13
    given: {a6: 0xa11, a7: 0x88f, ra: 0x490, s0: 0xa12, s1: 0x725, s2: 0x746, s3: 0x48a, memory: {0x484: 5f, 0x498: 71, 0x718: bd, 0x745: bd, 0x894: d1, 0xa11: cd, 0xa1d: 1f}}
    run: |
      hl.lbi.pr [a6, 12], ->s5, sp
      hl.lbi.pr [a7, 5], ->s6, a0
      hl.lbi.pr [ra, -12], ->s7, a1
      hl.lbi.pr [s0, -1], ->s8, a2
      hl.lbi.pr [s1, -13], ->x0, a3
      hl.lbi.pr [s2, -1], ->x1, a4
      hl.lbi.pr [s3, 14], ->x2, a5
    expect: {sp: 0xa1d, a0: 0x894, a1: 0x484, a2: 0xa11, a3: 0x718, a4: 0x745, a5: 0x498, s5: 31, s6: -47, s7: 95, s8: -51, x0: -67, x1: -67, x2: 113}
  - name: turns 14 to 20
    given: {s4: 0x61e, s5: 0xa67, s6: 0xaee, s7: 0x708, s8: 0x918, x0: 0x5cd, x1: 0x89a, memory: {0x5c0: 89, 0x61d: 69, 0x6ff: 81, 0x894: 19, 0x917: 2f, 0xa73: 21, 0xae1: 7b}}
    run: |
      hl.lbi.pr [s4, -1], ->x3, a6
      hl.lbi.pr [s5, 12], ->sp, a7
      hl.lbi.pr [s6, -13], ->a0, ra
      hl.lbi.pr [s7, -9], ->a1, s0
      hl.lbi.pr [s8, -1], ->a2, s1
      hl.lbi.pr [x0, -13], ->a3, s2
      hl.lbi.pr [x1, -6], ->a4, s3
    expect: {sp: 33, a0: 123, a1: -127, a2: 47, a3: -119, a4: 25, a6: 0x61d, a7: 0xa73, ra: 0xae1, s0: 0x6ff, s1: 0x917, s2: 0x5c0, s3: 0x894, x3: 105}
  - name: turns 21 to 27
    given: {sp: 0x57d, x2: 0x43b, x3: 0x99f, t: [0x8af, 0x8e1, 0x96e, 0x452], memory: {0x442: bd, 0x44f: 89, 0x570: 77, 0x8ac: 95, 0x8d8: a7, 0x969: 0b, 0x9a4: ef}}
    run: |
      hl.lbi.pr [x2, 7], ->a5, s4
      hl.lbi.pr [x3, 5], ->a6, s5
      hl.lbi.pr [sp, -13], ->a7, s6
      hl.lbi.pr [t#1, -3], ->ra, s7
      hl.lbi.pr [t#2, -9], ->s0, s8
      hl.lbi.pr [t#3, -5], ->s1, x0
      hl.lbi.pr [t#4, -3], ->s2, x1
    expect: {a5: -67, a6: -17, a7: 119, ra: -107, s0: -89, s1: 11, s2: -119, s4: 0x442, s5: 0x9a4, s6: 0x570, s7: 0x8ac, s8: 0x8d8, x0: 0x969, x1: 0x44f}
  - name: turns 28 to 31
    given: {u: [0xafe, 0x687, 0x7bd, 0x727], memory: {0x680: e5, 0x735: cf, 0x7c0: ef, 0xafc: a7}}
    run: hl.lbi.pr [u#1, -2], ->s3, x2; hl.lbi.pr [u#2, -7], ->s4, x3; hl.lbi.pr [u#3, 3], ->s5, sp; hl.lbi.pr [u#4, 14], ->s6, a0
    expect: {sp: 0x7c0, a0: 0x735, s3: -89, s4: -27, s5: -17, s6: -49, x2: 0xafc, x3: 0x680}
