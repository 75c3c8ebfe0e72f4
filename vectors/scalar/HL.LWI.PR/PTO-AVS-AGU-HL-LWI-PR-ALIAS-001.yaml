id: PTO-AVS-AGU-HL-LWI-PR-ALIAS-001
summary: "HL.LWI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5e4], u: [28, 29, 30, 31], memory: {0x5d8: c9050db0}}
    run: hl.lwi.pr [t#4, -3], ->u, t
    expect: {t: [0x5d8, 24, 25, 26], u: [0xffffffffb00d05c9, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xab0], memory: {0xadc: 2d65e2ab}}
    run: hl.lwi.pr [u#4, 11], ->t, u
    expect: {t: [0xffffffffabe2652d, 24, 25, 26], u: [0xadc, 28, 29, 30]}
  - name: U to U
    given: {u: [0x824], memory: {0x83c: f71dad35}}
    run: hl.lwi.pr [u#1, 6], ->u, u
    expect: {u: [0x83c, 0x35ad1df7, 0x824]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x8c0, memory: {0x898: 6d6e03e1}}
    run: hl.lwi.pr [x3, -10], ->x3, a0
    expect: {a0: 0x898, x3: 0xffffffffe1036e6d}
  - name: RegDst1 is SrcL
    given: {x3: 0x8ec, memory: {0x90c: 73270d67}}
    run: hl.lwi.pr [x3, 8], ->a0, x3
    expect: {a0: 0x670d2773, x3: 0x90c}
  - name: both results to one register
    given: {a0: 0xa34, x3: -91, memory: {0xa18: 8b86a1c6}}
    run: hl.lwi.pr [a0, -7], ->x3, x3
    expect: {x3: 0xa18}
  - name: both results to one queue
    given: {a0: 0x724, memory: {0x6f0: c75ec861}}
    run: hl.lwi.pr [a0, -13], ->t, t
    expect: {t: [0x6f0, 0x61c85ec7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x8: 87c5e45f}}
    run: hl.lwi.pr [zero, 2], ->a0, a1
    expect: {a0: 0x5fe4c587, a1: 8}
  - name: RegDst0 is zero
    given: {a0: 0x7a4, a1: -91, memory: {0x7d0: a97b4c5b}}
    run: hl.lwi.pr [a0, 11], ->zero, a1
    expect: {a1: 0x7d0}
  - name: RegDst1 is zero
    given: {a0: 0xab0, a1: -91, memory: {0xae0: c178679b}}
    run: hl.lwi.pr [a0, 12], ->a1, zero
    expect: {a1: 0xffffffff9b6778c1}
  - name: discard codes
    given: {a0: 0x848, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x830: efcb9643}}
    run: |
      hl.lwi.pr [a0, -6], ->discard25, discard28
      hl.lwi.pr [a0, -6], ->discard26, discard25
      hl.lwi.pr [a0, -6], ->discard24, discard26
      hl.lwi.pr [a0, -6], ->discard27, discard24
      hl.lwi.pr [a0, -6], ->discard29, discard27
      hl.lwi.pr [a0, -6], ->discard28, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x904, a0: 0x8dc, a1: 0x7e8, a2: 0xa78, a3: 0xfffffffffffc04a8, a4: 0x409e4, a5: 0x620, memory: {0x4a4: 97b54edd, 0x644: a32da5e0, 0x7ec: cdbefd81, 0x8c8: 8b9f5792, 0x8dc: 6b67f73a, 0x9e4: f1332c81, 0xa74: 9fe98a22}}
    run: |
      hl.lwi.pr [sp, -15], ->a7, s6
      hl.lwi.pr [a0, 0], ->ra, s7
      hl.lwi.pr [a1, 1], ->s0, s8
      hl.lwi.pr [a2, -1], ->s1, x0
      hl.lwi.pr [a3, 0xffff], ->s2, x1
      hl.lwi.pr [a4, -0x10000], ->s3, x2
      hl.lwi.pr [a5, 9], ->s4, x3
    expect: {a7: 0xffffffff92579f8b, ra: 0x3af7676b, s0: 0xffffffff81fdbecd, s1: 0x228ae99f, s2: 0xffffffffdd4eb597, s3: 0xffffffff812c33f1, s4: 0xffffffffe0a52da3, s6: 0x8c8, s7: 0x8dc, s8: 0x7ec, x0: 0xa74, x1: 0x4a4, x2: 0x9e4, x3: 0x644}
  - name: turns 7 to 13
    given: {a6: 0x4c8, a7: 0x760, ra: 0x73c, s0: 0xa48, s1: 0x89c, s2: 0x9dc, s3: 0x544, memory: {0x4f4: 0f44da3b, 0x54c: edcb2038, 0x74c: 1b27b25800000000 e1fe83c2, 0x870: 93b84fde, 0x9f4: c598a91a, 0xa40: 0d2fe45e}}
    run: |
      hl.lwi.pr [a6, 11], ->s5, sp
      hl.lwi.pr [a7, -3], ->s6, a0
      hl.lwi.pr [ra, 4], ->s7, a1
      hl.lwi.pr [s0, -2], ->s8, a2
      hl.lwi.pr [s1, -11], ->x0, a3
      hl.lwi.pr [s2, 6], ->x1, a4
      hl.lwi.pr [s3, 2], ->x2, a5
    expect: {sp: 0x4f4, a0: 0x754, a1: 0x74c, a2: 0xa40, a3: 0x870, a4: 0x9f4, a5: 0x54c, s5: 0x3bda440f, s6: 0xffffffffc283fee1, s7: 0x58b2271b, s8: 0x5ee42f0d, x0: 0xffffffffde4fb893, x1: 0x1aa998c5, x2: 0x3820cbed}
  - name: turns 14 to 20
    given: {s4: 0x8d0, s5: 0x4b8, s6: 0x4a0, s7: 0x688, s8: 0x7f4, x0: 0x7a0, x1: 0x830, memory: {0x4b4: bf3cbb2b, 0x4f0: f1c62b22, 0x6ac: c36f7f93, 0x78c: d177b3f5, 0x7cc: f9dff50d, 0x814: 2753194e, 0x8c4: c5fa4cd5}}
    run: |
      hl.lwi.pr [s4, -3], ->x3, a6
      hl.lwi.pr [s5, 14], ->sp, a7
      hl.lwi.pr [s6, 5], ->a0, ra
      hl.lwi.pr [s7, 9], ->a1, s0
      hl.lwi.pr [s8, -10], ->a2, s1
      hl.lwi.pr [x0, -5], ->a3, s2
      hl.lwi.pr [x1, -7], ->a4, s3
    expect: {sp: 0x222bc6f1, a0: 0x2bbb3cbf, a1: 0xffffffff937f6fc3, a2: 0xdf5dff9, a3: 0xfffffffff5b377d1, a4: 0x4e195327, a6: 0x8c4, a7: 0x4f0, ra: 0x4b4, s0: 0x6ac, s1: 0x7cc, s2: 0x78c, s3: 0x814, x3: 0xffffffffd54cfac5}
  - name: turns 21 to 27
    given: {sp: 0xa8c, x2: 0x4c0, x3: 0x8a0, t: [0x494, 0x908, 0x8cc, 0x76c], memory: {0x45c: 0904f1bc, 0x494: d7e86608, 0x774: 3dad5639, 0x89c: 0157297e, 0x904: af828078, 0x930: 5fc0ecc5, 0xabc: b1641313}}
    run: |
      hl.lwi.pr [x2, -11], ->a5, s4
      hl.lwi.pr [x3, -1], ->a6, s5
      hl.lwi.pr [sp, 12], ->a7, s6
      hl.lwi.pr [t#1, -14], ->ra, s7
      hl.lwi.pr [t#2, 10], ->s0, s8
      hl.lwi.pr [t#3, 14], ->s1, x0
      hl.lwi.pr [t#4, 2], ->s2, x1
    expect: {a5: 0x866e8d7, a6: 0x7e295701, a7: 0x131364b1, ra: 0xffffffffbcf10409, s0: 0xffffffffc5ecc05f, s1: 0x788082af, s2: 0x3956ad3d, s4: 0x494, s5: 0x89c, s6: 0xabc, s7: 0x45c, s8: 0x930, x0: 0x904, x1: 0x774}
  - name: turns 28 to 31
    given: {u: [0xa8c, 0x6f0, 0x974, 0x9a8], memory: {0x6dc: ad594540, 0x978: b955b927, 0x9d4: 4753344b, 0xa60: cb026ab4}}
    run: hl.lwi.pr [u#1, -11], ->s3, x2; hl.lwi.pr [u#2, -5], ->s4, x3; hl.lwi.pr [u#3, 1], ->s5, sp; hl.lwi.pr [u#4, 11], ->s6, a0
    expect: {sp: 0x978, a0: 0x9d4, s3: 0xffffffffb46a02cb, s4: 0x404559ad, s5: 0x27b955b9, s6: 0x4b345347, x2: 0xa60, x3: 0x6dc}
