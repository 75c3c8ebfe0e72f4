id: PTO-AVS-BRU-CMP-GEI-BOUND-001
summary: "CMP.GEI: limits, single bits, every code, missing entries"
instruction: CMP.GEI
origin: avs fill, with the model's results
run: |
  cmp.gei sp, 0x555, ->a0
  cmp.gei a1, 0x555, ->a2
  cmp.gei a3, 0x555, ->a4
  cmp.gei a5, 0x555, ->a6
  cmp.gei a7, 0x555, ->ra
  cmp.gei s0, 0x555, ->s1
  cmp.gei s2, 0x555, ->s3
  cmp.gei s4, 0x555, ->s5
  cmp.gei s6, 0x555, ->s7
  cmp.gei s8, 0x555, ->x0
  cmp.gei x1, 0x555, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  expect: {a0: 1, a1: 1}
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.gei sp, 0, ->a0
      cmp.gei sp, 1, ->a1
      cmp.gei sp, -1, ->a2
      cmp.gei sp, 0x7ff, ->a3
      cmp.gei sp, -0x800, ->a4
      cmp.gei a5, 0, ->a6
      cmp.gei a5, 1, ->a7
      cmp.gei a5, -1, ->ra
      cmp.gei a5, 0x7ff, ->s0
      cmp.gei a5, -0x800, ->s1
      cmp.gei s2, 0, ->s3
      cmp.gei s2, 1, ->s4
      cmp.gei s2, -1, ->s5
      cmp.gei s2, 0x7ff, ->s6
      cmp.gei s2, -0x800, ->s7
      cmp.gei s8, 0, ->x0
      cmp.gei s8, 1, ->x1
      cmp.gei s8, -1, ->x2
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, a7: 1, ra: 1, s1: 1, s5: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.gei sp, 0x7ff, ->a0
      cmp.gei sp, -0x800, ->a1
      cmp.gei a2, 0, ->a3
      cmp.gei a2, 1, ->a4
      cmp.gei a2, -1, ->a5
      cmp.gei a2, 0x7ff, ->a6
      cmp.gei a2, -0x800, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.gei sp, 1, ->a0; cmp.gei a1, 1, ->a2; cmp.gei a3, -1, ->a4; cmp.gei a5, 1, ->a6
    expect: {a0: 1, a2: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4fa0932fc9928781, a2: 0xb05f6cd0366d787e}
    run: cmp.gei sp, 0x5d5, ->a0; cmp.gei sp, -0x5d6, ->a1; cmp.gei a2, 0x5d5, ->a3; cmp.gei a2, -0x5d6, ->a4
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7ff, s2: 0x7fe, s4: 0xfffffffffffff800, s6: 0xfffffffffffff7ff}
    run: |
      cmp.gei sp, 0, ->a0
      cmp.gei a1, 0, ->a2
      cmp.gei a3, 1, ->a4
      cmp.gei sp, 1, ->a5
      cmp.gei a1, -1, ->a6
      cmp.gei a7, -1, ->ra
      cmp.gei s0, 0x7ff, ->s1
      cmp.gei s2, 0x7ff, ->s3
      cmp.gei s4, -0x800, ->s5
      cmp.gei s6, -0x800, ->s7
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x554, a1: 0xfffffffffffffaa8, a3: 0x551, a5: 0xfffffffffffffaa2, a7: 0x545, s0: 0xfffffffffffffa8a, s2: 0x515, s4: 0xfffffffffffffa2a, s6: 0x455, s8: 0xfffffffffffff8aa, x1: 0x155}
    run: |
      cmp.gei sp, 0x555, ->a0
      cmp.gei a1, -0x556, ->a2
      cmp.gei a3, 0x555, ->a4
      cmp.gei a5, -0x556, ->a6
      cmp.gei a7, 0x555, ->ra
      cmp.gei s0, -0x556, ->s1
      cmp.gei s2, 0x555, ->s3
      cmp.gei s4, -0x556, ->s5
      cmp.gei s6, 0x555, ->s7
      cmp.gei s8, -0x556, ->x0
      cmp.gei x1, 0x555, ->x2
  - name: less only in bit 11 to 21
    given: {sp: 0xfffffffffffff2aa, a1: 0xffffffffffffeaaa, a3: 0xffffffffffffdaaa, a5: 0xffffffffffffbaaa, a7: 0xffffffffffff7aaa, s0: 0xfffffffffffefaaa, s2: 0xfffffffffffdfaaa, s4: 0xfffffffffffbfaaa, s6: 0xfffffffffff7faaa, s8: 0xffffffffffeffaaa, x1: 0xffffffffffdffaaa}
    run: &run1 |
      cmp.gei sp, -0x556, ->a0
      cmp.gei a1, -0x556, ->a2
      cmp.gei a3, -0x556, ->a4
      cmp.gei a5, -0x556, ->a6
      cmp.gei a7, -0x556, ->ra
      cmp.gei s0, -0x556, ->s1
      cmp.gei s2, -0x556, ->s3
      cmp.gei s4, -0x556, ->s5
      cmp.gei s6, -0x556, ->s7
      cmp.gei s8, -0x556, ->x0
      cmp.gei x1, -0x556, ->x2
  - name: less only in bit 22 to 32
    given: {sp: 0xffffffffffbffaaa, a1: 0xffffffffff7ffaaa, a3: 0xfffffffffefffaaa, a5: 0xfffffffffdfffaaa, a7: 0xfffffffffbfffaaa, s0: 0xfffffffff7fffaaa, s2: 0xffffffffeffffaaa, s4: 0xffffffffdffffaaa, s6: 0xffffffffbffffaaa, s8: 0xffffffff7ffffaaa, x1: 0xfffffffefffffaaa}
    run: *run1
  - name: less only in bit 33 to 43
    given: {sp: 0xfffffffdfffffaaa, a1: 0xfffffffbfffffaaa, a3: 0xfffffff7fffffaaa, a5: 0xffffffeffffffaaa, a7: 0xffffffdffffffaaa, s0: 0xffffffbffffffaaa, s2: 0xffffff7ffffffaaa, s4: 0xfffffefffffffaaa, s6: 0xfffffdfffffffaaa, s8: 0xfffffbfffffffaaa, x1: 0xfffff7fffffffaaa}
    run: *run1
  - name: less only in bit 44 to 54
    given: {sp: 0xffffeffffffffaaa, a1: 0xffffdffffffffaaa, a3: 0xffffbffffffffaaa, a5: 0xffff7ffffffffaaa, a7: 0xfffefffffffffaaa, s0: 0xfffdfffffffffaaa, s2: 0xfffbfffffffffaaa, s4: 0xfff7fffffffffaaa, s6: 0xffeffffffffffaaa, s8: 0xffdffffffffffaaa, x1: 0xffbffffffffffaaa}
    run: *run1
  - name: less only in bit 55 to 63
    given: {sp: 0xff7ffffffffffaaa, a1: 0xfefffffffffffaaa, a3: 0xfdfffffffffffaaa, a5: 0xfbfffffffffffaaa, a7: 0xf7fffffffffffaaa, s0: 0xeffffffffffffaaa, s2: 0xdffffffffffffaaa, s4: 0xbffffffffffffaaa, s6: 0x8000000000000555}
    run: |
      cmp.gei sp, -0x556, ->a0
      cmp.gei a1, -0x556, ->a2
      cmp.gei a3, -0x556, ->a4
      cmp.gei a5, -0x556, ->a6
      cmp.gei a7, -0x556, ->ra
      cmp.gei s0, -0x556, ->s1
      cmp.gei s2, -0x556, ->s3
      cmp.gei s4, -0x556, ->s5
      cmp.gei s6, 0x555, ->s7
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x556, a1: 0x553, a3: 0x558, a5: 0x54f, a7: 0x560, s0: 0x53f, s2: 0x580, s4: 0x4ff, s6: 0x600, s8: 0x3ff, x1: 0x800}
    expect: {a0: 1, a4: 1, ra: 1, s3: 1, s7: 1, x2: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x1000, a1: 0x2000, a3: 0x4000, a5: 0x8000, a7: 0x10000, s0: 0x20000, s2: 0x40000, s4: 0x80000, s6: 0x100000, s8: 0x200000, x1: 0x400000}
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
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
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: -1}
    run: |
      cmp.gei sp, 0x555, ->a0
      cmp.gei a1, 0x555, ->a2
      cmp.gei a3, 0x555, ->a4
      cmp.gei a5, 0x555, ->a6
      cmp.gei a7, 0x555, ->ra
      cmp.gei s0, 0x555, ->s1
      cmp.gei s2, 0x555, ->s3
      cmp.gei s4, 0x555, ->s5
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a1: 0xfffffffffffffaaa}
    run: cmp.gei sp, 0x555, ->a0; cmp.gei a1, -0x556, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xfffffffffffffc5f, a0: -1, a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a5: 0x19b, a6: 0x1eb, a7: 0xfffffffffffffe96, ra: 0x3b4, s0: 0xfffffffffffff855}
    run: |
      cmp.gei sp, -0x3a1, ->s2
      cmp.gei a0, 0, ->s3
      cmp.gei a1, 1, ->s4
      cmp.gei a2, -1, ->s5
      cmp.gei a3, 0x7ff, ->s6
      cmp.gei a4, -0x800, ->s7
      cmp.gei a5, 0x19b, ->s8
      cmp.gei a6, 0x1eb, ->x0
      cmp.gei a7, -0x16a, ->x1
      cmp.gei ra, 0x3b4, ->x2
      cmp.gei s0, -0x7ab, ->x3
    expect: {s2: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x46f, s2: 0xfffffffffffff9e1, s3: -153, s4: 0xfffffffffffffbb5, s5: 0xfffffffffffff88a, s6: 0x149, s7: 0xfffffffffffffe20, s8: 0x280, x0: 0x3e5, x1: 0xfffffffffffff9ef, x2: -169}
    run: |
      cmp.gei s1, 0x46f, ->sp
      cmp.gei s2, -0x61f, ->a0
      cmp.gei s3, -153, ->a1
      cmp.gei s4, -0x44b, ->a2
      cmp.gei s5, -0x776, ->a3
      cmp.gei s6, 0x149, ->a4
      cmp.gei s7, -0x1e0, ->a5
      cmp.gei s8, 0x280, ->a6
      cmp.gei x0, 0x3e5, ->a7
      cmp.gei x1, -0x611, ->ra
      cmp.gei x2, -169, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x614, x3: 0xfffffffffffffa96, t: [0xfffffffffffffb6b, 0x697, 0xfffffffffffffdcf, 0xfffffffffffff9d7], u: [0x21c, 0xfffffffffffffd3d, 0xfffffffffffffc07, 0x714]}
    run: |
      cmp.gei x3, -0x56a, ->s1
      cmp.gei sp, 0x614, ->s2
      cmp.gei t#1, -0x495, ->s3
      cmp.gei t#2, 0x697, ->s4
      cmp.gei t#3, -0x231, ->s5
      cmp.gei t#4, -0x629, ->s6
      cmp.gei u#1, 0x21c, ->s7
      cmp.gei u#2, -0x2c3, ->s8
      cmp.gei u#3, -0x3f9, ->x0
      cmp.gei u#4, 0x714, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3e1, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.gei t#1, 0x3e2, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.gei t#2, 0x3e2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.gei t#3, 0x3e2, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.gei t#4, 0x3e2, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.gei u#1, 0x3e2, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.gei u#2, 0x3e2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.gei u#3, 0x3e2, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.gei u#4, 0x3e2, ->a1
