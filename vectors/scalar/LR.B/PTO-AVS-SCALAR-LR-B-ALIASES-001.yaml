id: PTO-AVS-SCALAR-LR-B-ALIASES-001
summary: LR.B uses any register or queue, and ignores SrcZero
instruction: LR.B
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9d6], u: [28, 29, 30, 31], memory: {0x9d6: 6b}}
    run: lr.b.aqf [t#4], ->u, unused=25
    expect: {u: [107, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4ef], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4ef: 32}}
    run: lr.b.rlf [u#4], ->t, unused=29
    expect: {t: [50, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7ff], memory: {0x7ff: 02}}
    run: lr.b [u#1], ->u, unused=6
    expect: {u: [2, 0x7ff]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x4f7, memory: {0x4f7: 7c}}
    run: lr.b.aqrl [x3], ->x3, unused=1
    expect: {x3: 124}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x919, memory: {0x919: 33}}
    run: lr.b.f [a0], ->zero, unused=27
  - name: discard codes
    given: {a0: 0x9e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9e9: cd}}
    run: |
      lr.b.aqrl [a0], ->discard29, unused=6
      lr.b.aqrl [a0], ->discard24, unused=6
      lr.b.aqrl [a0], ->discard28, unused=6
      lr.b.aqrl [a0], ->discard25, unused=6
      lr.b.aqrl [a0], ->discard26, unused=6
      lr.b.aqrl [a0], ->discard27, unused=6
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x8c5, memory: {0x8c5: 5d}}
    run: lr.b [a0], ->a1, unused=2
    expect: {a1: 93}
  - name: SrcZero 24
    given: {a0: 0x864, memory: {0x864: 1c}}
    run: lr.b.aq [a0], ->a1, unused=24
    expect: {a1: 28}
  - name: SrcZero 31
    given: {a0: 0x711, memory: {0x711: df}}
    run: lr.b.aqf [a0], ->a1, unused=31
    expect: {a1: 0xdf}
