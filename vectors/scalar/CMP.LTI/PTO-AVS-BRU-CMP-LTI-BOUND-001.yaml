id: PTO-AVS-BRU-CMP-LTI-BOUND-001
summary: "CMP.LTI: limits, single bits, every code, missing entries"
instruction: CMP.LTI
origin: avs fill, with the model's results
run: |
  cmp.lti sp, 0x555, ->a0
  cmp.lti a1, 0x555, ->a2
  cmp.lti a3, 0x555, ->a4
  cmp.lti a5, 0x555, ->a6
  cmp.lti a7, 0x555, ->ra
  cmp.lti s0, 0x555, ->s1
  cmp.lti s2, 0x555, ->s3
  cmp.lti s4, 0x555, ->s5
  cmp.lti s6, 0x555, ->s7
  cmp.lti s8, 0x555, ->x0
  cmp.lti x1, 0x555, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      cmp.lti sp, 0, ->a0
      cmp.lti sp, 1, ->a1
      cmp.lti sp, -1, ->a2
      cmp.lti sp, 0x7ff, ->a3
      cmp.lti sp, -0x800, ->a4
      cmp.lti a5, 0, ->a6
      cmp.lti a5, 1, ->a7
      cmp.lti a5, -1, ->ra
      cmp.lti a5, 0x7ff, ->s0
      cmp.lti a5, -0x800, ->s1
      cmp.lti s2, 0, ->s3
      cmp.lti s2, 1, ->s4
      cmp.lti s2, -1, ->s5
      cmp.lti s2, 0x7ff, ->s6
      cmp.lti s2, -0x800, ->s7
      cmp.lti s8, 0, ->x0
      cmp.lti s8, 1, ->x1
      cmp.lti s8, -1, ->x2
    expect: {a1: 1, a3: 1, s0: 1, s3: 1, s4: 1, s6: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      cmp.lti sp, 0x7ff, ->a0
      cmp.lti sp, -0x800, ->a1
      cmp.lti a2, 0, ->a3
      cmp.lti a2, 1, ->a4
      cmp.lti a2, -1, ->a5
      cmp.lti a2, 0x7ff, ->a6
      cmp.lti a2, -0x800, ->a7
    expect: {a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: cmp.lti sp, 1, ->a0; cmp.lti a1, 1, ->a2; cmp.lti a3, -1, ->a4; cmp.lti a5, 1, ->a6
    expect: {a4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x55c1448794c4e1c7, a2: 0xaa3ebb786b3b1e38}
    run: cmp.lti sp, 0x647, ->a0; cmp.lti sp, -0x648, ->a1; cmp.lti a2, 0x647, ->a3; cmp.lti a2, -0x648, ->a4
    expect: {a3: 1, a4: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7ff, s2: 0x7fe, s4: 0xfffffffffffff800, s6: 0xfffffffffffff7ff}
    run: |
      cmp.lti sp, 0, ->a0
      cmp.lti a1, 0, ->a2
      cmp.lti a3, 1, ->a4
      cmp.lti sp, 1, ->a5
      cmp.lti a1, -1, ->a6
      cmp.lti a7, -1, ->ra
      cmp.lti s0, 0x7ff, ->s1
      cmp.lti s2, 0x7ff, ->s3
      cmp.lti s4, -0x800, ->s5
      cmp.lti s6, -0x800, ->s7
    expect: {a2: 1, a5: 1, ra: 1, s3: 1, s7: 1}
- rule: Any one bit is enough to decide
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: less only in bit 0 to 10
    given: {sp: 0x554, a1: 0xfffffffffffffaa8, a3: 0x551, a5: 0xfffffffffffffaa2, a7: 0x545, s0: 0xfffffffffffffa8a, s2: 0x515, s4: 0xfffffffffffffa2a, s6: 0x455, s8: 0xfffffffffffff8aa, x1: 0x155}
    run: |
      cmp.lti sp, 0x555, ->a0
      cmp.lti a1, -0x556, ->a2
      cmp.lti a3, 0x555, ->a4
      cmp.lti a5, -0x556, ->a6
      cmp.lti a7, 0x555, ->ra
      cmp.lti s0, -0x556, ->s1
      cmp.lti s2, 0x555, ->s3
      cmp.lti s4, -0x556, ->s5
      cmp.lti s6, 0x555, ->s7
      cmp.lti s8, -0x556, ->x0
      cmp.lti x1, 0x555, ->x2
  - name: less only in bit 11 to 21
    given: {sp: 0xfffffffffffff2aa, a1: 0xffffffffffffeaaa, a3: 0xffffffffffffdaaa, a5: 0xffffffffffffbaaa, a7: 0xffffffffffff7aaa, s0: 0xfffffffffffefaaa, s2: 0xfffffffffffdfaaa, s4: 0xfffffffffffbfaaa, s6: 0xfffffffffff7faaa, s8: 0xffffffffffeffaaa, x1: 0xffffffffffdffaaa}
    run: &run1 |
      cmp.lti sp, -0x556, ->a0
      cmp.lti a1, -0x556, ->a2
      cmp.lti a3, -0x556, ->a4
      cmp.lti a5, -0x556, ->a6
      cmp.lti a7, -0x556, ->ra
      cmp.lti s0, -0x556, ->s1
      cmp.lti s2, -0x556, ->s3
      cmp.lti s4, -0x556, ->s5
      cmp.lti s6, -0x556, ->s7
      cmp.lti s8, -0x556, ->x0
      cmp.lti x1, -0x556, ->x2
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
      cmp.lti sp, -0x556, ->a0
      cmp.lti a1, -0x556, ->a2
      cmp.lti a3, -0x556, ->a4
      cmp.lti a5, -0x556, ->a6
      cmp.lti a7, -0x556, ->ra
      cmp.lti s0, -0x556, ->s1
      cmp.lti s2, -0x556, ->s3
      cmp.lti s4, -0x556, ->s5
      cmp.lti s6, 0x555, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: lower bits overruled by bit 1 to 11
    given: {sp: 0x556, a1: 0x553, a3: 0x558, a5: 0x54f, a7: 0x560, s0: 0x53f, s2: 0x580, s4: 0x4ff, s6: 0x600, s8: 0x3ff, x1: 0x800}
    expect: {a2: 1, a6: 1, s1: 1, s5: 1, x0: 1}
  - name: lower bits overruled by bit 12 to 22
    given: {sp: 0x1000, a1: 0x2000, a3: 0x4000, a5: 0x8000, a7: 0x10000, s0: 0x20000, s2: 0x40000, s4: 0x80000, s6: 0x100000, s8: 0x200000, x1: 0x400000}
    expect: {}
  - name: lower bits overruled by bit 23 to 33
    given: {sp: 0x800000, a1: 0x1000000, a3: 0x2000000, a5: 0x4000000, a7: 0x8000000, s0: 0x10000000, s2: 0x20000000, s4: 0x40000000, s6: 0x80000000, s8: 0x100000000, x1: 0x200000000}
    expect: {}
  - name: lower bits overruled by bit 34 to 44
    given: {sp: 0x400000000, a1: 0x800000000, a3: 0x1000000000, a5: 0x2000000000, a7: 0x4000000000, s0: 0x8000000000, s2: 0x10000000000, s4: 0x20000000000, s6: 0x40000000000, s8: 0x80000000000, x1: 0x100000000000}
    expect: {}
  - name: lower bits overruled by bit 45 to 55
    given: {sp: 0x200000000000, a1: 0x400000000000, a3: 0x800000000000, a5: 0x1000000000000, a7: 0x2000000000000, s0: 0x4000000000000, s2: 0x8000000000000, s4: 0x10000000000000, s6: 0x20000000000000, s8: 0x40000000000000, x1: 0x80000000000000}
    expect: {}
  - name: lower bits overruled by bit 56 to 63
    given: {sp: 0x100000000000000, a1: 0x200000000000000, a3: 0x400000000000000, a5: 0x800000000000000, a7: 0x1000000000000000, s0: 0x2000000000000000, s2: 0x4000000000000000, s4: -1}
    run: |
      cmp.lti sp, 0x555, ->a0
      cmp.lti a1, 0x555, ->a2
      cmp.lti a3, 0x555, ->a4
      cmp.lti a5, 0x555, ->a6
      cmp.lti a7, 0x555, ->ra
      cmp.lti s0, 0x555, ->s1
      cmp.lti s2, 0x555, ->s3
      cmp.lti s4, 0x555, ->s5
    expect: {s5: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a1: 0xfffffffffffffaaa}
    run: cmp.lti sp, 0x555, ->a0; cmp.lti a1, -0x556, ->a2
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xfffffffffffffeff, a0: -1, a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff7ff, a5: 0x37c, a6: 0x285, a7: 0xfffffffffffffa5b, ra: 0xfffffffffffffc0d, s0: 0xfffffffffffffd3a}
    run: |
      cmp.lti sp, -0x100, ->s2
      cmp.lti a0, 0, ->s3
      cmp.lti a1, 1, ->s4
      cmp.lti a2, -1, ->s5
      cmp.lti a3, 0x7ff, ->s6
      cmp.lti a4, -0x800, ->s7
      cmp.lti a5, 0x37d, ->s8
      cmp.lti a6, 0x286, ->x0
      cmp.lti a7, -0x5a4, ->x1
      cmp.lti ra, -0x3f2, ->x2
      cmp.lti s0, -0x2c5, ->x3
    expect: {s2: 1, s3: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x1ff, s2: 0xfffffffffffffa55, s3: 0xfffffffffffff964, s4: 0xfffffffffffffd29, s5: 0xfffffffffffffe13, s6: 0xe2, s7: -227, s8: 0xfffffffffffff9cf, x0: 0xfffffffffffffe39, x1: 0xfffffffffffff95d, x2: 0x7d4}
    run: |
      cmp.lti s1, 0x200, ->sp
      cmp.lti s2, -0x5aa, ->a0
      cmp.lti s3, -0x69b, ->a1
      cmp.lti s4, -0x2d6, ->a2
      cmp.lti s5, -0x1ec, ->a3
      cmp.lti s6, 227, ->a4
      cmp.lti s7, -226, ->a5
      cmp.lti s8, -0x630, ->a6
      cmp.lti x0, -0x1c6, ->a7
      cmp.lti x1, -0x6a2, ->ra
      cmp.lti x2, 0x7d5, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x708, x3: 0x1fe, t: [0xfffffffffffffbae, 0xfffffffffffff9c0, 0x332, 0x30e], u: [0xfffffffffffffef5, 63, 0x631, 0xfffffffffffffafb]}
    run: |
      cmp.lti x3, 0x1ff, ->s1
      cmp.lti sp, 0x709, ->s2
      cmp.lti t#1, -0x451, ->s3
      cmp.lti t#2, -0x63f, ->s4
      cmp.lti t#3, 0x333, ->s5
      cmp.lti t#4, 0x30e, ->s6
      cmp.lti u#1, -0x10a, ->s7
      cmp.lti u#2, 64, ->s8
      cmp.lti u#3, 0x632, ->x0
      cmp.lti u#4, -0x504, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x121, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.lti t#1, 0x121, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.lti t#2, 0x121, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.lti t#3, 0x121, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.lti t#4, 0x121, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.lti u#1, 0x121, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.lti u#2, 0x121, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.lti u#3, 0x121, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.lti u#4, 0x121, ->a1
