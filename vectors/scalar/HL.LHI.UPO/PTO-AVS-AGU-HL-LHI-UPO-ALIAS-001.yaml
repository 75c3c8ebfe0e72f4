id: PTO-AVS-AGU-HL-LHI-UPO-ALIAS-001
summary: "HL.LHI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6ee], u: [28, 29, 30, 31], memory: {0x6ee: 87a5}}
    run: hl.lhi.upo [t#4, -11], ->u, t
    expect: {t: [0x6e3, 24, 25, 26], u: [0xffffffffffffa587, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x51e], memory: {0x51e: d5ab}}
    run: hl.lhi.upo [u#4, 2], ->t, u
    expect: {t: [0xffffffffffffabd5, 24, 25, 26], u: [0x520, 28, 29, 30]}
  - name: U to U
    given: {u: [0x580], memory: {0x580: c1c8}}
    run: hl.lhi.upo [u#1, 3], ->u, u
    expect: {u: [0x583, 0xffffffffffffc8c1, 0x580]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0xa62, memory: {0xa62: 5313}}
    run: hl.lhi.upo [x3, -14], ->x3, a0
    expect: {a0: 0xa54, x3: 0x1353}
  - name: RegDst1 is SrcL
    given: {x3: 0x93e, memory: {0x93e: 67b7}}
    run: hl.lhi.upo [x3, 9], ->a0, x3
    expect: {a0: 0xffffffffffffb767, x3: 0x947}
  - name: both results to one register
    given: {a0: 0x520, x3: -91, memory: {0x520: a59d}}
    run: hl.lhi.upo [a0, 15], ->x3, x3
    expect: {x3: 0x52f}
  - name: both results to one queue
    given: {a0: 0x738, memory: {0x738: a1f8}}
    run: hl.lhi.upo [a0, -9], ->t, t
    expect: {t: [0x72f, 0xfffffffffffff8a1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x938, a1: -91, memory: {0x938: 0f2f}}
    run: hl.lhi.upo [a0, 4], ->zero, a1
    expect: {a1: 0x93c}
  - name: RegDst1 is zero
    given: {a0: 0xade, a1: -91, memory: {0xade: 9b20}}
    run: hl.lhi.upo [a0, -3], ->a1, zero
    expect: {a1: 0x209b}
  - name: discard codes
    given: {a0: 0xac0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xac0: 9140}}
    run: |
      hl.lhi.upo [a0, -14], ->discard24, discard28
      hl.lhi.upo [a0, -14], ->discard26, discard24
      hl.lhi.upo [a0, -14], ->discard27, discard26
      hl.lhi.upo [a0, -14], ->discard29, discard27
      hl.lhi.upo [a0, -14], ->discard25, discard29
      hl.lhi.upo [a0, -14], ->discard28, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa30, a0: 0xa62, a1: 0xa80, a2: 0x86a, a3: 0x4a2, a4: 0xa3a, a5: 0x6f6, memory: {0x4a2: b321, 0x6f6: eff7, 0x86a: b5a5, 0xa30: 9fb0, 0xa3a: 2567, 0xa62: 0373, 0xa80: ab37}}
    run: |
      hl.lhi.upo [sp, -2], ->a7, s6
      hl.lhi.upo [a0, 0], ->ra, s7
      hl.lhi.upo [a1, 1], ->s0, s8
      hl.lhi.upo [a2, -1], ->s1, x0
      hl.lhi.upo [a3, 0xffff], ->s2, x1
      hl.lhi.upo [a4, -0x10000], ->s3, x2
      hl.lhi.upo [a5, 11], ->s4, x3
    expect: {a7: 0xffffffffffffb09f, ra: 0x7303, s0: 0x37ab, s1: 0xffffffffffffa5b5, s2: 0x21b3, s3: 0x6725, s4: 0xfffffffffffff7ef, s6: 0xa2e, s7: 0xa62, s8: 0xa81, x0: 0x869, x1: 0x104a1, x2: 0xffffffffffff0a3a, x3: 0x701}
  - name: turns 7 to 13
    given: {a6: 0x6aa, a7: 0x708, ra: 0xad0, s0: 0x476, s1: 0x626, s2: 0xa3c, s3: 0x980, memory: {0x476: 8b97, 0x626: 2f8b, 0x6aa: 45b1, 0x708: 7ba7, 0x980: 591e, 0xa3c: fdad, 0xad0: 1795}}
    run: |
      hl.lhi.upo [a6, -8], ->s5, sp
      hl.lhi.upo [a7, 2], ->s6, a0
      hl.lhi.upo [ra, 10], ->s7, a1
      hl.lhi.upo [s0, 11], ->s8, a2
      hl.lhi.upo [s1, 10], ->x0, a3
      hl.lhi.upo [s2, 10], ->x1, a4
      hl.lhi.upo [s3, -9], ->x2, a5
    expect: {sp: 0x6a2, a0: 0x70a, a1: 0xada, a2: 0x481, a3: 0x630, a4: 0xa46, a5: 0x977, s5: 0xffffffffffffb145, s6: 0xffffffffffffa77b, s7: 0xffffffffffff9517, s8: 0xffffffffffff978b, x0: 0xffffffffffff8b2f, x1: 0xffffffffffffadfd, x2: 0x1e59}
  - name: turns 14 to 20
    given: {s4: 0xac2, s5: 0x7e4, s6: 0x968, s7: 0x78c, s8: 0x966, x0: 0x5c4, x1: 0x900, memory: {0x5c4: 57ce, 0x78c: d36e, 0x7e4: 6b6d, 0x900: b38c, 0x966: 8debab72, 0xac2: 2b6b}}
    run: |
      hl.lhi.upo [s4, 5], ->x3, a6
      hl.lhi.upo [s5, -13], ->sp, a7
      hl.lhi.upo [s6, -15], ->a0, ra
      hl.lhi.upo [s7, -2], ->a1, s0
      hl.lhi.upo [s8, 3], ->a2, s1
      hl.lhi.upo [x0, 13], ->a3, s2
      hl.lhi.upo [x1, -15], ->a4, s3
    expect: {sp: 0x6d6b, a0: 0x72ab, a1: 0x6ed3, a2: 0xffffffffffffeb8d, a3: 0xffffffffffffce57, a4: 0xffffffffffff8cb3, a6: 0xac7, a7: 0x7d7, ra: 0x959, s0: 0x78a, s1: 0x969, s2: 0x5d1, s3: 0x8f1, x3: 0x6b2b}
  - name: turns 21 to 27
    given: {sp: 0x9c0, x2: 0xad4, x3: 0x85c, t: [0xa12, 0xa40, 0x952, 0x738], memory: {0x738: 1d2e, 0x85c: db05, 0x952: 4588, 0x9c0: 99a5, 0xa12: 5b87, 0xa40: 37a5, 0xad4: 15e1}}
    run: |
      hl.lhi.upo [x2, 13], ->a5, s4
      hl.lhi.upo [x3, 15], ->a6, s5
      hl.lhi.upo [sp, -8], ->a7, s6
      hl.lhi.upo [t#1, -3], ->ra, s7
      hl.lhi.upo [t#2, 5], ->s0, s8
      hl.lhi.upo [t#3, -13], ->s1, x0
      hl.lhi.upo [t#4, 7], ->s2, x1
    expect: {a5: 0xffffffffffffe115, a6: 0x5db, a7: 0xffffffffffffa599, ra: 0xffffffffffff875b, s0: 0xffffffffffffa537, s1: 0xffffffffffff8845, s2: 0x2e1d, s4: 0xae1, s5: 0x86b, s6: 0x9b8, s7: 0xa0f, s8: 0xa45, x0: 0x945, x1: 0x73f}
  - name: turns 28 to 31
    given: {u: [0xaac, 0x83c, 0x77a, 0x5a8], memory: {0x5a8: 43fb, 0x77a: 5350, 0x83c: d72a, 0xaac: 1326}}
    run: hl.lhi.upo [u#1, 13], ->s3, x2; hl.lhi.upo [u#2, 14], ->s4, x3; hl.lhi.upo [u#3, -6], ->s5, sp; hl.lhi.upo [u#4, -3], ->s6, a0
    expect: {sp: 0x774, a0: 0x5a5, s3: 0x2613, s4: 0x2ad7, s5: 0x5053, s6: 0xfffffffffffffb43, x2: 0xab9, x3: 0x84a}
