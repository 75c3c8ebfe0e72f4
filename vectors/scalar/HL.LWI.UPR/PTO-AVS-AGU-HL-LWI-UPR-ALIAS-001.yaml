id: PTO-AVS-AGU-HL-LWI-UPR-ALIAS-001
summary: "HL.LWI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x573], u: [28, 29, 30, 31], memory: {0x56c: 9d477b5b}}
    run: hl.lwi.upr [t#4, -7], ->u, t
    expect: {t: [0x56c, 24, 25, 26], u: [0x5b7b479d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9c2], memory: {0x9d0: 25a25058}}
    run: hl.lwi.upr [u#4, 14], ->t, u
    expect: {t: [0x5850a225, 24, 25, 26], u: [0x9d0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x51d], memory: {0x51c: 415b7b69}}
    run: hl.lwi.upr [u#1, -1], ->u, u
    expect: {u: [0x51c, 0x697b5b41, 0x51d]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x5ba, memory: {0x5b0: 4b4dc840}}
    run: hl.lwi.upr [x3, -10], ->x3, a0
    expect: {a0: 0x5b0, x3: 0x40c84d4b}
  - name: RegDst1 is SrcL
    given: {x3: 0x88a, memory: {0x890: b3a5627d}}
    run: hl.lwi.upr [x3, 6], ->a0, x3
    expect: {a0: 0x7d62a5b3, x3: 0x890}
  - name: both results to one register
    given: {a0: 0x6d3, x3: -91, memory: {0x6cc: 6fef5a79}}
    run: hl.lwi.upr [a0, -7], ->x3, x3
    expect: {x3: 0x6cc}
  - name: both results to one queue
    given: {a0: 0x8a5, memory: {0x89c: 4f0d0ee5}}
    run: hl.lwi.upr [a0, -9], ->t, t
    expect: {t: [0x89c, 0xffffffffe50e0d4f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x34: 474f049a}}
    run: hl.lwi.upr [zero, 52], ->a0, a1
    expect: {a0: 0xffffffff9a044f47, a1: 52}
  - name: RegDst0 is zero
    given: {a0: 0x601, a1: -91, memory: {0x5f4: a5c51f08}}
    run: hl.lwi.upr [a0, -13], ->zero, a1
    expect: {a1: 0x5f4}
  - name: RegDst1 is zero
    given: {a0: 0x643, a1: -91, memory: {0x638: db355dc1}}
    run: hl.lwi.upr [a0, -11], ->a1, zero
    expect: {a1: 0xffffffffc15d35db}
  - name: discard codes
    given: {a0: 0x7a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x79c: 95ca3a97}}
    run: |
      hl.lwi.upr [a0, -4], ->discard27, discard29
      hl.lwi.upr [a0, -4], ->discard25, discard27
      hl.lwi.upr [a0, -4], ->discard26, discard25
      hl.lwi.upr [a0, -4], ->discard28, discard26
      hl.lwi.upr [a0, -4], ->discard24, discard28
      hl.lwi.upr [a0, -4], ->discard29, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x682, a0: 0xa94, a1: 0x75b, a2: 0x671, a3: 0xffffffffffff0a2d, a4: 0x10708, a5: 0x4dc, memory: {0x4d0: 25293773, 0x670: 5b5bcd1d, 0x680: 0748b850, 0x708: 0f63e2c0, 0x75c: adc9758d, 0xa2c: 973c98cc, 0xa94: 6f4663fe}}
    run: |
      hl.lwi.upr [sp, -2], ->a7, s6
      hl.lwi.upr [a0, 0], ->ra, s7
      hl.lwi.upr [a1, 1], ->s0, s8
      hl.lwi.upr [a2, -1], ->s1, x0
      hl.lwi.upr [a3, 0xffff], ->s2, x1
      hl.lwi.upr [a4, -0x10000], ->s3, x2
      hl.lwi.upr [a5, -12], ->s4, x3
    expect: {a7: 0x50b84807, ra: 0xfffffffffe63466f, s0: 0xffffffff8d75c9ad, s1: 0x1dcd5b5b, s2: 0xffffffffcc983c97, s3: 0xffffffffc0e2630f, s4: 0x73372925, s6: 0x680, s7: 0xa94, s8: 0x75c, x0: 0x670, x1: 0xa2c, x2: 0x708, x3: 0x4d0}
  - name: turns 7 to 13
    given: {a6: 0x701, a7: 0x67f, ra: 0x887, s0: 0x8c8, s1: 0x6c7, s2: 0x5f6, s3: 0xa66, memory: {0x604: bb39845f, 0x688: fb012cd2, 0x6cc: d7930526, 0x6f4: 417ec6b6, 0x88c: 6d17d387, 0x8c0: 1bdf8292, 0xa60: 6f94378b}}
    run: |
      hl.lwi.upr [a6, -13], ->s5, sp
      hl.lwi.upr [a7, 9], ->s6, a0
      hl.lwi.upr [ra, 5], ->s7, a1
      hl.lwi.upr [s0, -8], ->s8, a2
      hl.lwi.upr [s1, 5], ->x0, a3
      hl.lwi.upr [s2, 14], ->x1, a4
      hl.lwi.upr [s3, -6], ->x2, a5
    expect: {sp: 0x6f4, a0: 0x688, a1: 0x88c, a2: 0x8c0, a3: 0x6cc, a4: 0x604, a5: 0xa60, s5: 0xffffffffb6c67e41, s6: 0xffffffffd22c01fb, s7: 0xffffffff87d3176d, s8: 0xffffffff9282df1b, x0: 0x260593d7, x1: 0x5f8439bb, x2: 0xffffffff8b37946f}
  - name: turns 14 to 20
    given: {s4: 0x5ab, s5: 0xa78, s6: 0x594, s7: 0x4e5, s8: 0x67c, x0: 0xa13, x1: 0x75f, memory: {0x4dc: fb90a258, 0x58c: 31ab1216, 0x5a0: 4d14db7e, 0x674: 47a5acf5, 0x768: 71659e28, 0xa0c: 25ac6dad, 0xa74: 2f1d4ad1}}
    run: |
      hl.lwi.upr [s4, -11], ->x3, a6
      hl.lwi.upr [s5, -4], ->sp, a7
      hl.lwi.upr [s6, -8], ->a0, ra
      hl.lwi.upr [s7, -9], ->a1, s0
      hl.lwi.upr [s8, -8], ->a2, s1
      hl.lwi.upr [x0, -7], ->a3, s2
      hl.lwi.upr [x1, 9], ->a4, s3
    expect: {sp: 0xffffffffd14a1d2f, a0: 0x1612ab31, a1: 0x58a290fb, a2: 0xfffffffff5aca547, a3: 0xffffffffad6dac25, a4: 0x289e6571, a6: 0x5a0, a7: 0xa74, ra: 0x58c, s0: 0x4dc, s1: 0x674, s2: 0xa0c, s3: 0x768, x3: 0x7edb144d}
  - name: turns 21 to 27
    given: {sp: 0x75d, x2: 0xa26, x3: 0xa56, t: [0x879, 0x725, 0xa0c, 0x454], memory: {0x44c: d5e23343, 0x720: 3d13f262, 0x750: d3a5f84b, 0x880: e561cd02, 0xa00: a931e434, 0xa28: 3ff0dfb6, 0xa60: 1981f30d}}
    run: |
      hl.lwi.upr [x2, 2], ->a5, s4
      hl.lwi.upr [x3, 10], ->a6, s5
      hl.lwi.upr [sp, -13], ->a7, s6
      hl.lwi.upr [t#1, 7], ->ra, s7
      hl.lwi.upr [t#2, -5], ->s0, s8
      hl.lwi.upr [t#3, -12], ->s1, x0
      hl.lwi.upr [t#4, -8], ->s2, x1
    expect: {a5: 0xffffffffb6dff03f, a6: 0xdf38119, a7: 0x4bf8a5d3, ra: 0x2cd61e5, s0: 0x62f2133d, s1: 0x34e431a9, s2: 0x4333e2d5, s4: 0xa28, s5: 0xa60, s6: 0x750, s7: 0x880, s8: 0x720, x0: 0xa00, x1: 0x44c}
  - name: turns 28 to 31
    given: {u: [0x462, 0x599, 0x4ef, 0xa77], memory: {0x45c: 3b351de9, 0x4f8: ad8d9e02, 0x594: dde2393a, 0xa7c: 07a7ad2c}}
    run: hl.lwi.upr [u#1, -6], ->s3, x2; hl.lwi.upr [u#2, -5], ->s4, x3; hl.lwi.upr [u#3, 9], ->s5, sp; hl.lwi.upr [u#4, 5], ->s6, a0
    expect: {sp: 0x4f8, a0: 0xa7c, s3: 0xffffffffe91d353b, s4: 0x3a39e2dd, s5: 0x29e8dad, s6: 0x2cada707, x2: 0x45c, x3: 0x594}
