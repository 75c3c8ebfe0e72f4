id: PTO-AVS-BRU-HL-CMP-ANDI-BOUND-001
summary: "HL.CMP.ANDI: limits, single bits, every code, missing entries"
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
run: |
  hl.cmp.andi sp, -1, ->a0
  hl.cmp.andi a1, -1, ->a2
  hl.cmp.andi a3, -1, ->a4
  hl.cmp.andi a5, -1, ->a6
  hl.cmp.andi a7, -1, ->ra
  hl.cmp.andi s0, -1, ->s1
  hl.cmp.andi s2, -1, ->s3
  hl.cmp.andi s4, -1, ->s5
  hl.cmp.andi s6, -1, ->s7
  hl.cmp.andi s8, -1, ->x0
  hl.cmp.andi x1, -1, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.andi sp, 0, ->a0
      hl.cmp.andi sp, 1, ->a1
      hl.cmp.andi sp, -1, ->a2
      hl.cmp.andi sp, 0x7fffff, ->a3
      hl.cmp.andi sp, -0x800000, ->a4
      hl.cmp.andi a5, 0, ->a6
      hl.cmp.andi a5, 1, ->a7
      hl.cmp.andi a5, -1, ->ra
      hl.cmp.andi a5, 0x7fffff, ->s0
      hl.cmp.andi a5, -0x800000, ->s1
      hl.cmp.andi s2, 0, ->s3
      hl.cmp.andi s2, 1, ->s4
      hl.cmp.andi s2, -1, ->s5
      hl.cmp.andi s2, 0x7fffff, ->s6
      hl.cmp.andi s2, -0x800000, ->s7
      hl.cmp.andi s8, 0, ->x0
      hl.cmp.andi s8, 1, ->x1
      hl.cmp.andi s8, -1, ->x2
    expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: 1, s6: 1, s7: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.andi sp, 0x7fffff, ->a0
      hl.cmp.andi sp, -0x800000, ->a1
      hl.cmp.andi a2, 0, ->a3
      hl.cmp.andi a2, 1, ->a4
      hl.cmp.andi a2, -1, ->a5
      hl.cmp.andi a2, 0x7fffff, ->a6
      hl.cmp.andi a2, -0x800000, ->a7
    expect: {a0: 1, a1: 1, a5: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: hl.cmp.andi sp, 1, ->a0; hl.cmp.andi a1, 1, ->a2; hl.cmp.andi a3, -1, ->a4; hl.cmp.andi a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7b5bd178a7cd0960, a2: 0x84a42e875832f69f}
    run: hl.cmp.andi sp, 0x64c9b7, ->a0; hl.cmp.andi sp, -0x64c9b8, ->a1; hl.cmp.andi a2, 0x64c9b7, ->a3; hl.cmp.andi a2, -0x64c9b8, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, no bit of 0 to the top bit of the smallest
    given: {sp: -1, a3: -2, a5: 1, ra: 0x8000000000000000, s1: 0xffffffffff800000, s3: 0x400000, s5: 0x7fffff}
    run: |
      hl.cmp.andi sp, 0, ->a0
      hl.cmp.andi a1, 0, ->a2
      hl.cmp.andi a3, 1, ->a4
      hl.cmp.andi a5, 1, ->a6
      hl.cmp.andi a1, -1, ->a7
      hl.cmp.andi ra, -1, ->s0
      hl.cmp.andi s1, 0x7fffff, ->s2
      hl.cmp.andi s3, 0x7fffff, ->s4
      hl.cmp.andi s5, -0x800000, ->s6
      hl.cmp.andi ra, -0x800000, ->s7
    expect: {a6: 1, s0: 1, s4: 1, s7: 1}
- rule: Any one bit is enough to decide
  given: {sp: -1}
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
      hl.cmp.andi sp, -1, ->a0
      hl.cmp.andi a1, -1, ->a2
      hl.cmp.andi a3, -1, ->a4
      hl.cmp.andi a5, -1, ->a6
      hl.cmp.andi a7, -1, ->ra
      hl.cmp.andi s0, -1, ->s1
      hl.cmp.andi s2, -1, ->s3
      hl.cmp.andi s4, -1, ->s5
      hl.cmp.andi s6, -1, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: only right's bit 0 to 20
    run: |
      hl.cmp.andi sp, 1, ->a0
      hl.cmp.andi sp, 2, ->a1
      hl.cmp.andi sp, 4, ->a2
      hl.cmp.andi sp, 8, ->a3
      hl.cmp.andi sp, 16, ->a4
      hl.cmp.andi sp, 32, ->a5
      hl.cmp.andi sp, 64, ->a6
      hl.cmp.andi sp, 128, ->a7
      hl.cmp.andi sp, 0x100, ->ra
      hl.cmp.andi sp, 0x200, ->s0
      hl.cmp.andi sp, 0x400, ->s1
      hl.cmp.andi sp, 0x800, ->s2
      hl.cmp.andi sp, 0x1000, ->s3
      hl.cmp.andi sp, 0x2000, ->s4
      hl.cmp.andi sp, 0x4000, ->s5
      hl.cmp.andi sp, 0x8000, ->s6
      hl.cmp.andi sp, 0x10000, ->s7
      hl.cmp.andi sp, 0x20000, ->s8
      hl.cmp.andi sp, 0x40000, ->x0
      hl.cmp.andi sp, 0x80000, ->x1
      hl.cmp.andi sp, 0x100000, ->x2
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1}
  - name: only right's bit 21 to 23
    run: hl.cmp.andi sp, 0x200000, ->a0; hl.cmp.andi sp, 0x400000, ->a1; hl.cmp.andi sp, -0x800000, ->a2
    expect: {a0: 1, a1: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 1, a0: -1, a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a5: 0x78ee06, a6: 0x528416, a7: 1, ra: 4, s0: 0x467b1d}
    run: |
      hl.cmp.andi sp, -0x703b91, ->s2
      hl.cmp.andi a0, 0, ->s3
      hl.cmp.andi a1, 1, ->s4
      hl.cmp.andi a2, -1, ->s5
      hl.cmp.andi a3, 0x7fffff, ->s6
      hl.cmp.andi a4, -0x800000, ->s7
      hl.cmp.andi a5, 0x78ee06, ->s8
      hl.cmp.andi a6, 0x528416, ->x0
      hl.cmp.andi a7, 0x29dbab, ->x1
      hl.cmp.andi ra, -0x52cbdc, ->x2
      hl.cmp.andi s0, 0x467b1d, ->x3
    expect: {s2: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xffffffffff8711b0, s2: 1, s3: 16, s4: 1, s5: 2, s6: 1, s7: 2, s8: 0xffffffffff9a1fea, x0: 0xffffffffffd5576f, x1: 1, x2: 0x431b8e}
    run: |
      hl.cmp.andi s1, -0x78ee50, ->sp
      hl.cmp.andi s2, -0x7219cd, ->a0
      hl.cmp.andi s3, 0x7e1250, ->a1
      hl.cmp.andi s4, 0xd6e4b, ->a2
      hl.cmp.andi s5, 0x6b73ce, ->a3
      hl.cmp.andi s6, 0xaa229, ->a4
      hl.cmp.andi s7, -0xd8146, ->a5
      hl.cmp.andi s8, -0x65e016, ->a6
      hl.cmp.andi x0, -0x2aa891, ->a7
      hl.cmp.andi x1, 0x5cd55b, ->ra
      hl.cmp.andi x2, 0x431b8e, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x5d2147, x3: 0xfffffffffff6cbc3, t: [16, 2, 2, 0x19ff4f], u: [2, 1, 0x4e2ba1, 0x100]}
    run: |
      hl.cmp.andi x3, -0x9343d, ->s1
      hl.cmp.andi sp, 0x5d2147, ->s2
      hl.cmp.andi t#1, -0x40ed50, ->s3
      hl.cmp.andi t#2, 0x5087aa, ->s4
      hl.cmp.andi t#3, -0x4a8f66, ->s5
      hl.cmp.andi t#4, 0x19ff4f, ->s6
      hl.cmp.andi u#1, -0xd9b66, ->s7
      hl.cmp.andi u#2, -0x71712d, ->s8
      hl.cmp.andi u#3, 0x4e2ba1, ->x0
      hl.cmp.andi u#4, -0x1c9900, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xfffffffffffea501, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.andi t#1, 0x15afe, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.andi t#2, 0x15afe, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.andi t#3, 0x15afe, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.andi t#4, 0x15afe, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.andi u#1, 0x15afe, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.andi u#2, 0x15afe, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.andi u#3, 0x15afe, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.andi u#4, 0x15afe, ->a1
