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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x97c, memory: {0x996: 21bd}}
    run: hl.lhi.pr [x3, 13], ->x3, a0
    expect: {a0: 0x996, x3: 0xffffffffffffbd21}
  - name: RegDst1 is SrcL
    given: {x3: 0x906, memory: {0x90e: c137}}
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
    given: {a0: -91, a1: -91, memory: {0xc: affc}}
    run: hl.lhi.pr [zero, 6], ->a0, a1
    expect: {a0: 0xfffffffffffffcaf, a1: 12}
  - name: RegDst0 is zero
    given: {a0: 0x8f4, a1: -91, memory: {0x8fe: 31fe}}
    run: hl.lhi.pr [a0, 5], ->zero, a1
    expect: {a1: 0x8fe}
  - name: RegDst1 is zero
    given: {a0: 0x9e6, a1: -91, memory: {0x9f4: e379}}
    run: hl.lhi.pr [a0, 7], ->a1, zero
    expect: {a1: 0x79e3}
  - name: discard codes
    given: {a0: 0x462, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x446: 1fae}}
    run: |
      hl.lhi.pr [a0, -14], ->discard25, discard26
      hl.lhi.pr [a0, -14], ->discard28, discard25
      hl.lhi.pr [a0, -14], ->discard27, discard28
      hl.lhi.pr [a0, -14], ->discard24, discard27
      hl.lhi.pr [a0, -14], ->discard29, discard24
      hl.lhi.pr [a0, -14], ->discard26, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4f8, a0: 0x66e, a1: 0x662, a2: 0x9fe, a3: 0xfffffffffffe0aea, a4: 0x204bc, a5: 0x808, memory: {0x4bc: 9be4, 0x4da: 519e, 0x664: 1324, 0x66e: 0590, 0x7fe: 4d66, 0x9fc: 9bd1, 0xae8: 0f81}}
    run: |
      hl.lhi.pr [sp, -15], ->a7, s6
      hl.lhi.pr [a0, 0], ->ra, s7
      hl.lhi.pr [a1, 1], ->s0, s8
      hl.lhi.pr [a2, -1], ->s1, x0
      hl.lhi.pr [a3, 0xffff], ->s2, x1
      hl.lhi.pr [a4, -0x10000], ->s3, x2
      hl.lhi.pr [a5, -5], ->s4, x3
    expect: {a7: 0xffffffffffff9e51, ra: 0xffffffffffff9005, s0: 0x2413, s1: 0xffffffffffffd19b, s2: 0xffffffffffff810f, s3: 0xffffffffffffe49b, s4: 0x664d, s6: 0x4da, s7: 0x66e, s8: 0x664, x0: 0x9fc, x1: 0xae8, x2: 0x4bc, x3: 0x7fe}
  - name: turns 7 to 13
    given: {a6: 0x6fa, a7: 0x490, ra: 0x8a0, s0: 0x7a4, s1: 0x8fc, s2: 0x5fa, s3: 0x992, memory: {0x4a6: fb77, 0x614: 6f77, 0x6fe: 03e1, 0x7a0: db96, 0x89e: ff7d, 0x8ea: d147, 0x9a4: 612f}}
    run: |
      hl.lhi.pr [a6, 2], ->s5, sp
      hl.lhi.pr [a7, 11], ->s6, a0
      hl.lhi.pr [ra, -1], ->s7, a1
      hl.lhi.pr [s0, -2], ->s8, a2
      hl.lhi.pr [s1, -9], ->x0, a3
      hl.lhi.pr [s2, 13], ->x1, a4
      hl.lhi.pr [s3, 9], ->x2, a5
    expect: {sp: 0x6fe, a0: 0x4a6, a1: 0x89e, a2: 0x7a0, a3: 0x8ea, a4: 0x614, a5: 0x9a4, s5: 0xffffffffffffe103, s6: 0x77fb, s7: 0x7dff, s8: 0xffffffffffff96db, x0: 0x47d1, x1: 0x776f, x2: 0x2f61}
  - name: turns 14 to 20
    given: {s4: 0x836, s5: 0x54a, s6: 0xa9c, s7: 0x84a, s8: 0x5b0, x0: 0x932, x1: 0x6e6, memory: {0x538: bf7c, 0x5ae: eb8a, 0x6dc: 9f71, 0x83e: 1302, 0x85e: afe3, 0x918: b3bd, 0xa98: 71bc}}
    run: |
      hl.lhi.pr [s4, 4], ->x3, a6
      hl.lhi.pr [s5, -9], ->sp, a7
      hl.lhi.pr [s6, -2], ->a0, ra
      hl.lhi.pr [s7, 10], ->a1, s0
      hl.lhi.pr [s8, -1], ->a2, s1
      hl.lhi.pr [x0, -13], ->a3, s2
      hl.lhi.pr [x1, -5], ->a4, s3
    expect: {sp: 0x7cbf, a0: 0xffffffffffffbc71, a1: 0xffffffffffffe3af, a2: 0xffffffffffff8aeb, a3: 0xffffffffffffbdb3, a4: 0x719f, a6: 0x83e, a7: 0x538, ra: 0xa98, s0: 0x85e, s1: 0x5ae, s2: 0x918, s3: 0x6dc, x3: 0x213}
  - name: turns 21 to 27
    given: {sp: 0x768, x2: 0x584, x3: 0x8d2, t: [0x9d0, 0x97e, 0x4fe, 0x5d6], memory: {0x4e4: 4b42, 0x576: 1574, 0x5be: bff3, 0x76e: 5bc1, 0x8c0: 3b6b, 0x986: 996e, 0x9e2: a156}}
    run: |
      hl.lhi.pr [x2, -7], ->a5, s4
      hl.lhi.pr [x3, -9], ->a6, s5
      hl.lhi.pr [sp, 3], ->a7, s6
      hl.lhi.pr [t#1, 9], ->ra, s7
      hl.lhi.pr [t#2, 4], ->s0, s8
      hl.lhi.pr [t#3, -13], ->s1, x0
      hl.lhi.pr [t#4, -12], ->s2, x1
    expect: {a5: 0x7415, a6: 0x6b3b, a7: 0xffffffffffffc15b, ra: 0x56a1, s0: 0x6e99, s1: 0x424b, s2: 0xfffffffffffff3bf, s4: 0x576, s5: 0x8c0, s6: 0x76e, s7: 0x9e2, s8: 0x986, x0: 0x4e4, x1: 0x5be}
  - name: turns 28 to 31
    given: {u: [0x5e0, 0x828, 0xa66, 0x4ea], memory: {0x4e0: 6da0, 0x5c2: ed9a, 0x820: 4719, 0xa76: b5d2}}
    run: hl.lhi.pr [u#1, -15], ->s3, x2; hl.lhi.pr [u#2, -4], ->s4, x3; hl.lhi.pr [u#3, 8], ->s5, sp; hl.lhi.pr [u#4, -5], ->s6, a0
    expect: {sp: 0xa76, a0: 0x4e0, s3: 0xffffffffffff9aed, s4: 0x1947, s5: 0xffffffffffffd2b5, s6: 0xffffffffffffa06d, x2: 0x5c2, x3: 0x820}
