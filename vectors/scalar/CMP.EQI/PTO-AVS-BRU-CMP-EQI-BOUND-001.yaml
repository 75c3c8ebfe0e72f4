id: PTO-AVS-BRU-CMP-EQI-BOUND-001
summary: "CMP.EQI: limits, single bits, every code, missing entries"
instruction: CMP.EQI
origin: avs fill, with the model's results
run: |
  cmp.eqi sp, 0x579, ->a0
  cmp.eqi a1, 0x579, ->a2
  cmp.eqi a3, 0x579, ->a4
  cmp.eqi a5, 0x579, ->a6
  cmp.eqi a7, 0x579, ->ra
  cmp.eqi s0, 0x579, ->s1
  cmp.eqi s2, 0x579, ->s3
  cmp.eqi s4, 0x579, ->s5
  cmp.eqi s6, 0x579, ->s7
  cmp.eqi s8, 0x579, ->x0
  cmp.eqi x1, 0x579, ->x2
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.eqi sp, 0, ->a0
      cmp.eqi sp, 1, ->a1
      cmp.eqi sp, -1, ->a2
      cmp.eqi sp, 0x7ff, ->a3
      cmp.eqi sp, -0x800, ->a4
      cmp.eqi a5, 0, ->a6
      cmp.eqi a5, 1, ->a7
      cmp.eqi a5, -1, ->ra
      cmp.eqi a5, 0x7ff, ->s0
      cmp.eqi a5, -0x800, ->s1
      cmp.eqi s2, 0, ->s3
      cmp.eqi s2, 1, ->s4
      cmp.eqi s2, -1, ->s5
      cmp.eqi s2, 0x7ff, ->s6
      cmp.eqi s2, -0x800, ->s7
      cmp.eqi s8, 0, ->x0
      cmp.eqi s8, 1, ->x1
      cmp.eqi s8, -1, ->x2
    expect: {a0: 1, a7: 1, s5: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.eqi sp, 0x7ff, ->a0
      cmp.eqi sp, -0x800, ->a1
      cmp.eqi a2, 0, ->a3
      cmp.eqi a2, 1, ->a4
      cmp.eqi a2, -1, ->a5
      cmp.eqi a2, 0x7ff, ->a6
      cmp.eqi a2, -0x800, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.eqi sp, 1, ->a0; cmp.eqi a1, 1, ->a2; cmp.eqi a3, -1, ->a4; cmp.eqi a5, 1, ->a6
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x47681e857aa9e8de, a2: 0xb897e17a85561721}
    run: cmp.eqi sp, 0x542, ->a0; cmp.eqi sp, -0x543, ->a1; cmp.eqi a2, 0x542, ->a3; cmp.eqi a2, -0x543, ->a4
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7ff, s2: 0x7fe, s4: 0xfffffffffffff800, s6: 0xfffffffffffff7ff}
    run: |
      cmp.eqi sp, 0, ->a0
      cmp.eqi a1, 0, ->a2
      cmp.eqi a3, 1, ->a4
      cmp.eqi sp, 1, ->a5
      cmp.eqi a1, -1, ->a6
      cmp.eqi a7, -1, ->ra
      cmp.eqi s0, 0x7ff, ->s1
      cmp.eqi s2, 0x7ff, ->s3
      cmp.eqi s4, -0x800, ->s5
      cmp.eqi s6, -0x800, ->s7
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  cases:
  - name: a difference only in bit 0 to 10
    given: {sp: 0x578, a1: 0x57b, a3: 0x57d, a5: 0x571, a7: 0x569, s0: 0x559, s2: 0x539, s4: 0x5f9, s6: 0x479, s8: 0x779, x1: 0x179}
  - name: a difference only in bit 11 to 21
    given: {sp: 0xd79, a1: 0x1579, a3: 0x2579, a5: 0x4579, a7: 0x8579, s0: 0x10579, s2: 0x20579, s4: 0x40579, s6: 0x80579, s8: 0x100579, x1: 0x200579}
  - name: a difference only in bit 22 to 32
    given: {sp: 0x400579, a1: 0x800579, a3: 0x1000579, a5: 0x2000579, a7: 0x4000579, s0: 0x8000579, s2: 0x10000579, s4: 0x20000579, s6: 0x40000579, s8: 0x80000579, x1: 0x100000579}
  - name: a difference only in bit 33 to 43
    given: {sp: 0x200000579, a1: 0x400000579, a3: 0x800000579, a5: 0x1000000579, a7: 0x2000000579, s0: 0x4000000579, s2: 0x8000000579, s4: 0x10000000579, s6: 0x20000000579, s8: 0x40000000579, x1: 0x80000000579}
  - name: a difference only in bit 44 to 54
    given: {sp: 0x100000000579, a1: 0x200000000579, a3: 0x400000000579, a5: 0x800000000579, a7: 0x1000000000579, s0: 0x2000000000579, s2: 0x4000000000579, s4: 0x8000000000579, s6: 0x10000000000579, s8: 0x20000000000579, x1: 0x40000000000579}
  - name: a difference only in bit 55 to 63
    given: {sp: 0x80000000000579, a1: 0x100000000000579, a3: 0x200000000000579, a5: 0x400000000000579, a7: 0x800000000000579, s0: 0x1000000000000579, s2: 0x2000000000000579, s4: 0x4000000000000579, s6: 0x8000000000000579}
    run: |
      cmp.eqi sp, 0x579, ->a0
      cmp.eqi a1, 0x579, ->a2
      cmp.eqi a3, 0x579, ->a4
      cmp.eqi a5, 0x579, ->a6
      cmp.eqi a7, 0x579, ->ra
      cmp.eqi s0, 0x579, ->s1
      cmp.eqi s2, 0x579, ->s3
      cmp.eqi s4, 0x579, ->s5
      cmp.eqi s6, 0x579, ->s7
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffefffffa87, a1: 0x7fffffff7ffffa86}
    run: cmp.eqi sp, -0x57a, ->a0; cmp.eqi a1, -0x57a, ->a2
  - name: equal operands, one value to its complement
    given: {sp: 0x579, a1: 0xfffffffffffffa86}
    run: cmp.eqi sp, 0x579, ->a0; cmp.eqi a1, -0x57a, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3c8, a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a5: 0x11c, a6: 0xfffffffffffffbc5, a7: 0x7c3, ra: 0xfffffffffffff900, s0: 0x212}
    run: |
      cmp.eqi sp, 0x3c8, ->s2
      cmp.eqi a0, 0, ->s3
      cmp.eqi a1, 1, ->s4
      cmp.eqi a2, -1, ->s5
      cmp.eqi a3, 0x7ff, ->s6
      cmp.eqi a4, -0x800, ->s7
      cmp.eqi a5, 0x11c, ->s8
      cmp.eqi a6, -0x43b, ->x0
      cmp.eqi a7, 0x7c3, ->x1
      cmp.eqi ra, -0x700, ->x2
      cmp.eqi s0, 0x212, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x20b, s2: 0x4fb, s3: 0xfffffffffffffc40, s4: 0x526, s5: 0x60b, s6: 0x98, s7: 0x216, s8: 75, x0: 0x2f0, x1: 0xfffffffffffff97b, x2: 0xfffffffffffffa51}
    run: |
      cmp.eqi s1, 0x20b, ->sp
      cmp.eqi s2, 0x4fb, ->a0
      cmp.eqi s3, -0x3c0, ->a1
      cmp.eqi s4, 0x526, ->a2
      cmp.eqi s5, 0x60b, ->a3
      cmp.eqi s6, 152, ->a4
      cmp.eqi s7, 0x216, ->a5
      cmp.eqi s8, 75, ->a6
      cmp.eqi x0, 0x2f0, ->a7
      cmp.eqi x1, -0x685, ->ra
      cmp.eqi x2, -0x5af, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x54a, x3: 0x177, t: [0x54f, 0x22e, 0x12b, 0x40e], u: [0x252, 0xfffffffffffffeb7, 0xfffffffffffffc72, 0xfffffffffffffab0]}
    run: |
      cmp.eqi x3, 0x177, ->s1
      cmp.eqi sp, 0x54a, ->s2
      cmp.eqi t#1, 0x54f, ->s3
      cmp.eqi t#2, 0x22e, ->s4
      cmp.eqi t#3, 0x12b, ->s5
      cmp.eqi t#4, 0x40e, ->s6
      cmp.eqi u#1, 0x252, ->s7
      cmp.eqi u#2, -0x149, ->s8
      cmp.eqi u#3, -0x38e, ->x0
      cmp.eqi u#4, -0x550, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xfffffffffffff8c4, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.eqi t#1, -0x73c, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.eqi t#2, -0x73c, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.eqi t#3, -0x73c, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.eqi t#4, -0x73c, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.eqi u#1, -0x73c, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.eqi u#2, -0x73c, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.eqi u#3, -0x73c, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.eqi u#4, -0x73c, ->a1
