id: PTO-AVS-BRU-CMP-ORI-BOUND-001
summary: "CMP.ORI: limits, single bits, every code, missing entries"
instruction: CMP.ORI
origin: avs fill, with the model's results
run: |
  cmp.ori sp, 0, ->a0
  cmp.ori a1, 0, ->a2
  cmp.ori a3, 0, ->a4
  cmp.ori a5, 0, ->a6
  cmp.ori a7, 0, ->ra
  cmp.ori s0, 0, ->s1
  cmp.ori s2, 0, ->s3
  cmp.ori s4, 0, ->s5
  cmp.ori s6, 0, ->s7
  cmp.ori s8, 0, ->x0
  cmp.ori x1, 0, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.ori sp, 0, ->a0
      cmp.ori sp, 1, ->a1
      cmp.ori sp, -1, ->a2
      cmp.ori sp, 0x7ff, ->a3
      cmp.ori sp, -0x800, ->a4
      cmp.ori a5, 0, ->a6
      cmp.ori a5, 1, ->a7
      cmp.ori a5, -1, ->ra
      cmp.ori a5, 0x7ff, ->s0
      cmp.ori a5, -0x800, ->s1
      cmp.ori s2, 0, ->s3
      cmp.ori s2, 1, ->s4
      cmp.ori s2, -1, ->s5
      cmp.ori s2, 0x7ff, ->s6
      cmp.ori s2, -0x800, ->s7
      cmp.ori s8, 0, ->x0
      cmp.ori s8, 1, ->x1
      cmp.ori s8, -1, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.ori sp, 0x7ff, ->a0
      cmp.ori sp, -0x800, ->a1
      cmp.ori a2, 0, ->a3
      cmp.ori a2, 1, ->a4
      cmp.ori a2, -1, ->a5
      cmp.ori a2, 0x7ff, ->a6
      cmp.ori a2, -0x800, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.ori sp, 1, ->a0; cmp.ori a1, 1, ->a2; cmp.ori a3, -1, ->a4; cmp.ori a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5787e5cb7ef8310a, a2: 0xa8781a348107cef5}
    run: cmp.ori sp, 0x416, ->a0; cmp.ori sp, -0x417, ->a1; cmp.ori a2, 0x416, ->a3; cmp.ori a2, -0x417, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, 0 or 0 to 0 or the smallest
    run: cmp.ori sp, 0, ->a0; cmp.ori sp, 1, ->a1; cmp.ori sp, -1, ->a2; cmp.ori sp, 0x7ff, ->a3; cmp.ori sp, -0x800, ->a4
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
      cmp.ori sp, 0, ->a0
      cmp.ori a1, 0, ->a2
      cmp.ori a3, 0, ->a4
      cmp.ori a5, 0, ->a6
      cmp.ori a7, 0, ->ra
      cmp.ori s0, 0, ->s1
      cmp.ori s2, 0, ->s3
      cmp.ori s4, 0, ->s5
      cmp.ori s6, 0, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: only right's bit 0 to 11
    run: |
      cmp.ori sp, 1, ->a0
      cmp.ori sp, 2, ->a1
      cmp.ori sp, 4, ->a2
      cmp.ori sp, 8, ->a3
      cmp.ori sp, 16, ->a4
      cmp.ori sp, 32, ->a5
      cmp.ori sp, 64, ->a6
      cmp.ori sp, 128, ->a7
      cmp.ori sp, 0x100, ->ra
      cmp.ori sp, 0x200, ->s0
      cmp.ori sp, 0x400, ->s1
      cmp.ori sp, -0x800, ->s2
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa990, a0: 0x7023, a1: 0xa32c, a2: 0x1f67, a3: 0x6136, a4: 0x3cc4, a5: 0xcea5, a7: 0xda70, ra: 0x305f, s0: 0x83c1}
    run: |
      cmp.ori sp, 0x70a, ->s2
      cmp.ori a0, 0, ->s3
      cmp.ori a1, 1, ->s4
      cmp.ori a2, -1, ->s5
      cmp.ori a3, 0x7ff, ->s6
      cmp.ori a4, -0x800, ->s7
      cmp.ori a5, 0x675, ->s8
      cmp.ori a6, -0x28e, ->x0
      cmp.ori a7, 0x320, ->x1
      cmp.ori ra, -0x453, ->x2
      cmp.ori s0, 0x624, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xb12, s2: 0xd271, s3: 0x958d, s4: 0x16bb, s5: 0x2e6d, s6: 0x8050, s7: 0xd701, s8: 0xdf43, x0: 0x5a90, x1: 0x6b75, x2: 0x410}
    run: |
      cmp.ori s1, -0x2b8, ->sp
      cmp.ori s2, -139, ->a0
      cmp.ori s3, 0x468, ->a1
      cmp.ori s4, 0x4a5, ->a2
      cmp.ori s5, -0x75f, ->a3
      cmp.ori s6, 0x7e1, ->a4
      cmp.ori s7, 0x384, ->a5
      cmp.ori s8, 0x634, ->a6
      cmp.ori x0, 0x32d, ->a7
      cmp.ori x1, 0x2c1, ->ra
      cmp.ori x2, -0x4a6, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x7d61, x3: 0x4b29, t: [0x4795, 0x658d, 0x7a46, 0xa52], u: [0xce30, 0x6386, 0xaec6, 0]}
    run: |
      cmp.ori x3, 238, ->s1
      cmp.ori sp, 0x1c7, ->s2
      cmp.ori t#1, 131, ->s3
      cmp.ori t#2, 81, ->s4
      cmp.ori t#3, -0x6c9, ->s5
      cmp.ori t#4, 0x7dd, ->s6
      cmp.ori u#1, 0x231, ->s7
      cmp.ori u#2, 0x22b, ->s8
      cmp.ori u#3, -0x6f5, ->x0
      cmp.ori u#4, 0x7cd, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.ori t#1, -0x3db, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.ori t#2, -0x3db, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.ori t#3, -0x3db, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.ori t#4, -0x3db, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.ori u#1, -0x3db, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.ori u#2, -0x3db, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.ori u#3, -0x3db, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.ori u#4, -0x3db, ->a1
