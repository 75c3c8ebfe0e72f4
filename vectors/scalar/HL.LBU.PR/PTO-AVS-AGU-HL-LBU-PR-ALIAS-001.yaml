id: PTO-AVS-AGU-HL-LBU-PR-ALIAS-001
summary: "HL.LBU.PR: routing, aliasing, nowhere, every code"
instruction: HL.LBU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa81], u: [28, 29, 30, 10], memory: {0xa8b: 27}}
    run: hl.lbu.pr [t#4, u#4], ->u, t
    expect: {t: [0xa8b, 24, 25, 26], u: [39, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -9], u: [28, 29, 30, 0x8c7], memory: {0x8be: 93}}
    run: hl.lbu.pr [u#4, t#4], ->t, u
    expect: {t: [0x93, 24, 25, 26], u: [0x8be, 28, 29, 30]}
  - name: U to U
    given: {u: [0x75c, 1], memory: {0x75d: d9}}
    run: hl.lbu.pr [u#1, u#2], ->u, u
    expect: {u: [0x75d, 0xd9, 0x75c, 1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -14, a1: -91, x3: 0x750, memory: {0x742: 09}}
    run: hl.lbu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x742, x3: 9}
  - name: RegDst1 is SrcL
    given: {a0: -10, a1: -91, x3: 0x4a8, memory: {0x49e: 5b}}
    run: hl.lbu.pr [x3, a0], ->a1, x3
    expect: {a1: 91, x3: 0x49e}
  - name: RegDst0 is SrcR
    given: {a0: 0xa71, a1: -91, x3: -7, memory: {0xa6a: 51}}
    run: hl.lbu.pr [a0, x3], ->x3, a1
    expect: {a1: 0xa6a, x3: 81}
  - name: RegDst1 is SrcR
    given: {a0: 0x84c, a1: -91, x3: 11, memory: {0x857: 3f}}
    run: hl.lbu.pr [a0, x3], ->a1, x3
    expect: {a1: 63, x3: 0x857}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x458, memory: {0x8b0: 8d}}
    run: hl.lbu.pr [x3, x3], ->a0, a1
    expect: {a0: 0x8d, a1: 0x8b0}
  - name: both results to one register
    given: {a0: 0x733, a1: 13, x3: -91, memory: {0x740: f1}}
    run: hl.lbu.pr [a0, a1], ->x3, x3
    expect: {x3: 0x740}
  - name: both results to one queue
    given: {a0: 0x960, a1: -10, memory: {0x956: 83}}
    run: hl.lbu.pr [a0, a1], ->t, t
    expect: {t: [0x956, 0x83]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x824, a1: -91, a2: -91, memory: {0x824: bf}}
    run: hl.lbu.pr [zero, a0], ->a1, a2
    expect: {a1: 0xbf, a2: 0x824}
  - name: SrcR is zero
    given: {a0: 0x662, a1: -91, a2: -91, memory: {0x662: eb}}
    run: hl.lbu.pr [a0, zero], ->a1, a2
    expect: {a1: 0xeb, a2: 0x662}
  - name: RegDst0 is zero
    given: {a0: 0x5e2, a1: 14, a2: -91, memory: {0x5f0: b5}}
    run: hl.lbu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x5f0}
  - name: RegDst1 is zero
    given: {a0: 0xa0d, a1: -10, a2: -91, memory: {0xa03: 77}}
    run: hl.lbu.pr [a0, a1], ->a2, zero
    expect: {a2: 119}
  - name: discard codes
    given: {a0: 0xa49, a1: 13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa56: 9d}}
    run: |
      hl.lbu.pr [a0, a1], ->discard29, discard28
      hl.lbu.pr [a0, a1], ->discard25, discard26
      hl.lbu.pr [a0, a1], ->discard24, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xffffffffffffdbd4, a0: 0xffffffffffe807a4, a1: 0xfffffffffe00089a, a2: 0x80000002000004c4, a3: 0xb60, a5: -11, a6: 12, a7: 2, ra: -4, s0: 7, memory: {0x4c4: 41, 0x7a4: 8f, 0x7d4: 17, 0x89a: ef, 0x9a0: 13}}
    run: |
      hl.lbu.pr [sp, a5.neg<<10], ->s2, s8
      hl.lbu.pr [a0, a6<<17], ->s3, x0
      hl.lbu.pr [a1, a7.sw<<24], ->s4, x1
      hl.lbu.pr [a2, ra.uw<<31], ->s5, x2
      hl.lbu.pr [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 23, s3: 0x8f, s4: 0xef, s5: 65, s6: 19, s8: 0x7d4, x0: 0x7a4, x1: 0x89a, x2: 0x4c4, x3: 0x9a0}
  - name: turns 6 to 11
    given: {a4: 0xfffffffffffec7f9, a5: 0xffffffffff800524, a6: 0xf800000060000648, a7: 0x5b1, ra: 0xfffffffffffff39e, s0: 0x60469, s1: 10, s2: 8, s3: -12, s4: 10, s5: 9, s6: -6, memory: {0x469: 63, 0x524: 37, 0x589: b9, 0x59e: 45, 0x648: ad, 0x7f9: d1}}
    run: |
      hl.lbu.pr [a4, s1<<13], ->s7, zero
      hl.lbu.pr [a5, s2.sw<<20], ->s8, sp
      hl.lbu.pr [a6, s3.uw<<27], ->x0, a0
      hl.lbu.pr [a7, s4.neg<<2], ->x1, a1
      hl.lbu.pr [ra, s5<<9], ->x2, a2
      hl.lbu.pr [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x524, a0: 0x648, a1: 0x589, a2: 0x59e, a3: 0x469, s7: 0xd1, s8: 55, x0: 0xad, x1: 0xb9, x2: 69, x3: 99}
  - name: turns 12 to 17
    given: {s1: 0xfffffffffa8008bd, s2: 0x1400009ae, s3: 0x832, s4: 0x282a, s5: 0xfff80000003009ca, s6: 0xffffffffcc000a5e, s7: 11, s8: 5, x0: 3, x1: -2, x2: -6, x3: -13, memory: {0x82a: e3, 0x892: 75, 0x8bd: 77, 0x9ae: 13, 0x9ca: a9, 0xa5e: 8d}}
    run: |
      hl.lbu.pr [s1, s7.uw<<23], ->zero, a4
      hl.lbu.pr [s2, s8.neg<<30], ->sp, a5
      hl.lbu.pr [s3, x0<<5], ->a0, a6
      hl.lbu.pr [s4, x1.sw<<12], ->a1, a7
      hl.lbu.pr [s5, x2.uw<<19], ->a2, ra
      hl.lbu.pr [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 19, a0: 117, a1: 0xe3, a2: 0xa9, a3: 0x8d, a4: 0x8bd, a5: 0x9ae, a6: 0x892, a7: 0x82a, ra: 0x9ca, s0: 0xa5e}
  - name: turns 18 to 23
    given: {sp: -6, a0: 4, a1: 13, a2: -2, a3: 14, s7: 0x710, s8: 0xaf1, x0: 0xfffffffffffe044b, x1: 0x3400aed, x2: 0x40000825, x3: 0x53e, memory: {0x44b: c3, 0x4f1: e9, 0x61e: 9f, 0x710: a5, 0x825: 79, 0xaed: 75}}
    run: |
      hl.lbu.pr [s7, zero<<1], ->a4, s1
      hl.lbu.pr [s8, sp.sw<<8], ->a5, s2
      hl.lbu.pr [x0, a0.uw<<15], ->a6, s3
      hl.lbu.pr [x1, a1.neg<<22], ->a7, s4
      hl.lbu.pr [x2, a2<<29], ->ra, s5
      hl.lbu.pr [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xa5, a5: 0xe9, a6: 0xc3, a7: 117, ra: 121, s0: 0x9f, s1: 0x710, s2: 0x4f1, s3: 0x44b, s4: 0xaed, s5: 0x825, s6: 0x61e}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffd5b3, 0x10083e], u: [28, 29, 6, 4], memory: {0x5b3: 67, 0x83e: f3}}
    run: hl.lbu.pr [t#1, u#3.uw<<11], ->s1, s7; hl.lbu.pr [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 103, s2: 0xf3, s7: 0x5b3, s8: 0x83e}
  - name: turns 26 to 27
    given: {t: [1, -9, 0xfffffffffe000455, 0xa96], memory: {0x455: 41, 0xa8d: 3f}}
    run: hl.lbu.pr [t#3, t#1<<25], ->s3, x0; hl.lbu.pr [t#4, t#2.sw], ->s4, x1
    expect: {s3: 65, s4: 63, x0: 0x455, x1: 0xa8d}
  - name: turns 28 to 29
    given: {t: [24, 25, -10, 7], u: [0xffffff80000009ad, 0x1ca86], memory: {0x4ad: d5, 0xa86: 5f}}
    run: hl.lbu.pr [u#1, t#3.uw<<7], ->s5, x2; hl.lbu.pr [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xd5, s6: 95, x2: 0x4ad, x3: 0xa86}
  - name: turns 30 to 31
    given: {u: [2, 12, 0xffffffffffc009b6, 0xffffffff40000add], memory: {0x9b6: 57, 0xadd: 8d}}
    run: hl.lbu.pr [u#3, u#1<<21], ->s7, zero; hl.lbu.pr [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xadd, s7: 87, s8: 0x8d}
