id: PTO-AVS-AGU-HL-LWU-PO-ALIAS-001
summary: "HL.LWU.PO: routing, aliasing, nowhere, every code"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x85c], u: [28, 29, 30, -13], memory: {0x85c: 17735898}}
    run: hl.lwu.po [t#4, u#4], ->u, t
    expect: {t: [0x84f, 24, 25, 26], u: [0x98587317, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -13], u: [28, 29, 30, 0x764], memory: {0x764: abbae39e}}
    run: hl.lwu.po [u#4, t#4], ->t, u
    expect: {t: [0x9ee3baab, 24, 25, 26], u: [0x757, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9c0, 6], memory: {0x9c0: 6b62e5c3}}
    run: hl.lwu.po [u#1, u#2], ->u, u
    expect: {u: [0x9c6, 0xc3e5626b, 0x9c0, 6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 12, a1: -91, x3: 0x544, memory: {0x544: 5fd6e53c}}
    run: hl.lwu.po [x3, a0], ->x3, a1
    expect: {a1: 0x550, x3: 0x3ce5d65f}
  - name: RegDst1 is SrcL
    given: {a0: 4, a1: -91, x3: 0x630, memory: {0x630: 43f93ad5}}
    run: hl.lwu.po [x3, a0], ->a1, x3
    expect: {a1: 0xd53af943, x3: 0x634}
  - name: RegDst0 is SrcR
    given: {a0: 0x7fc, a1: -91, x3: -10, memory: {0x7fc: 2534239b}}
    run: hl.lwu.po [a0, x3], ->x3, a1
    expect: {a1: 0x7f2, x3: 0x9b233425}
  - name: RegDst1 is SrcR
    given: {a0: 0x858, a1: -91, x3: -1, memory: {0x858: 1b8e9e6a}}
    run: hl.lwu.po [a0, x3], ->a1, x3
    expect: {a1: 0x6a9e8e1b, x3: 0x857}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x648, memory: {0x648: 1d6ba304}}
    run: hl.lwu.po [x3, x3], ->a0, a1
    expect: {a0: 0x4a36b1d, a1: 0xc90}
  - name: both results to one register
    given: {a0: 0xa70, a1: -15, x3: -91, memory: {0xa70: ffa7a827}}
    run: hl.lwu.po [a0, a1], ->x3, x3
    expect: {x3: 0xa61}
  - name: both results to one queue
    given: {a0: 0x84c, a1: -7, memory: {0x84c: 45da38dc}}
    run: hl.lwu.po [a0, a1], ->t, t
    expect: {t: [0x845, 0xdc38da45]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x780, a1: -91, a2: -91, memory: {0x780: 45692101}}
    run: hl.lwu.po [a0, zero], ->a1, a2
    expect: {a1: 0x1216945, a2: 0x780}
  - name: RegDst0 is zero
    given: {a0: 0x664, a1: -1, a2: -91, memory: {0x664: f194fc7a}}
    run: hl.lwu.po [a0, a1], ->zero, a2
    expect: {a2: 0x663}
  - name: RegDst1 is zero
    given: {a0: 0x784, a1: 5, a2: -91, memory: {0x784: d545e13d}}
    run: hl.lwu.po [a0, a1], ->a2, zero
    expect: {a2: 0x3de145d5}
  - name: discard codes
    given: {a0: 0x930, a1: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x930: a773fb79}}
    run: |
      hl.lwu.po [a0, a1], ->discard28, discard24
      hl.lwu.po [a0, a1], ->discard25, discard27
      hl.lwu.po [a0, a1], ->discard26, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x678, a0: 0x604, a1: 0x67c, a2: 0x544, a3: 0x7e4, a5: -8, a6: 10, a7: -2, ra: 6, s0: 15, memory: {0x544: 0b37ec12, 0x604: 770c186e, 0x678: 553705fa579c89b6, 0x7e4: 2b0fc4bd}}
    run: |
      hl.lwu.po [sp, a5.neg<<10], ->s2, s8
      hl.lwu.po [a0, a6<<17], ->s3, x0
      hl.lwu.po [a1, a7.sw<<24], ->s4, x1
      hl.lwu.po [a2, ra.uw<<31], ->s5, x2
      hl.lwu.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0xfa053755, s3: 0x6e180c77, s4: 0xb6899c57, s5: 0x12ec370b, s6: 0xbdc40f2b, s8: 0x2678, x0: 0x140604, x1: 0xfffffffffe00067c, x2: 0x300000544, x3: 0x424}
  - name: turns 6 to 11
    given: {a4: 0x6b8, a5: 0x470, a6: 0x6bc, a7: 0x548, ra: 0x628, s0: 0x4d0, s1: -8, s2: 7, s3: 15, s4: 12, s5: 13, s6: 14, memory: {0x470: 3bf8e2e8, 0x4d0: aba0c8e4, 0x548: 619c1f7a, 0x628: ad5a58f7, 0x6b8: cbc6658b4f20bd14}}
    run: |
      hl.lwu.po [a4, s1<<13], ->s7, zero
      hl.lwu.po [a5, s2.sw<<20], ->s8, sp
      hl.lwu.po [a6, s3.uw<<27], ->x0, a0
      hl.lwu.po [a7, s4.neg<<2], ->x1, a1
      hl.lwu.po [ra, s5<<9], ->x2, a2
      hl.lwu.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x700470, a0: 0x780006bc, a1: 0x518, a2: 0x2028, a3: 0xe04d0, s7: 0x8b65c6cb, s8: 0xe8e2f83b, x0: 0x14bd204f, x1: 0x7a1f9c61, x2: 0xf7585aad, x3: 0xe4c8a0ab}
  - name: turns 12 to 17
    given: {s1: 0x8e0, s2: 0x948, s3: 0x538, s4: 0x898, s5: 0xa64, s6: 0x730, s7: 7, s8: 15, x0: 9, x1: 2, x2: -14, x3: -10, memory: {0x538: 27f3547f, 0x730: 7d494373, 0x898: 67f6f4d1, 0x8e0: f17f7ecc, 0x948: ab3b3bc8, 0xa64: f77c217a}}
    run: |
      hl.lwu.po [s1, s7.uw<<23], ->zero, a4
      hl.lwu.po [s2, s8.neg<<30], ->sp, a5
      hl.lwu.po [s3, x0<<5], ->a0, a6
      hl.lwu.po [s4, x1.sw<<12], ->a1, a7
      hl.lwu.po [s5, x2.uw<<19], ->a2, ra
      hl.lwu.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xc83b3bab, a0: 0x7f54f327, a1: 0xd1f4f667, a2: 0x7a217cf7, a3: 0x7343497d, a4: 0x38008e0, a5: 0xfffffffc40000948, a6: 0x658, a7: 0x2898, ra: 0x7ffffff900a64, s0: 0x28000730}
  - name: turns 18 to 23
    given: {sp: -8, a0: 1, a1: 7, a2: -11, a3: 3, s7: 0x5a0, s8: 0x504, x0: 0x5b8, x1: 0x698, x2: 0x604, x3: 0x5ec, memory: {0x504: ad07d37c, 0x5a0: 09e1d190, 0x5b8: 816bd2b0, 0x5ec: 570926b1, 0x604: 5111c731, 0x698: 91c9964f}}
    run: |
      hl.lwu.po [s7, zero<<1], ->a4, s1
      hl.lwu.po [s8, sp.sw<<8], ->a5, s2
      hl.lwu.po [x0, a0.uw<<15], ->a6, s3
      hl.lwu.po [x1, a1.neg<<22], ->a7, s4
      hl.lwu.po [x2, a2<<29], ->ra, s5
      hl.lwu.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0x90d1e109, a5: 0x7cd307ad, a6: 0xb0d26b81, a7: 0x4f96c991, ra: 0x31c71151, s0: 0xb1260957, s1: 0x5a0, s2: 0xfffffffffffffd04, s3: 0x85b8, s4: 0xfffffffffe400698, s5: 0xfffffffea0000604, s6: 0x61c}
  - name: turns 24 to 25
    given: {t: [0x55c, 0x44c], u: [28, 29, 2, -11], memory: {0x44c: a1911033, 0x55c: 3199f77c}}
    run: hl.lwu.po [t#1, u#3.uw<<11], ->s1, s7; hl.lwu.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x7cf79931, s2: 0x331091a1, s7: 0x155c, s8: 0x2c044c}
  - name: turns 26 to 27
    given: {t: [-10, -3, 0x644, 0x51c], memory: {0x51c: 994f40af, 0x644: b98ee98e}}
    run: hl.lwu.po [t#3, t#1<<25], ->s3, x0; hl.lwu.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x8ee98eb9, s4: 0xaf404f99, x0: 0xffffffffec000644, x1: 0x519}
  - name: turns 28 to 29
    given: {t: [24, 25, -1, -8], u: [0x9a8, 0x5f0], memory: {0x5f0: 3f77d50f, 0x9a8: 01860a81}}
    run: hl.lwu.po [u#1, t#3.uw<<7], ->s5, x2; hl.lwu.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0x810a8601, s6: 0xfd5773f, x2: 0x8000000928, x3: 0x205f0}
  - name: turns 30 to 31
    given: {u: [-11, 14, 0x9f4, 0x488], memory: {0x488: e5dc357b, 0x9f4: 33652940}}
    run: hl.lwu.po [u#3, u#1<<21], ->s7, zero; hl.lwu.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xe0000488, s7: 0x40296533, s8: 0x7b35dce5}
