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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, x3: 0x8ee, memory: {0x8ee: dd4a}}
    run: hl.lh.po [x3, a0], ->x3, a1
    expect: {a1: 0x8e6, x3: 0x4add}
  - name: RegDst1 is SrcL
    given: {a0: 2, a1: -91, x3: 0x968, memory: {0x968: 6309}}
    run: hl.lh.po [x3, a0], ->a1, x3
    expect: {a1: 0x963, x3: 0x96a}
  - name: RegDst0 is SrcR
    given: {a0: 0xa8a, a1: -91, x3: 1, memory: {0xa8a: 857c}}
    run: hl.lh.po [a0, x3], ->x3, a1
    expect: {a1: 0xa8b, x3: 0x7c85}
  - name: RegDst1 is SrcR
    given: {a0: 0x982, a1: -91, x3: 14, memory: {0x982: 3d72}}
    run: hl.lh.po [a0, x3], ->a1, x3
    expect: {a1: 0x723d, x3: 0x990}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x938, memory: {0x938: 794c}}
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
      hl.lh.po [a0, a1], ->discard26, discard28
      hl.lh.po [a0, a1], ->discard27, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x44e, a0: 0xa12, a1: 0x976, a2: 0x74e, a3: 0x6ba, a5: 11, a6: -3, a7: 15, ra: 13, s0: -8, memory: {0x44e: e73e, 0x6ba: b79d, 0x74e: 3949, 0x976: e13e, 0xa12: c351}}
    run: |
      hl.lh.po [sp, a5.neg<<10], ->s2, s8
      hl.lh.po [a0, a6<<17], ->s3, x0
      hl.lh.po [a1, a7.sw<<24], ->s4, x1
      hl.lh.po [a2, ra.uw<<31], ->s5, x2
      hl.lh.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x3ee7, s3: 0x51c3, s4: 0x3ee1, s5: 0x4939, s6: 0xffffffffffff9db7, s8: 0xffffffffffffd84e, x0: 0xfffffffffffa0a12, x1: 0xf000976, x2: 0x68000074e, x3: 0x8ba}
  - name: turns 6 to 11
    given: {a4: 0x4d2, a5: 0x620, a6: 0x684, a7: 0x652, ra: 0x760, s0: 0xad8, s1: 14, s2: -15, s3: 9, s4: -8, s5: -9, s6: 10, memory: {0x4d2: 516f, 0x620: ef37, 0x652: 4bda, 0x684: 3b2d, 0x760: 0db2, 0xad8: 393a}}
    run: |
      hl.lh.po [a4, s1<<13], ->s7, zero
      hl.lh.po [a5, s2.sw<<20], ->s8, sp
      hl.lh.po [a6, s3.uw<<27], ->x0, a0
      hl.lh.po [a7, s4.neg<<2], ->x1, a1
      hl.lh.po [ra, s5<<9], ->x2, a2
      hl.lh.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xffffffffff100620, a0: 0x48000684, a1: 0x672, a2: 0xfffffffffffff560, a3: 0xa0ad8, s7: 0x6f51, s8: 0x37ef, x0: 0x2d3b, x1: 0xffffffffffffda4b, x2: 0xffffffffffffb20d, x3: 0x3a39}
  - name: turns 12 to 17
    given: {s1: 0xad4, s2: 0x996, s3: 0x9ac, s4: 0x4ec, s5: 0x55c, s6: 0x978, s7: -9, s8: 2, x0: 9, x1: 11, x2: 4, x3: -4, memory: {0x4ec: 9727, 0x55c: f7cd, 0x978: 297d, 0x996: bfa2, 0x9ac: c9c1, 0xad4: 1161}}
    run: |
      hl.lh.po [s1, s7.uw<<23], ->zero, a4
      hl.lh.po [s2, s8.neg<<30], ->sp, a5
      hl.lh.po [s3, x0<<5], ->a0, a6
      hl.lh.po [s4, x1.sw<<12], ->a1, a7
      hl.lh.po [s5, x2.uw<<19], ->a2, ra
      hl.lh.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xffffffffffffa2bf, a0: 0xffffffffffffc1c9, a1: 0x2797, a2: 0xffffffffffffcdf7, a3: 0x7d29, a4: 0x7ffffffb800ad4, a5: 0xffffffff80000996, a6: 0xacc, a7: 0xb4ec, ra: 0x20055c, s0: 0x10000978}
  - name: turns 18 to 23
    given: {sp: 14, a0: 6, a1: 12, a2: 6, a3: 4, s7: 0x454, s8: 0x5c6, x0: 0x936, x1: 0xaa0, x2: 0x7e0, x3: 0x898, memory: {0x454: 67d2, 0x5c6: 7f63, 0x7e0: 0f9d, 0x898: 1daa, 0x936: f7b9, 0xaa0: 8f38}}
    run: |
      hl.lh.po [s7, zero<<1], ->a4, s1
      hl.lh.po [s8, sp.sw<<8], ->a5, s2
      hl.lh.po [x0, a0.uw<<15], ->a6, s3
      hl.lh.po [x1, a1.neg<<22], ->a7, s4
      hl.lh.po [x2, a2<<29], ->ra, s5
      hl.lh.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xffffffffffffd267, a5: 0x637f, a6: 0xffffffffffffb9f7, a7: 0x388f, ra: 0xffffffffffff9d0f, s0: 0xffffffffffffaa1d, s1: 0x454, s2: 0x13c6, s3: 0x30936, s4: 0xfffffffffd000aa0, s5: 0xc00007e0, s6: 0x8d8}
  - name: turns 24 to 25
    given: {t: [0x89a, 0x54a], u: [28, 29, 11, -3], memory: {0x54a: e133, 0x89a: 49bf}}
    run: hl.lh.po [t#1, u#3.uw<<11], ->s1, s7; hl.lh.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xffffffffffffbf49, s2: 0x33e1, s7: 0x609a, s8: 0xc054a}
  - name: turns 26 to 27
    given: {t: [13, -8, 0x482, 0x976], memory: {0x482: 6186, 0x976: a1e5}}
    run: hl.lh.po [t#3, t#1<<25], ->s3, x0; hl.lh.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0xffffffffffff8661, s4: 0xffffffffffffe5a1, x0: 0x1a000482, x1: 0x96e}
  - name: turns 28 to 29
    given: {t: [24, 25, 13, -15], u: [0x60e, 0x8a0], memory: {0x60e: 07ca, 0x8a0: fb3c}}
    run: hl.lh.po [u#1, t#3.uw<<7], ->s5, x2; hl.lh.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xffffffffffffca07, s6: 0x3cfb, x2: 0xc8e, x3: 0x3c8a0}
  - name: turns 30 to 31
    given: {u: [11, 12, 0x6b2, 0x8da], memory: {0x6b2: dbf2, 0x8da: ff3c}}
    run: hl.lh.po [u#3, u#1<<21], ->s7, zero; hl.lh.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xc00008da, s7: 0xfffffffffffff2db, s8: 0x3cff}
