id: PTO-AVS-AGU-HL-LHI-PR-ALIAS-001
summary: "HL.LHI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6ac], u: [28, 29, 30, 31], memory: {0x6a2: b98c}}
    run: hl.lhi.pr [t#4, -5], ->u, t
    expect: {t: [0x6a2, 24, 25, 26], u: [0xffffffffffff8cb9, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x476], memory: {0x482: 1ba5}}
    run: hl.lhi.pr [u#4, 6], ->t, u
    expect: {t: [0xffffffffffffa51b, 24, 25, 26], u: [0x482, 28, 29, 30]}
  - name: U to U
    given: {u: [0x734], memory: {0x752: af26}}
    run: hl.lhi.pr [u#1, 15], ->u, u
    expect: {u: [0x752, 0x26af, 0x734]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x97c, memory: {0x996: 21bd}}
    run: hl.lhi.pr [x3, 13], ->x3, a0
    expect: {a0: 0x996, x3: 0xffffffffffffbd21}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x906, memory: {0x90e: c137}}
    run: hl.lhi.pr [x3, 4], ->a0, x3
    expect: {a0: 0x37c1, x3: 0x90e}
  - name: both results to one register
    given: {a0: 0x60e, x3: -91, memory: {0x606: ad11}}
    run: hl.lhi.pr [a0, -4], ->x3, x3
    expect: {x3: 0x606}
  - name: both results to one queue
    given: {a0: 0x5ca, memory: {0x5de: 6bdb}}
    run: hl.lhi.pr [a0, 10], ->t, t
    expect: {t: [0x5de, 0xffffffffffffdb6b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x724: affc}}
    run: hl.lhi.pr [zero, 0x392], ->a0, a1
    expect: {a0: 0xfffffffffffffcaf, a1: 0x724}
  - name: RegDst0 is zero
    given: {a0: 0x954, a1: -91, memory: {0x95e: 31fe}}
    run: hl.lhi.pr [a0, 5], ->zero, a1
    expect: {a1: 0x95e}
  - name: RegDst1 is zero
    given: {a0: 0x9e6, a1: -91, memory: {0x9f4: e379}}
    run: hl.lhi.pr [a0, 7], ->a1, zero
    expect: {a1: 0x79e3}
  - name: discard codes
    given: {a0: 0x462, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x446: 1fae}}
    run: |
      hl.lhi.pr [a0, -14], ->discard25, discard26
      hl.lhi.pr [a0, -14], ->discard27, discard28
      hl.lhi.pr [a0, -14], ->discard29, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xa7c, a0: 0xa6e, a1: 0x704, a2: 0xfffffffffffe085c, a3: 0x20ae8, a4: 0x4d4, a5: 0x808, memory: {0x4bc: 9be4, 0x4da: 4dc3, 0x702: d9a9, 0x7fe: 4d66, 0x85a: 9bd1, 0xa70: b302, 0xa7c: 6b48, 0xae8: 0f81}}
    run: |
      hl.lhi.pr [zero, 0x26d], ->a6, s5
      hl.lhi.pr [sp, 0], ->a7, s6
      hl.lhi.pr [a0, 1], ->ra, s7
      hl.lhi.pr [a1, -1], ->s0, s8
      hl.lhi.pr [a2, 0xffff], ->s1, x0
      hl.lhi.pr [a3, -0x10000], ->s2, x1
      hl.lhi.pr [a4, -12], ->s3, x2
      hl.lhi.pr [a5, -5], ->s4, x3
    expect: {a6: 0xffffffffffffc34d, a7: 0x486b, ra: 0x2b3, s0: 0xffffffffffffa9d9, s1: 0xffffffffffffd19b, s2: 0xffffffffffff810f, s3: 0xffffffffffffe49b, s4: 0x664d, s5: 0x4da, s6: 0xa7c, s7: 0xa70, s8: 0x702, x0: 0x85a, x1: 0xae8, x2: 0x4bc, x3: 0x7fe}
  - name: turns 8 to 15
    given: {a6: 0x6fa, a7: 0x490, ra: 0x8a0, s0: 0x7a4, s1: 0x8fc, s2: 0x5fa, s3: 0x992, s4: 0x836, memory: {0x4a6: fb77, 0x614: 6f77, 0x6fe: 03e1, 0x7a0: db96, 0x83e: 1302, 0x89e: ff7d, 0x8ea: d147, 0x9a4: 612f}}
    run: |
      hl.lhi.pr [a6, 2], ->s5, zero
      hl.lhi.pr [a7, 11], ->s6, sp
      hl.lhi.pr [ra, -1], ->s7, a0
      hl.lhi.pr [s0, -2], ->s8, a1
      hl.lhi.pr [s1, -9], ->x0, a2
      hl.lhi.pr [s2, 13], ->x1, a3
      hl.lhi.pr [s3, 9], ->x2, a4
      hl.lhi.pr [s4, 4], ->x3, a5
    expect: {sp: 0x4a6, a0: 0x89e, a1: 0x7a0, a2: 0x8ea, a3: 0x614, a4: 0x9a4, a5: 0x83e, s5: 0xffffffffffffe103, s6: 0x77fb, s7: 0x7dff, s8: 0xffffffffffff96db, x0: 0x47d1, x1: 0x776f, x2: 0x2f61, x3: 0x213}
  - name: turns 16 to 23
    given: {s5: 0x54a, s6: 0xa9c, s7: 0x84a, s8: 0x5b0, x0: 0x932, x1: 0x6e6, x2: 0x584, x3: 0x8d2, memory: {0x538: bf7c, 0x576: 1574, 0x5ae: eb8a, 0x6dc: 9f71, 0x85e: afe3, 0x8c0: 3b6b, 0x918: b3bd, 0xa98: 71bc}}
    run: |
      hl.lhi.pr [s5, -9], ->zero, a6
      hl.lhi.pr [s6, -2], ->sp, a7
      hl.lhi.pr [s7, 10], ->a0, ra
      hl.lhi.pr [s8, -1], ->a1, s0
      hl.lhi.pr [x0, -13], ->a2, s1
      hl.lhi.pr [x1, -5], ->a3, s2
      hl.lhi.pr [x2, -7], ->a4, s3
      hl.lhi.pr [x3, -9], ->a5, s4
    expect: {sp: 0xffffffffffffbc71, a0: 0xffffffffffffe3af, a1: 0xffffffffffff8aeb, a2: 0xffffffffffffbdb3, a3: 0x719f, a4: 0x7415, a5: 0x6b3b, a6: 0x538, a7: 0xa98, ra: 0x85e, s0: 0x5ae, s1: 0x918, s2: 0x6dc, s3: 0x576, s4: 0x8c0}
  - name: turns 24 to 31
    given: {t: [0x768, 0x9d0, 0x97e, 0x4fe], u: [0x5d6, 0x5e0, 0x828, 0xa66], memory: {0x4e4: 4b42, 0x5be: bff30000ed9a, 0x76e: 5bc1, 0x820: 4719, 0x986: 996e, 0x9e2: a156, 0xa76: b5d2}}
    run: |
      hl.lhi.pr [t#1, 3], ->a6, s5
      hl.lhi.pr [t#2, 9], ->a7, s6
      hl.lhi.pr [t#3, 4], ->ra, s7
      hl.lhi.pr [t#4, -13], ->s0, s8
      hl.lhi.pr [u#1, -12], ->s1, x0
      hl.lhi.pr [u#2, -15], ->s2, x1
      hl.lhi.pr [u#3, -4], ->s3, x2
      hl.lhi.pr [u#4, 8], ->s4, x3
    expect: {a6: 0xffffffffffffc15b, a7: 0x56a1, ra: 0x6e99, s0: 0x424b, s1: 0xfffffffffffff3bf, s2: 0xffffffffffff9aed, s3: 0x1947, s4: 0xffffffffffffd2b5, s5: 0x76e, s6: 0x9e2, s7: 0x986, s8: 0x4e4, x0: 0x5be, x1: 0x5c2, x2: 0x820, x3: 0xa76}
