id: PTO-AVS-SCALAR-CASH-MATCH-001
summary: CASH stores where it finds what it expects
instruction: CASH
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  run: cash [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0x648, a1: 0x43cb89c90b5b8000, a2: 0x88d032ba1f7f7fff, memory: {0x646: 5b400080102b}}
    expect: {a3: 0x8000, memory: {0x648: ff7f}}
  - name: the largest
    given: {a0: 0x9c6, a1: 0x9baea4d01bc37fff, a2: 0xaff25df17898000, memory: {0x9c4: 3cf4ff7fab76}}
    expect: {a3: 0x7fff, memory: {0x9c6: 0080}}
  - name: mixed bytes
    given: {a0: 0x9da, a1: 0xc12721b04a1afcb, a2: 0xfb479719272f5034, memory: {0x9d8: a7aecbaf7cf3}}
    expect: {a3: 0xafcb, memory: {0x9da: 3450}}
  - name: zero
    given: {a0: 0x454, a1: 0xf1d103990e130000, a2: 0x7ba29e45bb6bffff, memory: {0x452: bd3c0000cc0c}}
    expect: {a3: 0, memory: {0x454: ffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0x8188f0103fb182, a2: 0x45bbafbfb932cdce, core_state: 1, memory: {0xffe: 82b1}}
    run: cash.rl [a0], a1, a2, ->a3
    expect: {a3: 0xb182, memory: {0xffe: cecd}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0x6cec1446281e8b7a, a2: 0x3f58eee3c361bac0, core_state: 2, memory: {0xbfe: 7a8b}}
    run: cash [a0], a1, a2, ->a3
    expect: {a3: 0x8b7a, memory: {0xbfe: c0ba}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x758e9bb768d5d5f3, 0x5da, 27], u: [0xde7fe1e1db41cdd0, 29, 30, 31], memory: {0x5da: d0cd}}
    run: cash.rl [t#3], u#1, t#2, ->u
    expect: {u: [0xcdd0, 0xde7fe1e1db41cdd0, 29, 30], memory: {0x5da: f3d5}}
  - name: U to T
    given: {t: [24, 25, 0xd363dc8a9ebc94c, 27], u: [0xfda3cd94d5d68179, 29, 30, 0x5e6], memory: {0x5e6: 4cc9}}
    run: cash.aq [u#4], t#3, u#1, ->t
    expect: {t: [0xc94c, 24, 25, 0xd363dc8a9ebc94c], memory: {0x5e6: 7981}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3cf21283e2b7a656, a1: 0xad68248aed59575b, s0: 0x5b4, memory: {0x5b4: 56a6}}
    run: cash [s0], a0, a1, ->s0
    expect: {s0: 0xa656, memory: {0x5b4: 5b57}}
  - name: RegDst is SrcR
    given: {a0: 0x6d6, a1: 0x1201c73bfff1e353, s0: 0x4b513d2e399f522c, memory: {0x6d6: 2c52}}
    run: cash.rl [a0], s0, a1, ->s0
    expect: {s0: 0x522c, memory: {0x6d6: 53e3}}
  - name: RegDst is SrcD
    given: {a0: 0x8f0, a1: 0xb9b7266401f91e4b, s0: 0xae75a2c379a2c4ba, memory: {0x8f0: 4b1e}}
    run: cash.aq [a0], a1, s0, ->s0
    expect: {s0: 0x1e4b, memory: {0x8f0: bac4}}
  - name: one register in every source
    given: {a0: -91, s0: 0x8f6, memory: {0x8f6: 4bfc}}
    run: cash [s0], s0, s0, ->a0
    expect: {a0: 0xfc4b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x7c4, a1: 0xcabf21fe8b8c2539, a2: -91, memory: {0x7c4: 8cc4}}
    run: cash [a0], zero, a1, ->a2
    expect: {a2: 0xc48c}
  - name: SrcD is zero
    given: {a0: 0x4d8, a1: 0xeb6f47f12678a078, a2: -91, memory: {0x4d8: 78a0}}
    run: cash.rl [a0], a1, zero, ->a2
    expect: {a2: 0xa078, memory: {0x4d8: 0000}}
  - name: RegDst is zero
    given: {a0: 0x7b4, a1: 0x504fdf9be92c231a, a2: 0xf700d30b2dff2353, memory: {0x7b4: 1a23}}
    run: cash [a0], a1, a2, ->zero
    expect: {memory: {0x7b4: 53}}
  - name: RegDst discards
    given: {a0: 0x7fe, a1: 0xf2f2d27b1cdf2509, a2: 0xd8db9a2fde7550a8, memory: {0x7fe: 0925}}
    run: cash.aq [a0], a1, a2, ->discard27
    expect: {memory: {0x7fe: a850}}
