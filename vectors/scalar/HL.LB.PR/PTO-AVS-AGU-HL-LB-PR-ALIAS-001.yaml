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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -6, a1: -91, x3: 0x698, memory: {0x692: ef}}
    run: hl.lb.pr [x3, a0], ->x3, a1
    expect: {a1: 0x692, x3: -17}
  - name: RegDst1 is SrcL
    given: {a0: -8, a1: -91, x3: 0x75b, memory: {0x753: 1f}}
    run: hl.lb.pr [x3, a0], ->a1, x3
    expect: {a1: 31, x3: 0x753}
  - name: RegDst0 is SrcR
    given: {a0: 0xad8, a1: -91, x3: -4, memory: {0xad4: fd}}
    run: hl.lb.pr [a0, x3], ->x3, a1
    expect: {a1: 0xad4, x3: -3}
  - name: RegDst1 is SrcR
    given: {a0: 0x46a, a1: -91, x3: -7, memory: {0x463: 97}}
    run: hl.lb.pr [a0, x3], ->a1, x3
    expect: {a1: -105, x3: 0x463}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x550, memory: {0xaa0: 31}}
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
  cases:
  - name: SrcL is zero
    given: {a0: 0xaa1, a1: -91, a2: -91, memory: {0xaa1: 87}}
    run: hl.lb.pr [zero, a0], ->a1, a2
    expect: {a1: -121, a2: 0xaa1}
  - name: SrcR is zero
    given: {a0: 0x67c, a1: -91, a2: -91, memory: {0x67c: b9}}
    run: hl.lb.pr [a0, zero], ->a1, a2
    expect: {a1: -71, a2: 0x67c}
  - name: RegDst0 is zero
    given: {a0: 0x6a0, a1: 5, a2: -91, memory: {0x6a5: fb}}
    run: hl.lb.pr [a0, a1], ->zero, a2
    expect: {a2: 0x6a5}
  - name: RegDst1 is zero
    given: {a0: 0xacb, a1: -8, a2: -91, memory: {0xac3: 8f}}
    run: hl.lb.pr [a0, a1], ->a2, zero
    expect: {a2: -113}
  - name: discard codes
    given: {a0: 0x6d9, a1: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6d0: 67}}
    run: |
      hl.lb.pr [a0, a1], ->discard28, discard25
      hl.lb.pr [a0, a1], ->discard24, discard26
      hl.lb.pr [a0, a1], ->discard27, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xffffffffffffe8fc, a0: 0xfffffffffff40629, a1: 0x9000555, a2: 0x80000005800008f1, a3: 0x544, a5: -8, a6: 6, a7: -9, ra: -11, s0: -1, memory: {0x555: 49, 0x584: bb, 0x629: 41, 0x8f1: 11, 0x8fc: 27}}
    run: |
      hl.lb.pr [sp, a5.neg<<10], ->s2, s8
      hl.lb.pr [a0, a6<<17], ->s3, x0
      hl.lb.pr [a1, a7.sw<<24], ->s4, x1
      hl.lb.pr [a2, ra.uw<<31], ->s5, x2
      hl.lb.pr [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 39, s3: 65, s4: 73, s5: 17, s6: -69, s8: 0x8fc, x0: 0x629, x1: 0x555, x2: 0x8f1, x3: 0x584}
  - name: turns 6 to 11
    given: {a4: 0xffffffffffff45e1, a5: 0xffffffffff5004bb, a6: 0xffffffff90000843, a7: 0x88f, ra: 0xfffffffffffffc46, s0: 0x908bb, s1: 6, s2: 11, s3: 14, s4: 3, s5: 6, s6: -9, memory: {0x4bb: 37, 0x5e1: c9, 0x843: 2900003b, 0x883: c7, 0x8bb: a7}}
    run: |
      hl.lb.pr [a4, s1<<13], ->s7, zero
      hl.lb.pr [a5, s2.sw<<20], ->s8, sp
      hl.lb.pr [a6, s3.uw<<27], ->x0, a0
      hl.lb.pr [a7, s4.neg<<2], ->x1, a1
      hl.lb.pr [ra, s5<<9], ->x2, a2
      hl.lb.pr [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x4bb, a0: 0x843, a1: 0x883, a2: 0x846, a3: 0x8bb, s7: -55, s8: 55, x0: 41, x1: -57, x2: 59, x3: -89}
  - name: turns 12 to 17
    given: {s1: 0xffffffffff800582, s2: 0x3800008be, s3: 0x504, s4: 0xc858, s5: 0xffffffffffb80a28, s6: 0xffffffffec000abd, s7: 1, s8: 14, x0: 11, x1: -12, x2: 9, x3: -5, memory: {0x582: c9, 0x664: 7d, 0x858: 67, 0x8be: 07, 0xa28: 97, 0xabd: 2b}}
    run: |
      hl.lb.pr [s1, s7.uw<<23], ->zero, a4
      hl.lb.pr [s2, s8.neg<<30], ->sp, a5
      hl.lb.pr [s3, x0<<5], ->a0, a6
      hl.lb.pr [s4, x1.sw<<12], ->a1, a7
      hl.lb.pr [s5, x2.uw<<19], ->a2, ra
      hl.lb.pr [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 7, a0: 125, a1: 103, a2: -105, a3: 43, a4: 0x582, a5: 0x8be, a6: 0x664, a7: 0x858, ra: 0xa28, s0: 0xabd}
  - name: turns 18 to 23
    given: {sp: 7, a0: -7, a1: -4, a2: 2, a3: 13, s7: 0x677, s8: 0x380, x0: 0xffff800000038653, x1: 0xffffffffff000acf, x2: 0xffffffffc000045a, x3: 0x760, memory: {0x45a: 41, 0x653: a9, 0x677: 23, 0x830: 5b, 0xa80: 95, 0xacf: bf}}
    run: |
      hl.lb.pr [s7, zero<<1], ->a4, s1
      hl.lb.pr [s8, sp.sw<<8], ->a5, s2
      hl.lb.pr [x0, a0.uw<<15], ->a6, s3
      hl.lb.pr [x1, a1.neg<<22], ->a7, s4
      hl.lb.pr [x2, a2<<29], ->ra, s5
      hl.lb.pr [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 35, a5: -107, a6: -87, a7: -65, ra: 65, s0: 91, s1: 0x677, s2: 0xa80, s3: 0x653, s4: 0xacf, s5: 0x45a, s6: 0x830}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffc66f, 0x20098b], u: [28, 29, 8, 8], memory: {0x66f: 5f, 0x98b: ab}}
    run: hl.lb.pr [t#1, u#3.uw<<11], ->s1, s7; hl.lb.pr [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 95, s2: -85, s7: 0x66f, s8: 0x98b}
  - name: turns 26 to 27
    given: {t: [-5, -6, 0xa0006b5, 0x6c1], memory: {0x6b5: 950000000000fd}}
    run: hl.lb.pr [t#3, t#1<<25], ->s3, x0; hl.lb.pr [t#4, t#2.sw], ->s4, x1
    expect: {s3: -107, s4: -3, x0: 0x6b5, x1: 0x6bb}
  - name: turns 28 to 29
    given: {t: [24, 25, 9, -5], u: [0x4bb, 0xfffffffffffec6fa], memory: {0x6fa: 8f, 0x93b: 57}}
    run: hl.lb.pr [u#1, t#3.uw<<7], ->s5, x2; hl.lb.pr [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 87, s6: -113, x2: 0x93b, x3: 0x6fa}
  - name: turns 30 to 31
    given: {u: [-14, 4, 0x1c007a8, 0xffffffffc0000655], memory: {0x655: ff, 0x7a8: cb}}
    run: hl.lb.pr [u#3, u#1<<21], ->s7, zero; hl.lb.pr [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x655, s7: -53, s8: -1}
