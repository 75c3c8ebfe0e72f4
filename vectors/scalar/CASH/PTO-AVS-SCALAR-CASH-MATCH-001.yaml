id: PTO-AVS-SCALAR-CASH-MATCH-001
summary: CASH stores where it finds what it expects
instruction: CASH
origin: avs fill, with the model's results
run: cash [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x47e, a1: 0x1f7edd4dc3cb8000, a2: 0xc11466e708d17fff, memory: {0x47c: 5b400080102b}}
    expect: {a3: 0x8000, memory: {0x47e: ff7f}}
  - name: the largest
    given: {a0: 0x500, a1: 0x978955c89baf7fff, a2: 0x7d5e0c370aff8000, memory: {0x4fe: b13cff7ff4ab}}
    expect: {a3: 0x7fff, memory: {0x500: 0080}}
  - name: mixed bytes
    given: {a0: 0x7e8, a1: 0xc12721b04a1afcb, a2: 0xfb479719272f5034, memory: {0x7e6: b4a7cbafae7c}}
    expect: {a3: 0xafcb, memory: {0x7e8: 3450}}
  - name: zero
    given: {a0: 0x47e, a1: 0xbb6a5b50f1d10000, a2: 0x2872c0e7ba3ffff, memory: {0x47c: bd3c0000cc0c}}
    expect: {a3: 0, memory: {0x47e: ffff}}
  - name: zero for all ones
    given: {a0: 0x680, a1: 0x410bb35f2241ffff, a2: 0x87c88c9ba0cd0000, memory: {0x67e: 1101ffffba46}}
    expect: {a3: 0xffff, memory: {0x680: 0000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0xc361bac06cec1446, a2: 0x2cd564683f58eee3, memory: {0xffe: 4614}}
    run: cash.rl [a0], a1, a2, ->a3
    expect: {a3: 0x1446, memory: {0xffe: e3ee}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0xdcfa4e5c74ca2e7, a2: 0xd6a54915bb83626b, ring: 2, memory: {0xbfe: e7a2}}
    run: cash.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xa2e7, memory: {0xbfe: 6b62}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 0xcf02d9f5168dda83, 26, 0x99c], u: [28, 29, 30, 0xee096a5d84a02f44], memory: {0x99c: 442f}}
    run: cash.aqrl [t#4], u#4, t#2, ->u
    expect: {u: [0x2f44, 28, 29, 30], memory: {0x99c: 83da}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xd363dc8a9ebc94c], u: [28, 29, 0xfda3cd94d5d68179, 0x5e6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5e6: 4cc9}}
    run: cash.aq [u#4], t#4, u#3, ->t
    expect: {t: [0xc94c, 24, 25, 26], memory: {0x5e6: 7981}}
  - name: U to U
    given: {u: [0x5b4, 0x3cf21283e2b7a656, 0xad68248aed59575b], memory: {0x5b4: 56a6}}
    run: cash [u#1], u#2, u#3, ->u
    expect: {u: [0xa656, 0x5b4, 0x3cf21283e2b7a656, 0xad68248aed59575b], memory: {0x5b4: 5b57}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4b513d2e399f522c, a1: 0x1201c73bfff1e353, x3: 0x6d6, memory: {0x6d6: 2c52}}
    run: cash.rl [x3], a0, a1, ->x3
    expect: {x3: 0x522c, memory: {0x6d6: 53e3}}
  - name: RegDst is SrcR
    given: {a0: 0x8f0, a1: 0xae75a2c379a2c4ba, x3: 0xb9b7266401f91e4b, memory: {0x8f0: 4b1e}}
    run: cash.aq [a0], x3, a1, ->x3
    expect: {x3: 0x1e4b, memory: {0x8f0: bac4}}
  - name: RegDst is SrcD
    given: {a0: 0x8f6, a1: 0x68ef6ce50e1ffc4b, x3: 0x172d842e62ebc996, memory: {0x8f6: 4bfc}}
    run: cash [a0], a1, x3, ->x3
    expect: {x3: 0xfc4b, memory: {0x8f6: 96c9}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5c0, memory: {0x5c0: 3c43}}
    run: cash.aq [x3], x3, x3, ->a0
    expect: {a0: 0x433c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e8, a1: 0x9544d4e1c6cfb2cb, a2: -91, memory: {0x6e8: 0328}}
    run: cash.aq [a0], zero, a1, ->a2
    expect: {a2: 0x2803}
  - name: SrcD is zero
    given: {a0: 0x966, a1: 0x51288b05b0933e6d, a2: -91, memory: {0x966: 6d3e}}
    run: cash.rl [a0], a1, zero, ->a2
    expect: {a2: 0x3e6d, memory: {0x966: 0000}}
  - name: RegDst is zero
    given: {a0: 0x7fe, a1: 0xf2f2d27b1cdf2509, a2: 0xd8db9a2fde7550a8, memory: {0x7fe: 0925}}
    run: cash.aq [a0], a1, a2, ->zero
    expect: {memory: {0x7fe: a850}}
  - name: discard codes
    given: {a0: 0x896, a1: 0x5e3898f2e3f69f97, a2: 0x69de109223a42a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x896: 979f}}
    run: |
      cash [a0], a1, a2, ->discard24
      cash [a0], a1, a2, ->discard25
      cash [a0], a1, a2, ->discard27
      cash [a0], a1, a2, ->discard26
      cash [a0], a1, a2, ->discard28
      cash [a0], a1, a2, ->discard29
    expect: {memory: {0x896: a942}}
