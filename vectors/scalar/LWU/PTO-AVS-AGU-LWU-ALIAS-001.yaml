id: PTO-AVS-AGU-LWU-ALIAS-001
summary: "LWU: routing, aliasing, nowhere, every code"
instruction: LWU
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9f4], u: [28, 29, 30, 8], memory: {0x9fc: 9511b0f0}}
    run: lwu [t#4, u#4], ->u
    expect: {u: [0xf0b01195, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -4], u: [28, 29, 30, 0x468], memory: {0x464: 43d1509e}}
    run: lwu [u#4, t#4], ->t
    expect: {t: [0x9e50d143, 24, 25, 26]}
  - name: U to U
    given: {u: [0x553, -7], memory: {0x54c: 058607eb}}
    run: lwu [u#1, u#2], ->u
    expect: {u: [0xeb078605, 0x553, -7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -7, x3: 0x5eb, memory: {0x5e4: 0fa86d71}}
    run: lwu [x3, a0], ->x3
    expect: {x3: 0x716da80f}
  - name: RegDst is SrcR
    given: {a0: 0x81f, x3: -15, memory: {0x810: 29286acf}}
    run: lwu [a0, x3], ->x3
    expect: {x3: 0xcf6a2829}
  - name: one register in every source
    given: {a0: -91, x3: 0x3b0, memory: {0x760: 6d1a1650}}
    run: lwu [x3, x3], ->a0
    expect: {a0: 0x50161a6d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 48, memory: {0x30: e39b3a33}}
    run: lwu [zero, a0], ->a1
    expect: {a1: 0x333a9be3}
  - name: SrcR is zero
    given: {a0: 0x95c, memory: {0x95c: 451e2bbe}}
    run: lwu [a0, zero], ->a1
    expect: {a1: 0xbe2b1e45}
  - name: RegDst is zero
    given: {a0: 0x721, a1: -1, memory: {0x720: e94a9029}}
    run: lwu [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0xae2, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad4: efc8c01b}}
    run: lwu [a0, a1], ->discard26; lwu [a0, a1], ->discard29; lwu [a0, a1], ->discard25; lwu [a0, a1], ->discard24; lwu [a0, a1], ->discard27; lwu [a0, a1], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x624, a0: 0x3414, a1: 0xa072c, a2: 0xf000760, a3: 0x80000000800004bc, a4: 0x868, a5: 0xfffffffffffe492c, a7: 4, ra: 11, s0: -5, s1: -15, s2: -1, s3: -10, s4: 14, memory: {0x4bc: e98a97d0, 0x644: cde7d43d, 0x72c: 1f803f56, 0x760: a94ead36, 0x814: 6da7c124, 0x92c: ad3fd4f2, 0xae8: e1677967}}
    run: |
      lwu [sp, a7.uw<<3], ->s6
      lwu [a0, ra.neg<<10], ->s7
      lwu [a1, s0<<17], ->s8
      lwu [a2, s1.sw<<24], ->x0
      lwu [a3, s2.uw<<31], ->x1
      lwu [a4, s3.neg<<6], ->x2
      lwu [a5, s4<<13], ->x3
    expect: {s6: 0x3dd4e7cd, s7: 0x24c1a76d, s8: 0x563f801f, x0: 0x36ad4ea9, x1: 0xd0978ae9, x2: 0x677967e1, x3: 0xf2d43fad}
  - name: turns 7 to 13
    given: {a6: 0xffffffffffc009a0, a7: 0xf800000070000a80, ra: 0x55c, s0: 0x218, s1: 0x604e8, s2: 0xff80000005800828, s3: 0xfffffffe000006cc, s5: 4, s6: -14, s7: 13, s8: 3, x0: -6, x1: -11, x2: -8, memory: {0x4e8: cf297718, 0x528: bbfb1830, 0x6cc: 254b9a69, 0x818: 75960cbb, 0x828: ffc9e960, 0x9a0: 77c55f4e, 0xa80: e31f98b0}}
    run: |
      lwu [a6, s5.sw<<20], ->sp
      lwu [a7, s6.uw<<27], ->a0
      lwu [ra, s7.neg<<2], ->a1
      lwu [s0, s8<<9], ->a2
      lwu [s1, x0.sw<<16], ->a3
      lwu [s2, x1.uw<<23], ->a4
      lwu [s3, x2.neg<<30], ->a5
    expect: {sp: 0x4e5fc577, a0: 0xb0981fe3, a1: 0x3018fbbb, a2: 0xbb0c9675, a3: 0x187729cf, a4: 0x60e9c9ff, a5: 0x699a4b25}
  - name: turns 14 to 20
    given: {sp: 8, a0: 6, a1: -15, a2: -8, a3: 15, a4: -13, s4: 0x564, s5: 0xffffffffffff88b8, s6: 0xffffffffffd00558, s7: 0xffffffffc4000630, s8: 0x970, x0: 0xfffffffffffffbc4, x1: 0xffff800000068820, x3: -4, memory: {0x4e4: 57956795, 0x558: 29f1eb99, 0x630: 4b163bd2, 0x820: fd8226cb, 0x8b8: 0fdeaf7c, 0x960: 5de5ee3f, 0xac4: cd0ace03}}
    run: |
      lwu [s4, x3<<5], ->a6
      lwu [s5, sp.sw<<12], ->a7
      lwu [s6, a0.uw<<19], ->ra
      lwu [s7, a1.neg<<26], ->s0
      lwu [s8, a2<<1], ->s1
      lwu [x0, a3.sw<<8], ->s2
      lwu [x1, a4.uw<<15], ->s3
    expect: {a6: 0x95679557, a7: 0x7cafde0f, ra: 0x99ebf129, s0: 0xd23b164b, s1: 0x3feee55d, s2: 0x3ce0acd, s3: 0xcb2682fd}
  - name: turns 21 to 24
    given: {sp: 0x85c, a5: 5, a6: 7, a7: 10, x2: 0x1400ad0, x3: 0xffffffff20000ac4, t: [0xfffff8000000648c, -12], memory: {0x48c: 25bc7692, 0x8fc: dfc15987, 0xac4: 97b2f5f8, 0xad0: 6d4cbd23}}
    run: lwu [x2, a5.neg<<22], ->s4; lwu [x3, a6<<29], ->s5; lwu [sp, a7.sw<<4], ->s6; lwu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x23bd4c6d, s5: 0xf8f5b297, s6: 0x8759c1df, s7: 0x9276bc25}
  - name: turns 25
    given: {t: [24, 0x3c0770, 15], memory: {0x770: 811d7d9e}}
    run: lwu [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0x9e7d1d81}
  - name: turns 26
    given: {t: [24, 25, 0x1e000ae0, -15], memory: {0xae0: 3fb50b4b}}
    run: lwu [t#3, t#4<<25], ->x0
    expect: {x0: 0x4b0bb53f}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6a3], u: [5], memory: {0x6a8: 8fb687d0}}
    run: lwu [t#4, u#1.sw], ->x1
    expect: {x1: 0xd087b68f}
  - name: turns 28
    given: {u: [-164, 13], memory: {0x5dc: 21b5299c}}
    run: lwu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x9c29b521}
  - name: turns 29
    given: {u: [28, 0x3465c, 13], memory: {0x65c: 0f0d7877}}
    run: lwu [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0x77780d0f}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffea00880, 11], memory: {0x880: 29f8a624}}
    run: lwu [u#3, u#4<<21], ->sp
    expect: {sp: 0x24a6f829}
  - name: turns 31
    given: {t: [-4], u: [28, 29, 30, 0x40000600], memory: {0x600: a1afe809}}
    run: lwu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x9e8afa1}
