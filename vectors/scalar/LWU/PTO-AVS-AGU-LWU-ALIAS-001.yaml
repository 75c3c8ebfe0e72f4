id: PTO-AVS-AGU-LWU-ALIAS-001
summary: "LWU: routing, aliasing, nowhere, every code"
instruction: LWU
origin: avs fill, with the model's results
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
  cases:
  - name: SrcL is zero
    given: {a0: 0xa3c, a1: -91, memory: {0xa3c: e39b3a33}}
    run: lwu [zero, a0], ->a1
    expect: {a1: 0x333a9be3}
  - name: SrcR is zero
    given: {a0: 0x95c, a1: -91, memory: {0x95c: 451e2bbe}}
    run: lwu [a0, zero], ->a1
    expect: {a1: 0xbe2b1e45}
  - name: RegDst is zero
    given: {a0: 0x721, a1: -1, memory: {0x720: e94a9029}}
    run: lwu [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xae2, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad4: efc8c01b}}
    run: |
      lwu [a0, a1], ->discard26
      lwu [a0, a1], ->discard29
      lwu [a0, a1], ->discard25
      lwu [a0, a1], ->discard24
      lwu [a0, a1], ->discard27
      lwu [a0, a1], ->discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0xfffffffffffff75c, a0: 0xffffffffffea0ac8, a1: 0x500072c, a2: 0x8000000780000760, a3: 0x47c, a4: 0x14ae8, a5: 0xffffffffff20092c, a7: -4, ra: 11, s0: -5, s1: -15, s2: -1, s3: -10, s4: 14, memory: {0x4bc: e98a97d0, 0x72c: 1f803f56, 0x75c: 8188124ba94ead36, 0x92c: ad3fd4f2, 0xac8: 6da7c124, 0xae8: e1677967}}
    run: |
      lwu [sp, a7.neg<<10], ->s6
      lwu [a0, ra<<17], ->s7
      lwu [a1, s0.sw<<24], ->s8
      lwu [a2, s1.uw<<31], ->x0
      lwu [a3, s2.neg<<6], ->x1
      lwu [a4, s3<<13], ->x2
      lwu [a5, s4.sw<<20], ->x3
    expect: {s6: 0x4b128881, s7: 0x24c1a76d, s8: 0x563f801f, x0: 0x36ad4ea9, x1: 0xd0978ae9, x2: 0x677967e1, x3: 0xf2d43fad}
  - name: turns 8 to 15
    given: {a6: 0xffffffffe00009a0, a7: 0xa48, ra: 0xffffffffffffeb28, s0: 0xfffffffffffd0818, s1: 0xff800000030004e8, s2: 0xfffffffd40000828, s3: 0x7cc, s4: 0x44e4, s5: 4, s6: -14, s7: 13, s8: 3, x0: -6, x1: -11, x2: -8, x3: -4, memory: {0x4e4: 57956795cf297718, 0x528: bbfb1830, 0x6cc: 254b9a69, 0x818: 75960cbb, 0x828: ffc9e960, 0x9a0: 77c55f4e, 0xa80: e31f98b0}}
    run: |
      lwu [a6, s5.uw<<27], ->zero
      lwu [a7, s6.neg<<2], ->sp
      lwu [ra, s7<<9], ->a0
      lwu [s0, s8.sw<<16], ->a1
      lwu [s1, x0.uw<<23], ->a2
      lwu [s2, x1.neg<<30], ->a3
      lwu [s3, x2<<5], ->a4
      lwu [s4, x3.sw<<12], ->a5
    expect: {sp: 0xb0981fe3, a0: 0x3018fbbb, a1: 0xbb0c9675, a2: 0x187729cf, a3: 0x60e9c9ff, a4: 0x699a4b25, a5: 0x95679557}
  - name: turns 16 to 23
    given: {sp: 6, a0: -15, a1: -8, a2: 15, a3: -13, a4: 5, a5: 7, s5: 0x8b8, s6: 0x18000558, s7: 0x64e, s8: 0x1160, x0: 0xfffffffffff88ac4, x1: 0xfffffffffcc00820, x2: 0xffffffff60000ad0, x3: 0xa54, memory: {0x558: 29f1eb99, 0x630: 4b163bd2, 0x820: fd8226cb, 0x8b8: 0fdeaf7c, 0x960: 5de5ee3f, 0xac4: 97b2f5f8, 0xad0: 6d4cbd23}}
    run: |
      lwu [s5, zero.uw<<19], ->a6
      lwu [s6, sp.neg<<26], ->a7
      lwu [s7, a0<<1], ->ra
      lwu [s8, a1.sw<<8], ->s0
      lwu [x0, a2.uw<<15], ->s1
      lwu [x1, a3.neg<<22], ->s2
      lwu [x2, a4<<29], ->s3
      lwu [x3, a5.sw<<4], ->s4
    expect: {a6: 0x7cafde0f, a7: 0x99ebf129, ra: 0xd23b164b, s0: 0x3feee55d, s1: 0xf8f5b297, s2: 0xcb2682fd, s3: 0x23bd4c6d, s4: 0xf8f5b297}
  - name: turns 24
    given: {t: [0xffffffffffffb8fc, 10], memory: {0x8fc: dfc15987}}
    run: lwu [t#1, t#2.uw<<11], ->s5
    expect: {s5: 0x8759c1df}
  - name: turns 25
    given: {t: [24, 0xffffffffffd0048c, -12], memory: {0x48c: 25bc7692}}
    run: lwu [t#2, t#3.neg<<18], ->s6
    expect: {s6: 0x9276bc25}
  - name: turns 26
    given: {t: [24, 25, 0xffffffffe2000770, 15], memory: {0x770: 811d7d9e}}
    run: lwu [t#3, t#4<<25], ->s7
    expect: {s7: 0x9e7d1d81}
  - name: turns 27
    given: {t: [24, 25, 26, 0xaef], u: [-15], memory: {0xae0: 3fb50b4b}}
    run: lwu [t#4, u#1.sw], ->s8
    expect: {s8: 0x4b0bb53f}
  - name: turns 28
    given: {u: [0x428, 5], memory: {0x6a8: 8fb687d0}}
    run: lwu [u#1, u#2.uw<<7], ->x0
    expect: {x0: 0xd087b68f}
  - name: turns 29
    given: {u: [28, 0x345dc, 13], memory: {0x5dc: 21b5299c}}
    run: lwu [u#2, u#3.neg<<14], ->x1
    expect: {x1: 0x9c29b521}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffe60065c, 13], memory: {0x65c: 0f0d7877}}
    run: lwu [u#3, u#4<<21], ->x2
    expect: {x2: 0x77780d0f}
  - name: turns 31
    given: {t: [11], u: [28, 29, 30, 0xffffffff50000880], memory: {0x880: 29f8a624}}
    run: lwu [u#4, t#1.sw<<28], ->x3
    expect: {x3: 0x24a6f829}
