id: PTO-AVS-BRU-SETC-OR-BOUND-001
summary: "SETC.OR: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.OR
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.or sp, a0
  BSTOP
  BSTART COND, 64
  setc.or a1, a0
  BSTOP
  BSTART COND, 64
  setc.or a2, a0
  BSTOP
  BSTART COND, 64
  setc.or a3, a0
  BSTOP
  BSTART COND, 64
  setc.or a4, a0
  BSTOP
  BSTART COND, 64
  setc.or a5, a0
  BSTOP
  BSTART COND, 64
  setc.or a6, a0
  BSTOP
  BSTART COND, 64
  setc.or a7, a0
  BSTOP
  BSTART COND, 64
  setc.or ra, a0
  BSTOP
  BSTART COND, 64
  setc.or s0, a0
  BSTOP
  BSTART COND, 64
  setc.or s1, a0
  BSTOP
  BSTART COND, 64
  setc.or s2, a0
  BSTOP
  BSTART COND, 64
  setc.or s3, a0
  BSTOP
  BSTART COND, 64
  setc.or s4, a0
  BSTOP
  BSTART COND, 64
  setc.or s5, a0
  BSTOP
  BSTART COND, 64
  setc.or s6, a0
  BSTOP
  BSTART COND, 64
  setc.or s7, a0
  BSTOP
  BSTART COND, 64
  setc.or s8, a0
  BSTOP
  BSTART COND, 64
  setc.or x0, a0
  BSTOP
  BSTART COND, 64
  setc.or x1, a0
  BSTOP
  BSTART COND, 64
  setc.or x2, a0
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: BSTART COND, 64; setc.or sp, sp; BSTOP
  expect: {}
  cases:
  - name: the limits, 0 and 0
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.or sp, a0
      BSTOP
      BSTART COND, 64
      setc.or sp, a1
      BSTOP
      BSTART COND, 64
      setc.or sp, a2
      BSTOP
      BSTART COND, 64
      setc.or sp, a3
      BSTOP
      BSTART COND, 64
      setc.or a0, sp
      BSTOP
      BSTART COND, 64
      setc.or a0, a0
      BSTOP
      BSTART COND, 64
      setc.or a0, a1
      BSTOP
      BSTART COND, 64
      setc.or a0, a2
      BSTOP
      BSTART COND, 64
      setc.or a0, a3
      BSTOP
      BSTART COND, 64
      setc.or a1, sp
      BSTOP
      BSTART COND, 64
      setc.or a1, a0
      BSTOP
      BSTART COND, 64
      setc.or a1, a1
      BSTOP
      BSTART COND, 64
      setc.or a1, a2
      BSTOP
      BSTART COND, 64
      setc.or a1, a3
      BSTOP
      BSTART COND, 64
      setc.or a2, sp
      BSTOP
      BSTART COND, 64
      setc.or a2, a0
      BSTOP
      BSTART COND, 64
      setc.or a2, a1
      BSTOP
      BSTART COND, 64
      setc.or a2, a2
      BSTOP
      BSTART COND, 64
      setc.or a2, a3
      BSTOP
      BSTART COND, 64
      setc.or a3, sp
      BSTOP
      BSTART COND, 64
      setc.or a3, a0
      BSTOP
      BSTART COND, 64
      setc.or a3, a1
      BSTOP
      BSTART COND, 64
      setc.or a3, a2
      BSTOP
      BSTART COND, 64
      setc.or a3, a3
      BSTOP
    expect: {tpc: 0xd00}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0x80000000, a3: 0xffffffff80000000, a4: -1, a5: 0x100000000, a6: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.or sp, a0
      BSTOP
      BSTART COND, 64
      setc.or a1, a0
      BSTOP
      BSTART COND, 64
      setc.or a2, a2
      BSTOP
      BSTART COND, 64
      setc.or a3, a4
      BSTOP
      BSTART COND, 64
      setc.or a5, a0
      BSTOP
      BSTART COND, 64
      setc.or a0, a5
      BSTOP
      BSTART COND, 64
      setc.or a6, a6
      BSTOP
      BSTART COND, 64
      setc.or a7, a6
      BSTOP
    expect: {tpc: 0x500}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7b84c1280e0c2827, a0: 0x7cd6708d431d00b0, a1: 0x83298f72bce2ff4f, a2: 0x847b3ed7f1f3d7d8}
    run: BSTART COND, 64; setc.or sp, a0; BSTOP; BSTART COND, 64; setc.or sp, a1; BSTOP; BSTART COND, 64; setc.or a2, a0; BSTOP; BSTART COND, 64; setc.or a2, a1; BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, 0 or 0
  - name: at the edge, 0 or 1 to 0 or the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: BSTART COND, 64; setc.or sp, a0; BSTOP; BSTART COND, 64; setc.or sp, a1; BSTOP; BSTART COND, 64; setc.or sp, a2; BSTOP; BSTART COND, 64; setc.or sp, a3; BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  expect: {tpc: 0xb80}
  cases:
  - name: only left's bit 0 to 20
    given: {sp: 1, a1: 2, a2: 4, a3: 8, a4: 16, a5: 32, a6: 64, a7: 0x80, ra: 0x100, s0: 0x200, s1: 0x400, s2: 0x800, s3: 0x1000, s4: 0x2000, s5: 0x4000, s6: 0x8000, s7: 0x10000, s8: 0x20000, x0: 0x40000, x1: 0x80000, x2: 0x100000}
  - name: only left's bit 21 to 41
    given: {sp: 0x200000, a1: 0x400000, a2: 0x800000, a3: 0x1000000, a4: 0x2000000, a5: 0x4000000, a6: 0x8000000, a7: 0x10000000, ra: 0x20000000, s0: 0x40000000, s1: 0x80000000, s2: 0x100000000, s3: 0x200000000, s4: 0x400000000, s5: 0x800000000, s6: 0x1000000000, s7: 0x2000000000, s8: 0x4000000000, x0: 0x8000000000, x1: 0x10000000000, x2: 0x20000000000}
  - name: only left's bit 42 to 62
    given: {sp: 0x40000000000, a1: 0x80000000000, a2: 0x100000000000, a3: 0x200000000000, a4: 0x400000000000, a5: 0x800000000000, a6: 0x1000000000000, a7: 0x2000000000000, ra: 0x4000000000000, s0: 0x8000000000000, s1: 0x10000000000000, s2: 0x20000000000000, s3: 0x40000000000000, s4: 0x80000000000000, s5: 0x100000000000000, s6: 0x200000000000000, s7: 0x400000000000000, s8: 0x800000000000000, x0: 0x1000000000000000, x1: 0x2000000000000000, x2: 0x4000000000000000}
  - name: only left's bit 63
    given: {sp: 0x8000000000000000}
    run: BSTART COND, 64; setc.or sp, a0; BSTOP
    expect: {tpc: 0x180}
  - name: only right's bit 0 to 20
    given: {a0: 1, a1: 2, a2: 4, a3: 8, a4: 16, a5: 32, a6: 64, a7: 0x80, ra: 0x100, s0: 0x200, s1: 0x400, s2: 0x800, s3: 0x1000, s4: 0x2000, s5: 0x4000, s6: 0x8000, s7: 0x10000, s8: 0x20000, x0: 0x40000, x1: 0x80000, x2: 0x100000}
    run: &run1 |
      BSTART COND, 64
      setc.or sp, a0
      BSTOP
      BSTART COND, 64
      setc.or sp, a1
      BSTOP
      BSTART COND, 64
      setc.or sp, a2
      BSTOP
      BSTART COND, 64
      setc.or sp, a3
      BSTOP
      BSTART COND, 64
      setc.or sp, a4
      BSTOP
      BSTART COND, 64
      setc.or sp, a5
      BSTOP
      BSTART COND, 64
      setc.or sp, a6
      BSTOP
      BSTART COND, 64
      setc.or sp, a7
      BSTOP
      BSTART COND, 64
      setc.or sp, ra
      BSTOP
      BSTART COND, 64
      setc.or sp, s0
      BSTOP
      BSTART COND, 64
      setc.or sp, s1
      BSTOP
      BSTART COND, 64
      setc.or sp, s2
      BSTOP
      BSTART COND, 64
      setc.or sp, s3
      BSTOP
      BSTART COND, 64
      setc.or sp, s4
      BSTOP
      BSTART COND, 64
      setc.or sp, s5
      BSTOP
      BSTART COND, 64
      setc.or sp, s6
      BSTOP
      BSTART COND, 64
      setc.or sp, s7
      BSTOP
      BSTART COND, 64
      setc.or sp, s8
      BSTOP
      BSTART COND, 64
      setc.or sp, x0
      BSTOP
      BSTART COND, 64
      setc.or sp, x1
      BSTOP
      BSTART COND, 64
      setc.or sp, x2
      BSTOP
  - name: only right's bit 21 to 41
    given: {a0: 0x200000, a1: 0x400000, a2: 0x800000, a3: 0x1000000, a4: 0x2000000, a5: 0x4000000, a6: 0x8000000, a7: 0x10000000, ra: 0x20000000, s0: 0x40000000, s1: 0x80000000, s2: 0x100000000, s3: 0x200000000, s4: 0x400000000, s5: 0x800000000, s6: 0x1000000000, s7: 0x2000000000, s8: 0x4000000000, x0: 0x8000000000, x1: 0x10000000000, x2: 0x20000000000}
    run: *run1
  - name: only right's bit 42 to 62
    given: {a0: 0x40000000000, a1: 0x80000000000, a2: 0x100000000000, a3: 0x200000000000, a4: 0x400000000000, a5: 0x800000000000, a6: 0x1000000000000, a7: 0x2000000000000, ra: 0x4000000000000, s0: 0x8000000000000, s1: 0x10000000000000, s2: 0x20000000000000, s3: 0x40000000000000, s4: 0x80000000000000, s5: 0x100000000000000, s6: 0x200000000000000, s7: 0x400000000000000, s8: 0x800000000000000, x0: 0x1000000000000000, x1: 0x2000000000000000, x2: 0x4000000000000000}
    run: *run1
  - name: only right's bit 63
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; setc.or sp, a0; BSTOP
    expect: {tpc: 0x180}
- rule: Each code of each field means what it should
  expect: {tpc: 0x600}
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0x7a6fa636c3d57486, x3: 0xb6f5}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.or t#1, u#2.uw; BSTOP
    expect: {tpc: 0x174, t: [0xb6f6], u: [28, 0x7a6fa636c3d57487]}
  - name: turn 25
    given: {tpc: 0xec, x2: -2, x3: 0x650d}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or t#2, u#3.not; BSTOP
    expect: {tpc: 0x16c, t: [24, 0x650e], u: [28, 29, -1]}
  - name: turn 26
    given: {tpc: 0xe4}
    run: |
      BSTART COND, 64
      addi zero, 0, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.or t#3, u#4
      BSTOP
    expect: {t: [24, 25, 0], u: [28, 29, 30, 0]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x19ae5ac6ffffffff, x3: 0x4a19}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.or t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0x19ae5ac700000000, 25, 26, 0x4a1a]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0xe5fc, x3: 0xcf049c2b33a239e9}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.or u#1, t#2.uw; BSTOP
    expect: {tpc: 0x174, t: [24, 0xcf049c2b33a239ea], u: [0xe5fd]}
  - name: turn 29
    given: {tpc: 0xec, x3: 0xcb3f}
    run: BSTART COND, 64; addi zero, 0, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x3, 1, ->u; addi zero, 28, ->u; setc.or u#2, t#3.not; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0], u: [28, 0xcb40]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x3443, x3: 0xb368502d28c04f6}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.or u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0xb368502d28c04f7], u: [28, 29, 0x3444]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xa437f7d5971cd9c7, x3: 0xd01d}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.or u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0xa437f7d5971cd9c8, 29, 30, 0xd01e]}
  - name: turns 0 to 10
    given: {sp: 0x455e, a1: 0x50cf, a3: 0xd1d4, a4: 0xbd86, a5: 0x52f2, a6: 0x2afd, a7: 0xa878, ra: 0x94b3, s0: 0x1646, s2: -1, s4: -1, s6: 0xb5a814efd8f472, s7: 0x5124de67dc38d10c, s8: -1, x0: -1, x1: -1, x2: 0xa59c1c7c78d6929d, x3: 0x657806290ffc8920}
    run: |
      BSTART COND, 64
      setc.or sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.or a0, s3.not
      BSTOP
      BSTART COND, 64
      setc.or a1, s4
      BSTOP
      BSTART COND, 64
      setc.or a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.or a4, s7.not
      BSTOP
      BSTART COND, 64
      setc.or a5, s8
      BSTOP
      BSTART COND, 64
      setc.or a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.or a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.or ra, x2.not
      BSTOP
      BSTART COND, 64
      setc.or s0, x3
      BSTOP
  - name: turns 11 to 21
    given: {sp: 0x2c36c83b00000000, a0: -1, a1: -1, a2: 0x2374397500000000, a3: 0xc2356fb81ab5391d, a5: -1, a6: 0x29de1d94273100fe, a7: -1, ra: -1, s1: 0x9464, s2: 0x7622, s3: 0x4047, s4: 0xdd90, s7: 0x4c6, s8: 0x3895, x0: 0xbf0d}
    run: |
      BSTART COND, 64
      setc.or s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.or s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.or s3, a1.not
      BSTOP
      BSTART COND, 64
      setc.or s4, a2
      BSTOP
      BSTART COND, 64
      setc.or s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.or s7, a5.not
      BSTOP
      BSTART COND, 64
      setc.or s8, a6
      BSTOP
      BSTART COND, 64
      setc.or x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.or x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.or x2, s0.not
      BSTOP
  - name: turns 22 to 23
    given: {sp: 0xca13, s1: 0x22489f4900000000, s2: -1, x3: 0x1e4d}
    run: BSTART COND, 64; setc.or x3, s1; BSTOP; BSTART COND, 64; setc.or sp, s2.sw; BSTOP
    expect: {tpc: 0x200}
  - name: turns 3 to 16
    given: {s5: 0x11f408b400000000}
    run: BSTART COND, 64; setc.or a2, s5.sw; BSTOP; BSTART COND, 64; setc.or s6, a4.uw; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x76db}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or t#1, u#2
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.or t#2, a1
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.or t#3, a1
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.or t#4, a1
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.or u#1, t#2
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.or u#2, a1
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.or u#3, a1
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or u#4, a1
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or u#1, t#1.not
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.or a0, t#2.not
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.or a0, t#3.not
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.or a0, t#4.not
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.or t#1, u#1.not
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.or a0, u#2.not
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.or a0, u#3.not
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x981d, a1: 0x6440ce9613f411a4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or a0, u#4.not
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.or a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.or a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.or a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.or a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.or a0, a1
  - name: no bundle and no source
    run: setc.or u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.or a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.or a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.or a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.or a0, a1; BSTOP; BSTART.FP COND, 32; setc.or a0, a1; BSTOP
    expect: {tpc: 0x1c0}
