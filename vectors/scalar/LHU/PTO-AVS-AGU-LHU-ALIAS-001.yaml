id: PTO-AVS-AGU-LHU-ALIAS-001
summary: "LHU: routing, aliasing, nowhere, every code"
instruction: LHU
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6fa], u: [28, 29, 30, -4], memory: {0x6f6: 1350}}
    run: lhu [t#4, u#4], ->u
    expect: {u: [0x5013, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -9], u: [28, 29, 30, 0xa47], memory: {0xa3e: f14a}}
    run: lhu [u#4, t#4], ->t
    expect: {t: [0x4af1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x624, 10], memory: {0x62e: f946}}
    run: lhu [u#1, u#2], ->u
    expect: {u: [0x46f9, 0x624, 10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 4, x3: 0x63a, memory: {0x63e: 8785}}
    run: lhu [x3, a0], ->x3
    expect: {x3: 0x8587}
  - name: RegDst is SrcR
    given: {a0: 0x54d, x3: 9, memory: {0x556: 7599}}
    run: lhu [a0, x3], ->x3
    expect: {x3: 0x9975}
  - name: one register in every source
    given: {a0: -91, x3: 0x510, memory: {0xa20: 21c6}}
    run: lhu [x3, x3], ->a0
    expect: {a0: 0xc621}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 6, memory: {0x6: 17f2}}
    run: lhu [zero, a0], ->a1
    expect: {a1: 0xf217}
  - name: SrcR is zero
    given: {a0: 0x6d4, memory: {0x6d4: bb1c}}
    run: lhu [a0, zero], ->a1
    expect: {a1: 0x1cbb}
  - name: RegDst is zero
    given: {a0: 0x989, a1: -11, memory: {0x97e: 3f53}}
    run: lhu [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0xa86, a1: -10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa7c: b983}}
    run: lhu [a0, a1], ->discard26; lhu [a0, a1], ->discard29; lhu [a0, a1], ->discard27; lhu [a0, a1], ->discard24; lhu [a0, a1], ->discard28; lhu [a0, a1], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfffffff800000646, a0: 0xd08, a1: 0xa0876, a2: 0xfffffffff700085a, a3: 0x80000005800005d4, a4: 0x7f0, a5: 0xffffffffffffea2a, a7: -4, ra: 2, s0: -5, s1: 9, s2: -11, s3: 12, s4: 1, memory: {0x4f0: 7585, 0x508: 7133, 0x5d4: 69a6, 0x626: 3f83, 0x85a: fb0b, 0x876: cf7e, 0xa2a: 63ce}}
    run: |
      lhu [sp, a7.uw<<3], ->s6
      lhu [a0, ra.neg<<10], ->s7
      lhu [a1, s0<<17], ->s8
      lhu [a2, s1.sw<<24], ->x0
      lhu [a3, s2.uw<<31], ->x1
      lhu [a4, s3.neg<<6], ->x2
      lhu [a5, s4<<13], ->x3
    expect: {s6: 0x833f, s7: 0x3371, s8: 0x7ecf, x0: 0xbfb, x1: 0xa669, x2: 0x8575, x3: 0xce63}
  - name: turns 7 to 13
    given: {a6: 0xffffffffffe0072c, a7: 0xf800000010000466, ra: 0xa3c, s0: 0xfffffffffffff714, s1: 0xfffffffffff20678, s2: 0xff800000040005b2, s3: 0xfffffffe00000a58, s5: 2, s6: -2, s7: -9, s8: 9, x0: 14, x1: -8, x2: -8, memory: {0x466: 13a5, 0x5b2: 756f, 0x678: 11fc, 0x72c: 7779, 0x914: 535e, 0xa58: c519000000000000 df79}}
    run: |
      lhu [a6, s5.sw<<20], ->sp
      lhu [a7, s6.uw<<27], ->a0
      lhu [ra, s7.neg<<2], ->a1
      lhu [s0, s8<<9], ->a2
      lhu [s1, x0.sw<<16], ->a3
      lhu [s2, x1.uw<<23], ->a4
      lhu [s3, x2.neg<<30], ->a5
    expect: {sp: 0x7977, a0: 0xa513, a1: 0x79df, a2: 0x5e53, a3: 0xfc11, a4: 0x6f75, a5: 0x19c5}
  - name: turns 14 to 20
    given: {sp: 6, a0: -11, a1: -11, a2: -3, a3: 6, a4: -1, s4: 0x804, s5: 0xffffffffffffa57a, s6: 0xfff80000005804a8, s7: 0xffffffffd400062e, s8: 0x8c2, x0: 0x3c2, x1: 0xffff8000000085c6, x3: 7, memory: {0x4a8: af6d, 0x57a: 41fb, 0x5c6: 3101, 0x62e: ab77, 0x8bc: 91a6, 0x8e4: 4137, 0x9c2: 49bf}}
    run: |
      lhu [s4, x3<<5], ->a6
      lhu [s5, sp.sw<<12], ->a7
      lhu [s6, a0.uw<<19], ->ra
      lhu [s7, a1.neg<<26], ->s0
      lhu [s8, a2<<1], ->s1
      lhu [x0, a3.sw<<8], ->s2
      lhu [x1, a4.uw<<15], ->s3
    expect: {a6: 0x3741, a7: 0xfb41, ra: 0x6daf, s0: 0x77ab, s1: 0xa691, s2: 0xbf49, s3: 0x131}
  - name: turns 21 to 24
    given: {sp: 0xadc, a5: 2, a6: -11, a7: -2, x2: 0x80050a, x3: 0x160000530, t: [0xfffff80000001010, -1], memory: {0x50a: f384, 0x530: 4d71, 0x810: 218f, 0xabc: af3a}}
    run: lhu [x2, a5.neg<<22], ->s4; lhu [x3, a6<<29], ->s5; lhu [sp, a7.sw<<4], ->s6; lhu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x84f3, s5: 0x714d, s6: 0x3aaf, s7: 0x8f21}
  - name: turns 25
    given: {t: [24, 0xffffffffffc80ae2, -14], memory: {0xae2: 25c3}}
    run: lhu [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0xc325}
  - name: turns 26
    given: {t: [24, 25, 0x20009ac, -1], memory: {0x9ac: a38e}}
    run: lhu [t#3, t#4<<25], ->x0
    expect: {x0: 0x8ea3}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4b0], u: [-10], memory: {0x4a6: 33e8}}
    run: lhu [t#4, u#1.sw], ->x1
    expect: {x1: 0xe833}
  - name: turns 28
    given: {u: [60, 10], memory: {0x53c: d7ba}}
    run: lhu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0xbad7}
  - name: turns 29
    given: {u: [28, 0xffffffffffff09e4, -4], memory: {0x9e4: 837b}}
    run: lhu [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0x7b83}
  - name: turns 30
    given: {u: [28, 29, 0x80076a, -4], memory: {0x76a: 6140}}
    run: lhu [u#3, u#4<<21], ->sp
    expect: {sp: 0x4061}
  - name: turns 31
    given: {t: [5], u: [28, 29, 30, 0xffffffffb0000992], memory: {0x992: 85e8}}
    run: lhu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0xe885}
