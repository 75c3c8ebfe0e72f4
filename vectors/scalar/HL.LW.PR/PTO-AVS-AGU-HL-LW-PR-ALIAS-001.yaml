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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, x3: 0x80d, memory: {0x804: 8d530724}}
    run: hl.lw.pr [x3, a0], ->x3, a1
    expect: {a1: 0x804, x3: 0x2407538d}
  - name: RegDst1 is SrcL
    given: {a0: -3, x3: 0x5f3, memory: {0x5f0: d55a56d3}}
    run: hl.lw.pr [x3, a0], ->a1, x3
    expect: {a1: 0xffffffffd3565ad5, x3: 0x5f0}
  - name: RegDst0 is SrcR
    given: {a0: 0x8ff, x3: 5, memory: {0x904: 718a2989}}
    run: hl.lw.pr [a0, x3], ->x3, a1
    expect: {a1: 0x904, x3: 0xffffffff89298a71}
  - name: RegDst1 is SrcR
    given: {a0: 0xa1c, x3: -4, memory: {0xa18: 352ab468}}
    run: hl.lw.pr [a0, x3], ->a1, x3
    expect: {a1: 0x68b42a35, x3: 0xa18}
  - name: one register in every source
    given: {a0: -91, x3: 0x4c8, memory: {0x990: 578a1315}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 36, a2: -91, memory: {0x24: c19aa98b}}
    run: hl.lw.pr [zero, a0], ->a1, a2
    expect: {a1: 0xffffffff8ba99ac1, a2: 36}
  - name: SrcR is zero
    given: {a0: 0x4ec, a2: -91, memory: {0x4ec: 01d63032}}
    run: hl.lw.pr [a0, zero], ->a1, a2
    expect: {a1: 0x3230d601, a2: 0x4ec}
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
      hl.lw.pr [a0, a1], ->discard28, discard26
      hl.lw.pr [a0, a1], ->discard25, discard28
      hl.lw.pr [a0, a1], ->discard24, discard25
      hl.lw.pr [a0, a1], ->discard27, discard24
      hl.lw.pr [a0, a1], ->discard29, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x5d8, a0: 0xbe0, a1: 0xffffffffffec069c, a2: 0xffffffffff000820, a3: 0x8000000180000938, a5: 10, a6: 1, a7: 10, ra: 1, s0: -3, memory: {0x628: e78b09c0, 0x69c: a360e380, 0x7e0: 2de4ee50, 0x820: b510a22b, 0x938: e767daf6}}
    run: |
      hl.lw.pr [sp, a5.uw<<3], ->s2, s8
      hl.lw.pr [a0, a6.neg<<10], ->s3, x0
      hl.lw.pr [a1, a7<<17], ->s4, x1
      hl.lw.pr [a2, ra.sw<<24], ->s5, x2
      hl.lw.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xffffffffc0098be7, s3: 0x50eee42d, s4: 0xffffffff80e360a3, s5: 0x2ba210b5, s6: 0xfffffffff6da67e7, s8: 0x628, x0: 0x7e0, x1: 0x69c, x2: 0x820, x3: 0x938}
  - name: turns 5 to 9
    given: {a4: 0x5fc, a5: 0x1647c, a6: 0x400464, a7: 0xffffffffb8000478, ra: 0x8dc, s1: 6, s2: -11, s3: -4, s4: 9, s5: -10, memory: {0x464: 3dc26136, 0x478: a13c147c676b51b2, 0x904: 93eb5f6d}}
    run: |
      hl.lw.pr [a4, s1.neg<<6], ->s7, sp
      hl.lw.pr [a5, s2<<13], ->s8, a0
      hl.lw.pr [a6, s3.sw<<20], ->x0, a1
      hl.lw.pr [a7, s4.uw<<27], ->x1, a2
      hl.lw.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x47c, a0: 0x47c, a1: 0x464, a2: 0x478, a3: 0x904, s7: 0xffffffffb2516b67, s8: 0xffffffffb2516b67, x0: 0x3661c23d, x1: 0x7c143ca1, x2: 0x6d5feb93}
  - name: turns 10 to 14
    given: {s0: 0x1c70, s1: 0xa0534, s2: 0xff800000050005d4, s3: 0xfffffffd00000af8, s4: 0x3d8, s6: -10, s7: -10, s8: -10, x0: -12, x1: 6, memory: {0x498: 8ba0d618, 0x534: af65a56e, 0x5d4: 392f0473, 0x870: 23c7f74a, 0xaf8: 5dea4389}}
    run: |
      hl.lw.pr [s0, s6<<9], ->x3, a4
      hl.lw.pr [s1, s7.sw<<16], ->sp, a5
      hl.lw.pr [s2, s8.uw<<23], ->a0, a6
      hl.lw.pr [s3, x0.neg<<30], ->a1, a7
      hl.lw.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x6ea565af, a0: 0x73042f39, a1: 0xffffffff8943ea5d, a2: 0x18d6a08b, a4: 0x870, a5: 0x534, a6: 0x5d4, a7: 0xaf8, ra: 0x498, x3: 0x4af7c723}
  - name: turns 15 to 19
    given: {sp: -12, a0: 12, a1: -2, s5: 0xffffffffffff16d4, s6: 0xfff8000000200474, s7: 0xffffffffd0000680, s8: 0x680, x0: 0x668, x2: 15, x3: -4, memory: {0x468: 7fd77214, 0x474: 5b631179, 0x680: 2bac3824, 0x698: a97b5997, 0x6d4: 31f8000a}}
    run: |
      hl.lw.pr [s5, x2.sw<<12], ->a3, s0
      hl.lw.pr [s6, x3.uw<<19], ->a4, s1
      hl.lw.pr [s7, sp.neg<<26], ->a5, s2
      hl.lw.pr [s8, a0<<1], ->a6, s3
      hl.lw.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xa00f831, a4: 0x7911635b, a5: 0x2438ac2b, a6: 0xffffffff97597ba9, a7: 0x1472d77f, s0: 0x6d4, s1: 0x474, s2: 0x680, s3: 0x698, s4: 0x468}
  - name: turns 20 to 24
    given: {sp: 0x7ec, a2: -3, a3: -7, a4: 1, a5: 1, x1: 0xffff800000018944, x2: 0xfffffffffe4009bc, x3: 0xffffffffe0000770, t: [0xffffffffffff9f08], u: [28, 29, 13], memory: {0x708: fd691628, 0x770: a14ae748, 0x7fc: 2920792b, 0x944: 23043937, 0x9bc: 95b297db}}
    run: |
      hl.lw.pr [x1, a2.uw<<15], ->ra, s5
      hl.lw.pr [x2, a3.neg<<22], ->s0, s6
      hl.lw.pr [x3, a4<<29], ->s1, s7
      hl.lw.pr [sp, a5.sw<<4], ->s2, s8
      hl.lw.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x37390423, s0: 0xffffffffdb97b295, s1: 0x48e74aa1, s2: 0x2b792029, s3: 0x281669fd, s5: 0x944, s6: 0x9bc, s7: 0x770, s8: 0x7fc, x0: 0x708}
  - name: turns 25 to 26
    given: {t: [-12, 0xffffffffffc80a00, 0x18000aa8], u: [28, 29, 30, -14], memory: {0xa00: d3af6743, 0xaa8: bde461f3}}
    run: hl.lw.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lw.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x4367afd3, s5: 0xfffffffff361e4bd, x1: 0xa00, x2: 0xaa8}
  - name: turns 27 to 28
    given: {t: [24, 3, 11, 0x82d], u: [0x4e4], memory: {0x830: ffb5d702, 0xa64: 2f92eb35}}
    run: hl.lw.pr [t#4, t#2.sw], ->s6, x3; hl.lw.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xa64, s6: 0x2d7b5ff, s7: 0x35eb922f, x3: 0x830}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -6], u: [2, 0xfffffffffffe8700, 0xffffffffffc00928], memory: {0x700: df40633d, 0x928: bf3f8bf9}}
    run: hl.lw.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lw.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x700, a1: 0x928, s8: 0x3d6340df, x0: 0xfffffffff98b3fbf}
  - name: turns 31
    given: {u: [28, 5, 30, 0xffffffffb00004e4], memory: {0x4e4: f7a953c4}}
    run: hl.lw.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x4e4, x1: 0xffffffffc453a9f7}
