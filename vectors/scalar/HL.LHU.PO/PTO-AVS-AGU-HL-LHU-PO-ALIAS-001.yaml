id: PTO-AVS-AGU-HL-LHU-PO-ALIAS-001
summary: "HL.LHU.PO: routing, aliasing, nowhere, every code"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa56], u: [28, 29, 30, -15], memory: {0xa56: fb1d}}
    run: hl.lhu.po [t#4, u#4], ->u, t
    expect: {t: [0xa47, 24, 25, 26], u: [0x1dfb, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 9], u: [28, 29, 30, 0x858], memory: {0x858: 7d6c}}
    run: hl.lhu.po [u#4, t#4], ->t, u
    expect: {t: [0x6c7d, 24, 25, 26], u: [0x861, 28, 29, 30]}
  - name: U to U
    given: {u: [0x872, 13], memory: {0x872: 9ba5}}
    run: hl.lhu.po [u#1, u#2], ->u, u
    expect: {u: [0x87f, 0xa59b, 0x872, 13]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 6, a1: -91, x3: 0x8c8, memory: {0x8c8: 4d9b}}
    run: hl.lhu.po [x3, a0], ->x3, a1
    expect: {a1: 0x8ce, x3: 0x9b4d}
  - name: RegDst1 is SrcL
    given: {a0: 6, a1: -91, x3: 0xa4e, memory: {0xa4e: ab1e}}
    run: hl.lhu.po [x3, a0], ->a1, x3
    expect: {a1: 0x1eab, x3: 0xa54}
  - name: RegDst0 is SrcR
    given: {a0: 0x8ac, a1: -91, x3: -8, memory: {0x8ac: 07e5}}
    run: hl.lhu.po [a0, x3], ->x3, a1
    expect: {a1: 0x8a4, x3: 0xe507}
  - name: RegDst1 is SrcR
    given: {a0: 0x4f0, a1: -91, x3: 13, memory: {0x4f0: 7b86}}
    run: hl.lhu.po [a0, x3], ->a1, x3
    expect: {a1: 0x867b, x3: 0x4fd}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xa28, memory: {0xa28: 9374}}
    run: hl.lhu.po [x3, x3], ->a0, a1
    expect: {a0: 0x7493, a1: 0x1450}
  - name: both results to one register
    given: {a0: 0x794, a1: 9, x3: -91, memory: {0x794: fd6b}}
    run: hl.lhu.po [a0, a1], ->x3, x3
    expect: {x3: 0x79d}
  - name: both results to one queue
    given: {a0: 0x61a, a1: 3, memory: {0x61a: 9905}}
    run: hl.lhu.po [a0, a1], ->t, t
    expect: {t: [0x61d, 0x599]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6c4, a1: -91, a2: -91, memory: {0x6c4: bb2d}}
    run: hl.lhu.po [a0, zero], ->a1, a2
    expect: {a1: 0x2dbb, a2: 0x6c4}
  - name: RegDst0 is zero
    given: {a0: 0x472, a1: -11, a2: -91, memory: {0x472: ff6f}}
    run: hl.lhu.po [a0, a1], ->zero, a2
    expect: {a2: 0x467}
  - name: RegDst1 is zero
    given: {a0: 0x4ca, a1: 2, a2: -91, memory: {0x4ca: 5bbb}}
    run: hl.lhu.po [a0, a1], ->a2, zero
    expect: {a2: 0xbb5b}
  - name: discard codes
    given: {a0: 0x718, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x718: 3f7a}}
    run: |
      hl.lhu.po [a0, a1], ->discard25, discard28
      hl.lhu.po [a0, a1], ->discard29, discard26
      hl.lhu.po [a0, a1], ->discard24, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x4fc, a0: 0x520, a1: 0x44e, a2: 0x6b6, a3: 0xa98, a5: -4, a6: 12, a7: -8, ra: -5, s0: 9, memory: {0x44e: ab6e, 0x4fc: f3d1, 0x520: f1fb, 0x6b6: 31e0, 0xa98: 079b}}
    run: |
      hl.lhu.po [sp, a5.neg<<10], ->s2, s8
      hl.lhu.po [a0, a6<<17], ->s3, x0
      hl.lhu.po [a1, a7.sw<<24], ->s4, x1
      hl.lhu.po [a2, ra.uw<<31], ->s5, x2
      hl.lhu.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0xd1f3, s3: 0xfbf1, s4: 0x6eab, s5: 0xe031, s6: 0x9b07, s8: 0x14fc, x0: 0x180520, x1: 0xfffffffff800044e, x2: 0x7ffffffd800006b6, x3: 0x858}
  - name: turns 6 to 11
    given: {a4: 0x9d4, a5: 0x8ee, a6: 0x464, a7: 0xade, ra: 0x558, s0: 0xab0, s1: 3, s2: 4, s3: 2, s4: -14, s5: -8, s6: -13, memory: {0x464: 1911, 0x558: bb11, 0x8ee: 37f4, 0x9d4: d57c, 0xab0: 9d71, 0xade: e987}}
    run: |
      hl.lhu.po [a4, s1<<13], ->s7, zero
      hl.lhu.po [a5, s2.sw<<20], ->s8, sp
      hl.lhu.po [a6, s3.uw<<27], ->x0, a0
      hl.lhu.po [a7, s4.neg<<2], ->x1, a1
      hl.lhu.po [ra, s5<<9], ->x2, a2
      hl.lhu.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x4008ee, a0: 0x10000464, a1: 0xb16, a2: 0xfffffffffffff558, a3: 0xfffffffffff30ab0, s7: 0x7cd5, s8: 0xf437, x0: 0x1119, x1: 0x87e9, x2: 0x11bb, x3: 0x719d}
  - name: turns 12 to 17
    given: {s1: 0x65e, s2: 0x7d8, s3: 0x754, s4: 0x8bc, s5: 0x8a0, s6: 0x7e6, s7: -6, s8: 8, x0: -7, x1: -6, x2: -1, x3: 10, memory: {0x65e: a39c, 0x754: 394c, 0x7d8: 718b, 0x7e6: 6922, 0x8a0: df84, 0x8bc: 298b}}
    run: |
      hl.lhu.po [s1, s7.uw<<23], ->zero, a4
      hl.lhu.po [s2, s8.neg<<30], ->sp, a5
      hl.lhu.po [s3, x0<<5], ->a0, a6
      hl.lhu.po [s4, x1.sw<<12], ->a1, a7
      hl.lhu.po [s5, x2.uw<<19], ->a2, ra
      hl.lhu.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0x8b71, a0: 0x4c39, a1: 0x8b29, a2: 0x84df, a3: 0x2269, a4: 0x7ffffffd00065e, a5: 0xfffffffe000007d8, a6: 0x674, a7: 0xffffffffffffa8bc, ra: 0x7fffffff808a0, s0: 0xffffffffd80007e6}
  - name: turns 18 to 23
    given: {sp: -3, a0: -9, a1: 15, a2: 4, a3: -5, s7: 0x526, s8: 0x4ce, x0: 0x462, x1: 0x698, x2: 0x494, x3: 0x50c, memory: {0x462: 6b1e, 0x494: 6574, 0x4ce: 2f59, 0x50c: 6f80, 0x526: 338e, 0x698: 350b}}
    run: |
      hl.lhu.po [s7, zero<<1], ->a4, s1
      hl.lhu.po [s8, sp.sw<<8], ->a5, s2
      hl.lhu.po [x0, a0.uw<<15], ->a6, s3
      hl.lhu.po [x1, a1.neg<<22], ->a7, s4
      hl.lhu.po [x2, a2<<29], ->ra, s5
      hl.lhu.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0x8e33, a5: 0x592f, a6: 0x1e6b, a7: 0xb35, ra: 0x7465, s0: 0x806f, s1: 0x526, s2: 0x1ce, s3: 0x7ffffffb8462, s4: 0xfffffffffc400698, s5: 0x80000494, s6: 0x4bc}
  - name: turns 24 to 25
    given: {t: [0x99e, 0x55a], u: [28, 29, 5, -5], memory: {0x55a: fd68, 0x99e: 9f8f}}
    run: hl.lhu.po [t#1, u#3.uw<<11], ->s1, s7; hl.lhu.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x8f9f, s2: 0x68fd, s7: 0x319e, s8: 0x14055a}
  - name: turns 26 to 27
    given: {t: [10, 15, 0xa9c, 0x93a], memory: {0x93a: cf94, 0xa9c: 33e6}}
    run: hl.lhu.po [t#3, t#1<<25], ->s3, x0; hl.lhu.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0xe633, s4: 0x94cf, x0: 0x14000a9c, x1: 0x949}
  - name: turns 28 to 29
    given: {t: [24, 25, -8, -12], u: [0x5fa, 0x7d0], memory: {0x5fa: 55cf, 0x7d0: 23c0}}
    run: hl.lhu.po [u#1, t#3.uw<<7], ->s5, x2; hl.lhu.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xcf55, s6: 0xc023, x2: 0x80000001fa, x3: 0x307d0}
  - name: turns 30 to 31
    given: {u: [14, -3, 0x6c4, 0x5c6], memory: {0x5c6: f583, 0x6c4: 25a9}}
    run: hl.lhu.po [u#3, u#1<<21], ->s7, zero; hl.lhu.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xffffffffd00005c6, s7: 0xa925, s8: 0x83f5}
