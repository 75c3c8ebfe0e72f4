id: PTO-AVS-AGU-HL-LHUI-UPR-ALIAS-001
summary: "HL.LHUI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xaf3], u: [28, 29, 30, 31], memory: {0xafc: 0138}}
    run: hl.lhui.upr [t#4, 9], ->u, t
    expect: {t: [0xafc, 24, 25, 26], u: [0x3801, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x919], memory: {0x920: 01fc}}
    run: hl.lhui.upr [u#4, 7], ->t, u
    expect: {t: [0xfc01, 24, 25, 26], u: [0x920, 28, 29, 30]}
  - name: U to U
    given: {u: [0x45c], memory: {0x454: 6ffb}}
    run: hl.lhui.upr [u#1, -8], ->u, u
    expect: {u: [0x454, 0xfb6f, 0x45c]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x9ef, memory: {0x9f4: 2561}}
    run: hl.lhui.upr [x3, 5], ->x3, a0
    expect: {a0: 0x9f4, x3: 0x6125}
  - name: RegDst1 is SrcL
    given: {x3: 0x5a3, memory: {0x5a0: 8baa}}
    run: hl.lhui.upr [x3, -3], ->a0, x3
    expect: {a0: 0xaa8b, x3: 0x5a0}
  - name: both results to one register
    given: {a0: 0x459, x3: -91, memory: {0x454: cf5d}}
    run: hl.lhui.upr [a0, -5], ->x3, x3
    expect: {x3: 0x454}
  - name: both results to one queue
    given: {a0: 0x599, memory: {0x59a: 1b7e}}
    run: hl.lhui.upr [a0, 1], ->t, t
    expect: {t: [0x59a, 0x7e1b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x2: 5335}}
    run: hl.lhui.upr [zero, 2], ->a0, a1
    expect: {a0: 0x3553, a1: 2}
  - name: RegDst0 is zero
    given: {a0: 0x45e, a1: -91, memory: {0x460: 7df8}}
    run: hl.lhui.upr [a0, 2], ->zero, a1
    expect: {a1: 0x460}
  - name: RegDst1 is zero
    given: {a0: 0x52f, a1: -91, memory: {0x52c: f337}}
    run: hl.lhui.upr [a0, -3], ->a1, zero
    expect: {a1: 0x37f3}
  - name: discard codes
    given: {a0: 0x933, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x926: 09e7}}
    run: |
      hl.lhui.upr [a0, -13], ->discard28, discard24
      hl.lhui.upr [a0, -13], ->discard25, discard28
      hl.lhui.upr [a0, -13], ->discard26, discard25
      hl.lhui.upr [a0, -13], ->discard29, discard26
      hl.lhui.upr [a0, -13], ->discard27, discard29
      hl.lhui.upr [a0, -13], ->discard24, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5f1, a0: 0x77e, a1: 0x4a9, a2: 0x9ff, a3: 0xffffffffffff0a35, a4: 0x109d2, a5: 0x5ea, memory: {0x4aa: 9127, 0x5f2: 110d000000000000 c7e2, 0x77e: 9b24, 0x9d2: 6db7, 0x9fe: 2b18, 0xa34: e129}}
    run: |
      hl.lhui.upr [sp, 9], ->a7, s6
      hl.lhui.upr [a0, 0], ->ra, s7
      hl.lhui.upr [a1, 1], ->s0, s8
      hl.lhui.upr [a2, -1], ->s1, x0
      hl.lhui.upr [a3, 0xffff], ->s2, x1
      hl.lhui.upr [a4, -0x10000], ->s3, x2
      hl.lhui.upr [a5, 8], ->s4, x3
    expect: {a7: 0xe2c7, ra: 0x249b, s0: 0x2791, s1: 0x182b, s2: 0x29e1, s3: 0xb76d, s4: 0xd11, s6: 0x5fa, s7: 0x77e, s8: 0x4aa, x0: 0x9fe, x1: 0xa34, x2: 0x9d2, x3: 0x5f2}
  - name: turns 7 to 13
    given: {a6: 0x47f, a7: 0x49e, ra: 0x7a0, s0: 0x867, s1: 0x4f5, s2: 0x4f0, s3: 0x9c0, memory: {0x48c: d9e1, 0x4a0: a973, 0x4e8: cbc6, 0x4fe: e753, 0x79a: 137f, 0x858: b909, 0x9b4: 614b}}
    run: |
      hl.lhui.upr [a6, 13], ->s5, sp
      hl.lhui.upr [a7, 2], ->s6, a0
      hl.lhui.upr [ra, -6], ->s7, a1
      hl.lhui.upr [s0, -15], ->s8, a2
      hl.lhui.upr [s1, 9], ->x0, a3
      hl.lhui.upr [s2, -8], ->x1, a4
      hl.lhui.upr [s3, -12], ->x2, a5
    expect: {sp: 0x48c, a0: 0x4a0, a1: 0x79a, a2: 0x858, a3: 0x4fe, a4: 0x4e8, a5: 0x9b4, s5: 0xe1d9, s6: 0x73a9, s7: 0x7f13, s8: 0x9b9, x0: 0x53e7, x1: 0xc6cb, x2: 0x4b61}
  - name: turns 14 to 20
    given: {s4: 0x7b9, s5: 0x9a4, s6: 0x8b5, s7: 0x6b6, s8: 0x4ba, x0: 0x681, x1: 0x8d4, memory: {0x4ae: bd83, 0x688: bffc, 0x6ba: 35a2, 0x7b6: 5709, 0x8b0: 4510, 0x8de: f3c7, 0x9a6: e93d}}
    run: |
      hl.lhui.upr [s4, -3], ->x3, a6
      hl.lhui.upr [s5, 2], ->sp, a7
      hl.lhui.upr [s6, -5], ->a0, ra
      hl.lhui.upr [s7, 4], ->a1, s0
      hl.lhui.upr [s8, -12], ->a2, s1
      hl.lhui.upr [x0, 7], ->a3, s2
      hl.lhui.upr [x1, 10], ->a4, s3
    expect: {sp: 0x3de9, a0: 0x1045, a1: 0xa235, a2: 0x83bd, a3: 0xfcbf, a4: 0xc7f3, a6: 0x7b6, a7: 0x9a6, ra: 0x8b0, s0: 0x6ba, s1: 0x4ae, s2: 0x688, s3: 0x8de, x3: 0x957}
  - name: turns 21 to 27
    given: {sp: 0xa8a, x2: 0x4c8, x3: 0x8e4, t: [0x69e, 0x9a2, 0x445, 0xa9d], memory: {0x450: 3ddc, 0x4c4: 41d3, 0x6a6: 1392, 0x8d6: a1cf, 0x99a: adf7, 0xa94: 3b86, 0xaa6: 9fd7}}
    run: |
      hl.lhui.upr [x2, -4], ->a5, s4
      hl.lhui.upr [x3, -14], ->a6, s5
      hl.lhui.upr [sp, 10], ->a7, s6
      hl.lhui.upr [t#1, 8], ->ra, s7
      hl.lhui.upr [t#2, -8], ->s0, s8
      hl.lhui.upr [t#3, 11], ->s1, x0
      hl.lhui.upr [t#4, 9], ->s2, x1
    expect: {a5: 0xd341, a6: 0xcfa1, a7: 0x863b, ra: 0x9213, s0: 0xf7ad, s1: 0xdc3d, s2: 0xd79f, s4: 0x4c4, s5: 0x8d6, s6: 0xa94, s7: 0x6a6, s8: 0x99a, x0: 0x450, x1: 0xaa6}
  - name: turns 28 to 31
    given: {u: [0x67b, 0xabf, 0x7b9, 0x866], memory: {0x684: 43c8, 0x7b0: 692b, 0x860: 0bc6, 0xac8: a5e7}}
    run: hl.lhui.upr [u#1, 9], ->s3, x2; hl.lhui.upr [u#2, 9], ->s4, x3; hl.lhui.upr [u#3, -9], ->s5, sp; hl.lhui.upr [u#4, -6], ->s6, a0
    expect: {sp: 0x7b0, a0: 0x860, s3: 0xc843, s4: 0xe7a5, s5: 0x2b69, s6: 0xc60b, x2: 0x684, x3: 0xac8}
