id: PTO-AVS-BRU-C-CMP-EQI-BOUND-001
summary: "C.CMP.EQI: limits, single bits, every code"
instruction: C.CMP.EQI
origin: avs fill, with the model's results
run: |
  c.movr sp, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->a0
  c.movr a1, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->a2
  c.movr a3, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->a4
  c.movr a5, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->a6
  c.movr a7, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->ra
  c.movr s0, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->s1
  c.movr s2, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->s3
  c.movr s4, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->s5
  c.movr s6, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->s7
  c.movr s8, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->x0
  c.movr x1, ->t
  c.cmp.eqi t#1, 13, ->t
  c.movr t#1, ->x2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a0
      c.movr sp, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a1
      c.movr sp, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->a2
      c.movr sp, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->a3
      c.movr sp, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a6
      c.movr a5, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a7
      c.movr a5, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->ra
      c.movr a5, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->s0
      c.movr a5, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->s3
      c.movr s2, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->s4
      c.movr s2, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->s5
      c.movr s2, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->s6
      c.movr s2, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->x0
      c.movr s8, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->x1
      c.movr s8, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->x2
    expect: {a0: 1, a7: 1, s5: 1, t: [0, 0x7fffffffffffffff, 0, 0x7fffffffffffffff]}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->a0
      c.movr sp, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->a1
      c.movr a2, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a3
      c.movr a2, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a4
      c.movr a2, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->a5
      c.movr a2, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->a6
      c.movr a2, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->a7
    expect: {t: [0, 0x8000000000000000, 0, 0x8000000000000000]}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a6
    expect: {t: [0, 0x100000000, 0, 0xffffffff80000000]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6d3db5fd3ce673b7, a2: 0x92c24a02c3198c48}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 9, ->t
      c.movr t#1, ->a0
      c.movr sp, ->t
      c.cmp.eqi t#1, -10, ->t
      c.movr t#1, ->a1
      c.movr a2, ->t
      c.cmp.eqi t#1, 9, ->t
      c.movr t#1, ->a3
      c.movr a2, ->t
      c.cmp.eqi t#1, -10, ->t
      c.movr t#1, ->a4
    expect: {t: [0, 0x92c24a02c3198c48, 0, 0x92c24a02c3198c48]}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 15, s2: 14, s4: -16, s6: -17}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a4
      c.movr sp, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a5
      c.movr a1, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->s7
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1, t: [0, -17, 1, -16]}
- rule: Any one bit is enough to decide
  cases:
  - name: a difference only in bit 0 to 10
    given: {sp: 12, a1: 15, a3: 9, a5: 5, a7: 29, s0: 45, s2: 77, s4: 0x8d, s6: 0x10d, s8: 0x20d, x1: 0x40d}
    expect: {t: [0, 0x40d, 0, 0x20d]}
  - name: a difference only in bit 11 to 21
    given: {sp: 0x80d, a1: 0x100d, a3: 0x200d, a5: 0x400d, a7: 0x800d, s0: 0x1000d, s2: 0x2000d, s4: 0x4000d, s6: 0x8000d, s8: 0x10000d, x1: 0x20000d}
    expect: {t: [0, 0x20000d, 0, 0x10000d]}
  - name: a difference only in bit 22 to 32
    given: {sp: 0x40000d, a1: 0x80000d, a3: 0x100000d, a5: 0x200000d, a7: 0x400000d, s0: 0x800000d, s2: 0x1000000d, s4: 0x2000000d, s6: 0x4000000d, s8: 0x8000000d, x1: 0x10000000d}
    expect: {t: [0, 0x10000000d, 0, 0x8000000d]}
  - name: a difference only in bit 33 to 43
    given: {sp: 0x20000000d, a1: 0x40000000d, a3: 0x80000000d, a5: 0x100000000d, a7: 0x200000000d, s0: 0x400000000d, s2: 0x800000000d, s4: 0x1000000000d, s6: 0x2000000000d, s8: 0x4000000000d, x1: 0x8000000000d}
    expect: {t: [0, 0x8000000000d, 0, 0x4000000000d]}
  - name: a difference only in bit 44 to 54
    given: {sp: 0x10000000000d, a1: 0x20000000000d, a3: 0x40000000000d, a5: 0x80000000000d, a7: 0x100000000000d, s0: 0x200000000000d, s2: 0x400000000000d, s4: 0x800000000000d, s6: 0x1000000000000d, s8: 0x2000000000000d, x1: 0x4000000000000d}
    expect: {t: [0, 0x4000000000000d, 0, 0x2000000000000d]}
  - name: a difference only in bit 55 to 63
    given: {sp: 0x8000000000000d, a1: 0x10000000000000d, a3: 0x20000000000000d, a5: 0x40000000000000d, a7: 0x80000000000000d, s0: 0x100000000000000d, s2: 0x200000000000000d, s4: 0x400000000000000d, s6: 0x800000000000000d}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->s7
    expect: {t: [0, 0x800000000000000d, 0, 0x400000000000000d]}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffefffffff3, a1: 0x7fffffff7ffffff2}
    run: c.movr sp, ->t; c.cmp.eqi t#1, -14, ->t; c.movr t#1, ->a0; c.movr a1, ->t; c.cmp.eqi t#1, -14, ->t; c.movr t#1, ->a2
    expect: {t: [0, 0x7fffffff7ffffff2, 0, 0xfffffffefffffff3]}
  - name: equal operands, one value to its complement
    given: {sp: 13, a1: -14}
    run: c.movr sp, ->t; c.cmp.eqi t#1, 13, ->t; c.movr t#1, ->a0; c.movr a1, ->t; c.cmp.eqi t#1, -14, ->t; c.movr t#1, ->a2
    expect: {a0: 1, a2: 1, t: [1, -14, 1, 13]}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {a1: 1, a3: 2, a5: 3, a7: 4, s0: 5, s2: 6, s4: 7, s6: 8, s8: 9, x1: 10}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 0, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, 1, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, 2, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, 3, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.cmp.eqi t#1, 4, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.cmp.eqi t#1, 5, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, 6, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.cmp.eqi t#1, 7, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.cmp.eqi t#1, 8, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.cmp.eqi t#1, 9, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.cmp.eqi t#1, 10, ->t
      c.movr t#1, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1, t: [1, 10, 1, 9]}
  - name: turns 11 to 21
    given: {sp: 11, a1: 12, a3: 13, a5: 14, a7: 15, s0: -16, s2: -15, s4: -14, s6: -13, s8: -12, x1: -11}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, 11, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, 12, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, 13, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, 14, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.cmp.eqi t#1, 15, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.cmp.eqi t#1, -16, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, -15, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.cmp.eqi t#1, -14, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.cmp.eqi t#1, -13, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.cmp.eqi t#1, -12, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.cmp.eqi t#1, -11, ->t
      c.movr t#1, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1, t: [1, -11, 1, -12]}
  - name: turns 22 to 31
    given: {sp: -10, a1: -9, a3: -8, a5: -7, a7: -6, s0: -5, s2: -4, s4: -3, s6: -2, s8: -1}
    run: |
      c.movr sp, ->t
      c.cmp.eqi t#1, -10, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.cmp.eqi t#1, -9, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.cmp.eqi t#1, -8, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.cmp.eqi t#1, -7, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.cmp.eqi t#1, -6, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.cmp.eqi t#1, -5, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.cmp.eqi t#1, -4, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.cmp.eqi t#1, -3, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.cmp.eqi t#1, -2, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.cmp.eqi t#1, -1, ->t
      c.movr t#1, ->x0
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, t: [1, -1, 1, -2]}
