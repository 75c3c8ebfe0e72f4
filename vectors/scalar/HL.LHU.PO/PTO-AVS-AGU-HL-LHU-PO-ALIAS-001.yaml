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
  given: {a0: 6, a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x8c8, memory: {0x8c8: 4d9b}}
    run: hl.lhu.po [x3, a0], ->x3, a1
    expect: {a1: 0x8ce, x3: 0x9b4d}
  - name: RegDst1 is SrcL
    given: {x3: 0xa4e, memory: {0xa4e: ab1e}}
    run: hl.lhu.po [x3, a0], ->a1, x3
    expect: {a1: 0x1eab, x3: 0xa54}
  - name: RegDst0 is SrcR
    given: {a0: 0x8ac, x3: -8, memory: {0x8ac: 07e5}}
    run: hl.lhu.po [a0, x3], ->x3, a1
    expect: {a1: 0x8a4, x3: 0xe507}
  - name: RegDst1 is SrcR
    given: {a0: 0x4f0, x3: 13, memory: {0x4f0: 7b86}}
    run: hl.lhu.po [a0, x3], ->a1, x3
    expect: {a1: 0x867b, x3: 0x4fd}
  - name: one register in every source
    given: {a0: -91, x3: 0xa28, memory: {0xa28: 9374}}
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
      hl.lhu.po [a0, a1], ->discard26, discard25
      hl.lhu.po [a0, a1], ->discard29, discard26
      hl.lhu.po [a0, a1], ->discard27, discard29
      hl.lhu.po [a0, a1], ->discard24, discard27
      hl.lhu.po [a0, a1], ->discard28, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x53a, a0: 0x4c0, a1: 0x84e, a2: 0x950, a3: 0x644, a5: -11, a6: -7, a7: -1, ra: 14, s0: 9, memory: {0x4c0: 19b9, 0x53a: f386, 0x644: 079b, 0x84e: 2fc4, 0x950: 8dc4}}
    run: |
      hl.lhu.po [sp, a5.uw<<3], ->s2, s8
      hl.lhu.po [a0, a6.neg<<10], ->s3, x0
      hl.lhu.po [a1, a7<<17], ->s4, x1
      hl.lhu.po [a2, ra.sw<<24], ->s5, x2
      hl.lhu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x86f3, s3: 0xb919, s4: 0xc42f, s5: 0xc48d, s6: 0x9b07, s8: 0x8000004e2, x0: 0x20c0, x1: 0xfffffffffffe084e, x2: 0xe000950, x3: 0x480000644}
  - name: turns 5 to 9
    given: {a4: 0x9d4, a5: 0x8ee, a6: 0x464, a7: 0xade, ra: 0x558, s1: 3, s2: 4, s3: 2, s4: -14, s5: -8, memory: {0x464: 1911, 0x558: bb11, 0x8ee: 37f4, 0x9d4: d57c, 0xade: e987}}
    run: |
      hl.lhu.po [a4, s1.neg<<6], ->s7, sp
      hl.lhu.po [a5, s2<<13], ->s8, a0
      hl.lhu.po [a6, s3.sw<<20], ->x0, a1
      hl.lhu.po [a7, s4.uw<<27], ->x1, a2
      hl.lhu.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x914, a0: 0x88ee, a1: 0x200464, a2: 0x7ffffff90000ade, a3: 0x578, s7: 0x7cd5, s8: 0xf437, x0: 0x1119, x1: 0x87e9, x2: 0x11bb}
  - name: turns 10 to 14
    given: {s0: 0xab0, s1: 0x65e, s2: 0x7d8, s3: 0x754, s4: 0x8bc, s6: -13, s7: -6, s8: 8, x0: -7, x1: -6, memory: {0x65e: a39c, 0x754: 394c, 0x7d8: 718b, 0x8bc: 298b, 0xab0: 9d71}}
    run: |
      hl.lhu.po [s0, s6<<9], ->x3, a4
      hl.lhu.po [s1, s7.sw<<16], ->sp, a5
      hl.lhu.po [s2, s8.uw<<23], ->a0, a6
      hl.lhu.po [s3, x0.neg<<30], ->a1, a7
      hl.lhu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x9ca3, a0: 0x8b71, a1: 0x4c39, a2: 0x8b29, a4: 0xfffffffffffff0b0, a5: 0xfffffffffffa065e, a6: 0x40007d8, a7: 0x1c0000754, ra: 0x7fc, x3: 0x719d}
  - name: turns 15 to 19
    given: {sp: -9, a0: -3, a1: -9, s5: 0x8a0, s6: 0x7e6, s7: 0x526, s8: 0x4ce, x0: 0x462, x2: -1, x3: 10, memory: {0x462: 6b1e, 0x4ce: 2f59, 0x526: 338e, 0x7e6: 6922, 0x8a0: df84}}
    run: |
      hl.lhu.po [s5, x2.sw<<12], ->a3, s0
      hl.lhu.po [s6, x3.uw<<19], ->a4, s1
      hl.lhu.po [s7, sp.neg<<26], ->a5, s2
      hl.lhu.po [s8, a0<<1], ->a6, s3
      hl.lhu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x84df, a4: 0x2269, a5: 0x8e33, a6: 0x592f, a7: 0x1e6b, s0: 0xfffffffffffff8a0, s1: 0x5007e6, s2: 0x24000526, s3: 0x4c8, s4: 0xfffffffffffffb62}
  - name: turns 20 to 24
    given: {sp: 0x99e, a2: 15, a3: 4, a4: -5, a5: 5, x1: 0x698, x2: 0x494, x3: 0x50c, t: [0x55a], u: [28, 29, -5], memory: {0x494: 6574, 0x50c: 6f80, 0x55a: fd68, 0x698: 350b, 0x99e: 9f8f}}
    run: |
      hl.lhu.po [x1, a2.uw<<15], ->ra, s5
      hl.lhu.po [x2, a3.neg<<22], ->s0, s6
      hl.lhu.po [x3, a4<<29], ->s1, s7
      hl.lhu.po [sp, a5.sw<<4], ->s2, s8
      hl.lhu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xb35, s0: 0x7465, s1: 0x806f, s2: 0x8f9f, s3: 0x68fd, s5: 0x78698, s6: 0xffffffffff000494, s7: 0xffffffff6000050c, s8: 0x9ee, x0: 0x7ffffffdd5a}
  - name: turns 25 to 26
    given: {t: [15, 0xa9c, 0x93a], u: [28, 29, 30, 10], memory: {0x93a: cf94, 0xa9c: 33e6}}
    run: hl.lhu.po [t#2, u#4.neg<<18], ->s4, x1; hl.lhu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xe633, s5: 0x94cf, x1: 0xffffffffffd80a9c, x2: 0x1e00093a}
  - name: turns 27 to 28
    given: {t: [24, -8, -12, 0x5fa], u: [0x7d0], memory: {0x5fa: 55cf, 0x7d0: 23c0}}
    run: hl.lhu.po [t#4, t#2.sw], ->s6, x3; hl.lhu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x80000001d0, s6: 0xcf55, s7: 0xc023, x3: 0x5f2}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 14], u: [-3, 0x6c4, 0x5c6], memory: {0x5c6: f583, 0x6c4: 25a9}}
    run: hl.lhu.po [u#2, t#4.neg<<14], ->s8, a0; hl.lhu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xfffffffffffc86c4, a1: 0xffffffffffa005c6, s8: 0xa925, x0: 0x83f5}
  - name: turns 31
    given: {u: [28, -15, 30, 0x49e], memory: {0x49e: e31a}}
    run: hl.lhu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffff1000049e, x1: 0x1ae3}
