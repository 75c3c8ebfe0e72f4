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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5ba, memory: {0x5b0: 4b4dc840}}
    run: hl.lwi.upr [x3, -10], ->x3, a0
    expect: {a0: 0x5b0, x3: 0x40c84d4b}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x88a, memory: {0x890: b3a5627d}}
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
    given: {a0: -91, a1: -91, memory: {0xa44: 474f049a}}
    run: hl.lwi.upr [zero, 0xa44], ->a0, a1
    expect: {a0: 0xffffffff9a044f47, a1: 0xa44}
  - name: RegDst0 is zero
    given: {a0: 0xa65, a1: -91, memory: {0xa58: a5c51f08}}
    run: hl.lwi.upr [a0, -13], ->zero, a1
    expect: {a1: 0xa58}
  - name: RegDst1 is zero
    given: {a0: 0x643, a1: -91, memory: {0x638: db355dc1}}
    run: hl.lwi.upr [a0, -11], ->a1, zero
    expect: {a1: 0xffffffffc15d35db}
  - name: discard codes
    given: {a0: 0x7a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x79c: 95ca3a97}}
    run: |
      hl.lwi.upr [a0, -4], ->discard27, discard29
      hl.lwi.upr [a0, -4], ->discard26, discard25
      hl.lwi.upr [a0, -4], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x4c8, a0: 0x6ab, a1: 0x615, a2: 0xffffffffffff0589, a3: 0x10708, a4: 0x4dc, a5: 0x701, memory: {0x4c8: ebfcc9ca00000000 25293773, 0x588: 973c98cc, 0x614: 7f74945c, 0x680: 17fd08e1, 0x6ac: 3f63b467, 0x6f4: 417ec6b6, 0x708: 0f63e2c0}}
    run: |
      hl.lwi.upr [zero, 0x680], ->a6, s5
      hl.lwi.upr [sp, 0], ->a7, s6
      hl.lwi.upr [a0, 1], ->ra, s7
      hl.lwi.upr [a1, -1], ->s0, s8
      hl.lwi.upr [a2, 0xffff], ->s1, x0
      hl.lwi.upr [a3, -0x10000], ->s2, x1
      hl.lwi.upr [a4, -12], ->s3, x2
      hl.lwi.upr [a5, -13], ->s4, x3
    expect: {a6: 0xffffffffe108fd17, a7: 0xffffffffcac9fceb, ra: 0x67b4633f, s0: 0x5c94747f, s1: 0xffffffffcc983c97, s2: 0xffffffffc0e2630f, s3: 0x73372925, s4: 0xffffffffb6c67e41, s5: 0x680, s6: 0x4c8, s7: 0x6ac, s8: 0x614, x0: 0x588, x1: 0x708, x2: 0x4d0, x3: 0x6f4}
  - name: turns 8 to 15
    given: {a6: 0x67f, a7: 0x887, ra: 0x8c8, s0: 0x6c7, s1: 0x5f6, s2: 0xa66, s3: 0x5ab, s4: 0xa78, memory: {0x5a0: 4d14db7e, 0x604: bb39845f, 0x688: fb012cd2, 0x6cc: d7930526, 0x88c: 6d17d387, 0x8c0: 1bdf8292, 0xa60: 6f94378b, 0xa74: 2f1d4ad1}}
    run: |
      hl.lwi.upr [a6, 9], ->s5, zero
      hl.lwi.upr [a7, 5], ->s6, sp
      hl.lwi.upr [ra, -8], ->s7, a0
      hl.lwi.upr [s0, 5], ->s8, a1
      hl.lwi.upr [s1, 14], ->x0, a2
      hl.lwi.upr [s2, -6], ->x1, a3
      hl.lwi.upr [s3, -11], ->x2, a4
      hl.lwi.upr [s4, -4], ->x3, a5
    expect: {sp: 0x88c, a0: 0x8c0, a1: 0x6cc, a2: 0x604, a3: 0xa60, a4: 0x5a0, a5: 0xa74, s5: 0xffffffffd22c01fb, s6: 0xffffffff87d3176d, s7: 0xffffffff9282df1b, s8: 0x260593d7, x0: 0x5f8439bb, x1: 0xffffffff8b37946f, x2: 0x7edb144d, x3: 0xffffffffd14a1d2f}
  - name: turns 16 to 23
    given: {s5: 0x594, s6: 0x4e5, s7: 0x67c, s8: 0xa13, x0: 0x75f, x1: 0xa26, x2: 0xa56, x3: 0x75d, memory: {0x4dc: fb90a258, 0x58c: 31ab1216, 0x674: 47a5acf5, 0x750: d3a5f84b, 0x768: 71659e28, 0xa0c: 25ac6dad, 0xa28: 3ff0dfb6, 0xa60: 1981f30d}}
    run: |
      hl.lwi.upr [s5, -8], ->zero, a6
      hl.lwi.upr [s6, -9], ->sp, a7
      hl.lwi.upr [s7, -8], ->a0, ra
      hl.lwi.upr [s8, -7], ->a1, s0
      hl.lwi.upr [x0, 9], ->a2, s1
      hl.lwi.upr [x1, 2], ->a3, s2
      hl.lwi.upr [x2, 10], ->a4, s3
      hl.lwi.upr [x3, -13], ->a5, s4
    expect: {sp: 0x58a290fb, a0: 0xfffffffff5aca547, a1: 0xffffffffad6dac25, a2: 0x289e6571, a3: 0xffffffffb6dff03f, a4: 0xdf38119, a5: 0x4bf8a5d3, a6: 0x58c, a7: 0x4dc, ra: 0x674, s0: 0xa0c, s1: 0x768, s2: 0xa28, s3: 0xa60, s4: 0x750}
  - name: turns 24 to 31
    given: {t: [0x879, 0x725, 0xa0c, 0x454], u: [0x462, 0x599, 0x4ef, 0xa77], memory: {0x44c: d5e23343, 0x45c: 3b351de9, 0x4f8: ad8d9e02, 0x594: dde2393a, 0x720: 3d13f262, 0x880: e561cd02, 0xa00: a931e434, 0xa7c: 07a7ad2c}}
    run: |
      hl.lwi.upr [t#1, 7], ->a6, s5
      hl.lwi.upr [t#2, -5], ->a7, s6
      hl.lwi.upr [t#3, -12], ->ra, s7
      hl.lwi.upr [t#4, -8], ->s0, s8
      hl.lwi.upr [u#1, -6], ->s1, x0
      hl.lwi.upr [u#2, -5], ->s2, x1
      hl.lwi.upr [u#3, 9], ->s3, x2
      hl.lwi.upr [u#4, 5], ->s4, x3
    expect: {a6: 0x2cd61e5, a7: 0x62f2133d, ra: 0x34e431a9, s0: 0x4333e2d5, s1: 0xffffffffe91d353b, s2: 0x3a39e2dd, s3: 0x29e8dad, s4: 0x2cada707, s5: 0x880, s6: 0x720, s7: 0xa00, s8: 0x44c, x0: 0x45c, x1: 0x594, x2: 0x4f8, x3: 0xa7c}
