id: PTO-AVS-BRU-CMP-NEI-BOUND-001
summary: "CMP.NEI: limits, single bits, every code, missing entries"
instruction: CMP.NEI
origin: avs fill, with the model's results
run: |
  cmp.nei sp, 0x75a, ->a0
  cmp.nei a1, 0x75a, ->a2
  cmp.nei a3, 0x75a, ->a4
  cmp.nei a5, 0x75a, ->a6
  cmp.nei a7, 0x75a, ->ra
  cmp.nei s0, 0x75a, ->s1
  cmp.nei s2, 0x75a, ->s3
  cmp.nei s4, 0x75a, ->s5
  cmp.nei s6, 0x75a, ->s7
  cmp.nei s8, 0x75a, ->x0
  cmp.nei x1, 0x75a, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.nei sp, 0, ->a0
      cmp.nei sp, 1, ->a1
      cmp.nei sp, -1, ->a2
      cmp.nei sp, 0x7ff, ->a3
      cmp.nei sp, -0x800, ->a4
      cmp.nei a5, 0, ->a6
      cmp.nei a5, 1, ->a7
      cmp.nei a5, -1, ->ra
      cmp.nei a5, 0x7ff, ->s0
      cmp.nei a5, -0x800, ->s1
      cmp.nei s2, 0, ->s3
      cmp.nei s2, 1, ->s4
      cmp.nei s2, -1, ->s5
      cmp.nei s2, 0x7ff, ->s6
      cmp.nei s2, -0x800, ->s7
      cmp.nei s8, 0, ->x0
      cmp.nei s8, 1, ->x1
      cmp.nei s8, -1, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, a6: 1, ra: 1, s0: 1, s1: 1, s3: 1, s4: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.nei sp, 0x7ff, ->a0
      cmp.nei sp, -0x800, ->a1
      cmp.nei a2, 0, ->a3
      cmp.nei a2, 1, ->a4
      cmp.nei a2, -1, ->a5
      cmp.nei a2, 0x7ff, ->a6
      cmp.nei a2, -0x800, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.nei sp, 1, ->a0; cmp.nei a1, 1, ->a2; cmp.nei a3, -1, ->a4; cmp.nei a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7a7ed440751fa4b2, a2: 0x85812bbf8ae05b4d}
    run: cmp.nei sp, 0x493, ->a0; cmp.nei sp, -0x494, ->a1; cmp.nei a2, 0x493, ->a3; cmp.nei a2, -0x494, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7ff, s2: 0x7fe, s4: 0xfffffffffffff800, s6: 0xfffffffffffff7ff}
    run: |
      cmp.nei sp, 0, ->a0
      cmp.nei a1, 0, ->a2
      cmp.nei a3, 1, ->a4
      cmp.nei sp, 1, ->a5
      cmp.nei a1, -1, ->a6
      cmp.nei a7, -1, ->ra
      cmp.nei s0, 0x7ff, ->s1
      cmp.nei s2, 0x7ff, ->s3
      cmp.nei s4, -0x800, ->s5
      cmp.nei s6, -0x800, ->s7
    expect: {a2: 1, a5: 1, ra: 1, s3: 1, s7: 1}
- rule: Any one bit is enough to decide
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: a difference only in bit 0 to 10
    given: {sp: 0x75b, a1: 0x758, a3: 0x75e, a5: 0x752, a7: 0x74a, s0: 0x77a, s2: 0x71a, s4: 0x7da, s6: 0x65a, s8: 0x55a, x1: 0x35a}
  - name: a difference only in bit 11 to 21
    given: {sp: 0xf5a, a1: 0x175a, a3: 0x275a, a5: 0x475a, a7: 0x875a, s0: 0x1075a, s2: 0x2075a, s4: 0x4075a, s6: 0x8075a, s8: 0x10075a, x1: 0x20075a}
  - name: a difference only in bit 22 to 32
    given: {sp: 0x40075a, a1: 0x80075a, a3: 0x100075a, a5: 0x200075a, a7: 0x400075a, s0: 0x800075a, s2: 0x1000075a, s4: 0x2000075a, s6: 0x4000075a, s8: 0x8000075a, x1: 0x10000075a}
  - name: a difference only in bit 33 to 43
    given: {sp: 0x20000075a, a1: 0x40000075a, a3: 0x80000075a, a5: 0x100000075a, a7: 0x200000075a, s0: 0x400000075a, s2: 0x800000075a, s4: 0x1000000075a, s6: 0x2000000075a, s8: 0x4000000075a, x1: 0x8000000075a}
  - name: a difference only in bit 44 to 54
    given: {sp: 0x10000000075a, a1: 0x20000000075a, a3: 0x40000000075a, a5: 0x80000000075a, a7: 0x100000000075a, s0: 0x200000000075a, s2: 0x400000000075a, s4: 0x800000000075a, s6: 0x1000000000075a, s8: 0x2000000000075a, x1: 0x4000000000075a}
  - name: a difference only in bit 55 to 63
    given: {sp: 0x8000000000075a, a1: 0x10000000000075a, a3: 0x20000000000075a, a5: 0x40000000000075a, a7: 0x80000000000075a, s0: 0x100000000000075a, s2: 0x200000000000075a, s4: 0x400000000000075a, s6: 0x800000000000075a}
    run: |
      cmp.nei sp, 0x75a, ->a0
      cmp.nei a1, 0x75a, ->a2
      cmp.nei a3, 0x75a, ->a4
      cmp.nei a5, 0x75a, ->a6
      cmp.nei a7, 0x75a, ->ra
      cmp.nei s0, 0x75a, ->s1
      cmp.nei s2, 0x75a, ->s3
      cmp.nei s4, 0x75a, ->s5
      cmp.nei s6, 0x75a, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffefffff8a4, a1: 0x7fffffff7ffff8a5}
    run: cmp.nei sp, -0x75b, ->a0; cmp.nei a1, -0x75b, ->a2
    expect: {a0: 1, a2: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x75a, a1: 0xfffffffffffff8a5}
    run: cmp.nei sp, 0x75a, ->a0; cmp.nei a1, -0x75b, ->a2
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xfffffffffffffd7a, a0: -1, a2: -2, a3: 0x7fe, a4: 0xfffffffffffff7ff, a5: 0xfffffffffffffcde, a6: 0x484, a7: 90, ra: 0x221, s0: 0x38c}
    run: |
      cmp.nei sp, -0x285, ->s2
      cmp.nei a0, 0, ->s3
      cmp.nei a1, 1, ->s4
      cmp.nei a2, -1, ->s5
      cmp.nei a3, 0x7ff, ->s6
      cmp.nei a4, -0x800, ->s7
      cmp.nei a5, -0x321, ->s8
      cmp.nei a6, 0x485, ->x0
      cmp.nei a7, 91, ->x1
      cmp.nei ra, 0x222, ->x2
      cmp.nei s0, 0x38d, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x155, s2: 0xfffffffffffffb1d, s3: 0x49f, s4: 0xfffffffffffffebe, s5: 0x359, s6: 0xfffffffffffffe29, s7: 0x336, s8: 0xfffffffffffffeb3, x0: 0xfffffffffffffb43, x1: 0xfffffffffffff8ac, x2: 0xfffffffffffffefd}
    run: |
      cmp.nei s1, 0x156, ->sp
      cmp.nei s2, -0x4e2, ->a0
      cmp.nei s3, 0x4a0, ->a1
      cmp.nei s4, -0x141, ->a2
      cmp.nei s5, 0x35a, ->a3
      cmp.nei s6, -0x1d7, ->a4
      cmp.nei s7, 0x337, ->a5
      cmp.nei s8, -0x14d, ->a6
      cmp.nei x0, -0x4bc, ->a7
      cmp.nei x1, -0x753, ->ra
      cmp.nei x2, -0x102, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x776, x3: 0x620, t: [0xfffffffffffffeae, 0x36a, 0xfffffffffffffc6f, 0xfffffffffffffa27], u: [0xfffffffffffffd6b, 0xfffffffffffffe84, 0xfffffffffffffe61, 0xfffffffffffffce5]}
    run: |
      cmp.nei x3, 0x621, ->s1
      cmp.nei sp, 0x777, ->s2
      cmp.nei t#1, -0x151, ->s3
      cmp.nei t#2, 0x36b, ->s4
      cmp.nei t#3, -0x390, ->s5
      cmp.nei t#4, -0x5d8, ->s6
      cmp.nei u#1, -0x294, ->s7
      cmp.nei u#2, -0x17b, ->s8
      cmp.nei u#3, -0x19e, ->x0
      cmp.nei u#4, -0x31a, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x7d2, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.nei t#1, 0x7d3, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.nei t#2, 0x7d3, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.nei t#3, 0x7d3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.nei t#4, 0x7d3, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.nei u#1, 0x7d3, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.nei u#2, 0x7d3, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.nei u#3, 0x7d3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.nei u#4, 0x7d3, ->a1
