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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -7, x3: 0x7e0, memory: {0x7e0: 1946ae8f7b9816f8}}
    run: hl.ld.po [x3, a0], ->x3, a1
    expect: {a1: 0x7d9, x3: 0xf816987b8fae4619}
  - name: RegDst1 is SrcL
    given: {a0: -6, x3: 0x4d8, memory: {0x4d8: 819c893d48209282}}
    run: hl.ld.po [x3, a0], ->a1, x3
    expect: {a1: 0x829220483d899c81, x3: 0x4d2}
  - name: RegDst0 is SrcR
    given: {a0: 0x9f8, x3: 6, memory: {0x9f8: 971348fa0515a842}}
    run: hl.ld.po [a0, x3], ->x3, a1
    expect: {a1: 0x9fe, x3: 0x42a81505fa481397}
  - name: RegDst1 is SrcR
    given: {a0: 0x478, x3: -6, memory: {0x478: a591654be0e8b812}}
    run: hl.ld.po [a0, x3], ->a1, x3
    expect: {a1: 0x12b8e8e04b6591a5, x3: 0x472}
  - name: one register in every source
    given: {a0: -91, x3: 0x650, memory: {0x650: 2333012f7ef75fa2}}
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
    given: {a0: 0x708, a1: -91, a2: -91, memory: {0x708: 29d78516ca920961}}
    run: hl.ld.po [a0, zero], ->a1, a2
    expect: {a1: 0x610992ca1685d729, a2: 0x708}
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
      hl.ld.po [a0, a1], ->discard29, discard25
      hl.ld.po [a0, a1], ->discard26, discard29
      hl.ld.po [a0, a1], ->discard28, discard26
      hl.ld.po [a0, a1], ->discard24, discard28
      hl.ld.po [a0, a1], ->discard27, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x818, a0: 0x780, a1: 0x660, a2: 0x810, a3: 0xad8, a5: -11, a6: -1, a7: -11, ra: -5, s0: -15, memory: {0x660: 1f22ca0deccb4355, 0x780: 9102ffed867472b9, 0x810: 0942ed24cf657b1c 13917aa324745606, 0xad8: 7b6d4d72654b1605}}
    run: |
      hl.ld.po [sp, a5.uw<<3], ->s2, s8
      hl.ld.po [a0, a6.neg<<10], ->s3, x0
      hl.ld.po [a1, a7<<17], ->s4, x1
      hl.ld.po [a2, ra.sw<<24], ->s5, x2
      hl.ld.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x6567424a37a9113, s3: 0xb9727486edff0291, s4: 0x5543cbec0dca221f, s5: 0x1c7b65cf24ed4209, s6: 0x5164b65724d6d7b, s8: 0x8000007c0, x0: 0xb80, x1: 0xffffffffffea0660, x2: 0xfffffffffb000810, x3: 0x7ffffff880000ad8}
  - name: turns 5 to 9
    given: {a4: 0x9b8, a5: 0x690, a6: 0x540, a7: 0x600, ra: 0xaf0, s1: -14, s2: 5, s3: 3, s4: -4, s5: -2, memory: {0x540: f7639a1b74230c31, 0x600: 5795785dcb7c9eb2, 0x690: 179300f2eff5e3ac, 0x9b8: 39d7eae6902218, 0xaf0: 5d3b41793dc7094d}}
    run: |
      hl.ld.po [a4, s1.neg<<6], ->s7, sp
      hl.ld.po [a5, s2<<13], ->s8, a0
      hl.ld.po [a6, s3.sw<<20], ->x0, a1
      hl.ld.po [a7, s4.uw<<27], ->x1, a2
      hl.ld.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xd38, a0: 0xa690, a1: 0x300540, a2: 0x7ffffffe0000600, a3: 0xaf8, s7: 0x182290e6ead739, s8: 0xace3f5eff2009317, x0: 0x310c23741b9a63f7, x1: 0xb29e7ccb5d789557, x2: 0x4d09c73d79413b5d}
  - name: turns 10 to 14
    given: {s0: 0x948, s1: 0xa08, s2: 0x910, s3: 0x6d0, s4: 0x500, s6: -5, s7: -13, s8: 6, x0: -7, x1: -15, memory: {0x500: 19480236a819d07f, 0x6d0: 612f4d82ba051f65, 0x910: 191ff2f10b93ce84, 0x948: 09d47803664a78f6, 0xa08: 239711dc97636169}}
    run: |
      hl.ld.po [s0, s6<<9], ->x3, a4
      hl.ld.po [s1, s7.sw<<16], ->sp, a5
      hl.ld.po [s2, s8.uw<<23], ->a0, a6
      hl.ld.po [s3, x0.neg<<30], ->a1, a7
      hl.ld.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x69616397dc119723, a0: 0x84ce930bf1f21f19, a1: 0x651f05ba824d2f61, a2: 0x7fd019a836024819, a4: -184, a5: 0xfffffffffff30a08, a6: 0x3000910, a7: 0x1c00006d0, ra: 0x320, x3: 0xf6784a660378d409}
  - name: turns 15 to 19
    given: {sp: -12, a0: -15, a1: -10, s5: 0x7c8, s6: 0x658, s7: 0x978, s8: 0x940, x0: 0x9f8, x2: 9, x3: -8, memory: {0x658: ad937bfc516c6062, 0x7c8: 9fade46e3de87cf4, 0x940: 1999d8e886fb1a60, 0x978: 6d4c12a6d4cfb0e2, 0x9f8: c95b4bc27a1dc6fe}}
    run: |
      hl.ld.po [s5, x2.sw<<12], ->a3, s0
      hl.ld.po [s6, x3.uw<<19], ->a4, s1
      hl.ld.po [s7, sp.neg<<26], ->a5, s2
      hl.ld.po [s8, a0<<1], ->a6, s3
      hl.ld.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xf47ce83d6ee4ad9f, a4: 0x62606c51fc7b93ad, a5: 0xe2b0cfd4a6124c6d, a6: 0x601afb86e8d89919, a7: 0xfec61d7ac24b5bc9, s0: 0x97c8, s1: 0x7ffffffc00658, s2: 0x30000978, s3: 0x922, s4: -8}
  - name: turns 20 to 24
    given: {sp: 0x608, a2: -15, a3: -3, a4: -7, a5: -3, x1: 0x9b0, x2: 0x860, x3: 0x678, t: [0x468], u: [28, 29, -10], memory: {0x468: 6970aaa9a9609080, 0x608: 4ff2cb0bbe05fe69, 0x678: bf9fd9567ce725fb, 0x860: ed8be78c6b155e9e, 0x9b0: 9d082611cd337289}}
    run: |
      hl.ld.po [x1, a2.uw<<15], ->ra, s5
      hl.ld.po [x2, a3.neg<<22], ->s0, s6
      hl.ld.po [x3, a4<<29], ->s1, s7
      hl.ld.po [sp, a5.sw<<4], ->s2, s8
      hl.ld.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x897233cd1126089d, s0: 0x9e5e156b8ce78bed, s1: 0xfb25e77c56d99fbf, s2: 0x69fe05be0bcbf24f, s3: 0x809060a9a9aa7069, s5: 0x7ffffff889b0, s6: 0xc00860, s7: 0xffffffff20000678, s8: 0x5d8, x0: 0x7ffffffb468}
  - name: turns 25 to 26
    given: {t: [-10, 0x508, 0x708], u: [28, 29, 30, -5], memory: {0x508: 3b5c14d3804f4b3b, 0x708: 03533f734da2779a}}
    run: hl.ld.po [t#2, u#4.neg<<18], ->s4, x1; hl.ld.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x3b4b4f80d3145c3b, s5: 0x9a77a24d733f5303, x1: 0x140508, x2: 0xffffffffec000708}
  - name: turns 27 to 28
    given: {t: [24, -8, -7, 0xa48], u: [0x830], memory: {0x830: 8f8c755820ebf017, 0xa48: 6f55d7c6d9d767f3}}
    run: hl.ld.po [t#4, t#2.sw], ->s6, x3; hl.ld.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x80000004b0, s6: 0xf367d7d9c6d7556f, s7: 0x17f0eb2058758c8f, x3: 0xa40}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -14], u: [1, 0x758, 0x850], memory: {0x758: 172d59c009a77778, 0x850: a3a74a2955b9246b}}
    run: hl.ld.po [u#2, t#4.neg<<14], ->s8, a0; hl.ld.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x38758, a1: 0x200850, s8: 0x7877a709c0592d17, x0: 0x6b24b955294aa7a3}
  - name: turns 31
    given: {u: [28, -3, 30, 0x468], memory: {0x468: 67c853730e14732a}}
    run: hl.ld.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffd0000468, x1: 0x2a73140e7353c867}
