id: PTO-AVS-AGU-HL-LHI-ALIAS-001
summary: "HL.LHI: routing, aliasing, nowhere, every code"
instruction: HL.LHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x43e], u: [28, 29, 30, 31], memory: {0x444: a596}}
    run: hl.lhi [t#4, 3], ->u
    expect: {u: [0xffffffffffff96a5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5d8], memory: {0x5ea: 857a}}
    run: hl.lhi [u#4, 9], ->t
    expect: {t: [0x7a85, 24, 25, 26]}
  - name: U to U
    given: {u: [0x478], memory: {0x468: 3d8b}}
    run: hl.lhi [u#1, -8], ->u
    expect: {u: [0xffffffffffff8b3d, 0x478]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x84c, memory: {0x830: 4f0a}}
    run: hl.lhi [x3, -14], ->x3
    expect: {x3: 0xa4f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8b2: 4b83}}
    run: hl.lhi [zero, 0x459], ->a0
    expect: {a0: 0xffffffffffff834b}
  - name: RegDst is zero
    given: {a0: 0x620, memory: {0x614: 8770}}
    run: hl.lhi [a0, -6], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x554, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x54a: 9fff}}
    run: |
      hl.lhi [a0, -5], ->discard27
      hl.lhi [a0, -5], ->discard29
      hl.lhi [a0, -5], ->discard28
      hl.lhi [a0, -5], ->discard25
      hl.lhi [a0, -5], ->discard24
      hl.lhi [a0, -5], ->discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xad8, a0: 0xafa, a1: 0x992, a2: 0xffffffffffc005d8, a3: 0x400614, a4: 0x8d2, a5: 0x5b2, a6: 0x840, a7: 0xaa8, ra: 0x674, s0: 0x49c, memory: {0x488: 5da0, 0x4da: bd58, 0x5d0: 91fb000000003778, 0x614: d3bb, 0x684: 7fe8, 0x830: a7f6, 0x8c4: 7ded, 0x990: 859b, 0xab4: ddc8, 0xad8: a3af, 0xafc: 0bb1}}
    run: |
      hl.lhi [zero, 0x26d], ->s1
      hl.lhi [sp, 0], ->s2
      hl.lhi [a0, 1], ->s3
      hl.lhi [a1, -1], ->s4
      hl.lhi [a2, 0x1fffff], ->s5
      hl.lhi [a3, -0x200000], ->s6
      hl.lhi [a4, -7], ->s7
      hl.lhi [a5, 15], ->s8
      hl.lhi [a6, -8], ->x0
      hl.lhi [a7, 6], ->x1
      hl.lhi [ra, 8], ->x2
      hl.lhi [s0, -10], ->x3
    expect: {s1: 0x58bd, s2: 0xffffffffffffafa3, s3: 0xffffffffffffb10b, s4: 0xffffffffffff9b85, s5: 0x7837, s6: 0xffffffffffffbbd3, s7: 0xffffffffffffed7d, s8: 0xfffffffffffffb91, x0: 0xfffffffffffff6a7, x1: 0xffffffffffffc8dd, x2: 0xffffffffffffe87f, x3: 0xffffffffffffa05d}
  - name: turns 12 to 23
    given: {s1: 0xafe, s2: 0x9ce, s3: 0x7f0, s4: 0x928, s5: 0x740, s6: 0x742, s7: 0x9f0, s8: 0x5fc, x0: 0x7e0, x1: 0x572, x2: 0x7d6, x3: 0x91e, memory: {0x568: 0972, 0x60c: 7bc2, 0x726: 495f, 0x75e: f9c8, 0x7e8: 63e7, 0x7f6: bb66, 0x80a: cd91, 0x920: 372d00009dc2, 0x9e0: b5928b3e, 0xae4: 351b}}
    run: |
      hl.lhi [s1, -13], ->zero
      hl.lhi [s2, 9], ->sp
      hl.lhi [s3, 13], ->a0
      hl.lhi [s4, -2], ->a1
      hl.lhi [s5, 15], ->a2
      hl.lhi [s6, -14], ->a3
      hl.lhi [s7, -7], ->a4
      hl.lhi [s8, 8], ->a5
      hl.lhi [x0, 11], ->a6
      hl.lhi [x1, -5], ->a7
      hl.lhi [x2, 9], ->ra
      hl.lhi [x3, 1], ->s0
    expect: {sp: 0xffffffffffff92b5, a0: 0xffffffffffff91cd, a1: 0xffffffffffffc29d, a2: 0xffffffffffffc8f9, a3: 0x5f49, a4: 0x3e8b, a5: 0xffffffffffffc27b, a6: 0x66bb, a7: 0x7209, ra: 0xffffffffffffe763, s0: 0x2d37}
  - name: turns 24 to 31
    given: {t: [0x754, 0xa1e, 0x606, 0x684], u: [0x85c, 0x6ec, 0x4dc, 0x946], memory: {0x4e0: c551, 0x602: 23f9, 0x676: 6bbb, 0x6e6: a9bb, 0x764: 5710, 0x852: 8912, 0x958: 3969, 0xa02: ed21}}
    run: |
      hl.lhi [t#1, 8], ->s1
      hl.lhi [t#2, -14], ->s2
      hl.lhi [t#3, -2], ->s3
      hl.lhi [t#4, -7], ->s4
      hl.lhi [u#1, -5], ->s5
      hl.lhi [u#2, -3], ->s6
      hl.lhi [u#3, 2], ->s7
      hl.lhi [u#4, 9], ->s8
    expect: {s1: 0x1057, s2: 0x21ed, s3: 0xfffffffffffff923, s4: 0xffffffffffffbb6b, s5: 0x1289, s6: 0xffffffffffffbba9, s7: 0x51c5, s8: 0x6939}
