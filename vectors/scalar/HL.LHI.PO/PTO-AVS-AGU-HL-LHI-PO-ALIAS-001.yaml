id: PTO-AVS-AGU-HL-LHI-PO-ALIAS-001
summary: "HL.LHI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LHI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5c0], u: [28, 29, 30, 31], memory: {0x5c0: 152c}}
    run: hl.lhi.po [t#4, -4], ->u, t
    expect: {t: [0x5b8, 24, 25, 26], u: [0x2c15, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x91a], memory: {0x91a: 01cc}}
    run: hl.lhi.po [u#4, 14], ->t, u
    expect: {t: [0xffffffffffffcc01, 24, 25, 26], u: [0x936, 28, 29, 30]}
  - name: U to U
    given: {u: [0x630], memory: {0x630: e7d4}}
    run: hl.lhi.po [u#1, -13], ->u, u
    expect: {u: [0x616, 0xffffffffffffd4e7, 0x630]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9d2, memory: {0x9d2: 71fb}}
    run: hl.lhi.po [x3, 15], ->x3, a0
    expect: {a0: 0x9f0, x3: 0xfffffffffffffb71}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9c4, memory: {0x9c4: 5147}}
    run: hl.lhi.po [x3, 6], ->a0, x3
    expect: {a0: 0x4751, x3: 0x9d0}
  - name: both results to one register
    given: {a0: 0x480, x3: -91, memory: {0x480: e18f}}
    run: hl.lhi.po [a0, -6], ->x3, x3
    expect: {x3: 0x474}
  - name: both results to one queue
    given: {a0: 0xada, memory: {0xada: 8d50}}
    run: hl.lhi.po [a0, 6], ->t, t
    expect: {t: [0xae6, 0x508d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x80e, a1: -91, memory: {0x80e: 3d}}
    run: hl.lhi.po [a0, -15], ->zero, a1
    expect: {a1: 0x7f0}
  - name: RegDst1 is zero
    given: {a0: 0x784, a1: -91, memory: {0x784: f9cb}}
    run: hl.lhi.po [a0, -11], ->a1, zero
    expect: {a1: 0xffffffffffffcbf9}
  - name: discard codes
    given: {a0: 0x62c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x62c: bde5}}
    run: |
      hl.lhi.po [a0, 2], ->discard29, discard28
      hl.lhi.po [a0, 2], ->discard27, discard26
      hl.lhi.po [a0, 2], ->discard25, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x820, a0: 0x61e, a1: 0x8fa, a2: 0x7d8, a3: 0x5ac, a4: 0x5b2, a5: 0xa9e, memory: {0x5ac: ab7500000000f110, 0x61e: 652c, 0x7d8: f949, 0x820: 416b, 0x8fa: 5de6, 0xa9e: 530b}}
    run: |
      hl.lhi.po [sp, 0], ->a7, s6
      hl.lhi.po [a0, 1], ->ra, s7
      hl.lhi.po [a1, -1], ->s0, s8
      hl.lhi.po [a2, 0xffff], ->s1, x0
      hl.lhi.po [a3, -0x10000], ->s2, x1
      hl.lhi.po [a4, 10], ->s3, x2
      hl.lhi.po [a5, 14], ->s4, x3
    expect: {a7: 0x6b41, ra: 0x2c65, s0: 0xffffffffffffe65d, s1: 0x49f9, s2: 0x75ab, s3: 0x10f1, s4: 0xb53, s6: 0x820, s7: 0x620, s8: 0x8f8, x0: 0x207d6, x1: 0xfffffffffffe05ac, x2: 0x5c6, x3: 0xaba}
  - name: turns 8 to 15
    given: {a6: 0x93a, a7: 0x7f2, ra: 0x8c0, s0: 0x9d4, s1: 0x4be, s2: 0x55e, s3: 0x670, s4: 0x664, memory: {0x4be: ad50, 0x55e: 8953, 0x664: 49d2, 0x670: 75bb, 0x7f2: 41f4, 0x8c0: 25f3, 0x93a: b176, 0x9d4: 214f}}
    run: |
      hl.lhi.po [a6, 7], ->s5, zero
      hl.lhi.po [a7, 1], ->s6, sp
      hl.lhi.po [ra, 14], ->s7, a0
      hl.lhi.po [s0, -14], ->s8, a1
      hl.lhi.po [s1, 10], ->x0, a2
      hl.lhi.po [s2, -10], ->x1, a3
      hl.lhi.po [s3, -13], ->x2, a4
      hl.lhi.po [s4, -7], ->x3, a5
    expect: {sp: 0x7f4, a0: 0x8dc, a1: 0x9b8, a2: 0x4d2, a3: 0x54a, a4: 0x656, a5: 0x656, s5: 0x76b1, s6: 0xfffffffffffff441, s7: 0xfffffffffffff325, s8: 0x4f21, x0: 0x50ad, x1: 0x5389, x2: 0xffffffffffffbb75, x3: 0xffffffffffffd249}
  - name: turns 16 to 23
    given: {s5: 0x734, s6: 0xaa2, s7: 0x624, s8: 0x61c, x0: 0x448, x1: 0x48c, x2: 0x770, x3: 0x87e, memory: {0x448: 13d6, 0x48c: 67b1, 0x61c: 1149000000000000 639a, 0x734: 3d5d, 0x770: 41dd, 0x87e: 99d3, 0xaa2: 63d6}}
    run: |
      hl.lhi.po [s5, 1], ->zero, a6
      hl.lhi.po [s6, -11], ->sp, a7
      hl.lhi.po [s7, -14], ->a0, ra
      hl.lhi.po [s8, -9], ->a1, s0
      hl.lhi.po [x0, -10], ->a2, s1
      hl.lhi.po [x1, 14], ->a3, s2
      hl.lhi.po [x2, -10], ->a4, s3
      hl.lhi.po [x3, 14], ->a5, s4
    expect: {sp: 0xffffffffffffd663, a0: 0xffffffffffff9a63, a1: 0x4911, a2: 0xffffffffffffd613, a3: 0xffffffffffffb167, a4: 0xffffffffffffdd41, a5: 0xffffffffffffd399, a6: 0x736, a7: 0xa8c, ra: 0x608, s0: 0x60a, s1: 0x434, s2: 0x4a8, s3: 0x75c, s4: 0x89a}
  - name: turns 24 to 31
    given: {t: [0x85c, 0x6c2, 0x522, 0x626], u: [0xa9c, 0x89a, 0x668, 0x820], memory: {0x522: ab3a, 0x626: 091b, 0x668: f336, 0x6c2: 0dc4, 0x820: 0d1f, 0x85c: 416d, 0x89a: f164, 0xa9c: ef3e}}
    run: |
      hl.lhi.po [t#1, 4], ->a6, s5
      hl.lhi.po [t#2, -4], ->a7, s6
      hl.lhi.po [t#3, -9], ->ra, s7
      hl.lhi.po [t#4, -7], ->s0, s8
      hl.lhi.po [u#1, -4], ->s1, x0
      hl.lhi.po [u#2, 5], ->s2, x1
      hl.lhi.po [u#3, 15], ->s3, x2
      hl.lhi.po [u#4, 1], ->s4, x3
    expect: {a6: 0x6d41, a7: 0xffffffffffffc40d, ra: 0x3aab, s0: 0x1b09, s1: 0x3eef, s2: 0x64f1, s3: 0x36f3, s4: 0x1f0d, s5: 0x864, s6: 0x6ba, s7: 0x510, s8: 0x618, x0: 0xa94, x1: 0x8a4, x2: 0x686, x3: 0x822}
