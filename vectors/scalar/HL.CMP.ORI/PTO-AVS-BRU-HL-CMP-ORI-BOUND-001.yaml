id: PTO-AVS-BRU-HL-CMP-ORI-BOUND-001
summary: "HL.CMP.ORI: limits, single bits, every code, missing entries"
instruction: HL.CMP.ORI
origin: avs fill, with the model's results
run: |
  hl.cmp.ori sp, 0, ->a0
  hl.cmp.ori a1, 0, ->a2
  hl.cmp.ori a3, 0, ->a4
  hl.cmp.ori a5, 0, ->a6
  hl.cmp.ori a7, 0, ->ra
  hl.cmp.ori s0, 0, ->s1
  hl.cmp.ori s2, 0, ->s3
  hl.cmp.ori s4, 0, ->s5
  hl.cmp.ori s6, 0, ->s7
  hl.cmp.ori s8, 0, ->x0
  hl.cmp.ori x1, 0, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.ori sp, 0, ->a0
      hl.cmp.ori sp, 1, ->a1
      hl.cmp.ori sp, -1, ->a2
      hl.cmp.ori sp, 0x7fffff, ->a3
      hl.cmp.ori sp, -0x800000, ->a4
      hl.cmp.ori a5, 0, ->a6
      hl.cmp.ori a5, 1, ->a7
      hl.cmp.ori a5, -1, ->ra
      hl.cmp.ori a5, 0x7fffff, ->s0
      hl.cmp.ori a5, -0x800000, ->s1
      hl.cmp.ori s2, 0, ->s3
      hl.cmp.ori s2, 1, ->s4
      hl.cmp.ori s2, -1, ->s5
      hl.cmp.ori s2, 0x7fffff, ->s6
      hl.cmp.ori s2, -0x800000, ->s7
      hl.cmp.ori s8, 0, ->x0
      hl.cmp.ori s8, 1, ->x1
      hl.cmp.ori s8, -1, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.ori sp, 0x7fffff, ->a0
      hl.cmp.ori sp, -0x800000, ->a1
      hl.cmp.ori a2, 0, ->a3
      hl.cmp.ori a2, 1, ->a4
      hl.cmp.ori a2, -1, ->a5
      hl.cmp.ori a2, 0x7fffff, ->a6
      hl.cmp.ori a2, -0x800000, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: hl.cmp.ori sp, 1, ->a0; hl.cmp.ori a1, 1, ->a2; hl.cmp.ori a3, -1, ->a4; hl.cmp.ori a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6f95ef3c590ec804, a2: 0x906a10c3a6f137fb}
    run: hl.cmp.ori sp, 0x52cfe4, ->a0; hl.cmp.ori sp, -0x52cfe5, ->a1; hl.cmp.ori a2, 0x52cfe4, ->a3; hl.cmp.ori a2, -0x52cfe5, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, 0 or 0 to 0 or the smallest
    run: hl.cmp.ori sp, 0, ->a0; hl.cmp.ori sp, 1, ->a1; hl.cmp.ori sp, -1, ->a2; hl.cmp.ori sp, 0x7fffff, ->a3; hl.cmp.ori sp, -0x800000, ->a4
    expect: {a1: 1, a2: 1, a3: 1, a4: 1}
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
      hl.cmp.ori sp, 0, ->a0
      hl.cmp.ori a1, 0, ->a2
      hl.cmp.ori a3, 0, ->a4
      hl.cmp.ori a5, 0, ->a6
      hl.cmp.ori a7, 0, ->ra
      hl.cmp.ori s0, 0, ->s1
      hl.cmp.ori s2, 0, ->s3
      hl.cmp.ori s4, 0, ->s5
      hl.cmp.ori s6, 0, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: only right's bit 0 to 20
    run: |
      hl.cmp.ori sp, 1, ->a0
      hl.cmp.ori sp, 2, ->a1
      hl.cmp.ori sp, 4, ->a2
      hl.cmp.ori sp, 8, ->a3
      hl.cmp.ori sp, 16, ->a4
      hl.cmp.ori sp, 32, ->a5
      hl.cmp.ori sp, 64, ->a6
      hl.cmp.ori sp, 128, ->a7
      hl.cmp.ori sp, 0x100, ->ra
      hl.cmp.ori sp, 0x200, ->s0
      hl.cmp.ori sp, 0x400, ->s1
      hl.cmp.ori sp, 0x800, ->s2
      hl.cmp.ori sp, 0x1000, ->s3
      hl.cmp.ori sp, 0x2000, ->s4
      hl.cmp.ori sp, 0x4000, ->s5
      hl.cmp.ori sp, 0x8000, ->s6
      hl.cmp.ori sp, 0x10000, ->s7
      hl.cmp.ori sp, 0x20000, ->s8
      hl.cmp.ori sp, 0x40000, ->x0
      hl.cmp.ori sp, 0x80000, ->x1
      hl.cmp.ori sp, 0x100000, ->x2
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1}
  - name: only right's bit 21 to 23
    run: hl.cmp.ori sp, 0x200000, ->a0; hl.cmp.ori sp, 0x400000, ->a1; hl.cmp.ori sp, -0x800000, ->a2
    expect: {a0: 1, a1: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xda12, a0: 0x4f7f, a1: 0xb5ea, a2: 0x5c5c, a3: 0x340e, a4: 0xdb60, a5: 0x4f2, a6: 0x62e4, a7: 0x8263, ra: 0xb8d1, s0: 0xd7f6}
    run: |
      hl.cmp.ori sp, -0x256b08, ->s2
      hl.cmp.ori a0, 0, ->s3
      hl.cmp.ori a1, 1, ->s4
      hl.cmp.ori a2, -1, ->s5
      hl.cmp.ori a3, 0x7fffff, ->s6
      hl.cmp.ori a4, -0x800000, ->s7
      hl.cmp.ori a5, 0x6b3a4e, ->s8
      hl.cmp.ori a6, -0xe1795, ->x0
      hl.cmp.ori a7, 0x6f3bb1, ->x1
      hl.cmp.ori ra, 0x55f040, ->x2
      hl.cmp.ori s0, -0x7f2b8, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xe576, s2: 0x74cc, s3: 0xc51f, s4: 0x4697, s5: 0x1afb, s6: 0xf8e1, s7: 0xfe3f, s8: 0x8ac1, x1: 0x98e9, x2: 0x7630}
    run: |
      hl.cmp.ori s1, 0x7b737c, ->sp
      hl.cmp.ori s2, 0x395d5c, ->a0
      hl.cmp.ori s3, 0xa99fc, ->a1
      hl.cmp.ori s4, -0x19f5aa, ->a2
      hl.cmp.ori s5, 0x1923a8, ->a3
      hl.cmp.ori s6, 0x73e8e1, ->a4
      hl.cmp.ori s7, -0x74f654, ->a5
      hl.cmp.ori s8, -0x3f5049, ->a6
      hl.cmp.ori x0, -0x5f3c84, ->a7
      hl.cmp.ori x1, -0x5fd61e, ->ra
      hl.cmp.ori x2, -0x4fcd10, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x515b, x3: 0x9200, t: [0xc860, 0x1646, 0xb8cb, 0x574], u: [0, 0xb852, 0x3508, 0xf95b]}
    run: |
      hl.cmp.ori x3, 0x187377, ->s1
      hl.cmp.ori sp, 0x54c728, ->s2
      hl.cmp.ori t#1, 0x421324, ->s3
      hl.cmp.ori t#2, 0x12cb21, ->s4
      hl.cmp.ori t#3, -0x471f9d, ->s5
      hl.cmp.ori t#4, 0x3915ab, ->s6
      hl.cmp.ori u#1, 0x28f64b, ->s7
      hl.cmp.ori u#2, 0x5d651a, ->s8
      hl.cmp.ori u#3, 0x64d185, ->x0
      hl.cmp.ori u#4, -0x49d621, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.ori t#1, 0x651cdf, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.ori t#2, 0x651cdf, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.ori t#3, 0x651cdf, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.ori t#4, 0x651cdf, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.ori u#1, 0x651cdf, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.ori u#2, 0x651cdf, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.ori u#3, 0x651cdf, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.ori u#4, 0x651cdf, ->a1
