id: PTO-AVS-AGU-HL-LWUI-UPO-ALIAS-001
summary: "HL.LWUI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x598], u: [28, 29, 30, 31], memory: {0x598: 278c403c}}
    run: hl.lwui.upo [t#4, -11], ->u, t
    expect: {t: [0x58d, 24, 25, 26], u: [0x3c408c27, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x774], memory: {0x774: 7994aaab}}
    run: hl.lwui.upo [u#4, -15], ->t, u
    expect: {t: [0xabaa9479, 24, 25, 26], u: [0x765, 28, 29, 30]}
  - name: U to U
    given: {u: [0x998], memory: {0x998: c5c8b979}}
    run: hl.lwui.upo [u#1, -6], ->u, u
    expect: {u: [0x992, 0x79b9c8c5, 0x998]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x6a4, memory: {0x6a4: 41192d22}}
    run: hl.lwui.upo [x3, 4], ->x3, a0
    expect: {a0: 0x6a8, x3: 0x222d1941}
  - name: RegDst1 is SrcL
    given: {x3: 0x444, memory: {0x444: 491458be}}
    run: hl.lwui.upo [x3, 7], ->a0, x3
    expect: {a0: 0xbe581449, x3: 0x44b}
  - name: both results to one register
    given: {a0: 0xa48, x3: -91, memory: {0xa48: 693fce4b}}
    run: hl.lwui.upo [a0, 13], ->x3, x3
    expect: {x3: 0xa55}
  - name: both results to one queue
    given: {a0: 0x4b8, memory: {0x4b8: 1f10becc}}
    run: hl.lwui.upo [a0, 3], ->t, t
    expect: {t: [0x4bb, 0xccbe101f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x960, a1: -91, memory: {0x960: e73ff106}}
    run: hl.lwui.upo [a0, -4], ->zero, a1
    expect: {a1: 0x95c}
  - name: RegDst1 is zero
    given: {a0: 0x7e4, a1: -91, memory: {0x7e4: c3be00a5}}
    run: hl.lwui.upo [a0, 11], ->a1, zero
    expect: {a1: 0xa500bec3}
  - name: discard codes
    given: {a0: 0x920, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x920: 21670b11}}
    run: |
      hl.lwui.upo [a0, -11], ->discard29, discard28
      hl.lwui.upo [a0, -11], ->discard26, discard29
      hl.lwui.upo [a0, -11], ->discard24, discard26
      hl.lwui.upo [a0, -11], ->discard27, discard24
      hl.lwui.upo [a0, -11], ->discard25, discard27
      hl.lwui.upo [a0, -11], ->discard28, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x558, a0: 0x8a0, a1: 0x540, a2: 0x524, a3: 0x924, a4: 0x5e8, a5: 0x458, memory: {0x458: c7ad9553, 0x524: f1a4a710, 0x540: 6bfd95af, 0x558: dde2a45d, 0x5e8: 3567d9bb, 0x8a0: 3f69e811, 0x924: 71fb76fc}}
    run: |
      hl.lwui.upo [sp, -6], ->a7, s6
      hl.lwui.upo [a0, 0], ->ra, s7
      hl.lwui.upo [a1, 1], ->s0, s8
      hl.lwui.upo [a2, -1], ->s1, x0
      hl.lwui.upo [a3, 0xffff], ->s2, x1
      hl.lwui.upo [a4, -0x10000], ->s3, x2
      hl.lwui.upo [a5, -9], ->s4, x3
    expect: {a7: 0x5da4e2dd, ra: 0x11e8693f, s0: 0xaf95fd6b, s1: 0x10a7a4f1, s2: 0xfc76fb71, s3: 0xbbd96735, s4: 0x5395adc7, s6: 0x552, s7: 0x8a0, s8: 0x541, x0: 0x523, x1: 0x10923, x2: 0xffffffffffff05e8, x3: 0x44f}
  - name: turns 7 to 13
    given: {a6: 0x9a0, a7: 0x5c8, ra: 0x4d8, s0: 0x940, s1: 0x824, s2: 0x498, s3: 0x744, memory: {0x498: 97d6164f, 0x4d8: cbaef3f0, 0x5c8: cf5937e6, 0x744: ed1e8028, 0x824: 551b8824, 0x940: fb8312e2, 0x9a0: 8b89f804}}
    run: |
      hl.lwui.upo [a6, 7], ->s5, sp
      hl.lwui.upo [a7, -12], ->s6, a0
      hl.lwui.upo [ra, 3], ->s7, a1
      hl.lwui.upo [s0, 1], ->s8, a2
      hl.lwui.upo [s1, 5], ->x0, a3
      hl.lwui.upo [s2, -6], ->x1, a4
      hl.lwui.upo [s3, -12], ->x2, a5
    expect: {sp: 0x9a7, a0: 0x5bc, a1: 0x4db, a2: 0x941, a3: 0x829, a4: 0x492, a5: 0x738, s5: 0x4f8898b, s6: 0xe63759cf, s7: 0xf0f3aecb, s8: 0xe21283fb, x0: 0x24881b55, x1: 0x4f16d697, x2: 0x28801eed}
  - name: turns 14 to 20
    given: {s4: 0x51c, s5: 0xa24, s6: 0x87c, s7: 0xa94, s8: 0x4c0, x0: 0x678, x1: 0x4dc, memory: {0x4c0: 7d0f96b9, 0x4dc: bf126c18, 0x51c: 9f201bda, 0x678: f3dfa017, 0x87c: a32caf22, 0xa24: f7db6b17, 0xa94: cf1b9a07}}
    run: |
      hl.lwui.upo [s4, -8], ->x3, a6
      hl.lwui.upo [s5, 14], ->sp, a7
      hl.lwui.upo [s6, 8], ->a0, ra
      hl.lwui.upo [s7, -14], ->a1, s0
      hl.lwui.upo [s8, -3], ->a2, s1
      hl.lwui.upo [x0, 3], ->a3, s2
      hl.lwui.upo [x1, 12], ->a4, s3
    expect: {sp: 0x176bdbf7, a0: 0x22af2ca3, a1: 0x79a1bcf, a2: 0xb9960f7d, a3: 0x17a0dff3, a4: 0x186c12bf, a6: 0x514, a7: 0xa32, ra: 0x884, s0: 0xa86, s1: 0x4bd, s2: 0x67b, s3: 0x4e8, x3: 0xda1b209f}
  - name: turns 21 to 27
    given: {sp: 0x658, x2: 0x6e0, x3: 0x7ac, t: [0x870, 0x524, 0xab0, 0x5a0], memory: {0x524: 91453541, 0x5a0: 0fe5685a, 0x658: b1987f1a, 0x6e0: 35cc740c, 0x7ac: 115ba1a1, 0x870: b7d4b294, 0xab0: c796fd53}}
    run: |
      hl.lwui.upo [x2, 6], ->a5, s4
      hl.lwui.upo [x3, -7], ->a6, s5
      hl.lwui.upo [sp, -7], ->a7, s6
      hl.lwui.upo [t#1, -5], ->ra, s7
      hl.lwui.upo [t#2, 3], ->s0, s8
      hl.lwui.upo [t#3, 15], ->s1, x0
      hl.lwui.upo [t#4, 9], ->s2, x1
    expect: {a5: 0xc74cc35, a6: 0xa1a15b11, a7: 0x1a7f98b1, ra: 0x94b2d4b7, s0: 0x41354591, s1: 0x53fd96c7, s2: 0x5a68e50f, s4: 0x6e6, s5: 0x7a5, s6: 0x651, s7: 0x86b, s8: 0x527, x0: 0xabf, x1: 0x5a9}
  - name: turns 28 to 31
    given: {u: [0xa78, 0x558, 0x9b8, 0x580], memory: {0x558: 9be467b2, 0x580: 296c88b1, 0x9b8: f78e23bf, 0xa78: c7d966ee}}
    run: hl.lwui.upo [u#1, -13], ->s3, x2; hl.lwui.upo [u#2, -6], ->s4, x3; hl.lwui.upo [u#3, -5], ->s5, sp; hl.lwui.upo [u#4, 9], ->s6, a0
    expect: {sp: 0x9b3, a0: 0x589, s3: 0xee66d9c7, s4: 0xb267e49b, s5: 0xbf238ef7, s6: 0xb1886c29, x2: 0xa6b, x3: 0x552}
