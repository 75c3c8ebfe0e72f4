id: PTO-AVS-BRU-CMP-ANDI-BOUND-001
summary: "CMP.ANDI: limits, single bits, every code, missing entries"
instruction: CMP.ANDI
origin: avs fill, with the model's results
run: |
  cmp.andi sp, -1, ->a0
  cmp.andi a1, -1, ->a2
  cmp.andi a3, -1, ->a4
  cmp.andi a5, -1, ->a6
  cmp.andi a7, -1, ->ra
  cmp.andi s0, -1, ->s1
  cmp.andi s2, -1, ->s3
  cmp.andi s4, -1, ->s5
  cmp.andi s6, -1, ->s7
  cmp.andi s8, -1, ->x0
  cmp.andi x1, -1, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.andi sp, 0, ->a0
      cmp.andi sp, 1, ->a1
      cmp.andi sp, -1, ->a2
      cmp.andi sp, 0x7ff, ->a3
      cmp.andi sp, -0x800, ->a4
      cmp.andi a5, 0, ->a6
      cmp.andi a5, 1, ->a7
      cmp.andi a5, -1, ->ra
      cmp.andi a5, 0x7ff, ->s0
      cmp.andi a5, -0x800, ->s1
      cmp.andi s2, 0, ->s3
      cmp.andi s2, 1, ->s4
      cmp.andi s2, -1, ->s5
      cmp.andi s2, 0x7ff, ->s6
      cmp.andi s2, -0x800, ->s7
      cmp.andi s8, 0, ->x0
      cmp.andi s8, 1, ->x1
      cmp.andi s8, -1, ->x2
    expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: 1, s6: 1, s7: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.andi sp, 0x7ff, ->a0
      cmp.andi sp, -0x800, ->a1
      cmp.andi a2, 0, ->a3
      cmp.andi a2, 1, ->a4
      cmp.andi a2, -1, ->a5
      cmp.andi a2, 0x7ff, ->a6
      cmp.andi a2, -0x800, ->a7
    expect: {a0: 1, a1: 1, a5: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.andi sp, 1, ->a0; cmp.andi a1, 1, ->a2; cmp.andi a3, -1, ->a4; cmp.andi a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4bf1618a7985e29b, a2: 0xb40e9e75867a1d64}
    run: cmp.andi sp, 0x45d, ->a0; cmp.andi sp, -0x45e, ->a1; cmp.andi a2, 0x45d, ->a3; cmp.andi a2, -0x45e, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, no bit of 0 to the top bit of the smallest
    given: {sp: -1, a3: -2, a5: 1, ra: 0x8000000000000000, s1: 0xfffffffffffff800, s3: 0x400, s5: 0x7ff}
    run: |
      cmp.andi sp, 0, ->a0
      cmp.andi a1, 0, ->a2
      cmp.andi a3, 1, ->a4
      cmp.andi a5, 1, ->a6
      cmp.andi a1, -1, ->a7
      cmp.andi ra, -1, ->s0
      cmp.andi s1, 0x7ff, ->s2
      cmp.andi s3, 0x7ff, ->s4
      cmp.andi s5, -0x800, ->s6
      cmp.andi ra, -0x800, ->s7
    expect: {a6: 1, s0: 1, s4: 1, s7: 1}
- rule: Any one bit is enough to decide
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: only left's bit 0 to 10
    given: {sp: 1, a1: 2, a3: 4, a5: 8, a7: 16, s0: 32, s2: 64, s4: 0x80, s6: 0x100, s8: 0x200, x1: 0x400}
  - name: only left's bit 11 to 21
    given: {sp: 0x800, a1: 0x1000, a3: 0x2000, a5: 0x4000, a7: 0x8000, s0: 0x10000, s2: 0x20000, s4: 0x40000, s6: 0x80000, s8: 0x100000, x1: 0x200000}
  - name: only left's bit 22 to 32
    given: {sp: 0x400000, a1: 0x800000, a3: 0x1000000, a5: 0x2000000, a7: 0x4000000, s0: 0x8000000, s2: 0x10000000, s4: 0x20000000, s6: 0x40000000, s8: 0x80000000, x1: 0x100000000}
  - name: only left's bit 33 to 43
    given: {sp: 0x200000000, a1: 0x400000000, a3: 0x800000000, a5: 0x1000000000, a7: 0x2000000000, s0: 0x4000000000, s2: 0x8000000000, s4: 0x10000000000, s6: 0x20000000000, s8: 0x40000000000, x1: 0x80000000000}
  - name: only left's bit 44 to 54
    given: {sp: 0x100000000000, a1: 0x200000000000, a3: 0x400000000000, a5: 0x800000000000, a7: 0x1000000000000, s0: 0x2000000000000, s2: 0x4000000000000, s4: 0x8000000000000, s6: 0x10000000000000, s8: 0x20000000000000, x1: 0x40000000000000}
  - name: only left's bit 55 to 63
    given: {sp: 0x80000000000000, a1: 0x100000000000000, a3: 0x200000000000000, a5: 0x400000000000000, a7: 0x800000000000000, s0: 0x1000000000000000, s2: 0x2000000000000000, s4: 0x4000000000000000, s6: 0x8000000000000000}
    run: |
      cmp.andi sp, -1, ->a0
      cmp.andi a1, -1, ->a2
      cmp.andi a3, -1, ->a4
      cmp.andi a5, -1, ->a6
      cmp.andi a7, -1, ->ra
      cmp.andi s0, -1, ->s1
      cmp.andi s2, -1, ->s3
      cmp.andi s4, -1, ->s5
      cmp.andi s6, -1, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: only right's bit 0 to 11
    given: {sp: -1}
    run: |
      cmp.andi sp, 1, ->a0
      cmp.andi sp, 2, ->a1
      cmp.andi sp, 4, ->a2
      cmp.andi sp, 8, ->a3
      cmp.andi sp, 16, ->a4
      cmp.andi sp, 32, ->a5
      cmp.andi sp, 64, ->a6
      cmp.andi sp, 128, ->a7
      cmp.andi sp, 0x100, ->ra
      cmp.andi sp, 0x200, ->s0
      cmp.andi sp, 0x400, ->s1
      cmp.andi sp, -0x800, ->s2
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x503, a0: -1, a1: 1, a2: 1, a3: 0x7ff, a4: 0x800, a5: 1, a6: 1, a7: 1, ra: 0xfffffffffffffd54, s0: 0x461}
    run: |
      cmp.andi sp, 0x503, ->s2
      cmp.andi a0, 0, ->s3
      cmp.andi a1, 1, ->s4
      cmp.andi a2, -1, ->s5
      cmp.andi a3, 0x7ff, ->s6
      cmp.andi a4, -0x800, ->s7
      cmp.andi a5, 0x54f, ->s8
      cmp.andi a6, 135, ->x0
      cmp.andi a7, -0x193, ->x1
      cmp.andi ra, -0x2ac, ->x2
      cmp.andi s0, 0x461, ->x3
    expect: {s2: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x24e, s2: 0x80, s3: 0xfffffffffffffa15, s4: 0x3e7, s5: 32, s6: 16, s7: 0xfffffffffffffc97, s8: 49, x0: 0xfffffffffffffc51, x1: 0x471, x2: 0xfffffffffffffc83}
    run: |
      cmp.andi s1, 0x24e, ->sp
      cmp.andi s2, 0x680, ->a0
      cmp.andi s3, -0x5eb, ->a1
      cmp.andi s4, 0x3e7, ->a2
      cmp.andi s5, 96, ->a3
      cmp.andi s6, -0x7f0, ->a4
      cmp.andi s7, -0x369, ->a5
      cmp.andi s8, 49, ->a6
      cmp.andi x0, -0x3af, ->a7
      cmp.andi x1, 0x471, ->ra
      cmp.andi x2, -0x37d, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 4, x3: 0x6ee, t: [1, 2, 1, 1], u: [0xfffffffffffffe14, 1, 0x70a, 0x64e]}
    run: |
      cmp.andi x3, 0x6ee, ->s1
      cmp.andi sp, 0x4e4, ->s2
      cmp.andi t#1, 0x421, ->s3
      cmp.andi t#2, 0x512, ->s4
      cmp.andi t#3, 0x4f5, ->s5
      cmp.andi t#4, 0x1bf, ->s6
      cmp.andi u#1, -0x1ec, ->s7
      cmp.andi u#2, 0x743, ->s8
      cmp.andi u#3, 0x70a, ->x0
      cmp.andi u#4, 0x64e, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x208, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.andi t#1, -0x209, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.andi t#2, -0x209, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.andi t#3, -0x209, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.andi t#4, -0x209, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.andi u#1, -0x209, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.andi u#2, -0x209, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.andi u#3, -0x209, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.andi u#4, -0x209, ->a1
