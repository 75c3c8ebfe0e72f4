id: PTO-AVS-AGU-HL-LHI-ALIAS-001
summary: "HL.LHI: routing, aliasing, nowhere, every code"
instruction: HL.LHI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x12: 4b83}}
    run: hl.lhi [zero, 9], ->a0
    expect: {a0: 0xffffffffffff834b}
  - name: RegDst is zero
    given: {a0: 0x610, memory: {0x608: 573c}}
    run: hl.lhi [a0, -4], ->zero
  - name: discard codes
    given: {a0: 0x858, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x852: 210a}}
    run: |
      hl.lhi [a0, -3], ->discard24
      hl.lhi [a0, -3], ->discard28
      hl.lhi [a0, -3], ->discard25
      hl.lhi [a0, -3], ->discard29
      hl.lhi [a0, -3], ->discard26
      hl.lhi [a0, -3], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x4bc, a0: 0x5f2, a1: 0x83e, a2: 0x5f8, a3: 0xffffffffffc0062c, a4: 0x400820, a5: 0x7a0, a6: 0x58c, a7: 0x4aa, ra: 0x900, s0: 0x674, memory: {0x4c0: 65f9, 0x4da: e579, 0x57c: 5b22, 0x5f2: f38a000083b5, 0x62a: 23a7, 0x684: 7fe8, 0x7bc: 8948, 0x820: c7b1, 0x840: b533, 0x90c: ddc8}}
    run: |
      hl.lhi [sp, 15], ->s2
      hl.lhi [a0, 0], ->s3
      hl.lhi [a1, 1], ->s4
      hl.lhi [a2, -1], ->s5
      hl.lhi [a3, 0x1fffff], ->s6
      hl.lhi [a4, -0x200000], ->s7
      hl.lhi [a5, 14], ->s8
      hl.lhi [a6, -8], ->x0
      hl.lhi [a7, 11], ->x1
      hl.lhi [ra, 6], ->x2
      hl.lhi [s0, 8], ->x3
    expect: {s2: 0x79e5, s3: 0xffffffffffff8af3, s4: 0x33b5, s5: 0xffffffffffffb583, s6: 0xffffffffffffa723, s7: 0xffffffffffffb1c7, s8: 0x4889, x0: 0x225b, x1: 0xfffffffffffff965, x2: 0xffffffffffffc8dd, x3: 0xffffffffffffe87f}
  - name: turns 11 to 21
    given: {s1: 0x49c, s2: 0xafe, s3: 0x9ce, s4: 0x7f0, s5: 0x928, s6: 0x740, s7: 0x742, s8: 0x9f0, x0: 0x5fc, x1: 0x7e0, x2: 0x572, memory: {0x488: 5da0, 0x568: 0972, 0x60c: 7bc2, 0x726: 495f, 0x75e: f9c8, 0x7f6: bb66, 0x80a: cd91, 0x924: 9dc2, 0x9e0: b5928b3e, 0xae4: 351b}}
    run: |
      hl.lhi [s1, -10], ->sp
      hl.lhi [s2, -13], ->a0
      hl.lhi [s3, 9], ->a1
      hl.lhi [s4, 13], ->a2
      hl.lhi [s5, -2], ->a3
      hl.lhi [s6, 15], ->a4
      hl.lhi [s7, -14], ->a5
      hl.lhi [s8, -7], ->a6
      hl.lhi [x0, 8], ->a7
      hl.lhi [x1, 11], ->ra
      hl.lhi [x2, -5], ->s0
    expect: {sp: 0xffffffffffffa05d, a0: 0x1b35, a1: 0xffffffffffff92b5, a2: 0xffffffffffff91cd, a3: 0xffffffffffffc29d, a4: 0xffffffffffffc8f9, a5: 0x5f49, a6: 0x3e8b, a7: 0xffffffffffffc27b, ra: 0x66bb, s0: 0x7209}
  - name: turns 22 to 31
    given: {sp: 0x91e, x3: 0x7d6, t: [0x754, 0xa1e, 0x606, 0x684], u: [0x85c, 0x6ec, 0x4dc, 0x946], memory: {0x4e0: c551, 0x602: 23f9, 0x676: 6bbb, 0x6e6: a9bb, 0x764: 5710, 0x7e8: 63e7, 0x852: 8912, 0x920: 372d, 0x958: 3969, 0xa02: ed21}}
    run: |
      hl.lhi [x3, 9], ->s1
      hl.lhi [sp, 1], ->s2
      hl.lhi [t#1, 8], ->s3
      hl.lhi [t#2, -14], ->s4
      hl.lhi [t#3, -2], ->s5
      hl.lhi [t#4, -7], ->s6
      hl.lhi [u#1, -5], ->s7
      hl.lhi [u#2, -3], ->s8
      hl.lhi [u#3, 2], ->x0
      hl.lhi [u#4, 9], ->x1
    expect: {s1: 0xffffffffffffe763, s2: 0x2d37, s3: 0x1057, s4: 0x21ed, s5: 0xfffffffffffff923, s6: 0xffffffffffffbb6b, s7: 0x1289, s8: 0xffffffffffffbba9, x0: 0x51c5, x1: 0x6939}
