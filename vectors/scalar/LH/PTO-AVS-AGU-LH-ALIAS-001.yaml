id: PTO-AVS-AGU-LH-ALIAS-001
summary: "LH: routing, aliasing, nowhere, every code"
instruction: LH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa12], u: [28, 29, 30, -14], memory: {0xa04: 03f2}}
    run: lh [t#4, u#4], ->u
    expect: {u: [0xfffffffffffff203, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -15], u: [28, 29, 30, 0x87f], memory: {0x870: b179}}
    run: lh [u#4, t#4], ->t
    expect: {t: [0x79b1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb00, -8], memory: {0xaf8: 03cd}}
    run: lh [u#1, u#2], ->u
    expect: {u: [0xffffffffffffcd03, 0xb00, -8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 8, x3: 0xa3a, memory: {0xa42: 63fc}}
    run: lh [x3, a0], ->x3
    expect: {x3: 0xfffffffffffffc63}
  - name: RegDst is SrcR
    given: {a0: 0x8ee, x3: -14, memory: {0x8e0: 81e2}}
    run: lh [a0, x3], ->x3
    expect: {x3: 0xffffffffffffe281}
  - name: one register in every source
    given: {a0: -91, x3: 0x378, memory: {0x6f0: a524}}
    run: lh [x3, x3], ->a0
    expect: {a0: 0x24a5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x54a, a1: -91, memory: {0x54a: 8346}}
    run: lh [zero, a0], ->a1
    expect: {a1: 0x4683}
  - name: SrcR is zero
    given: {a0: 0x892, a1: -91, memory: {0x892: 6b7f}}
    run: lh [a0, zero], ->a1
    expect: {a1: 0x7f6b}
  - name: RegDst is zero
    given: {a0: 0xad8, a1: -6, memory: {0xad2: 4f09}}
    run: lh [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa84, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa7e: a7cd}}
    run: |
      lh [a0, a1], ->discard27
      lh [a0, a1], ->discard24
      lh [a0, a1], ->discard25
      lh [a0, a1], ->discard26
      lh [a0, a1], ->discard29
      lh [a0, a1], ->discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x3eca, a0: 0xa07c6, a1: 0xfffffffff600098c, a2: 0x800000068000097a, a3: 0xbd2, a4: 0xfffffffffffeca08, a5: 0x200970, a7: 14, ra: -5, s0: 10, s1: -13, s2: 13, s3: 10, s4: -2, memory: {0x6ca: 8b8d, 0x7c6: 434d, 0x892: 2921, 0x970: a5a7, 0x97a: 6f51, 0x98c: f12b, 0xa08: a7aa}}
    run: |
      lh [sp, a7.neg<<10], ->s6
      lh [a0, ra<<17], ->s7
      lh [a1, s0.sw<<24], ->s8
      lh [a2, s1.uw<<31], ->x0
      lh [a3, s2.neg<<6], ->x1
      lh [a4, s3<<13], ->x2
      lh [a5, s4.sw<<20], ->x3
    expect: {s6: 0xffffffffffff8d8b, s7: 0x4d43, s8: 0x2bf1, x0: 0x516f, x1: 0x2129, x2: 0xffffffffffffaaa7, x3: 0xffffffffffffa7a5}
  - name: turns 8 to 15
    given: {a6: 0xf800000040000458, a7: 0x698, ra: 0x15bc, s0: 0xffffffffffff0ac8, s1: 0xfffffffffe000532, s2: 0x380000808, s3: 0x6fe, s4: 0x3934, s5: -8, s6: -8, s7: -6, s8: 1, x0: 4, x1: 14, x2: -12, x3: -3, memory: {0x458: c9a1, 0x532: f32a, 0x57e: 2985, 0x6b8: 73d7, 0x808: 4bc5, 0x934: a987, 0x9bc: f107, 0xac8: 2184}}
    run: |
      lh [a6, s5.uw<<27], ->zero
      lh [a7, s6.neg<<2], ->sp
      lh [ra, s7<<9], ->a0
      lh [s0, s8.sw<<16], ->a1
      lh [s1, x0.uw<<23], ->a2
      lh [s2, x1.neg<<30], ->a3
      lh [s3, x2<<5], ->a4
      lh [s4, x3.sw<<12], ->a5
    expect: {sp: 0xffffffffffffd773, a0: 0x7f1, a1: 0xffffffffffff8421, a2: 0x2af3, a3: 0xffffffffffffc54b, a4: 0xffffffffffff8529, a5: 0xffffffffffff87a9}
  - name: turns 16 to 23
    given: {sp: 13, a0: -10, a1: 8, a2: 3, a3: 8, a4: 11, a5: 1, s5: 0x9da, s6: 0x34000706, s7: 0x89e, s8: 0xfffffffffffffe06, x0: 0xfffffffffffe8a18, x1: 0x2000540, x2: 0xfffffffea00008f6, x3: 0x5d4, memory: {0x540: c724, 0x5e4: a537, 0x606: 439d, 0x706: 75, 0x88a: e97b, 0x8f6: 85de, 0x9da: b5d5, 0xa18: 5938}}
    run: |
      lh [s5, zero.uw<<19], ->a6
      lh [s6, sp.neg<<26], ->a7
      lh [s7, a0<<1], ->ra
      lh [s8, a1.sw<<8], ->s0
      lh [x0, a2.uw<<15], ->s1
      lh [x1, a3.neg<<22], ->s2
      lh [x2, a4<<29], ->s3
      lh [x3, a5.sw<<4], ->s4
    expect: {a6: 0xffffffffffffd5b5, a7: 117, ra: 0x7be9, s0: 0xffffffffffff9d43, s1: 0x3859, s2: 0x24c7, s3: 0xffffffffffffde85, s4: 0x37a5}
  - name: turns 24
    given: {t: [0xfffff80000004a86, -8], memory: {0xa86: fb48}}
    run: lh [t#1, t#2.uw<<11], ->s5
    expect: {s5: 0x48fb}
  - name: turns 25
    given: {t: [24, 0xffffffffffc80494, -14], memory: {0x494: 6155}}
    run: lh [t#2, t#3.neg<<18], ->s6
    expect: {s6: 0x5561}
  - name: turns 26
    given: {t: [24, 25, 0x120004b0, -9], memory: {0x4b0: 8dbf}}
    run: lh [t#3, t#4<<25], ->s7
    expect: {s7: 0xffffffffffffbf8d}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6ea], u: [-14], memory: {0x6dc: c9c6}}
    run: lh [t#4, u#1.sw], ->s8
    expect: {s8: 0xffffffffffffc6c9}
  - name: turns 28
    given: {u: [-40, 12], memory: {0x5d8: 53da}}
    run: lh [u#1, u#2.uw<<7], ->x0
    expect: {x0: 0xffffffffffffda53}
  - name: turns 29
    given: {u: [28, 0xffffffffffff8454, -2], memory: {0x454: a5a2}}
    run: lh [u#2, u#3.neg<<14], ->x1
    expect: {x1: 0xffffffffffffa2a5}
  - name: turns 30
    given: {u: [28, 29, 0xffffffffffe00638, 1], memory: {0x638: 0109}}
    run: lh [u#3, u#4<<21], ->x2
    expect: {x2: 0x901}
  - name: turns 31
    given: {t: [2], u: [28, 29, 30, 0xffffffffe00006aa], memory: {0x6aa: 696f}}
    run: lh [u#4, t#1.sw<<28], ->x3
    expect: {x3: 0x6f69}
