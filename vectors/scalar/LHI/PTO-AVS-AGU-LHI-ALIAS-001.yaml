id: PTO-AVS-AGU-LHI-ALIAS-001
summary: "LHI: routing, aliasing, nowhere, every code"
instruction: LHI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa88], u: [28, 29, 30, 31], memory: {0xa76: c7b4}}
    run: lhi [t#4, -9], ->u
    expect: {u: [0xffffffffffffb4c7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x59c], memory: {0x5b4: 7d9a}}
    run: lhi [u#4, 12], ->t
    expect: {t: [0xffffffffffff9a7d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x958], memory: {0x93e: 6bc4}}
    run: lhi [u#1, -13], ->u
    expect: {u: [0xffffffffffffc46b, 0x958]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8ec, memory: {0x8ea: 43a0}}
    run: lhi [x3, -1], ->x3
    expect: {x3: 0xffffffffffffa043}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x14: e3eb}}
    run: lhi [zero, 10], ->a0
    expect: {a0: 0xffffffffffffebe3}
  - name: RegDst is zero
    given: {a0: 0x82c, memory: {0x812: e3c5}}
    run: lhi [a0, -13], ->zero
  - name: discard codes
    given: {a0: 0x87a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x86e: 5d05}}
    run: lhi [a0, -6], ->discard24; lhi [a0, -6], ->discard28; lhi [a0, -6], ->discard27; lhi [a0, -6], ->discard25; lhi [a0, -6], ->discard26; lhi [a0, -6], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa52, a0: 0x80a, a1: 0x92e, a2: 0x5ac, a3: 0xfffffffffffff55a, a4: 0x1abc, a5: 0x8f0, a6: 0x8a0, a7: 0x8ca, ra: 0xa7a, s0: 0x66c, memory: {0x558: 1598, 0x5aa: 5581, 0x666: 0b83, 0x80a: 8169, 0x8bc: 3ba0, 0x8cc: eb5f, 0x906: 499d, 0x930: bbda, 0xa68: dd95e54a, 0xabc: 97c7}}
    run: |
      lhi [sp, 11], ->s2
      lhi [a0, 0], ->s3
      lhi [a1, 1], ->s4
      lhi [a2, -1], ->s5
      lhi [a3, 0x7ff], ->s6
      lhi [a4, -0x800], ->s7
      lhi [a5, 11], ->s8
      lhi [a6, 14], ->x0
      lhi [a7, 1], ->x1
      lhi [ra, -8], ->x2
      lhi [s0, -3], ->x3
    expect: {s2: 0xffffffffffff95dd, s3: 0x6981, s4: 0xffffffffffffdabb, s5: 0xffffffffffff8155, s6: 0xffffffffffff9815, s7: 0xffffffffffffc797, s8: 0xffffffffffff9d49, x0: 0xffffffffffffa03b, x1: 0x5feb, x2: 0x4ae5, x3: 0xffffffffffff830b}
  - name: turns 11 to 21
    given: {s1: 0x4f4, s2: 0x552, s3: 0x724, s4: 0x686, s5: 0x9f0, s6: 0x55a, s7: 0x4aa, s8: 0x906, x0: 0x8c0, x1: 0x6ce, x2: 0x706, memory: {0x4b4: 879d, 0x506: d735, 0x54a: 072c, 0x562: d3bf, 0x698: 0d2c, 0x6e0: d754, 0x6f4: 3bfa, 0x72a: 1355, 0x8ac: e135, 0x914: d527, 0x9e0: dfaf}}
    run: |
      lhi [s1, 9], ->sp
      lhi [s2, -4], ->a0
      lhi [s3, 3], ->a1
      lhi [s4, 9], ->a2
      lhi [s5, -8], ->a3
      lhi [s6, 4], ->a4
      lhi [s7, 5], ->a5
      lhi [s8, 7], ->a6
      lhi [x0, -10], ->a7
      lhi [x1, 9], ->ra
      lhi [x2, -9], ->s0
    expect: {sp: 0x35d7, a0: 0x2c07, a1: 0x5513, a2: 0x2c0d, a3: 0xffffffffffffafdf, a4: 0xffffffffffffbfd3, a5: 0xffffffffffff9d87, a6: 0x27d5, a7: 0x35e1, ra: 0x54d7, s0: 0xfffffffffffffa3b}
  - name: turns 22 to 31
    given: {sp: 0x966, x3: 0x6e2, t: [0x554, 0x788, 0x86e, 0xada], u: [0x8c2, 0x9fc, 0x652, 0x962], memory: {0x560: 938f, 0x660: f32f, 0x6ea: 45c7, 0x784: 4ba1, 0x882: d110, 0x8de: 71ae, 0x950: 1b4b, 0x97e: f529, 0x9e4: 3129, 0xac4: 13a6}}
    run: |
      lhi [x3, 4], ->s1
      lhi [sp, -11], ->s2
      lhi [t#1, 6], ->s3
      lhi [t#2, -2], ->s4
      lhi [t#3, 10], ->s5
      lhi [t#4, -11], ->s6
      lhi [u#1, 14], ->s7
      lhi [u#2, -12], ->s8
      lhi [u#3, 7], ->x0
      lhi [u#4, 14], ->x1
    expect: {s1: 0xffffffffffffc745, s2: 0x4b1b, s3: 0xffffffffffff8f93, s4: 0xffffffffffffa14b, s5: 0x10d1, s6: 0xffffffffffffa613, s7: 0xffffffffffffae71, s8: 0x2931, x0: 0x2ff3, x1: 0x29f5}
