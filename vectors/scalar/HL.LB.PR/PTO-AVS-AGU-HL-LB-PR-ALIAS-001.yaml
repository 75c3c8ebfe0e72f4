id: PTO-AVS-AGU-HL-LB-PR-ALIAS-001
summary: "HL.LB.PR: routing, aliasing, nowhere, every code"
instruction: HL.LB.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9e5], u: [28, 29, 30, 12], memory: {0x9f1: a7}}
    run: hl.lb.pr [t#4, u#4], ->u, t
    expect: {t: [0x9f1, 24, 25, 26], u: [-89, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 9], u: [28, 29, 30, 0xaa4], memory: {0xaad: a3}}
    run: hl.lb.pr [u#4, t#4], ->t, u
    expect: {t: [-93, 24, 25, 26], u: [0xaad, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9dc, -15], memory: {0x9cd: 85}}
    run: hl.lb.pr [u#1, u#2], ->u, u
    expect: {u: [0x9cd, -123, 0x9dc, -15]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -6, x3: 0x698, memory: {0x692: ef}}
    run: hl.lb.pr [x3, a0], ->x3, a1
    expect: {a1: 0x692, x3: -17}
  - name: RegDst1 is SrcL
    given: {a0: -8, x3: 0x75b, memory: {0x753: 1f}}
    run: hl.lb.pr [x3, a0], ->a1, x3
    expect: {a1: 31, x3: 0x753}
  - name: RegDst0 is SrcR
    given: {a0: 0xad8, x3: -4, memory: {0xad4: fd}}
    run: hl.lb.pr [a0, x3], ->x3, a1
    expect: {a1: 0xad4, x3: -3}
  - name: RegDst1 is SrcR
    given: {a0: 0x46a, x3: -7, memory: {0x463: 97}}
    run: hl.lb.pr [a0, x3], ->a1, x3
    expect: {a1: -105, x3: 0x463}
  - name: one register in every source
    given: {a0: -91, x3: 0x550, memory: {0xaa0: 31}}
    run: hl.lb.pr [x3, x3], ->a0, a1
    expect: {a0: 49, a1: 0xaa0}
  - name: both results to one register
    given: {a0: 0x46e, a1: -10, x3: -91, memory: {0x464: 33}}
    run: hl.lb.pr [a0, a1], ->x3, x3
    expect: {x3: 0x464}
  - name: both results to one queue
    given: {a0: 0x9a7, a1: -8, memory: {0x99f: a9}}
    run: hl.lb.pr [a0, a1], ->t, t
    expect: {t: [0x99f, -87]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 13, a2: -91, memory: {0xd: 87}}
    run: hl.lb.pr [zero, a0], ->a1, a2
    expect: {a1: -121, a2: 13}
  - name: SrcR is zero
    given: {a0: 0x722, a2: -91, memory: {0x722: 49}}
    run: hl.lb.pr [a0, zero], ->a1, a2
    expect: {a1: 73, a2: 0x722}
  - name: RegDst0 is zero
    given: {a0: 0x940, a1: -15, a2: -91, memory: {0x931: 61}}
    run: hl.lb.pr [a0, a1], ->zero, a2
    expect: {a2: 0x931}
  - name: RegDst1 is zero
    given: {a0: 0x6a0, a1: 5, a2: -91, memory: {0x6a5: fb}}
    run: hl.lb.pr [a0, a1], ->a2, zero
    expect: {a2: -5}
  - name: discard codes
    given: {a0: 0x65f, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x65c: ed}}
    run: |
      hl.lb.pr [a0, a1], ->discard25, discard27
      hl.lb.pr [a0, a1], ->discard28, discard25
      hl.lb.pr [a0, a1], ->discard24, discard28
      hl.lb.pr [a0, a1], ->discard26, discard24
      hl.lb.pr [a0, a1], ->discard29, discard26
      hl.lb.pr [a0, a1], ->discard27, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff8000004eb, a0: 0x1e29, a1: 0x120555, a2: 0xb0008f1, a3: 0x8000000080000584, a5: -8, a6: 6, a7: -9, ra: -11, s0: -1, memory: {0x4ab: 27, 0x555: 49, 0x584: bb, 0x629: 41, 0x8f1: 11}}
    run: |
      hl.lb.pr [sp, a5.uw<<3], ->s2, s8
      hl.lb.pr [a0, a6.neg<<10], ->s3, x0
      hl.lb.pr [a1, a7<<17], ->s4, x1
      hl.lb.pr [a2, ra.sw<<24], ->s5, x2
      hl.lb.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 39, s3: 65, s4: 73, s5: 17, s6: -69, s8: 0x4ab, x0: 0x629, x1: 0x555, x2: 0x8f1, x3: 0x584}
  - name: turns 5 to 9
    given: {a4: 0x761, a5: 0xfffffffffffea4bb, a6: 0xffffffffff200843, a7: 0xffffffffe8000883, ra: 0x85e, s1: 6, s2: 11, s3: 14, s4: 3, s5: 6, memory: {0x4bb: 37, 0x5e1: c9, 0x843: 2900003b, 0x883: c7}}
    run: |
      hl.lb.pr [a4, s1.neg<<6], ->s7, sp
      hl.lb.pr [a5, s2<<13], ->s8, a0
      hl.lb.pr [a6, s3.sw<<20], ->x0, a1
      hl.lb.pr [a7, s4.uw<<27], ->x1, a2
      hl.lb.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x5e1, a0: 0x4bb, a1: 0x843, a2: 0x883, a3: 0x846, s7: -55, s8: 55, x0: 41, x1: -57, x2: 59}
  - name: turns 10 to 14
    given: {s0: 0x1abb, s1: 0xffffffffffff0582, s2: 0xfffffffff90008be, s3: 0x2c0000664, s4: 0x9d8, s6: -9, s7: 1, s8: 14, x0: 11, x1: -12, memory: {0x582: c9, 0x664: 7d, 0x858: 67, 0x8bb: a7000007}}
    run: |
      hl.lb.pr [s0, s6<<9], ->x3, a4
      hl.lb.pr [s1, s7.sw<<16], ->sp, a5
      hl.lb.pr [s2, s8.uw<<23], ->a0, a6
      hl.lb.pr [s3, x0.neg<<30], ->a1, a7
      hl.lb.pr [s4, x1<<5], ->a2, ra
    expect: {sp: -55, a0: 7, a1: 125, a2: 103, a4: 0x8bb, a5: 0x582, a6: 0x8be, a7: 0x664, ra: 0x858, x3: -89}
  - name: turns 15 to 19
    given: {sp: -10, a0: 7, a1: -7, s5: 0xffffffffffff7a28, s6: 0xfff8000000280abd, s7: 0xffffffffd8000677, s8: 0xa72, x0: 0xd53, x2: 9, x3: -5, memory: {0x653: a9, 0x677: 23, 0xa28: 97, 0xa80: 95, 0xabd: 2b}}
    run: |
      hl.lb.pr [s5, x2.sw<<12], ->a3, s0
      hl.lb.pr [s6, x3.uw<<19], ->a4, s1
      hl.lb.pr [s7, sp.neg<<26], ->a5, s2
      hl.lb.pr [s8, a0<<1], ->a6, s3
      hl.lb.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -105, a4: 43, a5: 35, a6: -107, a7: -87, s0: 0xa28, s1: 0xabd, s2: 0x677, s3: 0xa80, s4: 0x653}
  - name: turns 20 to 24
    given: {sp: 0x5ef, a2: -4, a3: 2, a4: 13, a5: 8, x1: 0xffff800000020acf, x2: 0x80045a, x3: 0xfffffffe60000830, t: [0xffffffffffffc98b], u: [28, 29, 8], memory: {0x45a: 41, 0x66f: 5f, 0x830: 5b, 0x98b: ab, 0xacf: bf}}
    run: |
      hl.lb.pr [x1, a2.uw<<15], ->ra, s5
      hl.lb.pr [x2, a3.neg<<22], ->s0, s6
      hl.lb.pr [x3, a4<<29], ->s1, s7
      hl.lb.pr [sp, a5.sw<<4], ->s2, s8
      hl.lb.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: -65, s0: 65, s1: 91, s2: 95, s3: -85, s5: 0xacf, s6: 0x45a, s7: 0x830, s8: 0x66f, x0: 0x98b}
  - name: turns 25 to 26
    given: {t: [-6, 0xffffffffffec06b5, 0xc0006bb], u: [28, 29, 30, -5], memory: {0x6b5: 950000000000fd}}
    run: hl.lb.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lb.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: -107, s5: -3, x1: 0x6b5, x2: 0x6bb}
  - name: turns 27 to 28
    given: {t: [24, 9, -5, 0x932], u: [0xffffff800000097a], memory: {0x6fa: 8f, 0x93b: 57}}
    run: hl.lb.pr [t#4, t#2.sw], ->s6, x3; hl.lb.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x6fa, s6: 87, s7: -113, x3: 0x93b}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -14], u: [4, 0xfffffffffffc87a8, 0xffffffffff800655], memory: {0x655: ff, 0x7a8: cb}}
    run: hl.lb.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lb.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x7a8, a1: 0x655, s8: -53, x0: -1}
  - name: turns 31
    given: {u: [28, -3, 30, 0x300006ce], memory: {0x6ce: 05}}
    run: hl.lb.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x6ce, x1: 5}
