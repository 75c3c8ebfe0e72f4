id: PTO-AVS-AGU-HL-LWP-ALIAS-001
summary: "HL.LWP: routing, aliasing, nowhere, every code"
instruction: HL.LWP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x71d], u: [28, 29, 30, 7], memory: {0x724: 61ff77770b7e987e}}
    run: hl.lwp [t#4, u#4], ->u, t
    expect: {t: [0x7e987e0b, 24, 25, 26], u: [0x7777ff61, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -1], u: [28, 29, 30, 0xaed], memory: {0xaec: b1586f827139af7d}}
    run: hl.lwp [u#4, t#4], ->t, u
    expect: {t: [0xffffffff826f58b1, 24, 25, 26], u: [0x7daf3971, 28, 29, 30]}
  - name: U to U
    given: {u: [0x677, -7], memory: {0x670: df36f0faabe9e015}}
    run: hl.lwp [u#1, u#2], ->u, u
    expect: {u: [0x15e0e9ab, 0xfffffffffaf036df, 0x677, -7]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -10, x3: 0x496, memory: {0x48c: ff2538cfaded0dae}}
    run: hl.lwp [x3, a0], ->x3, a1
    expect: {a1: 0xffffffffae0dedad, x3: 0xffffffffcf3825ff}
  - name: RegDst1 is SrcL
    given: {a0: -14, x3: 0x572, memory: {0x564: 65d9395d37bfd170}}
    run: hl.lwp [x3, a0], ->a1, x3
    expect: {a1: 0x5d39d965, x3: 0x70d1bf37}
  - name: RegDst0 is SrcR
    given: {a0: 0x674, x3: -4, memory: {0x670: 572ebfb91d99afd4}}
    run: hl.lwp [a0, x3], ->x3, a1
    expect: {a1: 0xffffffffd4af991d, x3: 0xffffffffb9bf2e57}
  - name: RegDst1 is SrcR
    given: {a0: 0xa45, x3: 3, memory: {0xa48: d778937f075ade63}}
    run: hl.lwp [a0, x3], ->a1, x3
    expect: {a1: 0x7f9378d7, x3: 0x63de5a07}
  - name: one register in every source
    given: {a0: -91, x3: 0x238, memory: {0x470: 17a44ece8b59af3b}}
    run: hl.lwp [x3, x3], ->a0, a1
    expect: {a0: 0xffffffffce4ea417, a1: 0x3baf598b}
  - name: both results to one register
    given: {a0: 0x9d1, a1: -9, x3: -91, memory: {0x9c8: 2d521d0b5900f460}}
    run: hl.lwp [a0, a1], ->x3, x3
    expect: {x3: 0x60f40059}
  - name: both results to one queue
    given: {a0: 0x4b3, a1: 5, memory: {0x4b8: bd3b92be2d1eedc7}}
    run: hl.lwp [a0, a1], ->t, t
    expect: {t: [0xffffffffc7ed1e2d, 0xffffffffbe923bbd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 36, a2: -91, memory: {0x24: e1073ffc7d35f28e}}
    run: hl.lwp [zero, a0], ->a1, a2
    expect: {a1: 0xfffffffffc3f07e1, a2: 0xffffffff8ef2357d}
  - name: SrcR is zero
    given: {a0: 0x928, a2: -91, memory: {0x928: 7f690729b1a7c62a}}
    run: hl.lwp [a0, zero], ->a1, a2
    expect: {a1: 0x2907697f, a2: 0x2ac6a7b1}
  - name: RegDst0 is zero
    given: {a0: 0x566, a1: 2, a2: -91, memory: {0x568: 1b7e51b3bfc184f7}}
    run: hl.lwp [a0, a1], ->zero, a2
    expect: {a2: 0xfffffffff784c1bf}
  - name: RegDst1 is zero
    given: {a0: 0xac7, a1: -15, a2: -91, memory: {0xab8: 8d0d0b7699bedca1}}
    run: hl.lwp [a0, a1], ->a2, zero
    expect: {a2: 0x760b0d8d}
  - name: discard codes
    given: {a0: 0x7e3, a1: 9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7ec: f166f34e2d9e43a7}}
    run: |
      hl.lwp [a0, a1], ->discard26, discard29
      hl.lwp [a0, a1], ->discard28, discard26
      hl.lwp [a0, a1], ->discard24, discard28
      hl.lwp [a0, a1], ->discard27, discard24
      hl.lwp [a0, a1], ->discard25, discard27
      hl.lwp [a0, a1], ->discard29, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x9c8, a0: 0x1c98, a1: 0x60660, a2: 0x30004f4, a3: 0x80000007800007e0, a5: 1, a6: 6, a7: -3, ra: -3, s0: -15, memory: {0x498: a780c130170337f8, 0x4f4: c10b4c632f23f43f, 0x660: 67bbaefc9d11e4ef, 0x7e0: 2167b14c31737ffc, 0x9d0: 092071df876c8296}}
    run: |
      hl.lwp [sp, a5.uw<<3], ->s2, s8
      hl.lwp [a0, a6.neg<<10], ->s3, x0
      hl.lwp [a1, a7<<17], ->s4, x1
      hl.lwp [a2, ra.sw<<24], ->s5, x2
      hl.lwp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xffffffffdf712009, s3: 0x30c180a7, s4: 0xfffffffffcaebb67, s5: 0x634c0bc1, s6: 0x4cb16721, s8: 0xffffffff96826c87, x0: 0xfffffffff8370317, x1: 0xffffffffefe4119d, x2: 0x3ff4232f, x3: 0xfffffffffc7f7331}
  - name: turns 5 to 9
    given: {a4: 0x2cc, a5: 0x4498, a6: 0xb00664, a7: 0xf8000000380008f0, ra: 0x940, s1: -6, s2: -2, s3: -11, s4: -7, s5: -5, memory: {0x44c: ad6a6fead15aca4a, 0x498: 7f542fe7bd1ee1e8, 0x664: 0fba81bac3456b29, 0x8f0: 539be980a7dd4792, 0x954: 8b75511a5d30a059}}
    run: |
      hl.lwp [a4, s1.neg<<6], ->s7, sp
      hl.lwp [a5, s2<<13], ->s8, a0
      hl.lwp [a6, s3.sw<<20], ->x0, a1
      hl.lwp [a7, s4.uw<<27], ->x1, a2
      hl.lwp [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x4aca5ad1, a0: 0xffffffffe8e11ebd, a1: 0x296b45c3, a2: 0xffffffff9247dda7, a3: 0x59a0305d, s7: 0xffffffffea6f6aad, s8: 0xffffffffe72f547f, x0: 0xffffffffba81ba0f, x1: 0xffffffff80e99b53, x2: 0x1a51758b}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffff2b0, s1: 0xfffffffffff40a90, s2: 0xfffffffffe0006ec, s3: 0xffffffff8000055c, s4: 0x688, s6: 9, s7: 12, s8: 4, x0: -2, x1: 2, memory: {0x4b0: 8ddfae7f5b37d8c7, 0x55c: c5655fa95febe775, 0x6c8: f7666a77c981ec97, 0x6ec: 49a7fd26514f9287, 0xa90: b5e8f3bc6b7ef7e2}}
    run: |
      hl.lwp [s0, s6<<9], ->x3, a4
      hl.lwp [s1, s7.sw<<16], ->sp, a5
      hl.lwp [s2, s8.uw<<23], ->a0, a6
      hl.lwp [s3, x0.neg<<30], ->a1, a7
      hl.lwp [s4, x1<<5], ->a2, ra
    expect: {sp: 0xffffffffbcf3e8b5, a0: 0x26fda749, a1: 0xffffffffa95f65c5, a2: 0x776a66f7, a4: 0xffffffffc7d8375b, a5: 0xffffffffe2f77e6b, a6: 0xffffffff87924f51, a7: 0x75e7eb5f, ra: 0xffffffff97ec81c9, x3: 0x7faedf8d}
  - name: turns 15 to 19
    given: {sp: 14, a0: 10, a1: -8, s5: 0xffffffffffffc9cc, s6: 0xfff8000000480834, s7: 0x38000598, s8: 0x698, x0: 0x1118, x2: 4, x3: -9, memory: {0x598: 59f302da9960e878, 0x6ac: ed8daf8a857b0a30, 0x834: 799166c0fdcede22, 0x918: 61c4c6d7858dc31a, 0x9cc: 0f8de14fab6d614d}}
    run: |
      hl.lwp [s5, x2.sw<<12], ->a3, s0
      hl.lwp [s6, x3.uw<<19], ->a4, s1
      hl.lwp [s7, sp.neg<<26], ->a5, s2
      hl.lwp [s8, a0<<1], ->a6, s3
      hl.lwp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x4fe18d0f, a4: 0xffffffffc0669179, a5: 0xffffffffda02f359, a6: 0xffffffff8aaf8ded, a7: 0xffffffffd7c6c461, s0: 0x4d616dab, s1: 0x22decefd, s2: 0x78e86099, s3: 0x300a7b85, s4: 0x1ac38d85}
  - name: turns 20 to 24
    given: {sp: 0xb4c, a2: -1, a3: -6, a4: 9, a5: -13, x1: 0xffff8000000085dc, x2: 0xfffffffffe8007e4, x3: 0xfffffffee00006bc, t: [0xfffff80000003ad0], u: [28, 29, -6], memory: {0x5dc: 27f916c24978ca6b, 0x6bc: 4f44e949dffce6e4, 0x7e4: 79e729862d387763, 0xa7c: 3b264b99b731d702, 0xad0: dd6504fd255ffacc}}
    run: |
      hl.lwp [x1, a2.uw<<15], ->ra, s5
      hl.lwp [x2, a3.neg<<22], ->s0, s6
      hl.lwp [x3, a4<<29], ->s1, s7
      hl.lwp [sp, a5.sw<<4], ->s2, s8
      hl.lwp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffc216f927, s0: 0xffffffff8629e779, s1: 0x49e9444f, s2: 0xffffffff994b263b, s3: 0xfffffffffd0465dd, s5: 0x6bca7849, s6: 0x6377382d, s7: 0xffffffffe4e6fcdf, s8: 0x2d731b7, x0: 0xffffffffccfa5f25}
  - name: turns 25 to 26
    given: {t: [-3, 0x200788, 0x60008b8], u: [28, 29, 30, 8], memory: {0x788: e389727a0b02cec3, 0x8b8: 8b36df2e3f158625}}
    run: hl.lwp [t#2, u#4.neg<<18], ->s4, x1; hl.lwp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x7a7289e3, s5: 0x2edf368b, x1: 0xffffffffc3ce020b, x2: 0x2586153f}
  - name: turns 27 to 28
    given: {t: [24, 6, -7, 0x98a], u: [0xffffff8000000818], memory: {0x498: 2983ef177d8dc15a, 0x990: 61a0c244137aba21}}
    run: hl.lwp [t#4, t#2.sw], ->s6, x3; hl.lwp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x5ac18d7d, s6: 0x44c2a061, s7: 0x17ef8329, x3: 0x21ba7a13}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -2], u: [-8, 0xffffffffffff861c, 0x1000a68], memory: {0x61c: 6ddd3c0c4362f2aa, 0xa68: 65de9f81d9d4aa28}}
    run: hl.lwp [u#2, t#4.neg<<14], ->s8, a0; hl.lwp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xffffffffaaf26243, a1: 0x28aad4d9, s8: 0xc3cdd6d, x0: 0xffffffff819fde65}
  - name: turns 31
    given: {u: [28, 13, 30, 0xffffffff300006c0], memory: {0x6c0: cbe1064d336bda1e}}
    run: hl.lwp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x1eda6b33, x1: 0x4d06e1cb}
