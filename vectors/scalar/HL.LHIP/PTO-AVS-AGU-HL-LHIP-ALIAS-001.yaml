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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x722, memory: {0x728: af0b7167}}
    run: hl.lhip [x3, 3], ->x3, a0
    expect: {a0: 0x6771, x3: 0xbaf}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x82e, memory: {0x810: a759ab11}}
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
    given: {a0: -91, a1: -91, memory: {0x45a: ef8065}}
    run: hl.lhip [zero, 0x22d], ->a0, a1
    expect: {a0: 0xffffffffffff80ef, a1: 101}
  - name: RegDst0 is zero
    given: {a0: 0xa32, a1: -91, memory: {0xa3a: d114959e}}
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
      hl.lhip [a0, -1], ->discard28, discard29
      hl.lhip [a0, -1], ->discard27, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x8d2, a0: 0x62a, a1: 0x45c, a2: 0xfffffffffffe0832, a3: 0x205a0, a4: 0x7d2, a5: 0x780, memory: {0x45a: 8d089971, 0x5a0: 1166f7ef, 0x62c: 3312adcc, 0x776: 5b8097c2, 0x7c0: 87c3c103, 0x830: 55f16bb6, 0x8d2: 13f8a344, 0x958: af43d14c}}
    run: |
      hl.lhip [zero, 0x4ac], ->a6, s5
      hl.lhip [sp, 0], ->a7, s6
      hl.lhip [a0, 1], ->ra, s7
      hl.lhip [a1, -1], ->s0, s8
      hl.lhip [a2, 0xffff], ->s1, x0
      hl.lhip [a3, -0x10000], ->s2, x1
      hl.lhip [a4, -9], ->s3, x2
      hl.lhip [a5, -5], ->s4, x3
    expect: {a6: 0x43af, a7: 0xfffffffffffff813, ra: 0x1233, s0: 0x88d, s1: 0xfffffffffffff155, s2: 0x6611, s3: 0xffffffffffffc387, s4: 0xffffffffffff805b, s5: 0x4cd1, s6: 0x44a3, s7: 0xffffffffffffccad, s8: 0x7199, x0: 0xffffffffffffb66b, x1: 0xffffffffffffeff7, x2: 0x3c1, x3: 0xffffffffffffc297}
  - name: turns 8 to 15
    given: {a6: 0x62c, a7: 0x4c4, ra: 0x5f6, s0: 0x73a, s1: 0xa90, s2: 0x726, s3: 0x69c, s4: 0x9c0, memory: {0x4e2: 934bd301, 0x5fe: c556bb30, 0x61c: e1809350, 0x69a: bfa71773, 0x70c: 6154e338, 0x722: 397699f4, 0x9da: 0b7749b1, 0xa9e: f15eaf15}}
    run: |
      hl.lhip [a6, -8], ->s5, zero
      hl.lhip [a7, 15], ->s6, sp
      hl.lhip [ra, 4], ->s7, a0
      hl.lhip [s0, -12], ->s8, a1
      hl.lhip [s1, 7], ->x0, a2
      hl.lhip [s2, -13], ->x1, a3
      hl.lhip [s3, -1], ->x2, a4
      hl.lhip [s4, 13], ->x3, a5
    expect: {sp: 0x1d3, a0: 0x30bb, a1: 0xfffffffffffff499, a2: 0x15af, a3: 0x38e3, a4: 0x7317, a5: 0xffffffffffffb149, s5: 0xffffffffffff80e1, s6: 0x4b93, s7: 0x56c5, s8: 0x7639, x0: 0x5ef1, x1: 0x5461, x2: 0xffffffffffffa7bf, x3: 0x770b}
  - name: turns 16 to 23
    given: {s5: 0x8aa, s6: 0x5de, s7: 0x640, s8: 0x482, x0: 0x724, x1: 0x6e8, x2: 0x556, x3: 0xa18, memory: {0x48e: 535ba99f, 0x53e: e7894bd7, 0x5ce: 416aa7dc, 0x63e: df78c987, 0x6f8: dfc4698e, 0x73e: 173e9b50, 0x88c: 49c681d9, 0xa1c: 8b23e354}}
    run: |
      hl.lhip [s5, -15], ->zero, a6
      hl.lhip [s6, -8], ->sp, a7
      hl.lhip [s7, -1], ->a0, ra
      hl.lhip [s8, 6], ->a1, s0
      hl.lhip [x0, 13], ->a2, s1
      hl.lhip [x1, 8], ->a3, s2
      hl.lhip [x2, -12], ->a4, s3
      hl.lhip [x3, 2], ->a5, s4
    expect: {sp: 0x6a41, a0: 0x78df, a1: 0x5b53, a2: 0x3e17, a3: 0xffffffffffffc4df, a4: 0xffffffffffff89e7, a5: 0x238b, a6: 0xffffffffffffd981, a7: 0xffffffffffffdca7, ra: 0xffffffffffff87c9, s0: 0xffffffffffff9fa9, s1: 0x509b, s2: 0xffffffffffff8e69, s3: 0xffffffffffffd74b, s4: 0x54e3}
  - name: turns 24 to 31
    given: {t: [0x872, 0x7b6, 0xa88, 0xa64], u: [0x4ee, 0x6c6, 0x82a, 0x81c], memory: {0x4e8: c568fddf, 0x6e4: c9840d39, 0x7bc: aba565e7, 0x828: 4f93856b, 0x834: af034985, 0x862: b3b459a2, 0xa5a: f9589103, 0xa8e: 41fe1797}}
    run: |
      hl.lhip [t#1, -8], ->a6, s5
      hl.lhip [t#2, 3], ->a7, s6
      hl.lhip [t#3, 3], ->ra, s7
      hl.lhip [t#4, -5], ->s0, s8
      hl.lhip [u#1, -3], ->s1, x0
      hl.lhip [u#2, 15], ->s2, x1
      hl.lhip [u#3, 5], ->s3, x2
      hl.lhip [u#4, 6], ->s4, x3
    expect: {a6: 0xffffffffffffb4b3, a7: 0xffffffffffffa5ab, ra: 0xfffffffffffffe41, s0: 0x58f9, s1: 0x68c5, s2: 0xffffffffffff84c9, s3: 0x3af, s4: 0xffffffffffff934f, s5: 0xffffffffffffa259, s6: 0xffffffffffffe765, s7: 0xffffffffffff9717, s8: 0x391, x0: 0xffffffffffffdffd, x1: 0x390d, x2: 0xffffffffffff8549, x3: 0x6b85}
