id: PTO-AVS-BRU-CMP-OR-BOUND-001
summary: "CMP.OR: limits, single bits, every code, missing entries"
instruction: CMP.OR
origin: avs fill, with the model's results
run: |
  cmp.or sp, a0, ->a1
  cmp.or a2, a0, ->a3
  cmp.or a4, a0, ->a5
  cmp.or a6, a0, ->a7
  cmp.or ra, a0, ->s0
  cmp.or s1, a0, ->s2
  cmp.or s3, a0, ->s4
  cmp.or s5, a0, ->s6
  cmp.or s7, a0, ->s8
  cmp.or x0, a0, ->x1
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.or sp, sp, ->a0
      cmp.or sp, a1, ->a2
      cmp.or sp, a3, ->a4
      cmp.or sp, a5, ->a6
      cmp.or sp, a7, ->ra
      cmp.or a1, sp, ->s0
      cmp.or a1, a1, ->s1
      cmp.or a1, a3, ->s2
      cmp.or a1, a5, ->s3
      cmp.or a1, a7, ->s4
      cmp.or a3, sp, ->s5
      cmp.or a3, a1, ->s6
      cmp.or a3, a3, ->s7
      cmp.or a3, a5, ->s8
      cmp.or a3, a7, ->x0
      cmp.or a5, sp, ->x1
    expect: {a2: 1, a4: 1, a6: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.or sp, a0, ->a1
      cmp.or sp, a2, ->a3
      cmp.or sp, sp, ->a4
      cmp.or sp, a5, ->a6
      cmp.or a5, a7, ->ra
      cmp.or a5, a0, ->s0
      cmp.or a5, a2, ->s1
      cmp.or a5, sp, ->s2
      cmp.or a5, a5, ->s3
    expect: {a1: 1, a3: 1, a4: 1, a6: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.or sp, a0, ->a1
      cmp.or a2, a0, ->a3
      cmp.or a4, a4, ->a5
      cmp.or a6, a7, ->ra
      cmp.or s0, a0, ->s1
      cmp.or a0, s0, ->s2
      cmp.or s3, s3, ->s4
      cmp.or s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 1, ra: 1, s1: 1, s2: 1, s4: 1, s6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6fdc5799f39111c0, a0: 0x71cbe504c4dbb9f7, a2: 0x8e341afb3b244608, a4: 0x9023a8660c6eee3f}
    run: cmp.or sp, a0, ->a1; cmp.or sp, a2, ->a3; cmp.or a4, a0, ->a5; cmp.or a4, a2, ->a6
    expect: {a1: 1, a3: 1, a5: 1, a6: 1}
  - name: at the edge, 0 or 0 to 0 or the smallest
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: cmp.or sp, sp, ->a0; cmp.or sp, a1, ->a2; cmp.or sp, a3, ->a4; cmp.or sp, a5, ->a6; cmp.or sp, a7, ->ra
    expect: {a2: 1, a4: 1, a6: 1, ra: 1}
- rule: Any one bit is enough to decide
  given: {a2: 2, a4: 4, a6: 8}
  expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  cases:
  - name: only left's bit 0 to 9
    given: {sp: 1, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
  - name: only left's bit 10 to 19
    given: {sp: 0x400, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
  - name: only left's bit 20 to 29
    given: {sp: 0x100000, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
  - name: only left's bit 30 to 39
    given: {sp: 0x40000000, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
  - name: only left's bit 40 to 49
    given: {sp: 0x10000000000, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
  - name: only left's bit 50 to 59
    given: {sp: 0x4000000000000, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
  - name: only left's bit 60 to 63
    given: {sp: 0x1000000000000000, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.or sp, a0, ->a1; cmp.or a2, a0, ->a3; cmp.or a4, a0, ->a5; cmp.or a6, a0, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
  - name: only right's bit 0 to 9
    given: {a0: 1, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
    run: &run1 |
      cmp.or sp, a0, ->a1
      cmp.or sp, a2, ->a3
      cmp.or sp, a4, ->a5
      cmp.or sp, a6, ->a7
      cmp.or sp, ra, ->s0
      cmp.or sp, s1, ->s2
      cmp.or sp, s3, ->s4
      cmp.or sp, s5, ->s6
      cmp.or sp, s7, ->s8
      cmp.or sp, x0, ->x1
  - name: only right's bit 10 to 19
    given: {a0: 0x400, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
    run: *run1
  - name: only right's bit 20 to 29
    given: {a0: 0x100000, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
    run: *run1
  - name: only right's bit 30 to 39
    given: {a0: 0x40000000, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
    run: *run1
  - name: only right's bit 40 to 49
    given: {a0: 0x10000000000, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
    run: *run1
  - name: only right's bit 50 to 59
    given: {a0: 0x4000000000000, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
    run: *run1
  - name: only right's bit 60 to 63
    given: {a0: 0x1000000000000000, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.or sp, a0, ->a1; cmp.or sp, a2, ->a3; cmp.or sp, a4, ->a5; cmp.or sp, a6, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xcfbd, a0: 0x3554, a1: 0xac94, a2: 0x602a, a4: 0xc4ab, ra: -1, s0: 0x3b6a627833af65ff, s1: 0xd6a9f84e00000000, s3: 0xe862d3f900000000, s4: 0x9b79a50c00000000}
    run: |
      cmp.or sp, a7.uw, ->s6
      cmp.or a0, ra.not, ->s7
      cmp.or a1, s0, ->s8
      cmp.or a2, s1.sw, ->x0
      cmp.or a3, s2.uw, ->x1
      cmp.or a4, s3.not, ->x2
      cmp.or a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a7: 0xe42c, ra: 0x5861, s0: 0x67a3, s5: -1, s6: -1, s7: 0xa719ca8400000000, s8: -1, x1: -1}
    run: |
      cmp.or a6, s5.sw, ->sp
      cmp.or a7, s6.uw, ->a0
      cmp.or ra, s7.not, ->a1
      cmp.or s0, s8, ->a2
      cmp.or s1, x0.sw, ->a3
      cmp.or s2, x1.uw, ->a4
      cmp.or s3, x2.not, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: -1, a0: -1, a1: 0xe6f809ed65dade7c, a2: 0x4365563900000000, a3: 0xc3bcbd600000000, a4: 0x2461b3d500000000, s4: 0x26c6, s5: 0x6533, s6: 0xbdd9, s7: 0x902e, s8: 0xed14, x0: 0x9248, x1: 0xe920, x3: 0x445440a400000000}
    run: |
      cmp.or s4, x3, ->a6
      cmp.or s5, sp.sw, ->a7
      cmp.or s6, a0.uw, ->ra
      cmp.or s7, a1.not, ->s0
      cmp.or s8, a2, ->s1
      cmp.or x0, a3.sw, ->s2
      cmp.or x1, a4.uw, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {a5: 0x2a39453400000000, a6: 0xb9c2c6e721948897, x2: 0xfae7, x3: 0x9835, t: [0x4595, 0x7023a87ed6f6406d]}
    run: cmp.or x2, a5.not, ->s4; cmp.or x3, a6, ->s5; cmp.or sp, a7.sw, ->s6; cmp.or t#1, t#2.uw, ->s7
    expect: {s4: 1, s5: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0xd4aa, 0x111aa12100000000]}
    run: cmp.or t#2, t#3.not, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x39b9, 0]}
    run: cmp.or t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xd03a], u: [0x656eff837b7d1230]}
    run: cmp.or t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x304b, 0x160d3b7dd23e273]}
    run: cmp.or u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xd2c9, -1]}
    run: cmp.or u#2, u#3.not, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x7fa9, 0x2086503300000000]}
    run: cmp.or u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0x5b96de2703680b4], u: [28, 29, 30, 0x2579]}
    run: cmp.or u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -91}
  cases:
  - name: SrcL is t#1
    given: {a1: -1, u: [28, 29, 30, 31]}
    run: cmp.or t#1, u#2.sw, ->a2
  - name: SrcL is t#2
    given: {a1: -1, t: [24]}
    run: cmp.or t#2, a1.sw, ->a2
  - name: SrcL is t#3
    given: {a1: -1, t: [24, 25]}
    run: cmp.or t#3, a1.sw, ->a2
  - name: SrcL is t#4
    given: {a1: -1, t: [24, 25, 26]}
    run: cmp.or t#4, a1.sw, ->a2
  - name: SrcL is u#1
    given: {a1: -1, t: [24, 25, 26, 27]}
    run: cmp.or u#1, t#2.sw, ->a2
  - name: SrcL is u#2
    given: {a1: -1, u: [28]}
    run: cmp.or u#2, a1.sw, ->a2
  - name: SrcL is u#3
    given: {a1: -1, u: [28, 29]}
    run: cmp.or u#3, a1.sw, ->a2
  - name: SrcL is u#4
    given: {a1: -1, u: [28, 29, 30]}
    run: cmp.or u#4, a1.sw, ->a2
  - name: SrcR is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.or u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {t: [24]}
    run: cmp.or a0, t#2, ->a2
  - name: SrcR is t#3
    given: {t: [24, 25]}
    run: cmp.or a0, t#3, ->a2
  - name: SrcR is t#4
    given: {t: [24, 25, 26]}
    run: cmp.or a0, t#4, ->a2
  - name: SrcR is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.or t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {u: [28]}
    run: cmp.or a0, u#2, ->a2
  - name: SrcR is u#3
    given: {u: [28, 29]}
    run: cmp.or a0, u#3, ->a2
  - name: SrcR is u#4
    given: {u: [28, 29, 30]}
    run: cmp.or a0, u#4, ->a2
