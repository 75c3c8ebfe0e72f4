id: PTO-AVS-AGU-HL-LHUIP-U-ALIAS-001
summary: "HL.LHUIP.U: routing, aliasing, nowhere, every code"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xaaf], u: [28, 29, 30, 31], memory: {0xab4: 11817da2}}
    run: hl.lhuip.u [t#4, 5], ->u, t
    expect: {t: [0xa27d, 24, 25, 26], u: [0x8111, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x589], memory: {0x57e: 6313a9e7}}
    run: hl.lhuip.u [u#4, -11], ->t, u
    expect: {t: [0x1363, 24, 25, 26], u: [0xe7a9, 28, 29, 30]}
  - name: U to U
    given: {u: [0x974], memory: {0x972: 47a173b7}}
    run: hl.lhuip.u [u#1, -2], ->u, u
    expect: {u: [0xb773, 0xa147, 0x974]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x976, memory: {0x97c: f74fa748}}
    run: hl.lhuip.u [x3, 6], ->x3, a0
    expect: {a0: 0x48a7, x3: 0x4ff7}
  - name: RegDst1 is SrcL
    given: {x3: 0x691, memory: {0x694: 6f8f3178}}
    run: hl.lhuip.u [x3, 3], ->a0, x3
    expect: {a0: 0x8f6f, x3: 0x7831}
  - name: both results to one register
    given: {a0: 0xafb, x3: -91, memory: {0xafa: 99d195b4}}
    run: hl.lhuip.u [a0, -1], ->x3, x3
    expect: {x3: 0xb495}
  - name: both results to one queue
    given: {a0: 0x756, memory: {0x74a: b1026bc9}}
    run: hl.lhuip.u [a0, -12], ->t, t
    expect: {t: [0xc96b, 0x2b1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x6: 33a83941}}
    run: hl.lhuip.u [zero, 6], ->a0, a1
    expect: {a0: 0xa833, a1: 0x4139}
  - name: RegDst0 is zero
    given: {a0: 0x870, a1: -91, memory: {0x868: 118f9534}}
    run: hl.lhuip.u [a0, -8], ->zero, a1
    expect: {a1: 0x3495}
  - name: RegDst1 is zero
    given: {a0: 0x8e6, a1: -91, memory: {0x8ee: 29bfe927}}
    run: hl.lhuip.u [a0, 8], ->a1, zero
    expect: {a1: 0xbf29}
  - name: discard codes
    given: {a0: 0x8f1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8fe: 659775f8}}
    run: |
      hl.lhuip.u [a0, 13], ->discard25, discard27
      hl.lhuip.u [a0, 13], ->discard29, discard25
      hl.lhuip.u [a0, 13], ->discard28, discard29
      hl.lhuip.u [a0, 13], ->discard26, discard28
      hl.lhuip.u [a0, 13], ->discard24, discard26
      hl.lhuip.u [a0, 13], ->discard27, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7ff, a0: 0x86a, a1: 0x77f, a2: 0x4d3, a3: 0xffffffffffff05f7, a4: 0x10a74, a5: 0x931, memory: {0x4d2: b76c7150, 0x5f6: 3186f341, 0x780: e329ad, 0x7f8: 9da0ab5a, 0x86a: b9baf798, 0x92a: e59aa177, 0xa74: ed746dcb}}
    run: |
      hl.lhuip.u [sp, -7], ->a7, s6
      hl.lhuip.u [a0, 0], ->ra, s7
      hl.lhuip.u [a1, 1], ->s0, s8
      hl.lhuip.u [a2, -1], ->s1, x0
      hl.lhuip.u [a3, 0xffff], ->s2, x1
      hl.lhuip.u [a4, -0x10000], ->s3, x2
      hl.lhuip.u [a5, -7], ->s4, x3
    expect: {a7: 0xa09d, ra: 0xbab9, s0: 0x29e3, s1: 0x6cb7, s2: 0x8631, s3: 0x74ed, s4: 0x9ae5, s6: 0x5aab, s7: 0x98f7, s8: 0xad, x0: 0x5071, x1: 0x41f3, x2: 0xcb6d, x3: 0x77a1}
  - name: turns 7 to 13
    given: {a6: 0x5c1, a7: 0x907, ra: 0x44a, s0: 0x9ba, s1: 0x919, s2: 0x9a1, s3: 0x4a1, memory: {0x458: e33f5f7e, 0x4ac: e9874f19, 0x5ba: 8b6e0b89, 0x90a: cb5f3fc5a5d8a3b2, 0x9ac: 2d633f3b0bd925c2}}
    run: |
      hl.lhuip.u [a6, -7], ->s5, sp
      hl.lhuip.u [a7, 3], ->s6, a0
      hl.lhuip.u [ra, 14], ->s7, a1
      hl.lhuip.u [s0, -14], ->s8, a2
      hl.lhuip.u [s1, -11], ->x0, a3
      hl.lhuip.u [s2, 15], ->x1, a4
      hl.lhuip.u [s3, 11], ->x2, a5
    expect: {sp: 0x890b, a0: 0xc53f, a1: 0x7e5f, a2: 0x3b3f, a3: 0xb2a3, a4: 0xc225, a5: 0x194f, s5: 0x6e8b, s6: 0x5fcb, s7: 0x3fe3, s8: 0x632d, x0: 0xd8a5, x1: 0xd90b, x2: 0x87e9}
  - name: turns 14 to 20
    given: {s4: 0x642, s5: 0xa07, s6: 0x614, s7: 0x7cf, s8: 0x5df, x0: 0x8e2, x1: 0x53b, memory: {0x53c: ed06d3d8, 0x5d0: 838763cb, 0x606: 1d90772c, 0x634: cbe16312, 0x7d8: 0d1da79d, 0x8d4: db5ee124, 0xa06: d3697d20}}
    run: |
      hl.lhuip.u [s4, -14], ->x3, a6
      hl.lhuip.u [s5, -1], ->sp, a7
      hl.lhuip.u [s6, -14], ->a0, ra
      hl.lhuip.u [s7, 9], ->a1, s0
      hl.lhuip.u [s8, -15], ->a2, s1
      hl.lhuip.u [x0, -14], ->a3, s2
      hl.lhuip.u [x1, 1], ->a4, s3
    expect: {sp: 0x69d3, a0: 0x901d, a1: 0x1d0d, a2: 0x8783, a3: 0x5edb, a4: 0x6ed, a6: 0x1263, a7: 0x207d, ra: 0x2c77, s0: 0x9da7, s1: 0xcb63, s2: 0x24e1, s3: 0xd8d3, x3: 0xe1cb}
  - name: turns 21 to 27
    given: {sp: 0x706, x2: 0x505, x3: 0x558, t: [0x996, 0x66c, 0x4d4, 0x6bd], memory: {0x4d6: 7fcc3194, 0x4fc: bdc97720, 0x556: 931bd37c, 0x674: 351a9137, 0x6c6: 75de57c9, 0x714: b97fef53, 0x9a2: cdab4ff2}}
    run: |
      hl.lhuip.u [x2, -9], ->a5, s4
      hl.lhuip.u [x3, -2], ->a6, s5
      hl.lhuip.u [sp, 14], ->a7, s6
      hl.lhuip.u [t#1, 12], ->ra, s7
      hl.lhuip.u [t#2, 8], ->s0, s8
      hl.lhuip.u [t#3, 2], ->s1, x0
      hl.lhuip.u [t#4, 9], ->s2, x1
    expect: {a5: 0xc9bd, a6: 0x1b93, a7: 0x7fb9, ra: 0xabcd, s0: 0x1a35, s1: 0xcc7f, s2: 0xde75, s4: 0x2077, s5: 0x7cd3, s6: 0x53ef, s7: 0xf24f, s8: 0x3791, x0: 0x9431, x1: 0xc957}
  - name: turns 28 to 31
    given: {u: [0x8b0, 0x621, 0x6f0, 0x6c9], memory: {0x614: 6d6ded36, 0x6c8: 27ecb777, 0x6fa: 656e4f06, 0x8a8: b33065ab}}
    run: hl.lhuip.u [u#1, -8], ->s3, x2; hl.lhuip.u [u#2, -13], ->s4, x3; hl.lhuip.u [u#3, 10], ->s5, sp; hl.lhuip.u [u#4, -1], ->s6, a0
    expect: {sp: 0x64f, a0: 0x77b7, s3: 0x30b3, s4: 0x6d6d, s5: 0x6e65, s6: 0xec27, x2: 0xab65, x3: 0x36ed}
