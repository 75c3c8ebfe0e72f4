id: PTO-AVS-BRU-HL-CMP-GEI-BOUND-001
summary: "HL.CMP.GEI: limits, single bits, every code, missing entries"
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
run: |
  hl.cmp.gei sp, 0x555555, ->a0
  hl.cmp.gei a1, 0x555555, ->a2
  hl.cmp.gei a3, 0x555555, ->a4
  hl.cmp.gei a5, 0x555555, ->a6
  hl.cmp.gei a7, 0x555555, ->ra
  hl.cmp.gei s0, 0x555555, ->s1
  hl.cmp.gei s2, 0x555555, ->s3
  hl.cmp.gei s4, 0x555555, ->s5
  hl.cmp.gei s6, 0x555555, ->s7
  hl.cmp.gei s8, 0x555555, ->x0
  hl.cmp.gei x1, 0x555555, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  expect: {a0: 1, a1: 1}
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.gei sp, 0, ->a0
      hl.cmp.gei sp, 1, ->a1
      hl.cmp.gei sp, -1, ->a2
      hl.cmp.gei sp, 0x7fffff, ->a3
      hl.cmp.gei sp, -0x800000, ->a4
      hl.cmp.gei a5, 0, ->a6
      hl.cmp.gei a5, 1, ->a7
      hl.cmp.gei a5, -1, ->ra
      hl.cmp.gei a5, 0x7fffff, ->s0
      hl.cmp.gei a5, -0x800000, ->s1
      hl.cmp.gei s2, 0, ->s3
      hl.cmp.gei s2, 1, ->s4
      hl.cmp.gei s2, -1, ->s5
      hl.cmp.gei s2, 0x7fffff, ->s6
      hl.cmp.gei s2, -0x800000, ->s7
      hl.cmp.gei s8, 0, ->x0
      hl.cmp.gei s8, 1, ->x1
      hl.cmp.gei s8, -1, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, a7: 1, ra: 1, s1: 1, s5: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.gei sp, 0x7fffff, ->a0
      hl.cmp.gei sp, -0x800000, ->a1
      hl.cmp.gei a2, 0, ->a3
      hl.cmp.gei a2, 1, ->a4
      hl.cmp.gei a2, -1, ->a5
      hl.cmp.gei a2, 0x7fffff, ->a6
      hl.cmp.gei a2, -0x800000, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: hl.cmp.gei sp, 1, ->a0; hl.cmp.gei a1, 1, ->a2; hl.cmp.gei a3, -1, ->a4; hl.cmp.gei a5, 1, ->a6
    expect: {a0: 1, a2: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x53a3cb582393cd8b, a2: 0xac5c34a7dc6c3274}
    run: hl.cmp.gei sp, 0x7919f8, ->a0; hl.cmp.gei sp, -0x7919f9, ->a1; hl.cmp.gei a2, 0x7919f8, ->a3; hl.cmp.gei a2, -0x7919f9, ->a4
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffff, s2: 0x7ffffe, s4: 0xffffffffff800000, s6: 0xffffffffff7fffff}
    run: |
      hl.cmp.gei sp, 0, ->a0
      hl.cmp.gei a1, 0, ->a2
      hl.cmp.gei a3, 1, ->a4
      hl.cmp.gei sp, 1, ->a5
      hl.cmp.gei a1, -1, ->a6
      hl.cmp.gei a7, -1, ->ra
      hl.cmp.gei s0, 0x7fffff, ->s1
      hl.cmp.gei s2, 0x7fffff, ->s3
      hl.cmp.gei s4, -0x800000, ->s5
      hl.cmp.gei s6, -0x800000, ->s7
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x555554, a1: 0xffffffffffaaaaa8, a3: 0x555551, a5: 0xffffffffffaaaaa2, a7: 0x555545, s0: 0xffffffffffaaaa8a, s2: 0x555515, s4: 0xffffffffffaaaa2a, s6: 0x555455, s8: 0xffffffffffaaa8aa, x1: 0x555155}
    run: |
      hl.cmp.gei sp, 0x555555, ->a0
      hl.cmp.gei a1, -0x555556, ->a2
      hl.cmp.gei a3, 0x555555, ->a4
      hl.cmp.gei a5, -0x555556, ->a6
      hl.cmp.gei a7, 0x555555, ->ra
      hl.cmp.gei s0, -0x555556, ->s1
      hl.cmp.gei s2, 0x555555, ->s3
      hl.cmp.gei s4, -0x555556, ->s5
      hl.cmp.gei s6, 0x555555, ->s7
      hl.cmp.gei s8, -0x555556, ->x0
      hl.cmp.gei x1, 0x555555, ->x2
  - name: less only in bit 11 to 21
    given: {sp: 0xffffffffffaaa2aa, a1: 0x554555, a3: 0xffffffffffaa8aaa, a5: 0x551555, a7: 0xffffffffffaa2aaa, s0: 0x545555, s2: 0xffffffffffa8aaaa, s4: 0x515555, s6: 0xffffffffffa2aaaa, s8: 0x455555, x1: 0xffffffffff8aaaaa}
    run: |
      hl.cmp.gei sp, -0x555556, ->a0
      hl.cmp.gei a1, 0x555555, ->a2
      hl.cmp.gei a3, -0x555556, ->a4
      hl.cmp.gei a5, 0x555555, ->a6
      hl.cmp.gei a7, -0x555556, ->ra
      hl.cmp.gei s0, 0x555555, ->s1
      hl.cmp.gei s2, -0x555556, ->s3
      hl.cmp.gei s4, 0x555555, ->s5
      hl.cmp.gei s6, -0x555556, ->s7
      hl.cmp.gei s8, 0x555555, ->x0
      hl.cmp.gei x1, -0x555556, ->x2
  - name: less only in bit 22 to 32
    given: {sp: 0x155555, a1: 0xffffffffff2aaaaa, a3: 0xfffffffffeaaaaaa, a5: 0xfffffffffdaaaaaa, a7: 0xfffffffffbaaaaaa, s0: 0xfffffffff7aaaaaa, s2: 0xffffffffefaaaaaa, s4: 0xffffffffdfaaaaaa, s6: 0xffffffffbfaaaaaa, s8: 0xffffffff7faaaaaa, x1: 0xfffffffeffaaaaaa}
    run: |
      hl.cmp.gei sp, 0x555555, ->a0
      hl.cmp.gei a1, -0x555556, ->a2
      hl.cmp.gei a3, -0x555556, ->a4
      hl.cmp.gei a5, -0x555556, ->a6
      hl.cmp.gei a7, -0x555556, ->ra
      hl.cmp.gei s0, -0x555556, ->s1
      hl.cmp.gei s2, -0x555556, ->s3
      hl.cmp.gei s4, -0x555556, ->s5
      hl.cmp.gei s6, -0x555556, ->s7
      hl.cmp.gei s8, -0x555556, ->x0
      hl.cmp.gei x1, -0x555556, ->x2
  - name: less only in bit 33 to 43
    given: {sp: 0xfffffffdffaaaaaa, a1: 0xfffffffbffaaaaaa, a3: 0xfffffff7ffaaaaaa, a5: 0xffffffefffaaaaaa, a7: 0xffffffdfffaaaaaa, s0: 0xffffffbfffaaaaaa, s2: 0xffffff7fffaaaaaa, s4: 0xfffffeffffaaaaaa, s6: 0xfffffdffffaaaaaa, s8: 0xfffffbffffaaaaaa, x1: 0xfffff7ffffaaaaaa}
    run: &run1 |
      hl.cmp.gei sp, -0x555556, ->a0
      hl.cmp.gei a1, -0x555556, ->a2
      hl.cmp.gei a3, -0x555556, ->a4
      hl.cmp.gei a5, -0x555556, ->a6
      hl.cmp.gei a7, -0x555556, ->ra
      hl.cmp.gei s0, -0x555556, ->s1
      hl.cmp.gei s2, -0x555556, ->s3
      hl.cmp.gei s4, -0x555556, ->s5
      hl.cmp.gei s6, -0x555556, ->s7
      hl.cmp.gei s8, -0x555556, ->x0
      hl.cmp.gei x1, -0x555556, ->x2
  - name: less only in bit 44 to 54
    given: {sp: 0xffffefffffaaaaaa, a1: 0xffffdfffffaaaaaa, a3: 0xffffbfffffaaaaaa, a5: 0xffff7fffffaaaaaa, a7: 0xfffeffffffaaaaaa, s0: 0xfffdffffffaaaaaa, s2: 0xfffbffffffaaaaaa, s4: 0xfff7ffffffaaaaaa, s6: 0xffefffffffaaaaaa, s8: 0xffdfffffffaaaaaa, x1: 0xffbfffffffaaaaaa}
    run: *run1
  - name: less only in bit 55 to 63
    given: {sp: 0xff7fffffffaaaaaa, a1: 0xfeffffffffaaaaaa, a3: 0xfdffffffffaaaaaa, a5: 0xfbffffffffaaaaaa, a7: 0xf7ffffffffaaaaaa, s0: 0xefffffffffaaaaaa, s2: 0xdfffffffffaaaaaa, s4: 0xbfffffffffaaaaaa, s6: 0x8000000000555555}
    run: |
      hl.cmp.gei sp, -0x555556, ->a0
      hl.cmp.gei a1, -0x555556, ->a2
      hl.cmp.gei a3, -0x555556, ->a4
      hl.cmp.gei a5, -0x555556, ->a6
      hl.cmp.gei a7, -0x555556, ->ra
      hl.cmp.gei s0, -0x555556, ->s1
      hl.cmp.gei s2, -0x555556, ->s3
      hl.cmp.gei s4, -0x555556, ->s5
      hl.cmp.gei s6, 0x555555, ->s7
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x555556, a1: 0x555553, a3: 0x555558, a5: 0x55554f, a7: 0x555560, s0: 0x55553f, s2: 0x555580, s4: 0x5554ff, s6: 0x555600, s8: 0x5553ff, x1: 0x555800}
    expect: {a0: 1, a4: 1, ra: 1, s3: 1, s7: 1, x2: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x554fff, a1: 0x556000, a3: 0x553fff, a5: 0x558000, a7: 0x54ffff, s0: 0x560000, s2: 0x53ffff, s4: 0x580000, s6: 0x4fffff, s8: 0x600000, x1: 0x3fffff}
    expect: {a2: 1, a6: 1, s1: 1, s5: 1, x0: 1}
  - name: lower bits overruled by bit 23 to 33
    given: {sp: 0x800000, a1: 0x1000000, a3: 0x2000000, a5: 0x4000000, a7: 0x8000000, s0: 0x10000000, s2: 0x20000000, s4: 0x40000000, s6: 0x80000000, s8: 0x100000000, x1: 0x200000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 34 to 44
    given: {sp: 0x400000000, a1: 0x800000000, a3: 0x1000000000, a5: 0x2000000000, a7: 0x4000000000, s0: 0x8000000000, s2: 0x10000000000, s4: 0x20000000000, s6: 0x40000000000, s8: 0x80000000000, x1: 0x100000000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 45 to 55
    given: {sp: 0x200000000000, a1: 0x400000000000, a3: 0x800000000000, a5: 0x1000000000000, a7: 0x2000000000000, s0: 0x4000000000000, s2: 0x8000000000000, s4: 0x10000000000000, s6: 0x20000000000000, s8: 0x40000000000000, x1: 0x80000000000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 56 to 63
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: -1}
    run: |
      hl.cmp.gei sp, 0x555555, ->a0
      hl.cmp.gei a1, 0x555555, ->a2
      hl.cmp.gei a3, 0x555555, ->a4
      hl.cmp.gei a5, 0x555555, ->a6
      hl.cmp.gei a7, 0x555555, ->ra
      hl.cmp.gei s0, 0x555555, ->s1
      hl.cmp.gei s2, 0x555555, ->s3
      hl.cmp.gei s4, 0x555555, ->s5
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a1: 0xffffffffffaaaaaa}
    run: hl.cmp.gei sp, 0x555555, ->a0; hl.cmp.gei a1, -0x555556, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xffffffffffa4d666, a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a5: 0x2f5105, a6: 0xffffffffff9e6bfd, a7: 0xffffffffffdc50c7, ra: 0xffffffffff91dfed, s0: 0x57bea9}
    run: |
      hl.cmp.gei sp, -0x5b299a, ->s2
      hl.cmp.gei a0, 0, ->s3
      hl.cmp.gei a1, 1, ->s4
      hl.cmp.gei a2, -1, ->s5
      hl.cmp.gei a3, 0x7fffff, ->s6
      hl.cmp.gei a4, -0x800000, ->s7
      hl.cmp.gei a5, 0x2f5105, ->s8
      hl.cmp.gei a6, -0x619403, ->x0
      hl.cmp.gei a7, -0x23af39, ->x1
      hl.cmp.gei ra, -0x6e2013, ->x2
      hl.cmp.gei s0, 0x57bea9, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xffffffffffbbecfa, s2: 0x400924, s3: 0xf4459, s4: 0xffffffffffbb55a7, s5: 0xfffffffffffb46f9, s6: 0x22f1d5, s7: 0x5172d3, s8: 0xffffffffffd8a032, x0: 0xfffffffffff0637b, x1: 0xffffffffffb06b21, x2: 0xffffffffffe234ed}
    run: |
      hl.cmp.gei s1, -0x441306, ->sp
      hl.cmp.gei s2, 0x400924, ->a0
      hl.cmp.gei s3, 0xf4459, ->a1
      hl.cmp.gei s4, -0x44aa59, ->a2
      hl.cmp.gei s5, -0x4b907, ->a3
      hl.cmp.gei s6, 0x22f1d5, ->a4
      hl.cmp.gei s7, 0x5172d3, ->a5
      hl.cmp.gei s8, -0x275fce, ->a6
      hl.cmp.gei x0, -0xf9c85, ->a7
      hl.cmp.gei x1, -0x4f94df, ->ra
      hl.cmp.gei x2, -0x1dcb13, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0xffffffffffd910e4, x3: 0xffffffffffe3d37b, t: [0xfffffffffff0f7b1, 0xffffffffffa2b809, 0xffffffffffe704f6, 0x396462], u: [0xffffffffffb8d076, 0xfffffffffff26791, 0x195695, 0xffffffffff9d1c6a]}
    run: |
      hl.cmp.gei x3, -0x1c2c85, ->s1
      hl.cmp.gei sp, -0x26ef1c, ->s2
      hl.cmp.gei t#1, -0xf084f, ->s3
      hl.cmp.gei t#2, -0x5d47f7, ->s4
      hl.cmp.gei t#3, -0x18fb0a, ->s5
      hl.cmp.gei t#4, 0x396462, ->s6
      hl.cmp.gei u#1, -0x472f8a, ->s7
      hl.cmp.gei u#2, -0xd986f, ->s8
      hl.cmp.gei u#3, 0x195695, ->x0
      hl.cmp.gei u#4, -0x62e396, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xffffffffff9eb0f0, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#1, -0x614f10, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.gei t#2, -0x614f10, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.gei t#3, -0x614f10, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.gei t#4, -0x614f10, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.gei u#1, -0x614f10, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.gei u#2, -0x614f10, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.gei u#3, -0x614f10, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.gei u#4, -0x614f10, ->a1
