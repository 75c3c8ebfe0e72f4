id: PTO-AVS-AGU-HL-LW-PR-ALIAS-001
summary: "HL.LW.PR: routing, aliasing, nowhere, every code"
instruction: HL.LW.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7a6], u: [28, 29, 30, -14], memory: {0x798: 1d66b3a9}}
    run: hl.lw.pr [t#4, u#4], ->u, t
    expect: {t: [0x798, 24, 25, 26], u: [0xffffffffa9b3661d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -12], u: [28, 29, 30, 0x6d4], memory: {0x6c8: 7777b4ce}}
    run: hl.lw.pr [u#4, t#4], ->t, u
    expect: {t: [0xffffffffceb47777, 24, 25, 26], u: [0x6c8, 28, 29, 30]}
  - name: U to U
    given: {u: [0x615, 11], memory: {0x620: db10e52a}}
    run: hl.lw.pr [u#1, u#2], ->u, u
    expect: {u: [0x620, 0x2ae510db, 0x615, 11]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, a1: -91, x3: 0x80d, memory: {0x804: 8d530724}}
    run: hl.lw.pr [x3, a0], ->x3, a1
    expect: {a1: 0x804, x3: 0x2407538d}
  - name: RegDst1 is SrcL
    given: {a0: -3, a1: -91, x3: 0x5f3, memory: {0x5f0: d55a56d3}}
    run: hl.lw.pr [x3, a0], ->a1, x3
    expect: {a1: 0xffffffffd3565ad5, x3: 0x5f0}
  - name: RegDst0 is SrcR
    given: {a0: 0x8ff, a1: -91, x3: 5, memory: {0x904: 718a2989}}
    run: hl.lw.pr [a0, x3], ->x3, a1
    expect: {a1: 0x904, x3: 0xffffffff89298a71}
  - name: RegDst1 is SrcR
    given: {a0: 0xa1c, a1: -91, x3: -4, memory: {0xa18: 352ab468}}
    run: hl.lw.pr [a0, x3], ->a1, x3
    expect: {a1: 0x68b42a35, x3: 0xa18}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x4c8, memory: {0x990: 578a1315}}
    run: hl.lw.pr [x3, x3], ->a0, a1
    expect: {a0: 0x15138a57, a1: 0x990}
  - name: both results to one register
    given: {a0: 0x7d3, a1: -15, x3: -91, memory: {0x7c4: 3fadb631}}
    run: hl.lw.pr [a0, a1], ->x3, x3
    expect: {x3: 0x7c4}
  - name: both results to one queue
    given: {a0: 0x87b, a1: 9, memory: {0x884: c740bcb0}}
    run: hl.lw.pr [a0, a1], ->t, t
    expect: {t: [0x884, 0xffffffffb0bc40c7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x850, a1: -91, a2: -91, memory: {0x850: c19aa98b}}
    run: hl.lw.pr [zero, a0], ->a1, a2
    expect: {a1: 0xffffffff8ba99ac1, a2: 0x850}
  - name: SrcR is zero
    given: {a0: 0xa38, a1: -91, a2: -91, memory: {0xa38: 01d63032}}
    run: hl.lw.pr [a0, zero], ->a1, a2
    expect: {a1: 0x3230d601, a2: 0xa38}
  - name: RegDst0 is zero
    given: {a0: 0x8c0, a1: 4, a2: -91, memory: {0x8c4: e3a40a5d}}
    run: hl.lw.pr [a0, a1], ->zero, a2
    expect: {a2: 0x8c4}
  - name: RegDst1 is zero
    given: {a0: 0x82f, a1: 13, a2: -91, memory: {0x83c: c5e312cb}}
    run: hl.lw.pr [a0, a1], ->a2, zero
    expect: {a2: 0xffffffffcb12e3c5}
  - name: discard codes
    given: {a0: 0x88f, a1: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x880: 67d08493}}
    run: |
      hl.lw.pr [a0, a1], ->discard26, discard29
      hl.lw.pr [a0, a1], ->discard25, discard28
      hl.lw.pr [a0, a1], ->discard27, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xffffffffffffe684, a0: 0xffffffffffe4048c, a1: 0xfffffffff8000770, a2: 0x800000018000059c, a3: 0x5fc, a5: -8, a6: 14, a7: 8, ra: -3, s0: 6, memory: {0x47c: 95567e29, 0x48c: 43175bf1, 0x59c: e767daf6, 0x684: 939b0bcc, 0x770: 73b4845b}}
    run: |
      hl.lw.pr [sp, a5.neg<<10], ->s2, s8
      hl.lw.pr [a0, a6<<17], ->s3, x0
      hl.lw.pr [a1, a7.sw<<24], ->s4, x1
      hl.lw.pr [a2, ra.uw<<31], ->s5, x2
      hl.lw.pr [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0xffffffffcc0b9b93, s3: 0xfffffffff15b1743, s4: 0x5b84b473, s5: 0xfffffffff6da67e7, s6: 0x297e5695, s8: 0x684, x0: 0x48c, x1: 0x770, x2: 0x59c, x3: 0x47c}
  - name: turns 6 to 11
    given: {a4: 0x1647c, a5: 0x400464, a6: 0xffffffffb8000478, a7: 0x8dc, ra: 0x1c70, s0: 0xa0534, s1: -11, s2: -4, s3: 9, s4: -10, s5: -10, s6: -10, memory: {0x464: 3dc26136, 0x478: a13c147c676b51b2, 0x534: af65a56e, 0x870: 23c7f74a, 0x904: 93eb5f6d}}
    run: |
      hl.lw.pr [a4, s1<<13], ->s7, zero
      hl.lw.pr [a5, s2.sw<<20], ->s8, sp
      hl.lw.pr [a6, s3.uw<<27], ->x0, a0
      hl.lw.pr [a7, s4.neg<<2], ->x1, a1
      hl.lw.pr [ra, s5<<9], ->x2, a2
      hl.lw.pr [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x464, a0: 0x478, a1: 0x904, a2: 0x870, a3: 0x534, s7: 0xffffffffb2516b67, s8: 0x3661c23d, x0: 0x7c143ca1, x1: 0x6d5feb93, x2: 0x4af7c723, x3: 0x6ea565af}
  - name: turns 12 to 17
    given: {s1: 0xff800000050005d4, s2: 0xfffffffd00000af8, s3: 0x3d8, s4: 0xffffffffffff16d4, s5: 0xfff8000000200474, s6: 0xffffffffd0000680, s7: -10, s8: -12, x0: 6, x1: 15, x2: -4, x3: -12, memory: {0x474: 5b631179, 0x498: 8ba0d618, 0x5d4: 392f0473, 0x680: 2bac3824, 0x6d4: 31f8000a, 0xaf8: 5dea4389}}
    run: |
      hl.lw.pr [s1, s7.uw<<23], ->zero, a4
      hl.lw.pr [s2, s8.neg<<30], ->sp, a5
      hl.lw.pr [s3, x0<<5], ->a0, a6
      hl.lw.pr [s4, x1.sw<<12], ->a1, a7
      hl.lw.pr [s5, x2.uw<<19], ->a2, ra
      hl.lw.pr [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xffffffff8943ea5d, a0: 0x18d6a08b, a1: 0xa00f831, a2: 0x7911635b, a3: 0x2438ac2b, a4: 0x5d4, a5: 0xaf8, a6: 0x498, a7: 0x6d4, ra: 0x474, s0: 0x680}
  - name: turns 18 to 23
    given: {sp: -2, a0: -3, a1: -7, a2: 1, a3: 1, s7: 0x698, s8: 0x668, x0: 0xffff800000018944, x1: 0xfffffffffe4009bc, x2: 0xffffffffe0000770, x3: 0x7ec, memory: {0x468: 7fd77214, 0x698: a97b5997, 0x770: a14ae748, 0x7fc: 2920792b, 0x944: 23043937, 0x9bc: 95b297db}}
    run: |
      hl.lw.pr [s7, zero<<1], ->a4, s1
      hl.lw.pr [s8, sp.sw<<8], ->a5, s2
      hl.lw.pr [x0, a0.uw<<15], ->a6, s3
      hl.lw.pr [x1, a1.neg<<22], ->a7, s4
      hl.lw.pr [x2, a2<<29], ->ra, s5
      hl.lw.pr [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xffffffff97597ba9, a5: 0x1472d77f, a6: 0x37390423, a7: 0xffffffffdb97b295, ra: 0x48e74aa1, s0: 0x2b792029, s1: 0x698, s2: 0x468, s3: 0x944, s4: 0x9bc, s5: 0x770, s6: 0x7fc}
  - name: turns 24 to 25
    given: {t: [0xffffffffffff9f08, 0xffffffffffc80a00], u: [28, 29, 13, -14], memory: {0x708: fd691628, 0xa00: d3af6743}}
    run: hl.lw.pr [t#1, u#3.uw<<11], ->s1, s7; hl.lw.pr [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x281669fd, s2: 0x4367afd3, s7: 0x708, s8: 0xa00}
  - name: turns 26 to 27
    given: {t: [-12, 3, 0x18000aa8, 0x82d], memory: {0x830: ffb5d702, 0xaa8: bde461f3}}
    run: hl.lw.pr [t#3, t#1<<25], ->s3, x0; hl.lw.pr [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0xfffffffff361e4bd, s4: 0x2d7b5ff, x0: 0xaa8, x1: 0x830}
  - name: turns 28 to 29
    given: {t: [24, 25, 11, -6], u: [0x4e4, 0xfffffffffffe8700], memory: {0x700: df40633d, 0xa64: 2f92eb35}}
    run: hl.lw.pr [u#1, t#3.uw<<7], ->s5, x2; hl.lw.pr [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0x35eb922f, s6: 0x3d6340df, x2: 0xa64, x3: 0x700}
  - name: turns 30 to 31
    given: {u: [2, 5, 0xffffffffffc00928, 0xffffffffb00004e4], memory: {0x4e4: f7a953c4, 0x928: bf3f8bf9}}
    run: hl.lw.pr [u#3, u#1<<21], ->s7, zero; hl.lw.pr [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x4e4, s7: 0xfffffffff98b3fbf, s8: 0xffffffffc453a9f7}
