id: PTO-AVS-AGU-HL-LHUI-UPO-ALIAS-001
summary: "HL.LHUI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7b8], u: [28, 29, 30, 31], memory: {0x7b8: 254d}}
    run: hl.lhui.upo [t#4, -9], ->u, t
    expect: {t: [0x7af, 24, 25, 26], u: [0x4d25, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8ce], memory: {0x8ce: 730a}}
    run: hl.lhui.upo [u#4, -8], ->t, u
    expect: {t: [0xa73, 24, 25, 26], u: [0x8c6, 28, 29, 30]}
  - name: U to U
    given: {u: [0x7da], memory: {0x7da: 79d0}}
    run: hl.lhui.upo [u#1, 12], ->u, u
    expect: {u: [0x7e6, 0xd079, 0x7da]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x7e0, memory: {0x7e0: 3708}}
    run: hl.lhui.upo [x3, 5], ->x3, a0
    expect: {a0: 0x7e5, x3: 0x837}
  - name: RegDst1 is SrcL
    given: {x3: 0x71e, memory: {0x71e: e10c}}
    run: hl.lhui.upo [x3, 7], ->a0, x3
    expect: {a0: 0xce1, x3: 0x725}
  - name: both results to one register
    given: {a0: 0x4b2, x3: -91, memory: {0x4b2: 7d2d}}
    run: hl.lhui.upo [a0, -5], ->x3, x3
    expect: {x3: 0x4ad}
  - name: both results to one queue
    given: {a0: 0x8de, memory: {0x8de: 1762}}
    run: hl.lhui.upo [a0, -2], ->t, t
    expect: {t: [0x8dc, 0x6217]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x798, a1: -91, memory: {0x798: 9bb9}}
    run: hl.lhui.upo [a0, -13], ->zero, a1
    expect: {a1: 0x78b}
  - name: RegDst1 is zero
    given: {a0: 0xac8, a1: -91, memory: {0xac8: 8d6c}}
    run: hl.lhui.upo [a0, 7], ->a1, zero
    expect: {a1: 0x6c8d}
  - name: discard codes
    given: {a0: 0xabc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xabc: 6782}}
    run: |
      hl.lhui.upo [a0, -3], ->discard24, discard26
      hl.lhui.upo [a0, -3], ->discard25, discard24
      hl.lhui.upo [a0, -3], ->discard28, discard25
      hl.lhui.upo [a0, -3], ->discard29, discard28
      hl.lhui.upo [a0, -3], ->discard27, discard29
      hl.lhui.upo [a0, -3], ->discard26, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x92a, a0: 0x868, a1: 0xa36, a2: 0xaca, a3: 0x548, a4: 0xa38, a5: 0xaae, memory: {0x548: 6b24, 0x868: 3d21, 0x92a: 9983, 0xa36: 8fe1c7b8, 0xaae: 11a4, 0xaca: c311}}
    run: |
      hl.lhui.upo [sp, 12], ->a7, s6
      hl.lhui.upo [a0, 0], ->ra, s7
      hl.lhui.upo [a1, 1], ->s0, s8
      hl.lhui.upo [a2, -1], ->s1, x0
      hl.lhui.upo [a3, 0xffff], ->s2, x1
      hl.lhui.upo [a4, -0x10000], ->s3, x2
      hl.lhui.upo [a5, -2], ->s4, x3
    expect: {a7: 0x8399, ra: 0x213d, s0: 0xe18f, s1: 0x11c3, s2: 0x246b, s3: 0xb8c7, s4: 0xa411, s6: 0x936, s7: 0x868, s8: 0xa37, x0: 0xac9, x1: 0x10547, x2: 0xffffffffffff0a38, x3: 0xaac}
  - name: turns 7 to 13
    given: {a6: 0x8e6, a7: 0xa20, ra: 0x524, s0: 0xac0, s1: 0x942, s2: 0xad6, s3: 0x828, memory: {0x524: bd09, 0x828: b1ae, 0x8e6: 8b25, 0x942: b943, 0xa20: 0f78, 0xac0: 136f, 0xad6: 91ef}}
    run: |
      hl.lhui.upo [a6, 8], ->s5, sp
      hl.lhui.upo [a7, 7], ->s6, a0
      hl.lhui.upo [ra, -9], ->s7, a1
      hl.lhui.upo [s0, -10], ->s8, a2
      hl.lhui.upo [s1, 10], ->x0, a3
      hl.lhui.upo [s2, 9], ->x1, a4
      hl.lhui.upo [s3, 2], ->x2, a5
    expect: {sp: 0x8ee, a0: 0xa27, a1: 0x51b, a2: 0xab6, a3: 0x94c, a4: 0xadf, a5: 0x82a, s5: 0x258b, s6: 0x780f, s7: 0x9bd, s8: 0x6f13, x0: 0x43b9, x1: 0xef91, x2: 0xaeb1}
  - name: turns 14 to 20
    given: {s4: 0x57e, s5: 0x6d2, s6: 0x554, s7: 0x624, s8: 0x76a, x0: 0x9d6, x1: 0x63c, memory: {0x554: 191e, 0x57e: 234c, 0x624: 95cb, 0x63c: 5dca, 0x6d2: f346, 0x76a: d31f, 0x9d6: 45d1}}
    run: |
      hl.lhui.upo [s4, -6], ->x3, a6
      hl.lhui.upo [s5, -2], ->sp, a7
      hl.lhui.upo [s6, 14], ->a0, ra
      hl.lhui.upo [s7, 3], ->a1, s0
      hl.lhui.upo [s8, 6], ->a2, s1
      hl.lhui.upo [x0, -15], ->a3, s2
      hl.lhui.upo [x1, -8], ->a4, s3
    expect: {sp: 0x46f3, a0: 0x1e19, a1: 0xcb95, a2: 0x1fd3, a3: 0xd145, a4: 0xca5d, a6: 0x578, a7: 0x6d0, ra: 0x562, s0: 0x627, s1: 0x770, s2: 0x9c7, s3: 0x634, x3: 0x4c23}
  - name: turns 21 to 27
    given: {sp: 0x64c, x2: 0x9a8, x3: 0xaa6, t: [0x842, 0x61c, 0x5ee, 0x6ac], memory: {0x5ee: ade4, 0x61c: 23b2, 0x64c: 59ad, 0x6ac: 57ed, 0x842: 3996, 0x9a8: 1106, 0xaa6: 2dd2}}
    run: |
      hl.lhui.upo [x2, -1], ->a5, s4
      hl.lhui.upo [x3, 15], ->a6, s5
      hl.lhui.upo [sp, -9], ->a7, s6
      hl.lhui.upo [t#1, -8], ->ra, s7
      hl.lhui.upo [t#2, -10], ->s0, s8
      hl.lhui.upo [t#3, 13], ->s1, x0
      hl.lhui.upo [t#4, 1], ->s2, x1
    expect: {a5: 0x611, a6: 0xd22d, a7: 0xad59, ra: 0x9639, s0: 0xb223, s1: 0xe4ad, s2: 0xed57, s4: 0x9a7, s5: 0xab5, s6: 0x643, s7: 0x83a, s8: 0x612, x0: 0x5fb, x1: 0x6ad}
  - name: turns 28 to 31
    given: {u: [0xa76, 0x4dc, 0x95a, 0x83c], memory: {0x4dc: 3338, 0x83c: fb30, 0x95a: 13f8, 0xa76: 7979}}
    run: hl.lhui.upo [u#1, 4], ->s3, x2; hl.lhui.upo [u#2, -12], ->s4, x3; hl.lhui.upo [u#3, -12], ->s5, sp; hl.lhui.upo [u#4, -6], ->s6, a0
    expect: {sp: 0x94e, a0: 0x836, s3: 0x7979, s4: 0x3833, s5: 0xf813, s6: 0x30fb, x2: 0xa7a, x3: 0x4d0}
