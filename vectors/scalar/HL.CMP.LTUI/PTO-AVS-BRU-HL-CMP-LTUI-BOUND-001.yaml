id: PTO-AVS-BRU-HL-CMP-LTUI-BOUND-001
summary: "HL.CMP.LTUI: limits, single bits, every code, missing entries"
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
run: |
  hl.cmp.ltui sp, 0x555555, ->a0
  hl.cmp.ltui a1, 0x555555, ->a2
  hl.cmp.ltui a3, 0x555555, ->a4
  hl.cmp.ltui a5, 0x555555, ->a6
  hl.cmp.ltui a7, 0x555555, ->ra
  hl.cmp.ltui s0, 0x555555, ->s1
  hl.cmp.ltui s2, 0x555555, ->s3
  hl.cmp.ltui s4, 0x555555, ->s5
  hl.cmp.ltui s6, 0x555555, ->s7
  hl.cmp.ltui s8, 0x555555, ->x0
  hl.cmp.ltui x1, 0x555555, ->x2
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.ltui sp, 0, ->a0
      hl.cmp.ltui sp, 1, ->a1
      hl.cmp.ltui sp, 0x7fffff, ->a2
      hl.cmp.ltui sp, 0x800000, ->a3
      hl.cmp.ltui sp, 0xffffff, ->a4
      hl.cmp.ltui a5, 0, ->a6
      hl.cmp.ltui a5, 1, ->a7
      hl.cmp.ltui a5, 0x7fffff, ->ra
      hl.cmp.ltui a5, 0x800000, ->s0
      hl.cmp.ltui a5, 0xffffff, ->s1
      hl.cmp.ltui s2, 0, ->s3
      hl.cmp.ltui s2, 1, ->s4
      hl.cmp.ltui s2, 0x7fffff, ->s5
      hl.cmp.ltui s2, 0x800000, ->s6
      hl.cmp.ltui s2, 0xffffff, ->s7
      hl.cmp.ltui s8, 0, ->x0
      hl.cmp.ltui s8, 1, ->x1
      hl.cmp.ltui s8, 0x7fffff, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, ra: 1, s0: 1, s1: 1}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.ltui sp, 0x800000, ->a0
      hl.cmp.ltui sp, 0xffffff, ->a1
      hl.cmp.ltui a2, 0, ->a3
      hl.cmp.ltui a2, 1, ->a4
      hl.cmp.ltui a2, 0x7fffff, ->a5
      hl.cmp.ltui a2, 0x800000, ->a6
      hl.cmp.ltui a2, 0xffffff, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.cmp.ltui sp, 1, ->a0; hl.cmp.ltui a1, 1, ->a2; hl.cmp.ltui a3, 1, ->a4
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5cb9c5ed3b10a3b6, a2: 0xa3463a12c4ef5c49}
    run: hl.cmp.ltui sp, 0xe5a754, ->a0; hl.cmp.ltui sp, 0x1a58ab, ->a1; hl.cmp.ltui a2, 0xe5a754, ->a3; hl.cmp.ltui a2, 0x1a58ab, ->a4
  - name: at the edge, equal to 0 to just below the largest
    given: {a1: -1, a3: 1, a6: 0x7fffff, ra: 0x7ffffe, s1: 0x800000, s4: 0xffffff, s6: 0xfffffe}
    run: |
      hl.cmp.ltui sp, 0, ->a0
      hl.cmp.ltui a1, 0, ->a2
      hl.cmp.ltui a3, 1, ->a4
      hl.cmp.ltui sp, 1, ->a5
      hl.cmp.ltui a6, 0x7fffff, ->a7
      hl.cmp.ltui ra, 0x7fffff, ->s0
      hl.cmp.ltui s1, 0x800000, ->s2
      hl.cmp.ltui a6, 0x800000, ->s3
      hl.cmp.ltui s4, 0xffffff, ->s5
      hl.cmp.ltui s6, 0xffffff, ->s7
    expect: {a5: 1, s0: 1, s3: 1, s7: 1}
- rule: Any one bit is enough to decide
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x555554, a1: 0xaaaaa8, a3: 0x555551, a5: 0xaaaaa2, a7: 0x555545, s0: 0xaaaa8a, s2: 0x555515, s4: 0xaaaa2a, s6: 0x555455, s8: 0xaaa8aa, x1: 0x555155}
    run: |
      hl.cmp.ltui sp, 0x555555, ->a0
      hl.cmp.ltui a1, 0xaaaaaa, ->a2
      hl.cmp.ltui a3, 0x555555, ->a4
      hl.cmp.ltui a5, 0xaaaaaa, ->a6
      hl.cmp.ltui a7, 0x555555, ->ra
      hl.cmp.ltui s0, 0xaaaaaa, ->s1
      hl.cmp.ltui s2, 0x555555, ->s3
      hl.cmp.ltui s4, 0xaaaaaa, ->s5
      hl.cmp.ltui s6, 0x555555, ->s7
      hl.cmp.ltui s8, 0xaaaaaa, ->x0
      hl.cmp.ltui x1, 0x555555, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: less only in bit 11 to 21
    given: {sp: 0xaaa2aa, a1: 0x554555, a3: 0xaa8aaa, a5: 0x551555, a7: 0xaa2aaa, s0: 0x545555, s2: 0xa8aaaa, s4: 0x515555, s6: 0xa2aaaa, s8: 0x455555, x1: 0x8aaaaa}
    run: |
      hl.cmp.ltui sp, 0xaaaaaa, ->a0
      hl.cmp.ltui a1, 0x555555, ->a2
      hl.cmp.ltui a3, 0xaaaaaa, ->a4
      hl.cmp.ltui a5, 0x555555, ->a6
      hl.cmp.ltui a7, 0xaaaaaa, ->ra
      hl.cmp.ltui s0, 0x555555, ->s1
      hl.cmp.ltui s2, 0xaaaaaa, ->s3
      hl.cmp.ltui s4, 0x555555, ->s5
      hl.cmp.ltui s6, 0xaaaaaa, ->s7
      hl.cmp.ltui s8, 0x555555, ->x0
      hl.cmp.ltui x1, 0xaaaaaa, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: less only in bit 22 to 23
    given: {sp: 0x155555, a1: 0x2aaaaa}
    run: &run1 hl.cmp.ltui sp, 0x555555, ->a0; hl.cmp.ltui a1, 0xaaaaaa, ->a2
    expect: {a0: 1, a2: 1}
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x555556, a1: 0x555553, a3: 0x555558, a5: 0x55554f, a7: 0x555560, s0: 0x55553f, s2: 0x555580, s4: 0x5554ff, s6: 0x555600, s8: 0x5553ff, x1: 0x555800}
    expect: {a2: 1, a6: 1, s1: 1, s5: 1, x0: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x554fff, a1: 0x556000, a3: 0x553fff, a5: 0x558000, a7: 0x54ffff, s0: 0x560000, s2: 0x53ffff, s4: 0x580000, s6: 0x4fffff, s8: 0x600000, x1: 0x3fffff}
    expect: {a0: 1, a4: 1, ra: 1, s3: 1, s7: 1, x2: 1}
  - name: lower bits overruled by bit 23 to 33
    given: {sp: 0x800000, a1: 0x1000000, a3: 0x2000000, a5: 0x4000000, a7: 0x8000000, s0: 0x10000000, s2: 0x20000000, s4: 0x40000000, s6: 0x80000000, s8: 0x100000000, x1: 0x200000000}
  - name: lower bits overruled by bit 34 to 44
    given: {sp: 0x400000000, a1: 0x800000000, a3: 0x1000000000, a5: 0x2000000000, a7: 0x4000000000, s0: 0x8000000000, s2: 0x10000000000, s4: 0x20000000000, s6: 0x40000000000, s8: 0x80000000000, x1: 0x100000000000}
  - name: lower bits overruled by bit 45 to 55
    given: {sp: 0x200000000000, a1: 0x400000000000, a3: 0x800000000000, a5: 0x1000000000000, a7: 0x2000000000000, s0: 0x4000000000000, s2: 0x8000000000000, s4: 0x10000000000000, s6: 0x20000000000000, s8: 0x40000000000000, x1: 0x80000000000000}
  - name: lower bits overruled by bit 56 to 63
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: 0x8000000000000000}
    run: |
      hl.cmp.ltui sp, 0x555555, ->a0
      hl.cmp.ltui a1, 0x555555, ->a2
      hl.cmp.ltui a3, 0x555555, ->a4
      hl.cmp.ltui a5, 0x555555, ->a6
      hl.cmp.ltui a7, 0x555555, ->ra
      hl.cmp.ltui s0, 0x555555, ->s1
      hl.cmp.ltui s2, 0x555555, ->s3
      hl.cmp.ltui s4, 0x555555, ->s5
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a1: 0xaaaaaa}
    run: *run1
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x2e641f, a0: -1, a1: 1, a2: 0xfffffe, a3: 0x7ffffe, a4: 0x7fffff, a5: 0xd73658, a6: 0xe5e317, a7: 0xf20733, ra: 0xf20b30, s0: 0x8e6c8c}
    run: |
      hl.cmp.ltui sp, 0x2e6420, ->s2
      hl.cmp.ltui a0, 0, ->s3
      hl.cmp.ltui a1, 1, ->s4
      hl.cmp.ltui a2, 0xffffff, ->s5
      hl.cmp.ltui a3, 0x7fffff, ->s6
      hl.cmp.ltui a4, 0x800000, ->s7
      hl.cmp.ltui a5, 0xd73659, ->s8
      hl.cmp.ltui a6, 0xe5e318, ->x0
      hl.cmp.ltui a7, 0xf20734, ->x1
      hl.cmp.ltui ra, 0xf20b31, ->x2
      hl.cmp.ltui s0, 0x8e6c8d, ->x3
    expect: {s2: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x1f95cf, s2: 0x2ec81c, s3: 0xc5ae0a, s4: 0x6d2194, s5: 0xbd5a20, s6: 0x15e8dc, s7: 0x669a8b, s8: 0x26fa34, x0: 0x5651d0, x1: 0x1d7391, x2: 0x7fc90}
    run: |
      hl.cmp.ltui s1, 0x1f95d0, ->sp
      hl.cmp.ltui s2, 0x2ec81c, ->a0
      hl.cmp.ltui s3, 0xc5ae0b, ->a1
      hl.cmp.ltui s4, 0x6d2195, ->a2
      hl.cmp.ltui s5, 0xbd5a21, ->a3
      hl.cmp.ltui s6, 0x15e8dd, ->a4
      hl.cmp.ltui s7, 0x669a8c, ->a5
      hl.cmp.ltui s8, 0x26fa35, ->a6
      hl.cmp.ltui x0, 0x5651d1, ->a7
      hl.cmp.ltui x1, 0x1d7392, ->ra
      hl.cmp.ltui x2, 0x7fc91, ->s0
    expect: {sp: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x9f4f7f, x3: 0xcc3da6, t: [0xb46c99, 0x2270cc, 0xed8f89, 0x427942], u: [0x32edd9, 0xcdfecd, 0x642682, 0x623c34]}
    run: |
      hl.cmp.ltui x3, 0xcc3da7, ->s1
      hl.cmp.ltui sp, 0x9f4f80, ->s2
      hl.cmp.ltui t#1, 0xb46c9a, ->s3
      hl.cmp.ltui t#2, 0x2270cd, ->s4
      hl.cmp.ltui t#3, 0xed8f8a, ->s5
      hl.cmp.ltui t#4, 0x427943, ->s6
      hl.cmp.ltui u#1, 0x32edda, ->s7
      hl.cmp.ltui u#2, 0xcdfece, ->s8
      hl.cmp.ltui u#3, 0x642683, ->x0
      hl.cmp.ltui u#4, 0x623c35, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x84a000, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.ltui t#1, 0x84a001, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.ltui t#2, 0x84a001, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.ltui t#3, 0x84a001, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.ltui t#4, 0x84a001, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.ltui u#1, 0x84a001, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.ltui u#2, 0x84a001, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.ltui u#3, 0x84a001, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.ltui u#4, 0x84a001, ->a1
