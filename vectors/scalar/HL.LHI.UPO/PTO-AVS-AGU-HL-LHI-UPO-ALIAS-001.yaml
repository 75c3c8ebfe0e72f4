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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xa62, memory: {0xa62: 5313}}
    run: hl.lhi.upo [x3, -14], ->x3, a0
    expect: {a0: 0xa54, x3: 0x1353}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x93e, memory: {0x93e: 67b7}}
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
      hl.lhi.upo [a0, -14], ->discard27, discard26
      hl.lhi.upo [a0, -14], ->discard25, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x5f4, a0: 0xa62, a1: 0xa80, a2: 0x86a, a3: 0x4a2, a4: 0xa3a, a5: 0x6f6, memory: {0x4a2: b321, 0x5f4: 6fcc, 0x6f6: eff7, 0x86a: b5a5, 0xa3a: 2567, 0xa62: 0373, 0xa80: ab37}}
    run: |
      hl.lhi.upo [sp, 0], ->a7, s6
      hl.lhi.upo [a0, 1], ->ra, s7
      hl.lhi.upo [a1, -1], ->s0, s8
      hl.lhi.upo [a2, 0xffff], ->s1, x0
      hl.lhi.upo [a3, -0x10000], ->s2, x1
      hl.lhi.upo [a4, -8], ->s3, x2
      hl.lhi.upo [a5, 11], ->s4, x3
    expect: {a7: 0xffffffffffffcc6f, ra: 0x7303, s0: 0x37ab, s1: 0xffffffffffffa5b5, s2: 0x21b3, s3: 0x6725, s4: 0xfffffffffffff7ef, s6: 0x5f4, s7: 0xa63, s8: 0xa7f, x0: 0x10869, x1: 0xffffffffffff04a2, x2: 0xa32, x3: 0x701}
  - name: turns 8 to 15
    given: {a6: 0x6aa, a7: 0x708, ra: 0xad0, s0: 0x476, s1: 0x626, s2: 0xa3c, s3: 0x980, s4: 0xac2, memory: {0x476: 8b97, 0x626: 2f8b, 0x6aa: 45b1, 0x708: 7ba7, 0x980: 591e, 0xa3c: fdad, 0xac2: 2b6b, 0xad0: 1795}}
    run: |
      hl.lhi.upo [a6, -8], ->s5, zero
      hl.lhi.upo [a7, 2], ->s6, sp
      hl.lhi.upo [ra, 10], ->s7, a0
      hl.lhi.upo [s0, 11], ->s8, a1
      hl.lhi.upo [s1, 10], ->x0, a2
      hl.lhi.upo [s2, 10], ->x1, a3
      hl.lhi.upo [s3, -9], ->x2, a4
      hl.lhi.upo [s4, 5], ->x3, a5
    expect: {sp: 0x70a, a0: 0xada, a1: 0x481, a2: 0x630, a3: 0xa46, a4: 0x977, a5: 0xac7, s5: 0xffffffffffffb145, s6: 0xffffffffffffa77b, s7: 0xffffffffffff9517, s8: 0xffffffffffff978b, x0: 0xffffffffffff8b2f, x1: 0xffffffffffffadfd, x2: 0x1e59, x3: 0x6b2b}
  - name: turns 16 to 23
    given: {s5: 0x7e4, s6: 0x968, s7: 0x78c, s8: 0x966, x0: 0x5c4, x1: 0x900, x2: 0xad4, x3: 0x85c, memory: {0x5c4: 57ce, 0x78c: d36e, 0x7e4: 6b6d, 0x85c: db05, 0x900: b38c, 0x966: 8debab72, 0xad4: 15e1}}
    run: |
      hl.lhi.upo [s5, -13], ->zero, a6
      hl.lhi.upo [s6, -15], ->sp, a7
      hl.lhi.upo [s7, -2], ->a0, ra
      hl.lhi.upo [s8, 3], ->a1, s0
      hl.lhi.upo [x0, 13], ->a2, s1
      hl.lhi.upo [x1, -15], ->a3, s2
      hl.lhi.upo [x2, 13], ->a4, s3
      hl.lhi.upo [x3, 15], ->a5, s4
    expect: {sp: 0x72ab, a0: 0x6ed3, a1: 0xffffffffffffeb8d, a2: 0xffffffffffffce57, a3: 0xffffffffffff8cb3, a4: 0xffffffffffffe115, a5: 0x5db, a6: 0x7d7, a7: 0x959, ra: 0x78a, s0: 0x969, s1: 0x5d1, s2: 0x8f1, s3: 0xae1, s4: 0x86b}
  - name: turns 24 to 31
    given: {t: [0x9c0, 0xa12, 0xa40, 0x952], u: [0x738, 0xaac, 0x83c, 0x77a], memory: {0x738: 1d2e, 0x77a: 5350, 0x83c: d72a, 0x952: 4588, 0x9c0: 99a5, 0xa12: 5b87, 0xa40: 37a5, 0xaac: 1326}}
    run: |
      hl.lhi.upo [t#1, -8], ->a6, s5
      hl.lhi.upo [t#2, -3], ->a7, s6
      hl.lhi.upo [t#3, 5], ->ra, s7
      hl.lhi.upo [t#4, -13], ->s0, s8
      hl.lhi.upo [u#1, 7], ->s1, x0
      hl.lhi.upo [u#2, 13], ->s2, x1
      hl.lhi.upo [u#3, 14], ->s3, x2
      hl.lhi.upo [u#4, -6], ->s4, x3
    expect: {a6: 0xffffffffffffa599, a7: 0xffffffffffff875b, ra: 0xffffffffffffa537, s0: 0xffffffffffff8845, s1: 0x2e1d, s2: 0x2613, s3: 0x2ad7, s4: 0x5053, s5: 0x9b8, s6: 0xa0f, s7: 0xa45, s8: 0x945, x0: 0x73f, x1: 0xab9, x2: 0x84a, x3: 0x774}
