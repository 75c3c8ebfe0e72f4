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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9ef, memory: {0x9f4: 2561}}
    run: hl.lhui.upr [x3, 5], ->x3, a0
    expect: {a0: 0x9f4, x3: 0x6125}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x5a3, memory: {0x5a0: 8baa}}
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
    given: {a0: -91, a1: -91, memory: {0x482: 5335}}
    run: hl.lhui.upr [zero, 0x482], ->a0, a1
    expect: {a0: 0x3553, a1: 0x482}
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
      hl.lhui.upr [a0, -13], ->discard26, discard25
      hl.lhui.upr [a0, -13], ->discard27, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x5d2, a0: 0x7c7, a1: 0x447, a2: 0xffffffffffff0a35, a3: 0x109d2, a4: 0x5ea, a5: 0x47f, memory: {0x446: 2b18, 0x48c: d9e1, 0x5d2: 915c, 0x5f2: 110d000000000000 83d3, 0x7c8: f326, 0x9d2: 6db7, 0xa34: e129}}
    run: |
      hl.lhui.upr [zero, 0x5fa], ->a6, s5
      hl.lhui.upr [sp, 0], ->a7, s6
      hl.lhui.upr [a0, 1], ->ra, s7
      hl.lhui.upr [a1, -1], ->s0, s8
      hl.lhui.upr [a2, 0xffff], ->s1, x0
      hl.lhui.upr [a3, -0x10000], ->s2, x1
      hl.lhui.upr [a4, 8], ->s3, x2
      hl.lhui.upr [a5, 13], ->s4, x3
    expect: {a6: 0xd383, a7: 0x5c91, ra: 0x26f3, s0: 0x182b, s1: 0x29e1, s2: 0xb76d, s3: 0xd11, s4: 0xe1d9, s5: 0x5fa, s6: 0x5d2, s7: 0x7c8, s8: 0x446, x0: 0xa34, x1: 0x9d2, x2: 0x5f2, x3: 0x48c}
  - name: turns 8 to 15
    given: {a6: 0x49e, a7: 0x7a0, ra: 0x867, s0: 0x4f5, s1: 0x4f0, s2: 0x9c0, s3: 0x7b9, s4: 0x9a4, memory: {0x4a0: a973, 0x4e8: cbc6, 0x4fe: e753, 0x79a: 137f, 0x7b6: 5709, 0x858: b909, 0x9a6: e93d, 0x9b4: 614b}}
    run: |
      hl.lhui.upr [a6, 2], ->s5, zero
      hl.lhui.upr [a7, -6], ->s6, sp
      hl.lhui.upr [ra, -15], ->s7, a0
      hl.lhui.upr [s0, 9], ->s8, a1
      hl.lhui.upr [s1, -8], ->x0, a2
      hl.lhui.upr [s2, -12], ->x1, a3
      hl.lhui.upr [s3, -3], ->x2, a4
      hl.lhui.upr [s4, 2], ->x3, a5
    expect: {sp: 0x79a, a0: 0x858, a1: 0x4fe, a2: 0x4e8, a3: 0x9b4, a4: 0x7b6, a5: 0x9a6, s5: 0x73a9, s6: 0x7f13, s7: 0x9b9, s8: 0x53e7, x0: 0xc6cb, x1: 0x4b61, x2: 0x957, x3: 0x3de9}
  - name: turns 16 to 23
    given: {s5: 0x8b5, s6: 0x6b6, s7: 0x4ba, s8: 0x681, x0: 0x8d4, x1: 0x4c8, x2: 0x8e4, x3: 0xa8a, memory: {0x4ae: bd83, 0x4c4: 41d3, 0x688: bffc, 0x6ba: 35a2, 0x8b0: 4510, 0x8d6: a1cf000000000000 f3c7, 0xa94: 3b86}}
    run: |
      hl.lhui.upr [s5, -5], ->zero, a6
      hl.lhui.upr [s6, 4], ->sp, a7
      hl.lhui.upr [s7, -12], ->a0, ra
      hl.lhui.upr [s8, 7], ->a1, s0
      hl.lhui.upr [x0, 10], ->a2, s1
      hl.lhui.upr [x1, -4], ->a3, s2
      hl.lhui.upr [x2, -14], ->a4, s3
      hl.lhui.upr [x3, 10], ->a5, s4
    expect: {sp: 0xa235, a0: 0x83bd, a1: 0xfcbf, a2: 0xc7f3, a3: 0xd341, a4: 0xcfa1, a5: 0x863b, a6: 0x8b0, a7: 0x6ba, ra: 0x4ae, s0: 0x688, s1: 0x8de, s2: 0x4c4, s3: 0x8d6, s4: 0xa94}
  - name: turns 24 to 31
    given: {t: [0x69e, 0x9a2, 0x445, 0xa9d], u: [0x67b, 0xabf, 0x7b9, 0x866], memory: {0x450: 3ddc, 0x684: 43c8, 0x6a6: 1392, 0x7b0: 692b, 0x860: 0bc6, 0x99a: adf7, 0xaa6: 9fd7, 0xac8: a5e7}}
    run: |
      hl.lhui.upr [t#1, 8], ->a6, s5
      hl.lhui.upr [t#2, -8], ->a7, s6
      hl.lhui.upr [t#3, 11], ->ra, s7
      hl.lhui.upr [t#4, 9], ->s0, s8
      hl.lhui.upr [u#1, 9], ->s1, x0
      hl.lhui.upr [u#2, 9], ->s2, x1
      hl.lhui.upr [u#3, -9], ->s3, x2
      hl.lhui.upr [u#4, -6], ->s4, x3
    expect: {a6: 0x9213, a7: 0xf7ad, ra: 0xdc3d, s0: 0xd79f, s1: 0xc843, s2: 0xe7a5, s3: 0x2b69, s4: 0xc60b, s5: 0x6a6, s6: 0x99a, s7: 0x450, s8: 0xaa6, x0: 0x684, x1: 0xac8, x2: 0x7b0, x3: 0x860}
