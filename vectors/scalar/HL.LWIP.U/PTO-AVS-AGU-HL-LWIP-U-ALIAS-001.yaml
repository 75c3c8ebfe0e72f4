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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5b6, memory: {0x5a8: 8d624412ff8c285e}}
    run: hl.lwip.u [x3, -14], ->x3, a0
    expect: {a0: 0x5e288cff, x3: 0x1244628d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x72a, memory: {0x720: dde0818021e19cd2}}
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
    given: {a0: -91, a1: -91, memory: {0x760: 81cc18b88510b1f7}}
    run: hl.lwip.u [zero, 0x760], ->a0, a1
    expect: {a0: 0xffffffffb818cc81, a1: 0xfffffffff7b11085}
  - name: RegDst0 is zero
    given: {a0: 0x5ec, a1: -91, memory: {0x5f4: 975bae7891229d60}}
    run: hl.lwip.u [a0, 8], ->zero, a1
    expect: {a1: 0x609d2291}
  - name: RegDst1 is zero
    given: {a0: 0x474, a1: -91, memory: {0x470: 576823508b92e215}}
    run: hl.lwip.u [a0, -4], ->a1, zero
    expect: {a1: 0x50236857}
  - name: discard codes
    given: {a0: 0x915, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x914: bb5fd2229b566ba6}}
    run: |
      hl.lwip.u [a0, -1], ->discard27, discard24
      hl.lwip.u [a0, -1], ->discard28, discard26
      hl.lwip.u [a0, -1], ->discard25, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x644, a0: 0x96b, a1: 0x791, a2: 0xffffffffffff08e5, a3: 0x108f0, a4: 0xa09, a5: 0x672, memory: {0x644: 3b9b45cb1bc43bbf, 0x674: c7db9dd6b3d74419, 0x730: 036421cc975e4657, 0x790: 234b52510df7228e, 0x8e4: 45e5b017b7d7f202 00000000e7d6fa9b b9d4a853, 0x96c: c98b0bc72b8d4875, 0xa00: 35111e185ff86844}}
    run: |
      hl.lwip.u [zero, 0x730], ->a6, s5
      hl.lwip.u [sp, 0], ->a7, s6
      hl.lwip.u [a0, 1], ->ra, s7
      hl.lwip.u [a1, -1], ->s0, s8
      hl.lwip.u [a2, 0xffff], ->s1, x0
      hl.lwip.u [a3, -0x10000], ->s2, x1
      hl.lwip.u [a4, -9], ->s3, x2
      hl.lwip.u [a5, 2], ->s4, x3
    expect: {a6: 0xffffffffcc216403, a7: 0xffffffffcb459b3b, ra: 0xffffffffc70b8bc9, s0: 0x51524b23, s1: 0x17b0e545, s2: 0xffffffff9bfad6e7, s3: 0x181e1135, s4: 0xffffffffd69ddbc7, s5: 0x57465e97, s6: 0xffffffffbf3bc41b, s7: 0x75488d2b, s8: 0xffffffff8e22f70d, x0: 0x2f2d7b7, x1: 0x53a8d4b9, x2: 0x4468f85f, x3: 0x1944d7b3}
  - name: turns 8 to 15
    given: {a6: 0xa71, a7: 0x88c, ra: 0x9b4, s0: 0x515, s1: 0x68d, s2: 0x62c, s3: 0x70f, s4: 0x86f, memory: {0x510: e705bebda3f7b455, 0x630: 5f7aeda67f011419, 0x688: 4505aa86bf50852e, 0x708: 071a64aa2122962b, 0x87c: 2954046a01d13042 dbaa7da7, 0x9ac: 61df91f9531940ee, 0xa80: 23c03742c1f2811d}}
    run: |
      hl.lwip.u [a6, 15], ->s5, zero
      hl.lwip.u [a7, -12], ->s6, sp
      hl.lwip.u [ra, -8], ->s7, a0
      hl.lwip.u [s0, -5], ->s8, a1
      hl.lwip.u [s1, -5], ->x0, a2
      hl.lwip.u [s2, 4], ->x1, a3
      hl.lwip.u [s3, -7], ->x2, a4
      hl.lwip.u [s4, 13], ->x3, a5
    expect: {sp: 0xffffffffa77daadb, a0: 0xffffffffee401953, a1: 0x55b4f7a3, a2: 0x2e8550bf, a3: 0x1914017f, a4: 0x2b962221, a5: 0x4230d101, s5: 0x4237c023, s6: 0x4230d101, s7: 0xfffffffff991df61, s8: 0xffffffffbdbe05e7, x0: 0xffffffff86aa0545, x1: 0xffffffffa6ed7a5f, x2: 0xffffffffaa641a07, x3: 0x6a045429}
  - name: turns 16 to 23
    given: {s5: 0x83a, s6: 0x4c2, s7: 0x9d1, s8: 0x968, x0: 0x82a, x1: 0x863, x2: 0x7e7, x3: 0x751, memory: {0x4c0: f3d656d08f107f8e, 0x754: cbc17115f3fe9246, 0x7f4: 45efe0ebe3659cb7, 0x82c: 29b2b4e23d66a0ee, 0x860: 19c20829ad389fcb, 0x974: 75c2696fafde457d, 0x9d4: 935977ef0bcfe427}}
    run: |
      hl.lwip.u [s5, -14], ->zero, a6
      hl.lwip.u [s6, -2], ->sp, a7
      hl.lwip.u [s7, 3], ->a0, ra
      hl.lwip.u [s8, 12], ->a1, s0
      hl.lwip.u [x0, 2], ->a2, s1
      hl.lwip.u [x1, -3], ->a3, s2
      hl.lwip.u [x2, 13], ->a4, s3
      hl.lwip.u [x3, 3], ->a5, s4
    expect: {sp: 0xffffffffd056d6f3, a0: 0xffffffffef775993, a1: 0x6f69c275, a2: 0xffffffffe2b4b229, a3: 0x2908c219, a4: 0xffffffffebe0ef45, a5: 0x1571c1cb, a6: 0xffffffffeea0663d, a7: 0xffffffff8e7f108f, ra: 0x27e4cf0b, s0: 0x7d45deaf, s1: 0xffffffffeea0663d, s2: 0xffffffffcb9f38ad, s3: 0xffffffffb79c65e3, s4: 0x4692fef3}
  - name: turns 24 to 31
    given: {t: [0x705, 0x922, 0x77d, 0x737], u: [0x601, 0x7cf, 0x780, 0x4bc], memory: {0x4b4: 7d8cd5b537347392, 0x600: 25b101f3e789b50a, 0x70c: 4b95f6cfcd1c9cd8, 0x72c: 73e3ebe7431eb3be, 0x774: 0b076d191b763742, 0x78c: eb487e214957c204, 0x7cc: 63646b80ad914571, 0x928: 4bdd403f2721739a}}
    run: |
      hl.lwip.u [t#1, 7], ->a6, s5
      hl.lwip.u [t#2, 6], ->a7, s6
      hl.lwip.u [t#3, -9], ->ra, s7
      hl.lwip.u [t#4, -11], ->s0, s8
      hl.lwip.u [u#1, -1], ->s1, x0
      hl.lwip.u [u#2, -3], ->s2, x1
      hl.lwip.u [u#3, 12], ->s3, x2
      hl.lwip.u [u#4, -8], ->s4, x3
    expect: {a6: 0xffffffffcff6954b, a7: 0x3f40dd4b, ra: 0x196d070b, s0: 0xffffffffe7ebe373, s1: 0xfffffffff301b125, s2: 0xffffffff806b6463, s3: 0x217e48eb, s4: 0xffffffffb5d58c7d, s5: 0xffffffffd89c1ccd, s6: 0xffffffff9a732127, s7: 0x4237761b, s8: 0xffffffffbeb31e43, x0: 0xab589e7, x1: 0x714591ad, x2: 0x4c25749, x3: 0xffffffff92733437}
