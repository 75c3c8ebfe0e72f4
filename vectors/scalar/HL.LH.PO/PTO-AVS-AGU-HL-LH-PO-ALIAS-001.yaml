id: PTO-AVS-AGU-HL-LH-PO-ALIAS-001
summary: "HL.LH.PO: routing, aliasing, nowhere, every code"
instruction: HL.LH.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x50e], u: [28, 29, 30, 9], memory: {0x50e: 6f46}}
    run: hl.lh.po [t#4, u#4], ->u, t
    expect: {t: [0x517, 24, 25, 26], u: [0x466f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -10], u: [28, 29, 30, 0x6ae], memory: {0x6ae: 739f}}
    run: hl.lh.po [u#4, t#4], ->t, u
    expect: {t: [0xffffffffffff9f73, 24, 25, 26], u: [0x6a4, 28, 29, 30]}
  - name: U to U
    given: {u: [0x50a, 6], memory: {0x50a: d3b8}}
    run: hl.lh.po [u#1, u#2], ->u, u
    expect: {u: [0x510, 0xffffffffffffb8d3, 0x50a, 6]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, x3: 0x8ee, memory: {0x8ee: dd4a}}
    run: hl.lh.po [x3, a0], ->x3, a1
    expect: {a1: 0x8e6, x3: 0x4add}
  - name: RegDst1 is SrcL
    given: {a0: 2, x3: 0x968, memory: {0x968: 6309}}
    run: hl.lh.po [x3, a0], ->a1, x3
    expect: {a1: 0x963, x3: 0x96a}
  - name: RegDst0 is SrcR
    given: {a0: 0xa8a, x3: 1, memory: {0xa8a: 857c}}
    run: hl.lh.po [a0, x3], ->x3, a1
    expect: {a1: 0xa8b, x3: 0x7c85}
  - name: RegDst1 is SrcR
    given: {a0: 0x982, x3: 14, memory: {0x982: 3d72}}
    run: hl.lh.po [a0, x3], ->a1, x3
    expect: {a1: 0x723d, x3: 0x990}
  - name: one register in every source
    given: {a0: -91, x3: 0x938, memory: {0x938: 794c}}
    run: hl.lh.po [x3, x3], ->a0, a1
    expect: {a0: 0x4c79, a1: 0x1270}
  - name: both results to one register
    given: {a0: 0x5d4, a1: -3, x3: -91, memory: {0x5d4: 7dac}}
    run: hl.lh.po [a0, a1], ->x3, x3
    expect: {x3: 0x5d1}
  - name: both results to one queue
    given: {a0: 0xa74, a1: 2, memory: {0xa74: 0519}}
    run: hl.lh.po [a0, a1], ->t, t
    expect: {t: [0xa76, 0x1905]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x88e, a1: -91, a2: -91, memory: {0x88e: 1b0a}}
    run: hl.lh.po [a0, zero], ->a1, a2
    expect: {a1: 0xa1b, a2: 0x88e}
  - name: RegDst0 is zero
    given: {a0: 0x62a, a1: -4, a2: -91, memory: {0x62a: b32e}}
    run: hl.lh.po [a0, a1], ->zero, a2
    expect: {a2: 0x626}
  - name: RegDst1 is zero
    given: {a0: 0x91e, a1: -2, a2: -91, memory: {0x91e: 1574}}
    run: hl.lh.po [a0, a1], ->a2, zero
    expect: {a2: 0x7415}
  - name: discard codes
    given: {a0: 0x9fe, a1: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9fe: 7bbc}}
    run: |
      hl.lh.po [a0, a1], ->discard24, discard25
      hl.lh.po [a0, a1], ->discard28, discard24
      hl.lh.po [a0, a1], ->discard26, discard28
      hl.lh.po [a0, a1], ->discard29, discard26
      hl.lh.po [a0, a1], ->discard27, discard29
      hl.lh.po [a0, a1], ->discard25, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x788, a0: 0x9ac, a1: 0xa12, a2: 0x976, a3: 0x74e, a5: -12, a6: -13, a7: -3, ra: 15, s0: 13, memory: {0x74e: 3949, 0x788: ad2b, 0x976: e13e, 0x9ac: 2737, 0xa12: c351}}
    run: |
      hl.lh.po [sp, a5.uw<<3], ->s2, s8
      hl.lh.po [a0, a6.neg<<10], ->s3, x0
      hl.lh.po [a1, a7<<17], ->s4, x1
      hl.lh.po [a2, ra.sw<<24], ->s5, x2
      hl.lh.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x2bad, s3: 0x3727, s4: 0x51c3, s5: 0x3ee1, s6: 0x4939, s8: 0x800000728, x0: 0x3dac, x1: 0xfffffffffffa0a12, x2: 0xf000976, x3: 0x68000074e}
  - name: turns 5 to 9
    given: {a4: 0x6ba, a5: 0x4d2, a6: 0x620, a7: 0x684, ra: 0x652, s1: -8, s2: 14, s3: -15, s4: 9, s5: -8, memory: {0x4d2: 516f, 0x620: ef37, 0x652: 4bda, 0x684: 3b2d, 0x6ba: b79d}}
    run: |
      hl.lh.po [a4, s1.neg<<6], ->s7, sp
      hl.lh.po [a5, s2<<13], ->s8, a0
      hl.lh.po [a6, s3.sw<<20], ->x0, a1
      hl.lh.po [a7, s4.uw<<27], ->x1, a2
      hl.lh.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x8ba, a0: 0x1c4d2, a1: 0xffffffffff100620, a2: 0x48000684, a3: 0x672, s7: 0xffffffffffff9db7, s8: 0x6f51, x0: 0x37ef, x1: 0x2d3b, x2: 0xffffffffffffda4b}
  - name: turns 10 to 14
    given: {s0: 0x760, s1: 0xad8, s2: 0xad4, s3: 0x996, s4: 0x9ac, s6: -9, s7: 10, s8: -9, x0: 2, x1: 9, memory: {0x760: 0db2, 0x996: bfa2, 0x9ac: c9c1, 0xad4: 11610000393a}}
    run: |
      hl.lh.po [s0, s6<<9], ->x3, a4
      hl.lh.po [s1, s7.sw<<16], ->sp, a5
      hl.lh.po [s2, s8.uw<<23], ->a0, a6
      hl.lh.po [s3, x0.neg<<30], ->a1, a7
      hl.lh.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x3a39, a0: 0x6111, a1: 0xffffffffffffa2bf, a2: 0xffffffffffffc1c9, a4: 0xfffffffffffff560, a5: 0xa0ad8, a6: 0x7ffffffb800ad4, a7: 0xffffffff80000996, ra: 0xacc, x3: 0xffffffffffffb20d}
  - name: turns 15 to 19
    given: {sp: -4, a0: 8, a1: 14, s5: 0x4ec, s6: 0x55c, s7: 0x978, s8: 0x454, x0: 0x5c6, x2: 11, x3: 4, memory: {0x454: 67d2, 0x4ec: 9727, 0x55c: f7cd, 0x5c6: 7f63, 0x978: 297d}}
    run: |
      hl.lh.po [s5, x2.sw<<12], ->a3, s0
      hl.lh.po [s6, x3.uw<<19], ->a4, s1
      hl.lh.po [s7, sp.neg<<26], ->a5, s2
      hl.lh.po [s8, a0<<1], ->a6, s3
      hl.lh.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x2797, a4: 0xffffffffffffcdf7, a5: 0x7d29, a6: 0xffffffffffffd267, a7: 0x637f, s0: 0xb4ec, s1: 0x20055c, s2: 0x10000978, s3: 0x464, s4: 0x13c6}
  - name: turns 20 to 24
    given: {sp: 0x898, a2: 6, a3: 12, a4: 6, a5: 4, x1: 0x936, x2: 0xaa0, x3: 0x7e0, t: [0x89a], u: [28, 29, 11], memory: {0x7e0: 0f9d, 0x898: 1daa49bf, 0x936: f7b9, 0xaa0: 8f38}}
    run: |
      hl.lh.po [x1, a2.uw<<15], ->ra, s5
      hl.lh.po [x2, a3.neg<<22], ->s0, s6
      hl.lh.po [x3, a4<<29], ->s1, s7
      hl.lh.po [sp, a5.sw<<4], ->s2, s8
      hl.lh.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffffffb9f7, s0: 0x388f, s1: 0xffffffffffff9d0f, s2: 0xffffffffffffaa1d, s3: 0xffffffffffffbf49, s5: 0x30936, s6: 0xfffffffffd000aa0, s7: 0xc00007e0, s8: 0x8d8, x0: 0x609a}
  - name: turns 25 to 26
    given: {t: [13, 0x54a, 0x482], u: [28, 29, 30, -3], memory: {0x482: 6186, 0x54a: e133}}
    run: hl.lh.po [t#2, u#4.neg<<18], ->s4, x1; hl.lh.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x33e1, s5: 0xffffffffffff8661, x1: 0xc054a, x2: 0x1a000482}
  - name: turns 27 to 28
    given: {t: [24, -8, 13, 0x976], u: [0x60e], memory: {0x60e: 07ca, 0x976: a1e5}}
    run: hl.lh.po [t#4, t#2.sw], ->s6, x3; hl.lh.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xc8e, s6: 0xffffffffffffe5a1, s7: 0xffffffffffffca07, x3: 0x96e}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -15], u: [11, 0x8a0, 0x6b2], memory: {0x6b2: dbf2, 0x8a0: fb3c}}
    run: hl.lh.po [u#2, t#4.neg<<14], ->s8, a0; hl.lh.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x3c8a0, a1: 0x16006b2, s8: 0x3cfb, x0: 0xfffffffffffff2db}
  - name: turns 31
    given: {u: [28, 12, 30, 0x8da], memory: {0x8da: ff3c}}
    run: hl.lh.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xc00008da, x1: 0x3cff}
