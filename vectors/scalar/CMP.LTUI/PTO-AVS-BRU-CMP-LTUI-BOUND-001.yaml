id: PTO-AVS-BRU-CMP-LTUI-BOUND-001
summary: "CMP.LTUI: limits, single bits, every code, missing entries"
instruction: CMP.LTUI
origin: avs fill, with the model's results
run: |
  cmp.ltui sp, 0x555, ->a0
  cmp.ltui a1, 0x555, ->a2
  cmp.ltui a3, 0x555, ->a4
  cmp.ltui a5, 0x555, ->a6
  cmp.ltui a7, 0x555, ->ra
  cmp.ltui s0, 0x555, ->s1
  cmp.ltui s2, 0x555, ->s3
  cmp.ltui s4, 0x555, ->s5
  cmp.ltui s6, 0x555, ->s7
  cmp.ltui s8, 0x555, ->x0
  cmp.ltui x1, 0x555, ->x2
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.ltui sp, 0, ->a0
      cmp.ltui sp, 1, ->a1
      cmp.ltui sp, 0x7ff, ->a2
      cmp.ltui sp, 0x800, ->a3
      cmp.ltui sp, 0xfff, ->a4
      cmp.ltui a5, 0, ->a6
      cmp.ltui a5, 1, ->a7
      cmp.ltui a5, 0x7ff, ->ra
      cmp.ltui a5, 0x800, ->s0
      cmp.ltui a5, 0xfff, ->s1
      cmp.ltui s2, 0, ->s3
      cmp.ltui s2, 1, ->s4
      cmp.ltui s2, 0x7ff, ->s5
      cmp.ltui s2, 0x800, ->s6
      cmp.ltui s2, 0xfff, ->s7
      cmp.ltui s8, 0, ->x0
      cmp.ltui s8, 1, ->x1
      cmp.ltui s8, 0x7ff, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, ra: 1, s0: 1, s1: 1}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.ltui sp, 0x800, ->a0
      cmp.ltui sp, 0xfff, ->a1
      cmp.ltui a2, 0, ->a3
      cmp.ltui a2, 1, ->a4
      cmp.ltui a2, 0x7ff, ->a5
      cmp.ltui a2, 0x800, ->a6
      cmp.ltui a2, 0xfff, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: cmp.ltui sp, 1, ->a0; cmp.ltui a1, 1, ->a2; cmp.ltui a3, 1, ->a4
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7e122b5408da6d13, a2: 0x81edd4abf72592ec}
    run: cmp.ltui sp, 0xba4, ->a0; cmp.ltui sp, 0x45b, ->a1; cmp.ltui a2, 0xba4, ->a3; cmp.ltui a2, 0x45b, ->a4
  - name: at the edge, equal to 0 to just below the largest
    given: {a1: -1, a3: 1, a6: 0x7ff, ra: 0x7fe, s1: 0x800, s4: 0xfff, s6: 0xffe}
    run: |
      cmp.ltui sp, 0, ->a0
      cmp.ltui a1, 0, ->a2
      cmp.ltui a3, 1, ->a4
      cmp.ltui sp, 1, ->a5
      cmp.ltui a6, 0x7ff, ->a7
      cmp.ltui ra, 0x7ff, ->s0
      cmp.ltui s1, 0x800, ->s2
      cmp.ltui a6, 0x800, ->s3
      cmp.ltui s4, 0xfff, ->s5
      cmp.ltui s6, 0xfff, ->s7
    expect: {a5: 1, s0: 1, s3: 1, s7: 1}
- rule: Any one bit is enough to decide
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x554, a1: 0xaa8, a3: 0x551, a5: 0xaa2, a7: 0x545, s0: 0xa8a, s2: 0x515, s4: 0xa2a, s6: 0x455, s8: 0x8aa, x1: 0x155}
    run: |
      cmp.ltui sp, 0x555, ->a0
      cmp.ltui a1, 0xaaa, ->a2
      cmp.ltui a3, 0x555, ->a4
      cmp.ltui a5, 0xaaa, ->a6
      cmp.ltui a7, 0x555, ->ra
      cmp.ltui s0, 0xaaa, ->s1
      cmp.ltui s2, 0x555, ->s3
      cmp.ltui s4, 0xaaa, ->s5
      cmp.ltui s6, 0x555, ->s7
      cmp.ltui s8, 0xaaa, ->x0
      cmp.ltui x1, 0x555, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: less only in bit 11
    given: {sp: 0x2aa}
    run: cmp.ltui sp, 0xaaa, ->a0
    expect: {a0: 1}
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x556, a1: 0x553, a3: 0x558, a5: 0x54f, a7: 0x560, s0: 0x53f, s2: 0x580, s4: 0x4ff, s6: 0x600, s8: 0x3ff, x1: 0x800}
    expect: {a2: 1, a6: 1, s1: 1, s5: 1, x0: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x1000, a1: 0x2000, a3: 0x4000, a5: 0x8000, a7: 0x10000, s0: 0x20000, s2: 0x40000, s4: 0x80000, s6: 0x100000, s8: 0x200000, x1: 0x400000}
  - name: lower bits overruled by bit 23 to 33
    given: {sp: 0x800000, a1: 0x1000000, a3: 0x2000000, a5: 0x4000000, a7: 0x8000000, s0: 0x10000000, s2: 0x20000000, s4: 0x40000000, s6: 0x80000000, s8: 0x100000000, x1: 0x200000000}
  - name: lower bits overruled by bit 34 to 44
    given: {sp: 0x400000000, a1: 0x800000000, a3: 0x1000000000, a5: 0x2000000000, a7: 0x4000000000, s0: 0x8000000000, s2: 0x10000000000, s4: 0x20000000000, s6: 0x40000000000, s8: 0x80000000000, x1: 0x100000000000}
  - name: lower bits overruled by bit 45 to 55
    given: {sp: 0x200000000000, a1: 0x400000000000, a3: 0x800000000000, a5: 0x1000000000000, a7: 0x2000000000000, s0: 0x4000000000000, s2: 0x8000000000000, s4: 0x10000000000000, s6: 0x20000000000000, s8: 0x40000000000000, x1: 0x80000000000000}
  - name: lower bits overruled by bit 56 to 63
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: 0x8000000000000000}
    run: |
      cmp.ltui sp, 0x555, ->a0
      cmp.ltui a1, 0x555, ->a2
      cmp.ltui a3, 0x555, ->a4
      cmp.ltui a5, 0x555, ->a6
      cmp.ltui a7, 0x555, ->ra
      cmp.ltui s0, 0x555, ->s1
      cmp.ltui s2, 0x555, ->s3
      cmp.ltui s4, 0x555, ->s5
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a1: 0xaaa}
    run: cmp.ltui sp, 0x555, ->a0; cmp.ltui a1, 0xaaa, ->a2
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xae, a0: -1, a2: 0xffe, a3: 0x7fe, a4: 0x7ff, a5: 0x127, a6: 0xac2, a7: 0x6b5, ra: 0x5c8, s0: 72}
    run: |
      cmp.ltui sp, 175, ->s2
      cmp.ltui a0, 0, ->s3
      cmp.ltui a1, 1, ->s4
      cmp.ltui a2, 0xfff, ->s5
      cmp.ltui a3, 0x7ff, ->s6
      cmp.ltui a4, 0x800, ->s7
      cmp.ltui a5, 0x128, ->s8
      cmp.ltui a6, 0xac3, ->x0
      cmp.ltui a7, 0x6b6, ->x1
      cmp.ltui ra, 0x5c9, ->x2
      cmp.ltui s0, 73, ->x3
    expect: {s2: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xb4b, s2: 0x223, s3: 0x478, s4: 0x571, s5: 0xa34, s6: 124, s7: 0xb5b, s8: 0x673, x0: 0xc79, x1: 0x370, x2: 0xa7e}
    run: |
      cmp.ltui s1, 0xb4b, ->sp
      cmp.ltui s2, 0x224, ->a0
      cmp.ltui s3, 0x479, ->a1
      cmp.ltui s4, 0x572, ->a2
      cmp.ltui s5, 0xa35, ->a3
      cmp.ltui s6, 125, ->a4
      cmp.ltui s7, 0xb5c, ->a5
      cmp.ltui s8, 0x674, ->a6
      cmp.ltui x0, 0xc7a, ->a7
      cmp.ltui x1, 0x371, ->ra
      cmp.ltui x2, 0xa7e, ->s0
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1}
  - name: turns 22 to 31
    given: {sp: 0x10c, x3: 0xfd6, t: [0x889, 0xd16, 0xb28, 0x863], u: [0xb67, 0x688, 0x944, 106]}
    run: |
      cmp.ltui x3, 0xfd7, ->s1
      cmp.ltui sp, 0x10d, ->s2
      cmp.ltui t#1, 0x88a, ->s3
      cmp.ltui t#2, 0xd17, ->s4
      cmp.ltui t#3, 0xb28, ->s5
      cmp.ltui t#4, 0x864, ->s6
      cmp.ltui u#1, 0xb68, ->s7
      cmp.ltui u#2, 0x689, ->s8
      cmp.ltui u#3, 0x945, ->x0
      cmp.ltui u#4, 107, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x5b6, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.ltui t#1, 0x5b6, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.ltui t#2, 0x5b6, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.ltui t#3, 0x5b6, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.ltui t#4, 0x5b6, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.ltui u#1, 0x5b6, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.ltui u#2, 0x5b6, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.ltui u#3, 0x5b6, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.ltui u#4, 0x5b6, ->a1
