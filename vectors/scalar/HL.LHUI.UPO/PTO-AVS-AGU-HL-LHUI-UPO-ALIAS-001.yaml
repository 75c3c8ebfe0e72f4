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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x7e0, memory: {0x7e0: 3708}}
    run: hl.lhui.upo [x3, 5], ->x3, a0
    expect: {a0: 0x7e5, x3: 0x837}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x71e, memory: {0x71e: e10c}}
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
      hl.lhui.upo [a0, -3], ->discard28, discard25
      hl.lhui.upo [a0, -3], ->discard27, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x76a, a0: 0x9ce, a1: 0xa36, a2: 0xaca, a3: 0x548, a4: 0xa38, a5: 0xaae, memory: {0x548: 6b24, 0x76a: d7e1, 0x9ce: 3d21, 0xa36: 8fe1c7b8, 0xaae: 11a4, 0xaca: c311}}
    run: |
      hl.lhui.upo [sp, 0], ->a7, s6
      hl.lhui.upo [a0, 1], ->ra, s7
      hl.lhui.upo [a1, -1], ->s0, s8
      hl.lhui.upo [a2, 0xffff], ->s1, x0
      hl.lhui.upo [a3, -0x10000], ->s2, x1
      hl.lhui.upo [a4, -14], ->s3, x2
      hl.lhui.upo [a5, -2], ->s4, x3
    expect: {a7: 0xe1d7, ra: 0x213d, s0: 0xe18f, s1: 0x11c3, s2: 0x246b, s3: 0xb8c7, s4: 0xa411, s6: 0x76a, s7: 0x9cf, s8: 0xa35, x0: 0x10ac9, x1: 0xffffffffffff0548, x2: 0xa2a, x3: 0xaac}
  - name: turns 8 to 15
    given: {a6: 0x8e6, a7: 0xa20, ra: 0x524, s0: 0xac0, s1: 0x942, s2: 0xad6, s3: 0x828, s4: 0x57e, memory: {0x524: bd09, 0x57e: 234c, 0x828: b1ae, 0x8e6: 8b25, 0x942: b943, 0xa20: 0f78, 0xac0: 136f, 0xad6: 91ef}}
    run: |
      hl.lhui.upo [a6, 8], ->s5, zero
      hl.lhui.upo [a7, 7], ->s6, sp
      hl.lhui.upo [ra, -9], ->s7, a0
      hl.lhui.upo [s0, -10], ->s8, a1
      hl.lhui.upo [s1, 10], ->x0, a2
      hl.lhui.upo [s2, 9], ->x1, a3
      hl.lhui.upo [s3, 2], ->x2, a4
      hl.lhui.upo [s4, -6], ->x3, a5
    expect: {sp: 0xa27, a0: 0x51b, a1: 0xab6, a2: 0x94c, a3: 0xadf, a4: 0x82a, a5: 0x578, s5: 0x258b, s6: 0x780f, s7: 0x9bd, s8: 0x6f13, x0: 0x43b9, x1: 0xef91, x2: 0xaeb1, x3: 0x4c23}
  - name: turns 16 to 23
    given: {s5: 0x6d2, s6: 0x554, s7: 0x624, s8: 0x76a, x0: 0x9d6, x1: 0x63c, x2: 0x9a8, x3: 0xaa6, memory: {0x554: 191e, 0x624: 95cb, 0x63c: 5dca, 0x6d2: f346, 0x76a: d31f, 0x9a8: 1106, 0x9d6: 45d1, 0xaa6: 2dd2}}
    run: |
      hl.lhui.upo [s5, -2], ->zero, a6
      hl.lhui.upo [s6, 14], ->sp, a7
      hl.lhui.upo [s7, 3], ->a0, ra
      hl.lhui.upo [s8, 6], ->a1, s0
      hl.lhui.upo [x0, -15], ->a2, s1
      hl.lhui.upo [x1, -8], ->a3, s2
      hl.lhui.upo [x2, -1], ->a4, s3
      hl.lhui.upo [x3, 15], ->a5, s4
    expect: {sp: 0x1e19, a0: 0xcb95, a1: 0x1fd3, a2: 0xd145, a3: 0xca5d, a4: 0x611, a5: 0xd22d, a6: 0x6d0, a7: 0x562, ra: 0x627, s0: 0x770, s1: 0x9c7, s2: 0x634, s3: 0x9a7, s4: 0xab5}
  - name: turns 24 to 31
    given: {t: [0x64c, 0x842, 0x61c, 0x5ee], u: [0x6ac, 0xa76, 0x4dc, 0x95a], memory: {0x4dc: 3338, 0x5ee: ade4, 0x61c: 23b2, 0x64c: 59ad, 0x6ac: 57ed, 0x842: 3996, 0x95a: 13f8, 0xa76: 7979}}
    run: |
      hl.lhui.upo [t#1, -9], ->a6, s5
      hl.lhui.upo [t#2, -8], ->a7, s6
      hl.lhui.upo [t#3, -10], ->ra, s7
      hl.lhui.upo [t#4, 13], ->s0, s8
      hl.lhui.upo [u#1, 1], ->s1, x0
      hl.lhui.upo [u#2, 4], ->s2, x1
      hl.lhui.upo [u#3, -12], ->s3, x2
      hl.lhui.upo [u#4, -12], ->s4, x3
    expect: {a6: 0xad59, a7: 0x9639, ra: 0xb223, s0: 0xe4ad, s1: 0xed57, s2: 0x7979, s3: 0x3833, s4: 0xf813, s5: 0x643, s6: 0x83a, s7: 0x612, s8: 0x5fb, x0: 0x6ad, x1: 0xa7a, x2: 0x4d0, x3: 0x94e}
