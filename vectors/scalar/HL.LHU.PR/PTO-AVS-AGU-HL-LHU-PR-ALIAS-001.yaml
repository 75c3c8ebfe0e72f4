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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 8, a1: -91, x3: 0x986, memory: {0x98e: b9cb}}
    run: hl.lhu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x98e, x3: 0xcbb9}
  - name: RegDst1 is SrcL
    given: {a0: -2, a1: -91, x3: 0x728, memory: {0x726: e5eb}}
    run: hl.lhu.pr [x3, a0], ->a1, x3
    expect: {a1: 0xebe5, x3: 0x726}
  - name: RegDst0 is SrcR
    given: {a0: 0x466, a1: -91, x3: 14, memory: {0x474: 5d1b}}
    run: hl.lhu.pr [a0, x3], ->x3, a1
    expect: {a1: 0x474, x3: 0x1b5d}
  - name: RegDst1 is SrcR
    given: {a0: 0x56b, a1: -91, x3: -13, memory: {0x55e: 3959}}
    run: hl.lhu.pr [a0, x3], ->a1, x3
    expect: {a1: 0x5939, x3: 0x55e}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x450, memory: {0x8a0: 1bc5}}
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
  cases:
  - name: SrcL is zero
    given: {a0: 0x44c, a1: -91, a2: -91, memory: {0x44c: 1f47}}
    run: hl.lhu.pr [zero, a0], ->a1, a2
    expect: {a1: 0x471f, a2: 0x44c}
  - name: SrcR is zero
    given: {a0: 0x604, a1: -91, a2: -91, memory: {0x604: 531f}}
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
      hl.lhu.pr [a0, a1], ->discard26, discard24
      hl.lhu.pr [a0, a1], ->discard27, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x3390, a0: 0xfffffffffffe0482, a1: 0x10008fa, a2: 0x800000050000078c, a3: 0xa24, a5: 11, a6: 1, a7: -1, ra: -10, s0: 13, memory: {0x482: 535d, 0x6e4: 3f5e, 0x78c: dd0c00000324, 0x8fa: e378}}
    run: |
      hl.lhu.pr [sp, a5.neg<<10], ->s2, s8
      hl.lhu.pr [a0, a6<<17], ->s3, x0
      hl.lhu.pr [a1, a7.sw<<24], ->s4, x1
      hl.lhu.pr [a2, ra.uw<<31], ->s5, x2
      hl.lhu.pr [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x2403, s3: 0x5d53, s4: 0x78e3, s5: 0xcdd, s6: 0x5e3f, s8: 0x790, x0: 0x482, x1: 0x8fa, x2: 0x78c, x3: 0x6e4}
  - name: turns 6 to 11
    given: {a4: 0xfffffffffffe2a20, a5: 0xffffffffff3006cc, a6: 0xffffffffa00009f2, a7: 0x854, ra: 48, s0: 0x1044c, s1: 15, s2: 13, s3: 12, s4: 15, s5: 3, s6: -1, memory: {0x44c: 39e2, 0x630: b342, 0x6cc: df79, 0x818: bb80, 0x9f2: ddbf, 0xa20: 5d86}}
    run: |
      hl.lhu.pr [a4, s1<<13], ->s7, zero
      hl.lhu.pr [a5, s2.sw<<20], ->s8, sp
      hl.lhu.pr [a6, s3.uw<<27], ->x0, a0
      hl.lhu.pr [a7, s4.neg<<2], ->x1, a1
      hl.lhu.pr [ra, s5<<9], ->x2, a2
      hl.lhu.pr [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x6cc, a0: 0x9f2, a1: 0x818, a2: 0x630, a3: 0x44c, s7: 0x865d, s8: 0x79df, x0: 0xbfdd, x1: 0x80bb, x2: 0x42b3, x3: 0xe239}
  - name: turns 12 to 17
    given: {s1: 0xffffffffff800698, s2: 0x3400004c2, s3: 0xa46, s4: 0x5994, s5: 0xffffffffffa804e0, s6: 0x40008ce, s7: 1, s8: 13, x0: -5, x1: -5, x2: 11, x3: 1, memory: {0x4c2: 910e, 0x4e0: f1eb, 0x698: 4f23, 0x8ce: 6d6f, 0x994: e511, 0x9a6: bd09}}
    run: |
      hl.lhu.pr [s1, s7.uw<<23], ->zero, a4
      hl.lhu.pr [s2, s8.neg<<30], ->sp, a5
      hl.lhu.pr [s3, x0<<5], ->a0, a6
      hl.lhu.pr [s4, x1.sw<<12], ->a1, a7
      hl.lhu.pr [s5, x2.uw<<19], ->a2, ra
      hl.lhu.pr [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xe91, a0: 0x9bd, a1: 0x11e5, a2: 0xebf1, a3: 0x6f6d, a4: 0x698, a5: 0x4c2, a6: 0x9a6, a7: 0x994, ra: 0x4e0, s0: 0x8ce}
  - name: turns 18 to 23
    given: {sp: 9, a0: -11, a1: 3, a2: 11, a3: -14, s7: 0x6ce, s8: 0xfffffffffffffd3c, x0: 0xffff8000000585e4, x1: 0xc00976, x2: 0xfffffffea00007a4, x3: 0x9b2, memory: {0x5e4: 3b45, 0x63c: 59a2, 0x6ce: 6ffd, 0x7a4: 6545, 0x8d2: 5b8c, 0x976: 9de8}}
    run: |
      hl.lhu.pr [s7, zero<<1], ->a4, s1
      hl.lhu.pr [s8, sp.sw<<8], ->a5, s2
      hl.lhu.pr [x0, a0.uw<<15], ->a6, s3
      hl.lhu.pr [x1, a1.neg<<22], ->a7, s4
      hl.lhu.pr [x2, a2<<29], ->ra, s5
      hl.lhu.pr [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xfd6f, a5: 0xa259, a6: 0x453b, a7: 0xe89d, ra: 0x4565, s0: 0x8c5b, s1: 0x6ce, s2: 0x63c, s3: 0x5e4, s4: 0x976, s5: 0x7a4, s6: 0x8d2}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffcda8, 0x30048e], u: [28, 29, 7, 12], memory: {0x48e: 7b7b, 0x5a8: 1544}}
    run: hl.lhu.pr [t#1, u#3.uw<<11], ->s1, s7; hl.lhu.pr [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x4415, s2: 0x7b7b, s7: 0x5a8, s8: 0x48e}
  - name: turns 26 to 27
    given: {t: [-14, -3, 0x1c00095e, 0x75b], memory: {0x758: d94c, 0x95e: a18e}}
    run: hl.lhu.pr [t#3, t#1<<25], ->s3, x0; hl.lhu.pr [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x8ea1, s4: 0x4cd9, x0: 0x95e, x1: 0x758}
  - name: turns 28 to 29
    given: {t: [24, 25, 4, 10], u: [0x344, 0x28850], memory: {0x544: 856d, 0x850: 4f0d}}
    run: hl.lhu.pr [u#1, t#3.uw<<7], ->s5, x2; hl.lhu.pr [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0x6d85, s6: 0xd4f, x2: 0x544, x3: 0x850}
  - name: turns 30 to 31
    given: {u: [13, 11, 0xfffffffffe600516, 0xffffffff500004de], memory: {0x4de: 43f1, 0x516: 516f}}
    run: hl.lhu.pr [u#3, u#1<<21], ->s7, zero; hl.lhu.pr [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x4de, s7: 0x6f51, s8: 0xf143}
