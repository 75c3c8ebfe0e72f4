id: PTO-AVS-AGU-HL-LD-PO-ALIAS-001
summary: "HL.LD.PO: routing, aliasing, nowhere, every code"
instruction: HL.LD.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6c8], u: [28, 29, 30, 1], memory: {0x6c8: a12c798f45509d58}}
    run: hl.ld.po [t#4, u#4], ->u, t
    expect: {t: [0x6c9, 24, 25, 26], u: [0x589d50458f792ca1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -10], u: [28, 29, 30, 0x800], memory: {0x800: d98d3f433fce5c15}}
    run: hl.ld.po [u#4, t#4], ->t, u
    expect: {t: [0x155cce3f433f8dd9, 24, 25, 26], u: [0x7f6, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8a0, 15], memory: {0x8a0: c5bde11b5e85c56b}}
    run: hl.ld.po [u#1, u#2], ->u, u
    expect: {u: [0x8af, 0x6bc5855e1be1bdc5, 0x8a0, 15]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -7, a1: -91, x3: 0x7e0, memory: {0x7e0: 1946ae8f7b9816f8}}
    run: hl.ld.po [x3, a0], ->x3, a1
    expect: {a1: 0x7d9, x3: 0xf816987b8fae4619}
  - name: RegDst1 is SrcL
    given: {a0: -6, a1: -91, x3: 0x4d8, memory: {0x4d8: 819c893d48209282}}
    run: hl.ld.po [x3, a0], ->a1, x3
    expect: {a1: 0x829220483d899c81, x3: 0x4d2}
  - name: RegDst0 is SrcR
    given: {a0: 0x9f8, a1: -91, x3: 6, memory: {0x9f8: 971348fa0515a842}}
    run: hl.ld.po [a0, x3], ->x3, a1
    expect: {a1: 0x9fe, x3: 0x42a81505fa481397}
  - name: RegDst1 is SrcR
    given: {a0: 0x478, a1: -91, x3: -6, memory: {0x478: a591654be0e8b812}}
    run: hl.ld.po [a0, x3], ->a1, x3
    expect: {a1: 0x12b8e8e04b6591a5, x3: 0x472}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x650, memory: {0x650: 2333012f7ef75fa2}}
    run: hl.ld.po [x3, x3], ->a0, a1
    expect: {a0: 0xa25ff77e2f013323, a1: 0xca0}
  - name: both results to one register
    given: {a0: 0x620, a1: 1, x3: -91, memory: {0x620: 5b094e6b5e8f8cd2}}
    run: hl.ld.po [a0, a1], ->x3, x3
    expect: {x3: 0x621}
  - name: both results to one queue
    given: {a0: 0x5e0, a1: -5, memory: {0x5e0: d5a8fd5ee810f901}}
    run: hl.ld.po [a0, a1], ->t, t
    expect: {t: [0x5db, 0x1f910e85efda8d5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x588, a1: -91, a2: -91, memory: {0x588: b190ae5932545df8}}
    run: hl.ld.po [a0, zero], ->a1, a2
    expect: {a1: 0xf85d543259ae90b1, a2: 0x588}
  - name: RegDst0 is zero
    given: {a0: 0xa90, a1: 7, a2: -91, memory: {0xa90: 2da682af2f8b742c}}
    run: hl.ld.po [a0, a1], ->zero, a2
    expect: {a2: 0xa97}
  - name: RegDst1 is zero
    given: {a0: 0xab0, a1: -13, a2: -91, memory: {0xab0: 0140ea4f308f9f16}}
    run: hl.ld.po [a0, a1], ->a2, zero
    expect: {a2: 0x169f8f304fea4001}
  - name: discard codes
    given: {a0: 0x448, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x448: 097f09b01cb7f660}}
    run: |
      hl.ld.po [a0, a1], ->discard25, discard27
      hl.ld.po [a0, a1], ->discard26, discard29
      hl.ld.po [a0, a1], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x4b8, a0: 0x4a0, a1: 0x6e8, a2: 0x6b0, a3: 0x5b8, a5: -7, a6: 3, a7: 9, ra: -2, s0: 1, memory: {0x4a0: 69b845a61f22ca0d, 0x4b8: e93b3eef5d48bd12, 0x5b8: ff866dafbe6942de, 0x6b0: 53f4d7d30a2e1b94, 0x6e8: 25da03deefd5c013}}
    run: |
      hl.ld.po [sp, a5.neg<<10], ->s2, s8
      hl.ld.po [a0, a6<<17], ->s3, x0
      hl.ld.po [a1, a7.sw<<24], ->s4, x1
      hl.ld.po [a2, ra.uw<<31], ->s5, x2
      hl.ld.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x12bd485def3e3be9, s3: 0xdca221fa645b869, s4: 0x13c0d5efde03da25, s5: 0x941b2e0ad3d7f453, s6: 0xde4269beaf6d86ff, s8: 0x20b8, x0: 0x604a0, x1: 0x90006e8, x2: 0x7fffffff000006b0, x3: 0x578}
  - name: turns 6 to 11
    given: {a4: 0x590, a5: 0x9a0, a6: 0x560, a7: 0x5d8, ra: 0x590, s0: 0x458, s1: -5, s2: -10, s3: -4, s4: 12, s5: -8, s6: 1, memory: {0x458: 674a78f63d7339b9, 0x560: 39725e38ec1bcd07, 0x590: 3dc7094d666176a1, 0x5d8: f315d4d60b7dc3c3, 0x9a0: 2b7ddf9919c7d74f}}
    run: |
      hl.ld.po [a4, s1<<13], ->s7, zero
      hl.ld.po [a5, s2.sw<<20], ->s8, sp
      hl.ld.po [a6, s3.uw<<27], ->x0, a0
      hl.ld.po [a7, s4.neg<<2], ->x1, a1
      hl.ld.po [ra, s5<<9], ->x2, a2
      hl.ld.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xffffffffff6009a0, a0: 0x7ffffffe0000560, a1: 0x5a8, a2: 0xfffffffffffff590, a3: 0x10458, s7: 0xa17661664d09c73d, s8: 0x4fd7c71999df7d2b, x0: 0x7cd1bec385e7239, x1: 0xc3c37d0bd6d415f3, x2: 0xa17661664d09c73d, x3: 0xb939733df6784a67}
  - name: turns 12 to 17
    given: {s1: 0x8f8, s2: 0x910, s3: 0x6d0, s4: 0x500, s5: 0x7c8, s6: 0x658, s7: -13, s8: 6, x0: -7, x1: -15, x2: 9, x3: -8, memory: {0x500: 19480236a819d07f, 0x658: ad937bfc516c6062, 0x6d0: 612f4d82ba051f65, 0x7c8: 9fade46e3de87cf4, 0x8f8: 239711dc97636169, 0x910: 191ff2f10b93ce84}}
    run: |
      hl.ld.po [s1, s7.uw<<23], ->zero, a4
      hl.ld.po [s2, s8.neg<<30], ->sp, a5
      hl.ld.po [s3, x0<<5], ->a0, a6
      hl.ld.po [s4, x1.sw<<12], ->a1, a7
      hl.ld.po [s5, x2.uw<<19], ->a2, ra
      hl.ld.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0x84ce930bf1f21f19, a0: 0x651f05ba824d2f61, a1: 0x7fd019a836024819, a2: 0xf47ce83d6ee4ad9f, a3: 0x62606c51fc7b93ad, a4: 0x7ffffff98008f8, a5: 0xfffffffe80000910, a6: 0x5f0, a7: 0xffffffffffff1500, ra: 0x4807c8, s0: 0x20000658}
  - name: turns 18 to 23
    given: {sp: -15, a0: -10, a1: -15, a2: -3, a3: -7, s7: 0x978, s8: 0x940, x0: 0x9f8, x1: 0x9b0, x2: 0x860, x3: 0x678, memory: {0x678: bf9fd9567ce725fb, 0x860: ed8be78c6b155e9e, 0x940: 1999d8e886fb1a60, 0x978: 6d4c12a6d4cfb0e2, 0x9b0: 9d082611cd337289, 0x9f8: c95b4bc27a1dc6fe}}
    run: |
      hl.ld.po [s7, zero<<1], ->a4, s1
      hl.ld.po [s8, sp.sw<<8], ->a5, s2
      hl.ld.po [x0, a0.uw<<15], ->a6, s3
      hl.ld.po [x1, a1.neg<<22], ->a7, s4
      hl.ld.po [x2, a2<<29], ->ra, s5
      hl.ld.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xe2b0cfd4a6124c6d, a5: 0x601afb86e8d89919, a6: 0xfec61d7ac24b5bc9, a7: 0x897233cd1126089d, ra: 0x9e5e156b8ce78bed, s0: 0xfb25e77c56d99fbf, s1: 0x978, s2: 0xfffffffffffffa40, s3: 0x7ffffffb09f8, s4: 0x3c009b0, s5: 0xffffffffa0000860, s6: 0x608}
  - name: turns 24 to 25
    given: {t: [0x608, 0x468], u: [28, 29, -3, -10], memory: {0x468: 6970aaa9a9609080, 0x608: 4ff2cb0bbe05fe69}}
    run: hl.ld.po [t#1, u#3.uw<<11], ->s1, s7; hl.ld.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x69fe05be0bcbf24f, s2: 0x809060a9a9aa7069, s7: 0x7ffffffee08, s8: 0x280468}
  - name: turns 26 to 27
    given: {t: [-5, -10, 0x508, 0x708], memory: {0x508: 3b5c14d3804f4b3b, 0x708: 03533f734da2779a}}
    run: hl.ld.po [t#3, t#1<<25], ->s3, x0; hl.ld.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x3b4b4f80d3145c3b, s4: 0x9a77a24d733f5303, x0: 0xfffffffff6000508, x1: 0x6fe}
  - name: turns 28 to 29
    given: {t: [24, 25, -8, -7], u: [0xa48, 0x830], memory: {0x830: 8f8c755820ebf017, 0xa48: 6f55d7c6d9d767f3}}
    run: hl.ld.po [u#1, t#3.uw<<7], ->s5, x2; hl.ld.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xf367d7d9c6d7556f, s6: 0x17f0eb2058758c8f, x2: 0x8000000648, x3: 0x1c830}
  - name: turns 30 to 31
    given: {u: [-14, 1, 0x758, 0x850], memory: {0x758: 172d59c009a77778, 0x850: a3a74a2955b9246b}}
    run: hl.ld.po [u#3, u#1<<21], ->s7, zero; hl.ld.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x10000850, s7: 0x7877a709c0592d17, s8: 0x6b24b955294aa7a3}
