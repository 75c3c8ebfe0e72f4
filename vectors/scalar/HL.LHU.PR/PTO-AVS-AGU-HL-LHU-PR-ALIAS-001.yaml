id: PTO-AVS-AGU-HL-LHU-PR-ALIAS-001
summary: "HL.LHU.PR: routing, aliasing, nowhere, every code"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x84a], u: [28, 29, 30, -8], memory: {0x842: 3d8b}}
    run: hl.lhu.pr [t#4, u#4], ->u, t
    expect: {t: [0x842, 24, 25, 26], u: [0x8b3d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -2], u: [28, 29, 30, 0x6f2], memory: {0x6f0: ed1c}}
    run: hl.lhu.pr [u#4, t#4], ->t, u
    expect: {t: [0x1ced, 24, 25, 26], u: [0x6f0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x6f5, -5], memory: {0x6f0: c16c}}
    run: hl.lhu.pr [u#1, u#2], ->u, u
    expect: {u: [0x6f0, 0x6cc1, 0x6f5, -5]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 8, x3: 0x986, memory: {0x98e: b9cb}}
    run: hl.lhu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x98e, x3: 0xcbb9}
  - name: RegDst1 is SrcL
    given: {a0: -2, x3: 0x728, memory: {0x726: e5eb}}
    run: hl.lhu.pr [x3, a0], ->a1, x3
    expect: {a1: 0xebe5, x3: 0x726}
  - name: RegDst0 is SrcR
    given: {a0: 0x466, x3: 14, memory: {0x474: 5d1b}}
    run: hl.lhu.pr [a0, x3], ->x3, a1
    expect: {a1: 0x474, x3: 0x1b5d}
  - name: RegDst1 is SrcR
    given: {a0: 0x56b, x3: -13, memory: {0x55e: 3959}}
    run: hl.lhu.pr [a0, x3], ->a1, x3
    expect: {a1: 0x5939, x3: 0x55e}
  - name: one register in every source
    given: {a0: -91, x3: 0x450, memory: {0x8a0: 1bc5}}
    run: hl.lhu.pr [x3, x3], ->a0, a1
    expect: {a0: 0xc51b, a1: 0x8a0}
  - name: both results to one register
    given: {a0: 0x6d3, a1: 7, x3: -91, memory: {0x6da: 0d0e}}
    run: hl.lhu.pr [a0, a1], ->x3, x3
    expect: {x3: 0x6da}
  - name: both results to one queue
    given: {a0: 0xa4e, a1: 6, memory: {0xa54: 553f}}
    run: hl.lhu.pr [a0, a1], ->t, t
    expect: {t: [0xa54, 0x3f55]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 2, a2: -91, memory: {0x2: 1f47}}
    run: hl.lhu.pr [zero, a0], ->a1, a2
    expect: {a1: 0x471f, a2: 2}
  - name: SrcR is zero
    given: {a0: 0x604, a2: -91, memory: {0x604: 531f}}
    run: hl.lhu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x1f53, a2: 0x604}
  - name: RegDst0 is zero
    given: {a0: 0x5c5, a1: 7, a2: -91, memory: {0x5cc: 2153}}
    run: hl.lhu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x5cc}
  - name: RegDst1 is zero
    given: {a0: 0x6c0, a1: -2, a2: -91, memory: {0x6be: 8b63}}
    run: hl.lhu.pr [a0, a1], ->a2, zero
    expect: {a2: 0x638b}
  - name: discard codes
    given: {a0: 0xa4f, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa4c: b30e}}
    run: |
      hl.lhu.pr [a0, a1], ->discard28, discard29
      hl.lhu.pr [a0, a1], ->discard24, discard28
      hl.lhu.pr [a0, a1], ->discard26, discard24
      hl.lhu.pr [a0, a1], ->discard25, discard26
      hl.lhu.pr [a0, a1], ->discard27, discard25
      hl.lhu.pr [a0, a1], ->discard29, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x43e, a0: 0xffffffffffffc8f2, a1: 0x140444, a2: 0xf0004bc, a3: 0xfffffffd8000091c, a5: 6, a6: -15, a7: -10, ra: -15, s0: 5, memory: {0x444: ef3c, 0x46e: a537, 0x4bc: 5b63, 0x4f2: bb9e, 0x91c: 7b2c}}
    run: |
      hl.lhu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lhu.pr [a0, a6.neg<<10], ->s3, x0
      hl.lhu.pr [a1, a7<<17], ->s4, x1
      hl.lhu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lhu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x37a5, s3: 0x9ebb, s4: 0x3cef, s5: 0x635b, s6: 0x2c7b, s8: 0x46e, x0: 0x4f2, x1: 0x444, x2: 0x4bc, x3: 0x91c}
  - name: turns 5 to 9
    given: {a4: 0xe1c, a5: 0xffffffffffff47ea, a6: 0xe00a54, a7: 0xffffffffa00008c8, ra: 0x854, s1: 15, s2: 6, s3: -14, s4: 12, s5: 15, memory: {0x7ea: 0d2e, 0x818: bb80, 0x8c8: ddbf, 0xa54: 2b68000000000000 67fe}}
    run: |
      hl.lhu.pr [a4, s1.neg<<6], ->s7, sp
      hl.lhu.pr [a5, s2<<13], ->s8, a0
      hl.lhu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lhu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lhu.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xa5c, a0: 0x7ea, a1: 0xa54, a2: 0x8c8, a3: 0x818, s7: 0xfe67, s8: 0x2e0d, x0: 0x682b, x1: 0xbfdd, x2: 0x80bb}
  - name: turns 10 to 14
    given: {s0: 48, s1: 0x1044c, s2: 0xffffffffff800698, s3: 0x3400004c2, s4: 0xa46, s6: 3, s7: -1, s8: 1, x0: 13, x1: -5, memory: {0x44c: 39e2, 0x4c2: 910e, 0x630: b342, 0x698: 4f23, 0x9a6: bd09}}
    run: |
      hl.lhu.pr [s0, s6<<9], ->x3, a4
      hl.lhu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lhu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lhu.pr [s3, x0.neg<<30], ->a1, a7
      hl.lhu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0xe239, a0: 0x234f, a1: 0xe91, a2: 0x9bd, a4: 0x630, a5: 0x44c, a6: 0x698, a7: 0x4c2, ra: 0x9a6, x3: 0x42b3}
  - name: turns 15 to 19
    given: {sp: 1, a0: -4, a1: 9, s5: 0x5994, s6: 0xffffffffffa804e0, s7: 0x40008ce, s8: 0x6d6, x0: 0xfffffffffffffd3c, x2: -5, x3: 11, memory: {0x4e0: f1eb, 0x63c: 59a2, 0x6ce: 6ffd, 0x8ce: 6d6f, 0x994: e511}}
    run: |
      hl.lhu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lhu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lhu.pr [s7, sp.neg<<26], ->a5, s2
      hl.lhu.pr [s8, a0<<1], ->a6, s3
      hl.lhu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x11e5, a4: 0xebf1, a5: 0x6f6d, a6: 0xfd6f, a7: 0xa259, s0: 0x994, s1: 0x4e0, s2: 0x8ce, s3: 0x6ce, s4: 0x63c}
  - name: turns 20 to 24
    given: {sp: 0x9b2, a2: -11, a3: 3, a4: 11, a5: -14, x1: 0xffff8000000585e4, x2: 0xc00976, x3: 0xfffffffea00007a4, t: [0xffffffffffffcda8], u: [28, 29, 7], memory: {0x5a8: 1544, 0x5e4: 3b45, 0x7a4: 6545, 0x8d2: 5b8c, 0x976: 9de8}}
    run: |
      hl.lhu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lhu.pr [x2, a3.neg<<22], ->s0, s6
      hl.lhu.pr [x3, a4<<29], ->s1, s7
      hl.lhu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lhu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x453b, s0: 0xe89d, s1: 0x4565, s2: 0x8c5b, s3: 0x4415, s5: 0x5e4, s6: 0x976, s7: 0x7a4, s8: 0x8d2, x0: 0x5a8}
  - name: turns 25 to 26
    given: {t: [-14, 0x30048e, 0x1c00095e], u: [28, 29, 30, 12], memory: {0x48e: 7b7b, 0x95e: a18e}}
    run: hl.lhu.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lhu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x7b7b, s5: 0x8ea1, x1: 0x48e, x2: 0x95e}
  - name: turns 27 to 28
    given: {t: [24, -3, 4, 0x75b], u: [0x344], memory: {0x544: 856d, 0x758: d94c}}
    run: hl.lhu.pr [t#4, t#2.sw], ->s6, x3; hl.lhu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x544, s6: 0x4cd9, s7: 0x6d85, x3: 0x758}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 10], u: [13, 0x28850, 0xfffffffffe600516], memory: {0x516: 516f, 0x850: 4f0d}}
    run: hl.lhu.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lhu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x850, a1: 0x516, s8: 0xd4f, x0: 0x6f51}
  - name: turns 31
    given: {u: [28, 11, 30, 0xffffffff500004de], memory: {0x4de: 43f1}}
    run: hl.lhu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x4de, x1: 0xf143}
