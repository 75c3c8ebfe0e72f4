id: PTO-AVS-AGU-HL-LWIP-U-ALIAS-001
summary: "HL.LWIP.U: routing, aliasing, nowhere, every code"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4fc], u: [28, 29, 30, 31], memory: {0x4f0: a1a0d50f2f5e46fd}}
    run: hl.lwip.u [t#4, -12], ->u, t
    expect: {t: [0xfffffffffd465e2f, 24, 25, 26], u: [0xfd5a0a1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xafd], memory: {0xaf0: a7ab1a21bfb40a9d}}
    run: hl.lwip.u [u#4, -13], ->t, u
    expect: {t: [0x211aaba7, 24, 25, 26], u: [0xffffffff9d0ab4bf, 28, 29, 30]}
  - name: U to U
    given: {u: [0x59e], memory: {0x598: 29301310f539bd20}}
    run: hl.lwip.u [u#1, -6], ->u, u
    expect: {u: [0x20bd39f5, 0x10133029, 0x59e]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x5b6, memory: {0x5a8: 8d624412ff8c285e}}
    run: hl.lwip.u [x3, -14], ->x3, a0
    expect: {a0: 0x5e288cff, x3: 0x1244628d}
  - name: RegDst1 is SrcL
    given: {x3: 0x72a, memory: {0x720: dde0818021e19cd2}}
    run: hl.lwip.u [x3, -10], ->a0, x3
    expect: {a0: 0xffffffff8081e0dd, x3: 0xffffffffd29ce121}
  - name: both results to one register
    given: {a0: 0x499, x3: -91, memory: {0x4a8: efdc1e61474c5210}}
    run: hl.lwip.u [a0, 15], ->x3, x3
    expect: {x3: 0x10524c47}
  - name: both results to one queue
    given: {a0: 0x4f0, memory: {0x4ec: a703a814b17456c0}}
    run: hl.lwip.u [a0, -4], ->t, t
    expect: {t: [0xffffffffc05674b1, 0x14a803a7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x3c: 1f43586481738d13}}
    run: hl.lwip.u [zero, 60], ->a0, a1
    expect: {a0: 0x6458431f, a1: 0x138d7381}
  - name: RegDst0 is zero
    given: {a0: 0x9f0, a1: -91, memory: {0x9f4: ef31624f975bae78}}
    run: hl.lwip.u [a0, 4], ->zero, a1
    expect: {a1: 0x78ae5b97}
  - name: RegDst1 is zero
    given: {a0: 0x743, a1: -91, memory: {0x744: 539a8b91991bd436}}
    run: hl.lwip.u [a0, 1], ->a1, zero
    expect: {a1: 0xffffffff918b9a53}
  - name: discard codes
    given: {a0: 0x512, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x508: 57bbf01cbb5fd222}}
    run: |
      hl.lwip.u [a0, -10], ->discard24, discard29
      hl.lwip.u [a0, -10], ->discard25, discard24
      hl.lwip.u [a0, -10], ->discard26, discard25
      hl.lwip.u [a0, -10], ->discard28, discard26
      hl.lwip.u [a0, -10], ->discard27, discard28
      hl.lwip.u [a0, -10], ->discard29, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x72c, a0: 0x550, a1: 0xa77, a2: 0x6c9, a3: 0xffffffffffff08f1, a4: 0x10a00, a5: 0x672, memory: {0x550: a34863d9fb0d172c, 0x674: c7db9dd6b3d74419, 0x6c8: 45e5b017b7d7f202, 0x730: afa1ca40d9a37a8a, 0x8f0: e7d6fa9bb9d4a853, 0xa00: 35111e185ff86844, 0xa78: a3e79899c711742e}}
    run: |
      hl.lwip.u [sp, 4], ->a7, s6
      hl.lwip.u [a0, 0], ->ra, s7
      hl.lwip.u [a1, 1], ->s0, s8
      hl.lwip.u [a2, -1], ->s1, x0
      hl.lwip.u [a3, 0xffff], ->s2, x1
      hl.lwip.u [a4, -0x10000], ->s3, x2
      hl.lwip.u [a5, 2], ->s4, x3
    expect: {a7: 0x40caa1af, ra: 0xffffffffd96348a3, s0: 0xffffffff9998e7a3, s1: 0x17b0e545, s2: 0xffffffff9bfad6e7, s3: 0x181e1135, s4: 0xffffffffd69ddbc7, s6: 0xffffffff8a7aa3d9, s7: 0x2c170dfb, s8: 0x2e7411c7, x0: 0x2f2d7b7, x1: 0x53a8d4b9, x2: 0x4468f85f, x3: 0x1944d7b3}
  - name: turns 7 to 13
    given: {a6: 0xa71, a7: 0x88c, ra: 0x9b4, s0: 0x515, s1: 0x68d, s2: 0x62c, s3: 0x70f, memory: {0x510: e705bebda3f7b455, 0x630: 5f7aeda67f011419, 0x688: 4505aa86bf50852e, 0x708: 071a64aa2122962b, 0x880: 0fc5a47bdbaa7da7, 0x9ac: 61df91f9531940ee, 0xa80: 23c03742c1f2811d}}
    run: |
      hl.lwip.u [a6, 15], ->s5, sp
      hl.lwip.u [a7, -12], ->s6, a0
      hl.lwip.u [ra, -8], ->s7, a1
      hl.lwip.u [s0, -5], ->s8, a2
      hl.lwip.u [s1, -5], ->x0, a3
      hl.lwip.u [s2, 4], ->x1, a4
      hl.lwip.u [s3, -7], ->x2, a5
    expect: {sp: 0x1d81f2c1, a0: 0xffffffffa77daadb, a1: 0xffffffffee401953, a2: 0x55b4f7a3, a3: 0x2e8550bf, a4: 0x1914017f, a5: 0x2b962221, s5: 0x4237c023, s6: 0x7ba4c50f, s7: 0xfffffffff991df61, s8: 0xffffffffbdbe05e7, x0: 0xffffffff86aa0545, x1: 0xffffffffa6ed7a5f, x2: 0xffffffffaa641a07}
  - name: turns 14 to 20
    given: {s4: 0x86f, s5: 0x83a, s6: 0x4c2, s7: 0x9d1, s8: 0x968, x0: 0x82a, x1: 0x863, memory: {0x4c0: f3d656d08f107f8e, 0x82c: 29b2b4e23d66a0ee, 0x860: 19c20829ad389fcb, 0x87c: 2954046a01d13042, 0x974: 75c2696fafde457d, 0x9d4: 935977ef0bcfe427}}
    run: |
      hl.lwip.u [s4, 13], ->x3, a6
      hl.lwip.u [s5, -14], ->sp, a7
      hl.lwip.u [s6, -2], ->a0, ra
      hl.lwip.u [s7, 3], ->a1, s0
      hl.lwip.u [s8, 12], ->a2, s1
      hl.lwip.u [x0, 2], ->a3, s2
      hl.lwip.u [x1, -3], ->a4, s3
    expect: {sp: 0xffffffffe2b4b229, a0: 0xffffffffd056d6f3, a1: 0xffffffffef775993, a2: 0x6f69c275, a3: 0xffffffffe2b4b229, a4: 0x2908c219, a6: 0x4230d101, a7: 0xffffffffeea0663d, ra: 0xffffffff8e7f108f, s0: 0x27e4cf0b, s1: 0x7d45deaf, s2: 0xffffffffeea0663d, s3: 0xffffffffcb9f38ad, x3: 0x6a045429}
  - name: turns 21 to 27
    given: {sp: 0x705, x2: 0x7e7, x3: 0x751, t: [0x922, 0x77d, 0x737, 0x601], memory: {0x600: 25b101f3e789b50a, 0x70c: 4b95f6cfcd1c9cd8, 0x72c: 73e3ebe7431eb3be, 0x754: cbc17115f3fe9246, 0x774: 0b076d191b763742, 0x7f4: 45efe0ebe3659cb7, 0x928: 4bdd403f2721739a}}
    run: |
      hl.lwip.u [x2, 13], ->a5, s4
      hl.lwip.u [x3, 3], ->a6, s5
      hl.lwip.u [sp, 7], ->a7, s6
      hl.lwip.u [t#1, 6], ->ra, s7
      hl.lwip.u [t#2, -9], ->s0, s8
      hl.lwip.u [t#3, -11], ->s1, x0
      hl.lwip.u [t#4, -1], ->s2, x1
    expect: {a5: 0xffffffffebe0ef45, a6: 0x1571c1cb, a7: 0xffffffffcff6954b, ra: 0x3f40dd4b, s0: 0x196d070b, s1: 0xffffffffe7ebe373, s2: 0xfffffffff301b125, s4: 0xffffffffb79c65e3, s5: 0x4692fef3, s6: 0xffffffffd89c1ccd, s7: 0xffffffff9a732127, s8: 0x4237761b, x0: 0xffffffffbeb31e43, x1: 0xab589e7}
  - name: turns 28 to 31
    given: {u: [0x7cf, 0x780, 0x4bc, 0x5d7], memory: {0x4b4: 7d8cd5b537347392, 0x5dc: f1a126a0073eb2cf, 0x78c: eb487e214957c204, 0x7cc: 63646b80ad914571}}
    run: hl.lwip.u [u#1, -3], ->s3, x2; hl.lwip.u [u#2, 12], ->s4, x3; hl.lwip.u [u#3, -8], ->s5, sp; hl.lwip.u [u#4, 5], ->s6, a0
    expect: {sp: 0xffffffff92733437, a0: 0xffffffffcfb23e07, s3: 0xffffffff806b6463, s4: 0x217e48eb, s5: 0xffffffffb5d58c7d, s6: 0xffffffffa026a1f1, x2: 0x714591ad, x3: 0x4c25749}
