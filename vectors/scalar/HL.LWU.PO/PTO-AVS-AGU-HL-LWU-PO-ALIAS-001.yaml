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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 12, x3: 0x544, memory: {0x544: 5fd6e53c}}
    run: hl.lwu.po [x3, a0], ->x3, a1
    expect: {a1: 0x550, x3: 0x3ce5d65f}
  - name: RegDst1 is SrcL
    given: {a0: 4, x3: 0x630, memory: {0x630: 43f93ad5}}
    run: hl.lwu.po [x3, a0], ->a1, x3
    expect: {a1: 0xd53af943, x3: 0x634}
  - name: RegDst0 is SrcR
    given: {a0: 0x7fc, x3: -10, memory: {0x7fc: 2534239b}}
    run: hl.lwu.po [a0, x3], ->x3, a1
    expect: {a1: 0x7f2, x3: 0x9b233425}
  - name: RegDst1 is SrcR
    given: {a0: 0x858, x3: -1, memory: {0x858: 1b8e9e6a}}
    run: hl.lwu.po [a0, x3], ->a1, x3
    expect: {a1: 0x6a9e8e1b, x3: 0x857}
  - name: one register in every source
    given: {a0: -91, x3: 0x648, memory: {0x648: 1d6ba304}}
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
  given: {a1: 5}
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
    given: {a0: 0x784, a2: -91, memory: {0x784: d545e13d}}
    run: hl.lwu.po [a0, a1], ->a2, zero
    expect: {a2: 0x3de145d5}
  - name: discard codes
    given: {a0: 0x930, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x930: a773fb79}}
    run: |
      hl.lwu.po [a0, a1], ->discard28, discard24
      hl.lwu.po [a0, a1], ->discard27, discard28
      hl.lwu.po [a0, a1], ->discard25, discard27
      hl.lwu.po [a0, a1], ->discard29, discard25
      hl.lwu.po [a0, a1], ->discard26, discard29
      hl.lwu.po [a0, a1], ->discard24, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x44c, a0: 0x86c, a1: 0x67c, a2: 0x544, a3: 0x7e4, a5: 2, a6: -6, a7: -2, ra: 6, s0: 15, memory: {0x44c: 25cbdc70, 0x544: 0b37ec12, 0x67c: 579c89b6, 0x7e4: 2b0fc4bd, 0x86c: 69806c9d}}
    run: |
      hl.lwu.po [sp, a5.uw<<3], ->s2, s8
      hl.lwu.po [a0, a6.neg<<10], ->s3, x0
      hl.lwu.po [a1, a7<<17], ->s4, x1
      hl.lwu.po [a2, ra.sw<<24], ->s5, x2
      hl.lwu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x70dccb25, s3: 0x9d6c8069, s4: 0xb6899c57, s5: 0x12ec370b, s6: 0xbdc40f2b, s8: 0x45c, x0: 0x206c, x1: 0xfffffffffffc067c, x2: 0x6000544, x3: 0x7800007e4}
  - name: turns 5 to 9
    given: {a4: 0x6b8, a5: 0x470, a6: 0x6bc, a7: 0x548, ra: 0x628, s1: -8, s2: 7, s3: 15, s4: 12, s5: 13, memory: {0x470: 3bf8e2e8, 0x548: 619c1f7a, 0x628: ad5a58f7, 0x6b8: cbc6658b4f20bd14}}
    run: |
      hl.lwu.po [a4, s1.neg<<6], ->s7, sp
      hl.lwu.po [a5, s2<<13], ->s8, a0
      hl.lwu.po [a6, s3.sw<<20], ->x0, a1
      hl.lwu.po [a7, s4.uw<<27], ->x1, a2
      hl.lwu.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x8b8, a0: 0xe470, a1: 0xf006bc, a2: 0x60000548, a3: 0x5f4, s7: 0x8b65c6cb, s8: 0xe8e2f83b, x0: 0x14bd204f, x1: 0x7a1f9c61, x2: 0xf7585aad}
  - name: turns 10 to 14
    given: {s0: 0x4d0, s1: 0x8e0, s2: 0x948, s3: 0x538, s4: 0x898, s6: 14, s7: 7, s8: 15, x0: 9, x1: 2, memory: {0x4d0: aba0c8e4, 0x538: 27f3547f, 0x898: 67f6f4d1, 0x8e0: f17f7ecc, 0x948: ab3b3bc8}}
    run: |
      hl.lwu.po [s0, s6<<9], ->x3, a4
      hl.lwu.po [s1, s7.sw<<16], ->sp, a5
      hl.lwu.po [s2, s8.uw<<23], ->a0, a6
      hl.lwu.po [s3, x0.neg<<30], ->a1, a7
      hl.lwu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0xcc7e7ff1, a0: 0xc83b3bab, a1: 0x7f54f327, a2: 0xd1f4f667, a4: 0x20d0, a5: 0x708e0, a6: 0x7800948, a7: 0xfffffffdc0000538, ra: 0x8d8, x3: 0xe4c8a0ab}
  - name: turns 15 to 19
    given: {sp: -12, a0: -8, a1: 1, s5: 0xa64, s6: 0x730, s7: 0x5a0, s8: 0x504, x0: 0x5b8, x2: -14, x3: -10, memory: {0x504: ad07d37c, 0x5a0: 09e1d190, 0x5b8: 816bd2b0, 0x730: 7d494373, 0xa64: f77c217a}}
    run: |
      hl.lwu.po [s5, x2.sw<<12], ->a3, s0
      hl.lwu.po [s6, x3.uw<<19], ->a4, s1
      hl.lwu.po [s7, sp.neg<<26], ->a5, s2
      hl.lwu.po [s8, a0<<1], ->a6, s3
      hl.lwu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x7a217cf7, a4: 0x7343497d, a5: 0x90d1e109, a6: 0x7cd307ad, a7: 0xb0d26b81, s0: 0xffffffffffff2a64, s1: 0x7ffffffb00730, s2: 0x300005a0, s3: 0x4f4, s4: 0x6b8}
  - name: turns 20 to 24
    given: {sp: 0x55c, a2: 7, a3: -11, a4: 3, a5: 2, x1: 0x698, x2: 0x604, x3: 0x5ec, t: [0x44c], u: [28, 29, -11], memory: {0x44c: a1911033, 0x55c: 3199f77c, 0x5ec: 570926b1, 0x604: 5111c731, 0x698: 91c9964f}}
    run: |
      hl.lwu.po [x1, a2.uw<<15], ->ra, s5
      hl.lwu.po [x2, a3.neg<<22], ->s0, s6
      hl.lwu.po [x3, a4<<29], ->s1, s7
      hl.lwu.po [sp, a5.sw<<4], ->s2, s8
      hl.lwu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x4f96c991, s0: 0x31c71151, s1: 0xb1260957, s2: 0x7cf79931, s3: 0x331091a1, s5: 0x38698, s6: 0x2c00604, s7: 0x600005ec, s8: 0x57c, x0: 0x7ffffffac4c}
  - name: turns 25 to 26
    given: {t: [-3, 0x644, 0x51c], u: [28, 29, 30, -10], memory: {0x51c: 994f40af, 0x644: b98ee98e}}
    run: hl.lwu.po [t#2, u#4.neg<<18], ->s4, x1; hl.lwu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x8ee98eb9, s5: 0xaf404f99, x1: 0x280644, x2: 0xfffffffffa00051c}
  - name: turns 27 to 28
    given: {t: [24, -1, -8, 0x9a8], u: [0x5f0], memory: {0x5f0: 3f77d50f, 0x9a8: 01860a81}}
    run: hl.lwu.po [t#4, t#2.sw], ->s6, x3; hl.lwu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x80000001f0, s6: 0x810a8601, s7: 0xfd5773f, x3: 0x9a7}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -11], u: [14, 0x9f4, 0x488], memory: {0x488: e5dc357b, 0x9f4: 33652940}}
    run: hl.lwu.po [u#2, t#4.neg<<14], ->s8, a0; hl.lwu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x2c9f4, a1: 0x1c00488, s8: 0x40296533, x0: 0x7b35dce5}
  - name: turns 31
    given: {u: [28, 13, 30, 0x764], memory: {0x764: 3f9ce3ed}}
    run: hl.lwu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xd0000764, x1: 0xede39c3f}
