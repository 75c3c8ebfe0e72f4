id: PTO-AVS-AGU-HL-LBI-PO-ALIAS-001
summary: "HL.LBI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8e4], u: [28, 29, 30, 31], memory: {0x8e4: c7}}
    run: hl.lbi.po [t#4, -10], ->u, t
    expect: {t: [0x8da, 24, 25, 26], u: [-57, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4ef], memory: {0x4ef: b7}}
    run: hl.lbi.po [u#4, -6], ->t, u
    expect: {t: [-73, 24, 25, 26], u: [0x4e9, 28, 29, 30]}
  - name: U to U
    given: {u: [0x782], memory: {0x782: 7d}}
    run: hl.lbi.po [u#1, 7], ->u, u
    expect: {u: [0x789, 125, 0x782]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x67e, memory: {0x67e: 87}}
    run: hl.lbi.po [x3, 6], ->x3, a0
    expect: {a0: 0x684, x3: -121}
  - name: RegDst1 is SrcL
    given: {x3: 0x894, memory: {0x894: 03}}
    run: hl.lbi.po [x3, 8], ->a0, x3
    expect: {a0: 3, x3: 0x89c}
  - name: both results to one register
    given: {a0: 0x914, x3: -91, memory: {0x914: e9}}
    run: hl.lbi.po [a0, -10], ->x3, x3
    expect: {x3: 0x90a}
  - name: both results to one queue
    given: {a0: 0x8cf, memory: {0x8cf: 0d}}
    run: hl.lbi.po [a0, 14], ->t, t
    expect: {t: [0x8dd, 13]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0xa99, a1: -91, memory: {0xa99: 87}}
    run: hl.lbi.po [a0, 13], ->zero, a1
    expect: {a1: 0xaa6}
  - name: RegDst1 is zero
    given: {a0: 0xa19, a1: -91, memory: {0xa19: bf}}
    run: hl.lbi.po [a0, -1], ->a1, zero
    expect: {a1: -65}
  - name: discard codes
    given: {a0: 0x6da, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6da: 65}}
    run: |
      hl.lbi.po [a0, 6], ->discard29, discard28
      hl.lbi.po [a0, 6], ->discard26, discard29
      hl.lbi.po [a0, 6], ->discard27, discard26
      hl.lbi.po [a0, 6], ->discard25, discard27
      hl.lbi.po [a0, 6], ->discard24, discard25
      hl.lbi.po [a0, 6], ->discard28, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x663, a0: 0x95f, a1: 0x842, a2: 0x5e3, a3: 0x960, a4: 0x6d1, a5: 0x446, memory: {0x446: d7, 0x5e3: 61, 0x663: 5f, 0x6d1: 45, 0x842: d7, 0x95f: 1b5d}}
    run: |
      hl.lbi.po [sp, 13], ->a7, s6
      hl.lbi.po [a0, 0], ->ra, s7
      hl.lbi.po [a1, 1], ->s0, s8
      hl.lbi.po [a2, -1], ->s1, x0
      hl.lbi.po [a3, 0xffff], ->s2, x1
      hl.lbi.po [a4, -0x10000], ->s3, x2
      hl.lbi.po [a5, -9], ->s4, x3
    expect: {a7: 95, ra: 27, s0: -41, s1: 97, s2: 93, s3: 69, s4: -41, s6: 0x670, s7: 0x95f, s8: 0x843, x0: 0x5e2, x1: 0x1095f, x2: 0xffffffffffff06d1, x3: 0x43d}
  - name: turns 7 to 13
    given: {a6: 0x443, a7: 0x787, ra: 0x5f9, s0: 0x936, s1: 0x52e, s2: 0xa55, s3: 0x74b, memory: {0x443: 13, 0x52e: e7, 0x5f9: 3d, 0x74b: 8d, 0x787: 6d, 0x936: 9f, 0xa55: 6f}}
    run: |
      hl.lbi.po [a6, 8], ->s5, sp
      hl.lbi.po [a7, 7], ->s6, a0
      hl.lbi.po [ra, -9], ->s7, a1
      hl.lbi.po [s0, -5], ->s8, a2
      hl.lbi.po [s1, 7], ->x0, a3
      hl.lbi.po [s2, 4], ->x1, a4
      hl.lbi.po [s3, -5], ->x2, a5
    expect: {sp: 0x44b, a0: 0x78e, a1: 0x5f0, a2: 0x931, a3: 0x535, a4: 0xa59, a5: 0x746, s5: 19, s6: 109, s7: 61, s8: -97, x0: -25, x1: 111, x2: -115}
  - name: turns 14 to 20
    given: {s4: 0x606, s5: 0x5e0, s6: 0x87d, s7: 0x5a7, s8: 0x5eb, x0: 0x446, x1: 0x517, memory: {0x446: 51, 0x517: ab, 0x5a7: 03, 0x5e0: 5b, 0x5eb: 8d, 0x606: 4f, 0x87d: 77}}
    run: |
      hl.lbi.po [s4, -9], ->x3, a6
      hl.lbi.po [s5, -11], ->sp, a7
      hl.lbi.po [s6, -5], ->a0, ra
      hl.lbi.po [s7, -10], ->a1, s0
      hl.lbi.po [s8, 11], ->a2, s1
      hl.lbi.po [x0, -7], ->a3, s2
      hl.lbi.po [x1, -10], ->a4, s3
    expect: {sp: 91, a0: 119, a1: 3, a2: -115, a3: 81, a4: -85, a6: 0x5fd, a7: 0x5d5, ra: 0x878, s0: 0x59d, s1: 0x5f6, s2: 0x43f, s3: 0x50d, x3: 79}
  - name: turns 21 to 27
    given: {sp: 0x9cf, x2: 0x71f, x3: 0x8aa, t: [0xa7d, 0x6a1, 0x891, 0x770], memory: {0x6a1: 8d, 0x71f: e7, 0x770: 9d, 0x891: 1f, 0x8aa: 5d, 0x9cf: 13, 0xa7d: df}}
    run: |
      hl.lbi.po [x2, 12], ->a5, s4
      hl.lbi.po [x3, -1], ->a6, s5
      hl.lbi.po [sp, 7], ->a7, s6
      hl.lbi.po [t#1, 9], ->ra, s7
      hl.lbi.po [t#2, 11], ->s0, s8
      hl.lbi.po [t#3, 13], ->s1, x0
      hl.lbi.po [t#4, -7], ->s2, x1
    expect: {a5: -25, a6: 93, a7: 19, ra: -33, s0: -115, s1: 31, s2: -99, s4: 0x72b, s5: 0x8a9, s6: 0x9d6, s7: 0xa86, s8: 0x6ac, x0: 0x89e, x1: 0x769}
  - name: turns 28 to 31
    given: {u: [0x6a5, 0xa9a, 0x9b1, 0x938], memory: {0x6a5: 43, 0x938: ef, 0x9b1: 85, 0xa9a: 49}}
    run: hl.lbi.po [u#1, 9], ->s3, x2; hl.lbi.po [u#2, -14], ->s4, x3; hl.lbi.po [u#3, 14], ->s5, sp; hl.lbi.po [u#4, -9], ->s6, a0
    expect: {sp: 0x9bf, a0: 0x92f, s3: 67, s4: 73, s5: -123, s6: -17, x2: 0x6ae, x3: 0xa8c}
