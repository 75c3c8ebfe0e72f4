id: PTO-AVS-BRU-HL-CMP-NEI-BOUND-001
summary: "HL.CMP.NEI: limits, single bits, every code, missing entries"
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
run: |
  hl.cmp.nei sp, 0x52d25e, ->a0
  hl.cmp.nei a1, 0x52d25e, ->a2
  hl.cmp.nei a3, 0x52d25e, ->a4
  hl.cmp.nei a5, 0x52d25e, ->a6
  hl.cmp.nei a7, 0x52d25e, ->ra
  hl.cmp.nei s0, 0x52d25e, ->s1
  hl.cmp.nei s2, 0x52d25e, ->s3
  hl.cmp.nei s4, 0x52d25e, ->s5
  hl.cmp.nei s6, 0x52d25e, ->s7
  hl.cmp.nei s8, 0x52d25e, ->x0
  hl.cmp.nei x1, 0x52d25e, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.nei sp, 0, ->a0
      hl.cmp.nei sp, 1, ->a1
      hl.cmp.nei sp, -1, ->a2
      hl.cmp.nei sp, 0x7fffff, ->a3
      hl.cmp.nei sp, -0x800000, ->a4
      hl.cmp.nei a5, 0, ->a6
      hl.cmp.nei a5, 1, ->a7
      hl.cmp.nei a5, -1, ->ra
      hl.cmp.nei a5, 0x7fffff, ->s0
      hl.cmp.nei a5, -0x800000, ->s1
      hl.cmp.nei s2, 0, ->s3
      hl.cmp.nei s2, 1, ->s4
      hl.cmp.nei s2, -1, ->s5
      hl.cmp.nei s2, 0x7fffff, ->s6
      hl.cmp.nei s2, -0x800000, ->s7
      hl.cmp.nei s8, 0, ->x0
      hl.cmp.nei s8, 1, ->x1
      hl.cmp.nei s8, -1, ->x2
    expect: {a1: 1, a2: 1, a3: 1, a4: 1, a6: 1, ra: 1, s0: 1, s1: 1, s3: 1, s4: 1, s6: 1, s7: 1, x0: 1, x1: 1, x2: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.nei sp, 0x7fffff, ->a0
      hl.cmp.nei sp, -0x800000, ->a1
      hl.cmp.nei a2, 0, ->a3
      hl.cmp.nei a2, 1, ->a4
      hl.cmp.nei a2, -1, ->a5
      hl.cmp.nei a2, 0x7fffff, ->a6
      hl.cmp.nei a2, -0x800000, ->a7
    expect: {a0: 1, a1: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: hl.cmp.nei sp, 1, ->a0; hl.cmp.nei a1, 1, ->a2; hl.cmp.nei a3, -1, ->a4; hl.cmp.nei a5, 1, ->a6
    expect: {a0: 1, a2: 1, a4: 1, a6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6651c49dd136f9de, a2: 0x99ae3b622ec90621}
    run: hl.cmp.nei sp, 0x6f483c, ->a0; hl.cmp.nei sp, -0x6f483d, ->a1; hl.cmp.nei a2, 0x6f483c, ->a3; hl.cmp.nei a2, -0x6f483d, ->a4
    expect: {a0: 1, a1: 1, a3: 1, a4: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffff, s2: 0x7ffffe, s4: 0xffffffffff800000, s6: 0xffffffffff7fffff}
    run: |
      hl.cmp.nei sp, 0, ->a0
      hl.cmp.nei a1, 0, ->a2
      hl.cmp.nei a3, 1, ->a4
      hl.cmp.nei sp, 1, ->a5
      hl.cmp.nei a1, -1, ->a6
      hl.cmp.nei a7, -1, ->ra
      hl.cmp.nei s0, 0x7fffff, ->s1
      hl.cmp.nei s2, 0x7fffff, ->s3
      hl.cmp.nei s4, -0x800000, ->s5
      hl.cmp.nei s6, -0x800000, ->s7
    expect: {a2: 1, a5: 1, ra: 1, s3: 1, s7: 1}
- rule: Any one bit is enough to decide
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: a difference only in bit 0 to 10
    given: {sp: 0x52d25f, a1: 0x52d25c, a3: 0x52d25a, a5: 0x52d256, a7: 0x52d24e, s0: 0x52d27e, s2: 0x52d21e, s4: 0x52d2de, s6: 0x52d35e, s8: 0x52d05e, x1: 0x52d65e}
  - name: a difference only in bit 11 to 21
    given: {sp: 0x52da5e, a1: 0x52c25e, a3: 0x52f25e, a5: 0x52925e, a7: 0x52525e, s0: 0x53d25e, s2: 0x50d25e, s4: 0x56d25e, s6: 0x5ad25e, s8: 0x42d25e, x1: 0x72d25e}
  - name: a difference only in bit 22 to 32
    given: {sp: 0x12d25e, a1: 0xd2d25e, a3: 0x152d25e, a5: 0x252d25e, a7: 0x452d25e, s0: 0x852d25e, s2: 0x1052d25e, s4: 0x2052d25e, s6: 0x4052d25e, s8: 0x8052d25e, x1: 0x10052d25e}
  - name: a difference only in bit 33 to 43
    given: {sp: 0x20052d25e, a1: 0x40052d25e, a3: 0x80052d25e, a5: 0x100052d25e, a7: 0x200052d25e, s0: 0x400052d25e, s2: 0x800052d25e, s4: 0x1000052d25e, s6: 0x2000052d25e, s8: 0x4000052d25e, x1: 0x8000052d25e}
  - name: a difference only in bit 44 to 54
    given: {sp: 0x10000052d25e, a1: 0x20000052d25e, a3: 0x40000052d25e, a5: 0x80000052d25e, a7: 0x100000052d25e, s0: 0x200000052d25e, s2: 0x400000052d25e, s4: 0x800000052d25e, s6: 0x1000000052d25e, s8: 0x2000000052d25e, x1: 0x4000000052d25e}
  - name: a difference only in bit 55 to 63
    given: {sp: 0x8000000052d25e, a1: 0x10000000052d25e, a3: 0x20000000052d25e, a5: 0x40000000052d25e, a7: 0x80000000052d25e, s0: 0x100000000052d25e, s2: 0x200000000052d25e, s4: 0x400000000052d25e, s6: 0x800000000052d25e}
    run: |
      hl.cmp.nei sp, 0x52d25e, ->a0
      hl.cmp.nei a1, 0x52d25e, ->a2
      hl.cmp.nei a3, 0x52d25e, ->a4
      hl.cmp.nei a5, 0x52d25e, ->a6
      hl.cmp.nei a7, 0x52d25e, ->ra
      hl.cmp.nei s0, 0x52d25e, ->s1
      hl.cmp.nei s2, 0x52d25e, ->s3
      hl.cmp.nei s4, 0x52d25e, ->s5
      hl.cmp.nei s6, 0x52d25e, ->s7
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffeffad2da0, a1: 0x7fffffff7fad2da1}
    run: hl.cmp.nei sp, -0x52d25f, ->a0; hl.cmp.nei a1, -0x52d25f, ->a2
    expect: {a0: 1, a2: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x52d25e, a1: 0xffffffffffad2da1}
    run: hl.cmp.nei sp, 0x52d25e, ->a0; hl.cmp.nei a1, -0x52d25f, ->a2
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x177527, a0: -1, a1: 1, a2: -2, a3: 0x7ffffe, a4: 0xffffffffff7fffff, a5: 0x6f865f, a6: 0xd7158, a7: 0xffffffffffd965a1, ra: 0x5f7239, s0: 0xffffffffffb15666}
    run: |
      hl.cmp.nei sp, 0x177528, ->s2
      hl.cmp.nei a0, 0, ->s3
      hl.cmp.nei a1, 1, ->s4
      hl.cmp.nei a2, -1, ->s5
      hl.cmp.nei a3, 0x7fffff, ->s6
      hl.cmp.nei a4, -0x800000, ->s7
      hl.cmp.nei a5, 0x6f8660, ->s8
      hl.cmp.nei a6, 0xd7159, ->x0
      hl.cmp.nei a7, -0x269a5e, ->x1
      hl.cmp.nei ra, 0x5f723a, ->x2
      hl.cmp.nei s0, -0x4ea999, ->x3
    expect: {s2: 1, s3: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x53ee41, s2: 0x37a01, s3: 0x49f018, s4: 0x7913c4, s5: 0x4cee7c, s6: 0xfffffffffffd4d68, s7: 0x7ecf87, s8: 0x4c6c9c, x0: 0x390c9b, x1: 0xffffffffff8a1073, x2: 0x38739a}
    run: |
      hl.cmp.nei s1, 0x53ee42, ->sp
      hl.cmp.nei s2, 0x37a02, ->a0
      hl.cmp.nei s3, 0x49f019, ->a1
      hl.cmp.nei s4, 0x7913c5, ->a2
      hl.cmp.nei s5, 0x4cee7d, ->a3
      hl.cmp.nei s6, -0x2b297, ->a4
      hl.cmp.nei s7, 0x7ecf88, ->a5
      hl.cmp.nei s8, 0x4c6c9d, ->a6
      hl.cmp.nei x0, 0x390c9c, ->a7
      hl.cmp.nei x1, -0x75ef8c, ->ra
      hl.cmp.nei x2, 0x38739b, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0xffffffffffb472f5, x3: 0xffffffffffe87cbd, t: [0xffffffffff8c77a6, 0xffffffffffd45805, 0xffffffffffd1d73d, 0x4d0fe1], u: [0xfffffffffffab742, 0xffffffffffaacac5, 0x33feb3, 0xffffffffffb42367]}
    run: |
      hl.cmp.nei x3, -0x178342, ->s1
      hl.cmp.nei sp, -0x4b8d0a, ->s2
      hl.cmp.nei t#1, -0x738859, ->s3
      hl.cmp.nei t#2, -0x2ba7fa, ->s4
      hl.cmp.nei t#3, -0x2e28c2, ->s5
      hl.cmp.nei t#4, 0x4d0fe2, ->s6
      hl.cmp.nei u#1, -0x548bd, ->s7
      hl.cmp.nei u#2, -0x55353a, ->s8
      hl.cmp.nei u#3, 0x33feb4, ->x0
      hl.cmp.nei u#4, -0x4bdc98, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x2ac679, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#1, 0x2ac679, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.nei t#2, 0x2ac679, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.nei t#3, 0x2ac679, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.nei t#4, 0x2ac679, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.nei u#1, 0x2ac679, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.nei u#2, 0x2ac679, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.nei u#3, 0x2ac679, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.nei u#4, 0x2ac679, ->a1
