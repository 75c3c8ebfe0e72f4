id: PTO-AVS-BRU-HL-CMP-EQI-BOUND-001
summary: "HL.CMP.EQI: limits, single bits, every code, missing entries"
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
run: |
  hl.cmp.eqi sp, 0x58abe7, ->a0
  hl.cmp.eqi a1, 0x58abe7, ->a2
  hl.cmp.eqi a3, 0x58abe7, ->a4
  hl.cmp.eqi a5, 0x58abe7, ->a6
  hl.cmp.eqi a7, 0x58abe7, ->ra
  hl.cmp.eqi s0, 0x58abe7, ->s1
  hl.cmp.eqi s2, 0x58abe7, ->s3
  hl.cmp.eqi s4, 0x58abe7, ->s5
  hl.cmp.eqi s6, 0x58abe7, ->s7
  hl.cmp.eqi s8, 0x58abe7, ->x0
  hl.cmp.eqi x1, 0x58abe7, ->x2
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.cmp.eqi sp, 0, ->a0
      hl.cmp.eqi sp, 1, ->a1
      hl.cmp.eqi sp, -1, ->a2
      hl.cmp.eqi sp, 0x7fffff, ->a3
      hl.cmp.eqi sp, -0x800000, ->a4
      hl.cmp.eqi a5, 0, ->a6
      hl.cmp.eqi a5, 1, ->a7
      hl.cmp.eqi a5, -1, ->ra
      hl.cmp.eqi a5, 0x7fffff, ->s0
      hl.cmp.eqi a5, -0x800000, ->s1
      hl.cmp.eqi s2, 0, ->s3
      hl.cmp.eqi s2, 1, ->s4
      hl.cmp.eqi s2, -1, ->s5
      hl.cmp.eqi s2, 0x7fffff, ->s6
      hl.cmp.eqi s2, -0x800000, ->s7
      hl.cmp.eqi s8, 0, ->x0
      hl.cmp.eqi s8, 1, ->x1
      hl.cmp.eqi s8, -1, ->x2
    expect: {a0: 1, a7: 1, s5: 1}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.cmp.eqi sp, 0x7fffff, ->a0
      hl.cmp.eqi sp, -0x800000, ->a1
      hl.cmp.eqi a2, 0, ->a3
      hl.cmp.eqi a2, 1, ->a4
      hl.cmp.eqi a2, -1, ->a5
      hl.cmp.eqi a2, 0x7fffff, ->a6
      hl.cmp.eqi a2, -0x800000, ->a7
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: hl.cmp.eqi sp, 1, ->a0; hl.cmp.eqi a1, 1, ->a2; hl.cmp.eqi a3, -1, ->a4; hl.cmp.eqi a5, 1, ->a6
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7847e330877c6f43, a2: 0x87b81ccf788390bc}
    run: hl.cmp.eqi sp, 0x7a7a3d, ->a0; hl.cmp.eqi sp, -0x7a7a3e, ->a1; hl.cmp.eqi a2, 0x7a7a3d, ->a3; hl.cmp.eqi a2, -0x7a7a3e, ->a4
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffff, s2: 0x7ffffe, s4: 0xffffffffff800000, s6: 0xffffffffff7fffff}
    run: |
      hl.cmp.eqi sp, 0, ->a0
      hl.cmp.eqi a1, 0, ->a2
      hl.cmp.eqi a3, 1, ->a4
      hl.cmp.eqi sp, 1, ->a5
      hl.cmp.eqi a1, -1, ->a6
      hl.cmp.eqi a7, -1, ->ra
      hl.cmp.eqi s0, 0x7fffff, ->s1
      hl.cmp.eqi s2, 0x7fffff, ->s3
      hl.cmp.eqi s4, -0x800000, ->s5
      hl.cmp.eqi s6, -0x800000, ->s7
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  cases:
  - name: a difference only in bit 0 to 10
    given: {sp: 0x58abe6, a1: 0x58abe5, a3: 0x58abe3, a5: 0x58abef, a7: 0x58abf7, s0: 0x58abc7, s2: 0x58aba7, s4: 0x58ab67, s6: 0x58aae7, s8: 0x58a9e7, x1: 0x58afe7}
  - name: a difference only in bit 11 to 21
    given: {sp: 0x58a3e7, a1: 0x58bbe7, a3: 0x588be7, a5: 0x58ebe7, a7: 0x582be7, s0: 0x59abe7, s2: 0x5aabe7, s4: 0x5cabe7, s6: 0x50abe7, s8: 0x48abe7, x1: 0x78abe7}
  - name: a difference only in bit 22 to 32
    given: {sp: 0x18abe7, a1: 0xd8abe7, a3: 0x158abe7, a5: 0x258abe7, a7: 0x458abe7, s0: 0x858abe7, s2: 0x1058abe7, s4: 0x2058abe7, s6: 0x4058abe7, s8: 0x8058abe7, x1: 0x10058abe7}
  - name: a difference only in bit 33 to 43
    given: {sp: 0x20058abe7, a1: 0x40058abe7, a3: 0x80058abe7, a5: 0x100058abe7, a7: 0x200058abe7, s0: 0x400058abe7, s2: 0x800058abe7, s4: 0x1000058abe7, s6: 0x2000058abe7, s8: 0x4000058abe7, x1: 0x8000058abe7}
  - name: a difference only in bit 44 to 54
    given: {sp: 0x10000058abe7, a1: 0x20000058abe7, a3: 0x40000058abe7, a5: 0x80000058abe7, a7: 0x100000058abe7, s0: 0x200000058abe7, s2: 0x400000058abe7, s4: 0x800000058abe7, s6: 0x1000000058abe7, s8: 0x2000000058abe7, x1: 0x4000000058abe7}
  - name: a difference only in bit 55 to 63
    given: {sp: 0x8000000058abe7, a1: 0x10000000058abe7, a3: 0x20000000058abe7, a5: 0x40000000058abe7, a7: 0x80000000058abe7, s0: 0x100000000058abe7, s2: 0x200000000058abe7, s4: 0x400000000058abe7, s6: 0x800000000058abe7}
    run: |
      hl.cmp.eqi sp, 0x58abe7, ->a0
      hl.cmp.eqi a1, 0x58abe7, ->a2
      hl.cmp.eqi a3, 0x58abe7, ->a4
      hl.cmp.eqi a5, 0x58abe7, ->a6
      hl.cmp.eqi a7, 0x58abe7, ->ra
      hl.cmp.eqi s0, 0x58abe7, ->s1
      hl.cmp.eqi s2, 0x58abe7, ->s3
      hl.cmp.eqi s4, 0x58abe7, ->s5
      hl.cmp.eqi s6, 0x58abe7, ->s7
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffeffa75419, a1: 0x7fffffff7fa75418}
    run: hl.cmp.eqi sp, -0x58abe8, ->a0; hl.cmp.eqi a1, -0x58abe8, ->a2
  - name: equal operands, one value to its complement
    given: {sp: 0x58abe7, a1: 0xffffffffffa75418}
    run: hl.cmp.eqi sp, 0x58abe7, ->a0; hl.cmp.eqi a1, -0x58abe8, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xffffffffffbc1345, a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a5: 0x5491a5, a6: 0xfcd7c, a7: 0xffffffffffe67891, ra: 0x733485, s0: 0xffffffffffbadd3d}
    run: |
      hl.cmp.eqi sp, -0x43ecbb, ->s2
      hl.cmp.eqi a0, 0, ->s3
      hl.cmp.eqi a1, 1, ->s4
      hl.cmp.eqi a2, -1, ->s5
      hl.cmp.eqi a3, 0x7fffff, ->s6
      hl.cmp.eqi a4, -0x800000, ->s7
      hl.cmp.eqi a5, 0x5491a5, ->s8
      hl.cmp.eqi a6, 0xfcd7c, ->x0
      hl.cmp.eqi a7, -0x19876f, ->x1
      hl.cmp.eqi ra, 0x733485, ->x2
      hl.cmp.eqi s0, -0x4522c3, ->x3
    expect: {s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 11 to 21
    given: {s1: 0x648369, s2: 0xffffffffffc69d7d, s3: 0xffffffffffe3f9d3, s4: 0xfffffffffff1e71b, s5: 0x51aa28, s6: 0xfffffffffffc5fe3, s7: 0x2376d8, s8: 0x660548, x0: 0x1097c1, x1: 0x44487b, x2: 0xffffffffff985dfb}
    run: |
      hl.cmp.eqi s1, 0x648369, ->sp
      hl.cmp.eqi s2, -0x396283, ->a0
      hl.cmp.eqi s3, -0x1c062d, ->a1
      hl.cmp.eqi s4, -0xe18e5, ->a2
      hl.cmp.eqi s5, 0x51aa28, ->a3
      hl.cmp.eqi s6, -0x3a01d, ->a4
      hl.cmp.eqi s7, 0x2376d8, ->a5
      hl.cmp.eqi s8, 0x660548, ->a6
      hl.cmp.eqi x0, 0x1097c1, ->a7
      hl.cmp.eqi x1, 0x44487b, ->ra
      hl.cmp.eqi x2, -0x67a205, ->s0
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1}
  - name: turns 22 to 31
    given: {sp: 0x1af2f0, x3: 0xffffffffffc0de4e, t: [0xffffffffffcffc74, 0xfffffffffff02653, 0x49b131, 0xffffffffff847d1d], u: [0xffffffffffd8bdab, 0xffffffffff839a34, 0x1f9410, 0xffffffffffea760d]}
    run: |
      hl.cmp.eqi x3, -0x3f21b2, ->s1
      hl.cmp.eqi sp, 0x1af2f0, ->s2
      hl.cmp.eqi t#1, -0x30038c, ->s3
      hl.cmp.eqi t#2, -0xfd9ad, ->s4
      hl.cmp.eqi t#3, 0x49b131, ->s5
      hl.cmp.eqi t#4, -0x7b82e3, ->s6
      hl.cmp.eqi u#1, -0x274255, ->s7
      hl.cmp.eqi u#2, -0x7c65cc, ->s8
      hl.cmp.eqi u#3, 0x1f9410, ->x0
      hl.cmp.eqi u#4, -0x1589f3, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x336b24, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#1, 0x336b25, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.cmp.eqi t#2, 0x336b25, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.cmp.eqi t#3, 0x336b25, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.cmp.eqi t#4, 0x336b25, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.cmp.eqi u#1, 0x336b25, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.cmp.eqi u#2, 0x336b25, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.cmp.eqi u#3, 0x336b25, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.cmp.eqi u#4, 0x336b25, ->a1
