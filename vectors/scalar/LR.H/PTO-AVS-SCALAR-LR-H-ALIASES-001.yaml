id: PTO-AVS-SCALAR-LR-H-ALIASES-001
summary: LR.H uses any register or queue, and ignores SrcZero
instruction: LR.H
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6d2], u: [28, 29, 30, 31], memory: {0x6d2: c3c6}}
    run: lr.h.aq [t#4], ->u, unused=13
    expect: {u: [0xc6c3, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8fc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8fc: 4656}}
    run: lr.h.rl [u#4], ->t, unused=18
    expect: {t: [0x5646, 24, 25, 26]}
  - name: U to U
    given: {u: [0x492], memory: {0x492: 1c12}}
    run: lr.h [u#1], ->u, unused=26
    expect: {u: [0x121c, 0x492]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa54, memory: {0xa54: 2480}}
    run: lr.h.aqrlf [x3], ->x3, unused=21
    expect: {x3: 0x8024}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x458, memory: {0x458: 9199}}
    run: lr.h.rl [a0], ->zero, unused=15
  - name: discard codes
    given: {a0: 0x44e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x44e: 99a3}}
    run: |
      lr.h [a0], ->discard27, unused=3
      lr.h [a0], ->discard25, unused=3
      lr.h [a0], ->discard28, unused=3
      lr.h [a0], ->discard29, unused=3
      lr.h [a0], ->discard24, unused=3
      lr.h [a0], ->discard26, unused=3
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x5f6, memory: {0x5f6: 1087}}
    run: lr.h.aqrl [a0], ->a1, unused=2
    expect: {a1: 0x8710}
  - name: SrcZero 24
    given: {a0: 0x5f0, memory: {0x5f0: 887b}}
    run: lr.h.aqrlf [a0], ->a1, unused=24
    expect: {a1: 0x7b88}
  - name: SrcZero 31
    given: {a0: 0x61a, memory: {0x61a: 805a}}
    run: lr.h.aqf [a0], ->a1, unused=31
    expect: {a1: 0x5a80}
