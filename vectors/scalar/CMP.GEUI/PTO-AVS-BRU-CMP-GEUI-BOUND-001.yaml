id: PTO-AVS-BRU-CMP-GEUI-BOUND-001
summary: "CMP.GEUI: limits, single bits, every code, missing entries"
instruction: CMP.GEUI
origin: avs fill, with the model's results
run: |
  cmp.geui sp, 0x555, ->a0
  cmp.geui a1, 0x555, ->a2
  cmp.geui a3, 0x555, ->a4
  cmp.geui a5, 0x555, ->a6
  cmp.geui a7, 0x555, ->ra
  cmp.geui s0, 0x555, ->s1
  cmp.geui s2, 0x555, ->s3
  cmp.geui s4, 0x555, ->s5
  cmp.geui s6, 0x555, ->s7
  cmp.geui s8, 0x555, ->x0
  cmp.geui x1, 0x555, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.geui sp, 0, ->a0
      cmp.geui sp, 1, ->a1
      cmp.geui sp, 0x7ff, ->a2
      cmp.geui sp, 0x800, ->a3
      cmp.geui sp, 0xfff, ->a4
      cmp.geui a5, 0, ->a6
      cmp.geui a5, 1, ->a7
      cmp.geui a5, 0x7ff, ->ra
      cmp.geui a5, 0x800, ->s0
      cmp.geui a5, 0xfff, ->s1
      cmp.geui s2, 0, ->s3
      cmp.geui s2, 1, ->s4
      cmp.geui s2, 0x7ff, ->s5
      cmp.geui s2, 0x800, ->s6
      cmp.geui s2, 0xfff, ->s7
      cmp.geui s8, 0, ->x0
      cmp.geui s8, 1, ->x1
      cmp.geui s8, 0x7ff, ->x2
    expect: {a0: 1, a6: 1, a7: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.geui sp, 0x800, ->a0
      cmp.geui sp, 0xfff, ->a1
      cmp.geui a2, 0, ->a3
      cmp.geui a2, 1, ->a4
      cmp.geui a2, 0x7ff, ->a5
      cmp.geui a2, 0x800, ->a6
      cmp.geui a2, 0xfff, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: cmp.geui sp, 1, ->a0; cmp.geui a1, 1, ->a2; cmp.geui a3, 1, ->a4
    expect: {a0: 1, a2: 1, a4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x46a8a0467253d34c, a2: 0xb9575fb98dac2cb3}
    run: cmp.geui sp, 0xeac, ->a0; cmp.geui sp, 0x153, ->a1; cmp.geui a2, 0xeac, ->a3; cmp.geui a2, 0x153, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, equal to 0 to just below the largest
    given: {a1: -1, a3: 1, a6: 0x7ff, ra: 0x7fe, s1: 0x800, s4: 0xfff, s6: 0xffe}
    run: |
      cmp.geui sp, 0, ->a0
      cmp.geui a1, 0, ->a2
      cmp.geui a3, 1, ->a4
      cmp.geui sp, 1, ->a5
      cmp.geui a6, 0x7ff, ->a7
      cmp.geui ra, 0x7ff, ->s0
      cmp.geui s1, 0x800, ->s2
      cmp.geui a6, 0x800, ->s3
      cmp.geui s4, 0xfff, ->s5
      cmp.geui s6, 0xfff, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a7: 1, s2: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x554, a1: 0xaa8, a3: 0x551, a5: 0xaa2, a7: 0x545, s0: 0xa8a, s2: 0x515, s4: 0xa2a, s6: 0x455, s8: 0x8aa, x1: 0x155}
    run: |
      cmp.geui sp, 0x555, ->a0
      cmp.geui a1, 0xaaa, ->a2
      cmp.geui a3, 0x555, ->a4
      cmp.geui a5, 0xaaa, ->a6
      cmp.geui a7, 0x555, ->ra
      cmp.geui s0, 0xaaa, ->s1
      cmp.geui s2, 0x555, ->s3
      cmp.geui s4, 0xaaa, ->s5
      cmp.geui s6, 0x555, ->s7
      cmp.geui s8, 0xaaa, ->x0
      cmp.geui x1, 0x555, ->x2
    expect: {}
  - name: less only in bit 11
    given: {sp: 0x2aa}
    run: cmp.geui sp, 0xaaa, ->a0
    expect: {}
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x556, a1: 0x553, a3: 0x558, a5: 0x54f, a7: 0x560, s0: 0x53f, s2: 0x580, s4: 0x4ff, s6: 0x600, s8: 0x3ff, x1: 0x800}
    expect: {a0: 1, a4: 1, ra: 1, s3: 1, s7: 1, x2: 1}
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
      cmp.geui sp, 0x555, ->a0
      cmp.geui a1, 0x555, ->a2
      cmp.geui a3, 0x555, ->a4
      cmp.geui a5, 0x555, ->a6
      cmp.geui a7, 0x555, ->ra
      cmp.geui s0, 0x555, ->s1
      cmp.geui s2, 0x555, ->s3
      cmp.geui s4, 0x555, ->s5
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a1: 0xaaa}
    run: cmp.geui sp, 0x555, ->a0; cmp.geui a1, 0xaaa, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x54c, a0: -1, a1: 1, a2: 0xfff, a3: 0x7ff, a4: 0x800, a5: 0xae7, a6: 0x632, a7: 0x25c, ra: 0xbdd, s0: 0x582}
    run: |
      cmp.geui sp, 0x54c, ->s2
      cmp.geui a0, 0, ->s3
      cmp.geui a1, 1, ->s4
      cmp.geui a2, 0xfff, ->s5
      cmp.geui a3, 0x7ff, ->s6
      cmp.geui a4, 0x800, ->s7
      cmp.geui a5, 0xae7, ->s8
      cmp.geui a6, 0x632, ->x0
      cmp.geui a7, 0x25c, ->x1
      cmp.geui ra, 0xbdd, ->x2
      cmp.geui s0, 0x582, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x1cc, s2: 0x96a, s3: 0x483, s4: 0xcc0, s5: 0x3a3, s6: 0x336, s7: 0x5e9, s8: 0x356, x0: 0x646, x1: 58, x2: 0xda2}
    run: |
      cmp.geui s1, 0x1cc, ->sp
      cmp.geui s2, 0x96a, ->a0
      cmp.geui s3, 0x483, ->a1
      cmp.geui s4, 0xcc0, ->a2
      cmp.geui s5, 0x3a3, ->a3
      cmp.geui s6, 0x336, ->a4
      cmp.geui s7, 0x5e9, ->a5
      cmp.geui s8, 0x356, ->a6
      cmp.geui x0, 0x646, ->a7
      cmp.geui x1, 58, ->ra
      cmp.geui x2, 0xda2, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x89a, x3: 0xd6a, t: [0xe14, 0x885, 0x505, 0xea6], u: [0x62c, 0xf82, 0x526, 0x518]}
    run: |
      cmp.geui x3, 0xd6a, ->s1
      cmp.geui sp, 0x89a, ->s2
      cmp.geui t#1, 0xe14, ->s3
      cmp.geui t#2, 0x885, ->s4
      cmp.geui t#3, 0x505, ->s5
      cmp.geui t#4, 0xea6, ->s6
      cmp.geui u#1, 0x62c, ->s7
      cmp.geui u#2, 0xf82, ->s8
      cmp.geui u#3, 0x526, ->x0
      cmp.geui u#4, 0x518, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xfa9, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.geui t#1, 0xfa9, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.geui t#2, 0xfa9, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.geui t#3, 0xfa9, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.geui t#4, 0xfa9, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.geui u#1, 0xfa9, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.geui u#2, 0xfa9, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.geui u#3, 0xfa9, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.geui u#4, 0xfa9, ->a1
