id: PTO-AVS-BRU-HL-CMP-GEUI-BOUND-001
summary: "HL.CMP.GEUI: limits, single bits, every code, missing entries"
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
run: |
  hl.cmp.geui sp, 0x555555, ->a0
  hl.cmp.geui a1, 0x555555, ->a2
  hl.cmp.geui a3, 0x555555, ->a4
  hl.cmp.geui a5, 0x555555, ->a6
  hl.cmp.geui a7, 0x555555, ->ra
  hl.cmp.geui s0, 0x555555, ->s1
  hl.cmp.geui s2, 0x555555, ->s3
  hl.cmp.geui s4, 0x555555, ->s5
  hl.cmp.geui s6, 0x555555, ->s7
  hl.cmp.geui s8, 0x555555, ->x0
  hl.cmp.geui x1, 0x555555, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.geui sp, 0, ->a0
      hl.cmp.geui sp, 1, ->a1
      hl.cmp.geui sp, 0x7fffff, ->a2
      hl.cmp.geui sp, 0x800000, ->a3
      hl.cmp.geui sp, 0xffffff, ->a4
      hl.cmp.geui a5, 0, ->a6
      hl.cmp.geui a5, 1, ->a7
      hl.cmp.geui a5, 0x7fffff, ->ra
      hl.cmp.geui a5, 0x800000, ->s0
      hl.cmp.geui a5, 0xffffff, ->s1
      hl.cmp.geui s2, 0, ->s3
      hl.cmp.geui s2, 1, ->s4
      hl.cmp.geui s2, 0x7fffff, ->s5
      hl.cmp.geui s2, 0x800000, ->s6
      hl.cmp.geui s2, 0xffffff, ->s7
      hl.cmp.geui s8, 0, ->x0
      hl.cmp.geui s8, 1, ->x1
      hl.cmp.geui s8, 0x7fffff, ->x2
    expect: {a0: 1, a6: 1, a7: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.geui sp, 0x800000, ->a0
      hl.cmp.geui sp, 0xffffff, ->a1
      hl.cmp.geui a2, 0, ->a3
      hl.cmp.geui a2, 1, ->a4
      hl.cmp.geui a2, 0x7fffff, ->a5
      hl.cmp.geui a2, 0x800000, ->a6
      hl.cmp.geui a2, 0xffffff, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.cmp.geui sp, 1, ->a0; hl.cmp.geui a1, 1, ->a2; hl.cmp.geui a3, 1, ->a4
    expect: {a0: 1, a2: 1, a4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7bbb9403fb6041fe, a2: 0x84446bfc049fbe01}
    run: hl.cmp.geui sp, 0xfb0b00, ->a0; hl.cmp.geui sp, 0x4f4ff, ->a1; hl.cmp.geui a2, 0xfb0b00, ->a3; hl.cmp.geui a2, 0x4f4ff, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, equal to 0 to just below the largest
    given: {a1: -1, a3: 1, a6: 0x7fffff, ra: 0x7ffffe, s1: 0x800000, s4: 0xffffff, s6: 0xfffffe}
    run: |
      hl.cmp.geui sp, 0, ->a0
      hl.cmp.geui a1, 0, ->a2
      hl.cmp.geui a3, 1, ->a4
      hl.cmp.geui sp, 1, ->a5
      hl.cmp.geui a6, 0x7fffff, ->a7
      hl.cmp.geui ra, 0x7fffff, ->s0
      hl.cmp.geui s1, 0x800000, ->s2
      hl.cmp.geui a6, 0x800000, ->s3
      hl.cmp.geui s4, 0xffffff, ->s5
      hl.cmp.geui s6, 0xffffff, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a7: 1, s2: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x555554, a1: 0xaaaaa8, a3: 0x555551, a5: 0xaaaaa2, a7: 0x555545, s0: 0xaaaa8a, s2: 0x555515, s4: 0xaaaa2a, s6: 0x555455, s8: 0xaaa8aa, x1: 0x555155}
    run: |
      hl.cmp.geui sp, 0x555555, ->a0
      hl.cmp.geui a1, 0xaaaaaa, ->a2
      hl.cmp.geui a3, 0x555555, ->a4
      hl.cmp.geui a5, 0xaaaaaa, ->a6
      hl.cmp.geui a7, 0x555555, ->ra
      hl.cmp.geui s0, 0xaaaaaa, ->s1
      hl.cmp.geui s2, 0x555555, ->s3
      hl.cmp.geui s4, 0xaaaaaa, ->s5
      hl.cmp.geui s6, 0x555555, ->s7
      hl.cmp.geui s8, 0xaaaaaa, ->x0
      hl.cmp.geui x1, 0x555555, ->x2
  - name: less only in bit 11 to 21
    given: {sp: 0xaaa2aa, a1: 0x554555, a3: 0xaa8aaa, a5: 0x551555, a7: 0xaa2aaa, s0: 0x545555, s2: 0xa8aaaa, s4: 0x515555, s6: 0xa2aaaa, s8: 0x455555, x1: 0x8aaaaa}
    run: |
      hl.cmp.geui sp, 0xaaaaaa, ->a0
      hl.cmp.geui a1, 0x555555, ->a2
      hl.cmp.geui a3, 0xaaaaaa, ->a4
      hl.cmp.geui a5, 0x555555, ->a6
      hl.cmp.geui a7, 0xaaaaaa, ->ra
      hl.cmp.geui s0, 0x555555, ->s1
      hl.cmp.geui s2, 0xaaaaaa, ->s3
      hl.cmp.geui s4, 0x555555, ->s5
      hl.cmp.geui s6, 0xaaaaaa, ->s7
      hl.cmp.geui s8, 0x555555, ->x0
      hl.cmp.geui x1, 0xaaaaaa, ->x2
  - name: less only in bit 22 to 23
    given: {sp: 0x155555, a1: 0x2aaaaa}
    run: &run1 hl.cmp.geui sp, 0x555555, ->a0; hl.cmp.geui a1, 0xaaaaaa, ->a2
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x555556, a1: 0x555553, a3: 0x555558, a5: 0x55554f, a7: 0x555560, s0: 0x55553f, s2: 0x555580, s4: 0x5554ff, s6: 0x555600, s8: 0x5553ff, x1: 0x555800}
    expect: {a0: 1, a4: 1, ra: 1, s3: 1, s7: 1, x2: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x554fff, a1: 0x556000, a3: 0x553fff, a5: 0x558000, a7: 0x54ffff, s0: 0x560000, s2: 0x53ffff, s4: 0x580000, s6: 0x4fffff, s8: 0x600000, x1: 0x3fffff}
    expect: {a2: 1, a6: 1, s1: 1, s5: 1, x0: 1}
  - name: lower bits overruled by bit 23 to 33
    given: {sp: 0x800000, a1: 0x1000000, a3: 0x2000000, a5: 0x4000000, a7: 0x8000000, s0: 0x10000000, s2: 0x20000000, s4: 0x40000000, s6: 0x80000000, s8: 0x100000000, x1: 0x200000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 34 to 44
    given: {sp: 0x400000000, a1: 0x800000000, a3: 0x1000000000, a5: 0x2000000000, a7: 0x4000000000, s0: 0x8000000000, s2: 0x10000000000, s4: 0x20000000000, s6: 0x40000000000, s8: 0x80000000000, x1: 0x100000000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 45 to 55
    given: {sp: 0x200000000000, a1: 0x400000000000, a3: 0x800000000000, a5: 0x1000000000000, a7: 0x2000000000000, s0: 0x4000000000000, s2: 0x8000000000000, s4: 0x10000000000000, s6: 0x20000000000000, s8: 0x40000000000000, x1: 0x80000000000000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  - name: lower bits overruled by bit 56 to 63
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: 0x8000000000000000}
    run: |
      hl.cmp.geui sp, 0x555555, ->a0
      hl.cmp.geui a1, 0x555555, ->a2
      hl.cmp.geui a3, 0x555555, ->a4
      hl.cmp.geui a5, 0x555555, ->a6
      hl.cmp.geui a7, 0x555555, ->ra
      hl.cmp.geui s0, 0x555555, ->s1
      hl.cmp.geui s2, 0x555555, ->s3
      hl.cmp.geui s4, 0x555555, ->s5
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a1: 0xaaaaaa}
    run: *run1
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3e2a3c, a0: -1, a1: 1, a2: 0xffffff, a3: 0x7fffff, a4: 0x800000, a5: 0xb7bb1c, a6: 0x14cf42, a7: 0x1084b6, ra: 0xfaa2e6, s0: 0x4e31de}
    run: |
      hl.cmp.geui sp, 0x3e2a3c, ->s2
      hl.cmp.geui a0, 0, ->s3
      hl.cmp.geui a1, 1, ->s4
      hl.cmp.geui a2, 0xffffff, ->s5
      hl.cmp.geui a3, 0x7fffff, ->s6
      hl.cmp.geui a4, 0x800000, ->s7
      hl.cmp.geui a5, 0xb7bb1c, ->s8
      hl.cmp.geui a6, 0x14cf42, ->x0
      hl.cmp.geui a7, 0x1084b6, ->x1
      hl.cmp.geui ra, 0xfaa2e6, ->x2
      hl.cmp.geui s0, 0x4e31de, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0xc17e05, s2: 0x7eb1fe, s3: 0x38e85c, s4: 0x209fcf, s5: 0x3c84e1, s6: 0xd3de9b, s7: 0xdac8e3, s8: 0xa794c, x0: 0x615064, x1: 0x5437b8, x2: 0x7817b7}
    run: |
      hl.cmp.geui s1, 0xc17e05, ->sp
      hl.cmp.geui s2, 0x7eb1fe, ->a0
      hl.cmp.geui s3, 0x38e85c, ->a1
      hl.cmp.geui s4, 0x209fcf, ->a2
      hl.cmp.geui s5, 0x3c84e1, ->a3
      hl.cmp.geui s6, 0xd3de9b, ->a4
      hl.cmp.geui s7, 0xdac8e3, ->a5
      hl.cmp.geui s8, 0xa794c, ->a6
      hl.cmp.geui x0, 0x615064, ->a7
      hl.cmp.geui x1, 0x5437b8, ->ra
      hl.cmp.geui x2, 0x7817b7, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x8d04af, x3: 0x1ee974, t: [0x6cd124, 0x59fae, 0xd63c35, 0x945ef2], u: [0x7aae7, 0xfd8416, 0x7da0c0, 0x900141]}
    run: |
      hl.cmp.geui x3, 0x1ee974, ->s1
      hl.cmp.geui sp, 0x8d04af, ->s2
      hl.cmp.geui t#1, 0x6cd124, ->s3
      hl.cmp.geui t#2, 0x59fae, ->s4
      hl.cmp.geui t#3, 0xd63c35, ->s5
      hl.cmp.geui t#4, 0x945ef2, ->s6
      hl.cmp.geui u#1, 0x7aae7, ->s7
      hl.cmp.geui u#2, 0xfd8416, ->s8
      hl.cmp.geui u#3, 0x7da0c0, ->x0
      hl.cmp.geui u#4, 0x900141, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x47e65c, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.geui t#1, 0x47e65d, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.geui t#2, 0x47e65d, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.geui t#3, 0x47e65d, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.geui t#4, 0x47e65d, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.geui u#1, 0x47e65d, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.geui u#2, 0x47e65d, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.geui u#3, 0x47e65d, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.geui u#4, 0x47e65d, ->a1
