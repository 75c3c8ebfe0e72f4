id: PTO-AVS-AGU-HL-LHIP-ALIAS-001
summary: "HL.LHIP: routing, aliasing, nowhere, every code"
instruction: HL.LHIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x63c], u: [28, 29, 30, 31], memory: {0x61e: 57d8f597}}
    run: hl.lhip [t#4, -15], ->u, t
    expect: {t: [0xffffffffffff97f5, 24, 25, 26], u: [0xffffffffffffd857, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x6c6], memory: {0x6de: 8d573198}}
    run: hl.lhip [u#4, 12], ->t, u
    expect: {t: [0x578d, 24, 25, 26], u: [0xffffffffffff9831, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4ee], memory: {0x50a: b5aa6302}}
    run: hl.lhip [u#1, 14], ->u, u
    expect: {u: [0x263, 0xffffffffffffaab5, 0x4ee]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x722, memory: {0x728: af0b7167}}
    run: hl.lhip [x3, 3], ->x3, a0
    expect: {a0: 0x6771, x3: 0xbaf}
  - name: RegDst1 is SrcL
    given: {x3: 0x82e, memory: {0x810: a759ab11}}
    run: hl.lhip [x3, -15], ->a0, x3
    expect: {a0: 0x59a7, x3: 0x11ab}
  - name: both results to one register
    given: {a0: 0x8c6, x3: -91, memory: {0x8e4: 3b2b1b9f}}
    run: hl.lhip [a0, 15], ->x3, x3
    expect: {x3: 0xffffffffffff9f1b}
  - name: both results to one queue
    given: {a0: 0x77c, memory: {0x764: 9b67c736}}
    run: hl.lhip [a0, -12], ->t, t
    expect: {t: [0x36c7, 0x679b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x2: ef8065}}
    run: hl.lhip [zero, 1], ->a0, a1
    expect: {a0: 0xffffffffffff80ef, a1: 101}
  - name: RegDst0 is zero
    given: {a0: 0x4ac, a1: -91, memory: {0x4b4: d114959e}}
    run: hl.lhip [a0, 4], ->zero, a1
    expect: {a1: 0xffffffffffff9e95}
  - name: RegDst1 is zero
    given: {a0: 0x992, a1: -91, memory: {0x9a4: 8394512d}}
    run: hl.lhip [a0, 9], ->a1, zero
    expect: {a1: 0xffffffffffff9483}
  - name: discard codes
    given: {a0: 0x858, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x856: 9d437945}}
    run: |
      hl.lhip [a0, -1], ->discard26, discard24
      hl.lhip [a0, -1], ->discard29, discard26
      hl.lhip [a0, -1], ->discard28, discard29
      hl.lhip [a0, -1], ->discard25, discard28
      hl.lhip [a0, -1], ->discard27, discard25
      hl.lhip [a0, -1], ->discard24, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x976, a0: 0x64a, a1: 0x4e4, a2: 0x768, a3: 0xfffffffffffe05ba, a4: 0x20904, a5: 0x51a, memory: {0x4e6: adcc27ef, 0x51e: c1031948, 0x5b8: 9d75cfc2, 0x64a: a34415a7, 0x766: 99718146, 0x904: 639b2d0e, 0x958: d14c7547}}
    run: |
      hl.lhip [sp, -15], ->a7, s6
      hl.lhip [a0, 0], ->ra, s7
      hl.lhip [a1, 1], ->s0, s8
      hl.lhip [a2, -1], ->s1, x0
      hl.lhip [a3, 0xffff], ->s2, x1
      hl.lhip [a4, -0x10000], ->s3, x2
      hl.lhip [a5, 2], ->s4, x3
    expect: {a7: 0x4cd1, ra: 0x44a3, s0: 0xffffffffffffccad, s1: 0x7199, s2: 0x759d, s3: 0xffffffffffff9b63, s4: 0x3c1, s6: 0x4775, s7: 0xffffffffffffa715, s8: 0xffffffffffffef27, x0: 0x4681, x1: 0xffffffffffffc2cf, x2: 0xe2d, x3: 0x4819}
  - name: turns 7 to 13
    given: {a6: 0x692, a7: 0x5bc, ra: 0x8b6, s0: 0x5f6, s1: 0x73a, s2: 0xa90, s3: 0x726, memory: {0x5cc: 93653374, 0x5fe: c556bb30, 0x674: c7f95b38, 0x70c: 6154e338, 0x722: 397699f4, 0x8d4: 934bd301, 0xa9e: f15eaf15}}
    run: |
      hl.lhip [a6, -15], ->s5, sp
      hl.lhip [a7, 8], ->s6, a0
      hl.lhip [ra, 15], ->s7, a1
      hl.lhip [s0, 4], ->s8, a2
      hl.lhip [s1, -12], ->x0, a3
      hl.lhip [s2, 7], ->x1, a4
      hl.lhip [s3, -13], ->x2, a5
    expect: {sp: 0x385b, a0: 0x7433, a1: 0x1d3, a2: 0x30bb, a3: 0xfffffffffffff499, a4: 0x15af, a5: 0x38e3, s5: 0xfffffffffffff9c7, s6: 0x6593, s7: 0x4b93, s8: 0x56c5, x0: 0x7639, x1: 0x5ef1, x2: 0x5461}
  - name: turns 14 to 20
    given: {s4: 0x69c, s5: 0x9c0, s6: 0x8aa, s7: 0x5de, s8: 0x640, x0: 0x482, x1: 0x724, memory: {0x48e: 535ba99f, 0x5ce: 416aa7dc, 0x63e: df78c987, 0x69a: bfa71773, 0x73e: 173e9b50, 0x88c: 49c681d9, 0x9da: 0b7749b1}}
    run: |
      hl.lhip [s4, -1], ->x3, a6
      hl.lhip [s5, 13], ->sp, a7
      hl.lhip [s6, -15], ->a0, ra
      hl.lhip [s7, -8], ->a1, s0
      hl.lhip [s8, -1], ->a2, s1
      hl.lhip [x0, 6], ->a3, s2
      hl.lhip [x1, 13], ->a4, s3
    expect: {sp: 0x770b, a0: 0xffffffffffffc649, a1: 0x6a41, a2: 0x78df, a3: 0x5b53, a4: 0x3e17, a6: 0x7317, a7: 0xffffffffffffb149, ra: 0xffffffffffffd981, s0: 0xffffffffffffdca7, s1: 0xffffffffffff87c9, s2: 0xffffffffffff9fa9, s3: 0x509b, x3: 0xffffffffffffa7bf}
  - name: turns 21 to 27
    given: {sp: 0xa18, x2: 0x6e8, x3: 0x556, t: [0x872, 0x7b6, 0xa88, 0xa64], memory: {0x53e: e7894bd7, 0x6f8: dfc4698e, 0x7bc: aba565e7, 0x862: b3b459a2, 0xa1c: 8b23e354, 0xa5a: f9589103, 0xa8e: 41fe1797}}
    run: |
      hl.lhip [x2, 8], ->a5, s4
      hl.lhip [x3, -12], ->a6, s5
      hl.lhip [sp, 2], ->a7, s6
      hl.lhip [t#1, -8], ->ra, s7
      hl.lhip [t#2, 3], ->s0, s8
      hl.lhip [t#3, 3], ->s1, x0
      hl.lhip [t#4, -5], ->s2, x1
    expect: {a5: 0xffffffffffffc4df, a6: 0xffffffffffff89e7, a7: 0x238b, ra: 0xffffffffffffb4b3, s0: 0xffffffffffffa5ab, s1: 0xfffffffffffffe41, s2: 0x58f9, s4: 0xffffffffffff8e69, s5: 0xffffffffffffd74b, s6: 0x54e3, s7: 0xffffffffffffa259, s8: 0xffffffffffffe765, x0: 0xffffffffffff9717, x1: 0x391}
  - name: turns 28 to 31
    given: {u: [0x4ee, 0x6c6, 0x82a, 0x81c], memory: {0x4e8: c568fddf, 0x6e4: c9840d39, 0x828: 4f93856b, 0x834: af034985}}
    run: hl.lhip [u#1, -3], ->s3, x2; hl.lhip [u#2, 15], ->s4, x3; hl.lhip [u#3, 5], ->s5, sp; hl.lhip [u#4, 6], ->s6, a0
    expect: {sp: 0xffffffffffff8549, a0: 0x6b85, s3: 0x68c5, s4: 0xffffffffffff84c9, s5: 0x3af, s6: 0xffffffffffff934f, x2: 0xffffffffffffdffd, x3: 0x390d}
