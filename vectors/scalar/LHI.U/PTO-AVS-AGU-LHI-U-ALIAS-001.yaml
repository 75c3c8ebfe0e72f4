id: PTO-AVS-AGU-LHI-U-ALIAS-001
summary: "LHI.U: routing, aliasing, nowhere, every code"
instruction: LHI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4e9], u: [28, 29, 30, 31], memory: {0x4f6: f77b}}
    run: lhi.u [t#4, 13], ->u
    expect: {u: [0x7bf7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8c8], memory: {0x8c6: bd66}}
    run: lhi.u [u#4, -2], ->t
    expect: {t: [0x66bd, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6b2], memory: {0x6b6: c93a}}
    run: lhi.u [u#1, 4], ->u
    expect: {u: [0x3ac9, 0x6b2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x580, memory: {0x572: fb47}}
    run: lhi.u [x3, -14], ->x3
    expect: {x3: 0x47fb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x12: 2719}}
    run: lhi.u [zero, 18], ->a0
    expect: {a0: 0x1927}
  - name: RegDst is zero
    given: {a0: 0x578, memory: {0x576: e130}}
    run: lhi.u [a0, -2], ->zero
  - name: discard codes
    given: {a0: 0x6a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x69e: bd83}}
    run: |
      lhi.u [a0, -10], ->discard24
      lhi.u [a0, -10], ->discard27
      lhi.u [a0, -10], ->discard26
      lhi.u [a0, -10], ->discard28
      lhi.u [a0, -10], ->discard29
      lhi.u [a0, -10], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6e6, a0: 0x7b4, a1: 0x50f, a2: 0x835, a3: 0xfffffffffffffe09, a4: 0xc9a, a5: 0x93e, a6: 0x69d, a7: 0xa83, ra: 0xaa1, s0: 0x453, memory: {0x454: 79be, 0x49a: 01cd, 0x510: 1948, 0x608: 8105, 0x69e: 574a, 0x6f0: 2388, 0x7b4: 9598, 0x834: a119, 0x944: d16d, 0xa76: 3337, 0xa9e: 6763}}
    run: |
      lhi.u [sp, 10], ->s2
      lhi.u [a0, 0], ->s3
      lhi.u [a1, 1], ->s4
      lhi.u [a2, -1], ->s5
      lhi.u [a3, 0x7ff], ->s6
      lhi.u [a4, -0x800], ->s7
      lhi.u [a5, 6], ->s8
      lhi.u [a6, 1], ->x0
      lhi.u [a7, -13], ->x1
      lhi.u [ra, -3], ->x2
      lhi.u [s0, 1], ->x3
    expect: {s2: 0xffffffffffff8823, s3: 0xffffffffffff9895, s4: 0x4819, s5: 0x19a1, s6: 0x581, s7: 0xffffffffffffcd01, s8: 0x6dd1, x0: 0x4a57, x1: 0x3733, x2: 0x6367, x3: 0xffffffffffffbe79}
  - name: turns 11 to 21
    given: {s1: 0x7f6, s2: 0x7e1, s3: 0x698, s4: 0x61a, s5: 0x6df, s6: 0x88d, s7: 0x732, s8: 0x63f, x0: 0x96e, x1: 0x9d2, x2: 0x8f3, memory: {0x61e: cb7f, 0x63e: 0104, 0x692: 37b7, 0x6e6: e762, 0x736: d183, 0x7e6: 5fbf0000000059f1, 0x886: 1386, 0x8fa: 1ba5, 0x960: 87e5, 0x9c4: 53ad}}
    run: |
      lhi.u [s1, -10], ->sp
      lhi.u [s2, 5], ->a0
      lhi.u [s3, -6], ->a1
      lhi.u [s4, 4], ->a2
      lhi.u [s5, 7], ->a3
      lhi.u [s6, -7], ->a4
      lhi.u [s7, 4], ->a5
      lhi.u [s8, -1], ->a6
      lhi.u [x0, -14], ->a7
      lhi.u [x1, -14], ->ra
      lhi.u [x2, 7], ->s0
    expect: {sp: 0xfffffffffffff159, a0: 0xffffffffffffbf5f, a1: 0xffffffffffffb737, a2: 0x7fcb, a3: 0x62e7, a4: 0xffffffffffff8613, a5: 0xffffffffffff83d1, a6: 0x401, a7: 0xffffffffffffe587, ra: 0xffffffffffffad53, s0: 0xffffffffffffa51b}
  - name: turns 22 to 31
    given: {sp: 0x64c, x3: 0x45e, t: [0x7c8, 0x95d, 0x56b, 0x745], u: [0x669, 0x66a, 0x662, 0x7d0], memory: {0x46a: e315, 0x572: 1358, 0x644: d7df, 0x65c: 59d0, 0x66a: cbaf000000007f1e, 0x73c: ed63, 0x7d2: 611f, 0x962: 37ed}}
    run: |
      lhi.u [x3, 12], ->s1
      lhi.u [sp, -8], ->s2
      lhi.u [t#1, 10], ->s3
      lhi.u [t#2, 5], ->s4
      lhi.u [t#3, 7], ->s5
      lhi.u [t#4, -9], ->s6
      lhi.u [u#1, 7], ->s7
      lhi.u [u#2, -14], ->s8
      lhi.u [u#3, 8], ->x0
      lhi.u [u#4, 2], ->x1
    expect: {s1: 0x15e3, s2: 0xffffffffffffdfd7, s3: 0x1f61, s4: 0xffffffffffffed37, s5: 0x5813, s6: 0x63ed, s7: 0x1e7f, s8: 0xffffffffffffd059, x0: 0xffffffffffffafcb, x1: 0x1f61}
