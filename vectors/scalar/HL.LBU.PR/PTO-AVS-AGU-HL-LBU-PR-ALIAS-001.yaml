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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -14, x3: 0x750, memory: {0x742: 09}}
    run: hl.lbu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x742, x3: 9}
  - name: RegDst1 is SrcL
    given: {a0: -10, x3: 0x4a8, memory: {0x49e: 5b}}
    run: hl.lbu.pr [x3, a0], ->a1, x3
    expect: {a1: 91, x3: 0x49e}
  - name: RegDst0 is SrcR
    given: {a0: 0xa71, x3: -7, memory: {0xa6a: 51}}
    run: hl.lbu.pr [a0, x3], ->x3, a1
    expect: {a1: 0xa6a, x3: 81}
  - name: RegDst1 is SrcR
    given: {a0: 0x84c, x3: 11, memory: {0x857: 3f}}
    run: hl.lbu.pr [a0, x3], ->a1, x3
    expect: {a1: 63, x3: 0x857}
  - name: one register in every source
    given: {a0: -91, x3: 0x458, memory: {0x8b0: 8d}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 8, a2: -91, memory: {0x8: bf}}
    run: hl.lbu.pr [zero, a0], ->a1, a2
    expect: {a1: 0xbf, a2: 8}
  - name: SrcR is zero
    given: {a0: 0x7ea, a2: -91, memory: {0x7ea: 39}}
    run: hl.lbu.pr [a0, zero], ->a1, a2
    expect: {a1: 57, a2: 0x7ea}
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
      hl.lbu.pr [a0, a1], ->discard26, discard29
      hl.lbu.pr [a0, a1], ->discard25, discard26
      hl.lbu.pr [a0, a1], ->discard27, discard25
      hl.lbu.pr [a0, a1], ->discard24, discard27
      hl.lbu.pr [a0, a1], ->discard28, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x476, a0: 0x212f, a1: 0xfffffffffffc089a, a2: 0x40004c4, a3: 0xfffffffc800009a0, a5: 9, a6: 7, a7: 2, ra: -4, s0: 7, memory: {0x4be: f9000000000041, 0x52f: 0f, 0x89a: ef, 0x9a0: 13}}
    run: |
      hl.lbu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lbu.pr [a0, a6.neg<<10], ->s3, x0
      hl.lbu.pr [a1, a7<<17], ->s4, x1
      hl.lbu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lbu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xf9, s3: 15, s4: 0xef, s5: 65, s6: 19, s8: 0x4be, x0: 0x52f, x1: 0x89a, x2: 0x4c4, x3: 0x9a0}
  - name: turns 5 to 9
    given: {a4: 0xa79, a5: 0xffffffffffff0524, a6: 0xc00648, a7: 0xffffffffb0000589, ra: 0x5c2, s1: 10, s2: 8, s3: -12, s4: 10, s5: 9, memory: {0x524: 37, 0x589: b9, 0x59e: 45, 0x648: ad, 0x7f9: d1}}
    run: |
      hl.lbu.pr [a4, s1.neg<<6], ->s7, sp
      hl.lbu.pr [a5, s2<<13], ->s8, a0
      hl.lbu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lbu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lbu.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x7f9, a0: 0x524, a1: 0x648, a2: 0x589, a3: 0x59e, s7: 0xd1, s8: 55, x0: 0xad, x1: 0xb9, x2: 69}
  - name: turns 10 to 14
    given: {s0: 0x1069, s1: 0xfffffffffff508bd, s2: 0xfffffffffd8009ae, s3: 0xc0000892, s4: 0x86a, s6: -6, s7: 11, s8: 5, x0: 3, x1: -2, memory: {0x469: 63, 0x82a: e3, 0x892: 75, 0x8bd: 77, 0x9ae: 13}}
    run: |
      hl.lbu.pr [s0, s6<<9], ->x3, a4
      hl.lbu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lbu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lbu.pr [s3, x0.neg<<30], ->a1, a7
      hl.lbu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 119, a0: 19, a1: 117, a2: 0xe3, a4: 0x469, a5: 0x8bd, a6: 0x9ae, a7: 0x892, ra: 0x82a, x3: 99}
  - name: turns 15 to 19
    given: {sp: 2, a0: -6, a1: 4, s5: 0x69ca, s6: 0xfff8000000680a5e, s7: 0x8000710, s8: 0x4fd, x0: 75, x2: -6, x3: -13, memory: {0x44b: c3, 0x4f1: e9, 0x710: a5, 0x9ca: a9, 0xa5e: 8d}}
    run: |
      hl.lbu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lbu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lbu.pr [s7, sp.neg<<26], ->a5, s2
      hl.lbu.pr [s8, a0<<1], ->a6, s3
      hl.lbu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xa9, a4: 0x8d, a5: 0xa5, a6: 0xe9, a7: 0xc3, s0: 0x9ca, s1: 0xa5e, s2: 0x710, s3: 0x4f1, s4: 0x44b}
  - name: turns 20 to 24
    given: {sp: 0x553, a2: 13, a3: -2, a4: 14, a5: 6, x1: 0xfffffffffff98aed, x2: 0xffffffffff800825, x3: 0xfffffffe4000061e, t: [0xffffffffffffe83e], u: [28, 29, 4], memory: {0x5b3: 67, 0x61e: 9f, 0x825: 79, 0x83e: f3, 0xaed: 75}}
    run: |
      hl.lbu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lbu.pr [x2, a3.neg<<22], ->s0, s6
      hl.lbu.pr [x3, a4<<29], ->s1, s7
      hl.lbu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lbu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 117, s0: 121, s1: 0x9f, s2: 103, s3: 0xf3, s5: 0xaed, s6: 0x825, s7: 0x61e, s8: 0x5b3, x0: 0x83e}
  - name: turns 25 to 26
    given: {t: [-9, 0x40455, 0x12000a8d], u: [28, 29, 30, 1], memory: {0x455: 41, 0xa8d: 3f}}
    run: hl.lbu.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lbu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 65, s5: 63, x1: 0x455, x2: 0xa8d}
  - name: turns 27 to 28
    given: {t: [24, -10, 7, 0x4b7], u: [0x706], memory: {0x4ad: d5, 0xa86: 5f}}
    run: hl.lbu.pr [t#4, t#2.sw], ->s6, x3; hl.lbu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xa86, s6: 0xd5, s7: 95, x3: 0x4ad}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 2], u: [12, 0x89b6, 0xfffffffffe800add], memory: {0x9b6: 57, 0xadd: 8d}}
    run: hl.lbu.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lbu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x9b6, a1: 0xadd, s8: 87, x0: 0x8d}
  - name: turns 31
    given: {u: [28, -6, 30, 0x600009e0], memory: {0x9e0: 6f}}
    run: hl.lbu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x9e0, x1: 111}
