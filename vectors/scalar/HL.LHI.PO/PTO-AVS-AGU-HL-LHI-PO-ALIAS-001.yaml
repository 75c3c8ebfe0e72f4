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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x9d2, memory: {0x9d2: 71fb}}
    run: hl.lhi.po [x3, 15], ->x3, a0
    expect: {a0: 0x9f0, x3: 0xfffffffffffffb71}
  - name: RegDst1 is SrcL
    given: {x3: 0x9c4, memory: {0x9c4: 5147}}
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
    given: {a0: 0x6b8, a1: -91, memory: {0x6b8: 7db2}}
    run: hl.lhi.po [a0, 13], ->zero, a1
    expect: {a1: 0x6d2}
  - name: RegDst1 is zero
    given: {a0: 0x51e, a1: -91, memory: {0x51e: 0769}}
    run: hl.lhi.po [a0, 1], ->a1, zero
    expect: {a1: 0x6907}
  - name: discard codes
    given: {a0: 0x62c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x62c: bde5}}
    run: |
      hl.lhi.po [a0, 2], ->discard24, discard28
      hl.lhi.po [a0, 2], ->discard26, discard24
      hl.lhi.po [a0, 2], ->discard27, discard26
      hl.lhi.po [a0, 2], ->discard29, discard27
      hl.lhi.po [a0, 2], ->discard25, discard29
      hl.lhi.po [a0, 2], ->discard28, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7de, a0: 0x8de, a1: 0xa62, a2: 0x7d8, a3: 0x5ac, a4: 0x5b2, a5: 0xa9e, memory: {0x5ac: ab7500000000f110, 0x7d8: f94900000000d91a, 0x8de: a51a, 0xa62: 5de6, 0xa9e: 530b}}
    run: |
      hl.lhi.po [sp, 5], ->a7, s6
      hl.lhi.po [a0, 0], ->ra, s7
      hl.lhi.po [a1, 1], ->s0, s8
      hl.lhi.po [a2, -1], ->s1, x0
      hl.lhi.po [a3, 0xffff], ->s2, x1
      hl.lhi.po [a4, -0x10000], ->s3, x2
      hl.lhi.po [a5, 14], ->s4, x3
    expect: {a7: 0x1ad9, ra: 0x1aa5, s0: 0xffffffffffffe65d, s1: 0x49f9, s2: 0x75ab, s3: 0x10f1, s4: 0xb53, s6: 0x7e8, s7: 0x8de, s8: 0xa64, x0: 0x7d6, x1: 0x205aa, x2: 0xfffffffffffe05b2, x3: 0xaba}
  - name: turns 7 to 13
    given: {a6: 0x93a, a7: 0x7f2, ra: 0x8c0, s0: 0x9d4, s1: 0x4be, s2: 0x55e, s3: 0x670, memory: {0x4be: ad50, 0x55e: 8953, 0x670: 75bb, 0x7f2: 41f4, 0x8c0: 25f3, 0x93a: b176, 0x9d4: 214f}}
    run: |
      hl.lhi.po [a6, 7], ->s5, sp
      hl.lhi.po [a7, 1], ->s6, a0
      hl.lhi.po [ra, 14], ->s7, a1
      hl.lhi.po [s0, -14], ->s8, a2
      hl.lhi.po [s1, 10], ->x0, a3
      hl.lhi.po [s2, -10], ->x1, a4
      hl.lhi.po [s3, -13], ->x2, a5
    expect: {sp: 0x948, a0: 0x7f4, a1: 0x8dc, a2: 0x9b8, a3: 0x4d2, a4: 0x54a, a5: 0x656, s5: 0x76b1, s6: 0xfffffffffffff441, s7: 0xfffffffffffff325, s8: 0x4f21, x0: 0x50ad, x1: 0x5389, x2: 0xffffffffffffbb75}
  - name: turns 14 to 20
    given: {s4: 0x664, s5: 0x734, s6: 0xaa2, s7: 0x624, s8: 0x61c, x0: 0x448, x1: 0x48c, memory: {0x448: 13d6, 0x48c: 67b1, 0x61c: 1149000000000000 639a, 0x664: 49d2, 0x734: 3d5d, 0xaa2: 63d6}}
    run: |
      hl.lhi.po [s4, -7], ->x3, a6
      hl.lhi.po [s5, 1], ->sp, a7
      hl.lhi.po [s6, -11], ->a0, ra
      hl.lhi.po [s7, -14], ->a1, s0
      hl.lhi.po [s8, -9], ->a2, s1
      hl.lhi.po [x0, -10], ->a3, s2
      hl.lhi.po [x1, 14], ->a4, s3
    expect: {sp: 0x5d3d, a0: 0xffffffffffffd663, a1: 0xffffffffffff9a63, a2: 0x4911, a3: 0xffffffffffffd613, a4: 0xffffffffffffb167, a6: 0x656, a7: 0x736, ra: 0xa8c, s0: 0x608, s1: 0x60a, s2: 0x434, s3: 0x4a8, x3: 0xffffffffffffd249}
  - name: turns 21 to 27
    given: {sp: 0x85c, x2: 0x770, x3: 0x87e, t: [0x6c2, 0x522, 0x626, 0xa9c], memory: {0x522: ab3a, 0x626: 091b, 0x6c2: 0dc4, 0x770: 41dd, 0x85c: 416d, 0x87e: 99d3, 0xa9c: ef3e}}
    run: |
      hl.lhi.po [x2, -10], ->a5, s4
      hl.lhi.po [x3, 14], ->a6, s5
      hl.lhi.po [sp, 4], ->a7, s6
      hl.lhi.po [t#1, -4], ->ra, s7
      hl.lhi.po [t#2, -9], ->s0, s8
      hl.lhi.po [t#3, -7], ->s1, x0
      hl.lhi.po [t#4, -4], ->s2, x1
    expect: {a5: 0xffffffffffffdd41, a6: 0xffffffffffffd399, a7: 0x6d41, ra: 0xffffffffffffc40d, s0: 0x3aab, s1: 0x1b09, s2: 0x3eef, s4: 0x75c, s5: 0x89a, s6: 0x864, s7: 0x6ba, s8: 0x510, x0: 0x618, x1: 0xa94}
  - name: turns 28 to 31
    given: {u: [0x89a, 0x668, 0x820, 0x4fe], memory: {0x4fe: e128, 0x668: f336, 0x820: 0d1f, 0x89a: f164}}
    run: hl.lhi.po [u#1, 5], ->s3, x2; hl.lhi.po [u#2, 15], ->s4, x3; hl.lhi.po [u#3, 1], ->s5, sp; hl.lhi.po [u#4, -5], ->s6, a0
    expect: {sp: 0x822, a0: 0x4f4, s3: 0x64f1, s4: 0x36f3, s5: 0x1f0d, s6: 0x28e1, x2: 0x8a4, x3: 0x686}
