id: PTO-AVS-SCALAR-LR-D-ALIASES-001
summary: LR.D uses any register or queue, and ignores SrcZero
instruction: LR.D
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4c8], u: [28, 29, 30, 31], memory: {0x4c8: a7e7a80274d7e2c1}}
    run: lr.d.aqf [t#4], ->u, unused=22
    expect: {u: [0xc1e2d77402a8e7a7, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x468], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x468: b7b6f66e6ad9610f}}
    run: lr.d.rlf [u#4], ->t, unused=2
    expect: {t: [0xf61d96a6ef6b6b7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x838], memory: {0x838: 376c8787299d2e13}}
    run: lr.d.aqrlf [u#1], ->u
    expect: {u: [0x132e9d2987876c37, 0x838]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x818, memory: {0x818: 9ebdfa1a9573e487}}
    run: lr.d [x3], ->x3, unused=8
    expect: {x3: 0x87e473951afabd9e}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0xa08, memory: {0xa08: 03a657d9fcfd71cd}}
    run: lr.d.aq [a0], ->zero, unused=20
  - name: discard codes
    given: {a0: 0x5b0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5b0: a5f60f0aefbe3682}}
    run: |
      lr.d [a0], ->discard28, unused=19
      lr.d [a0], ->discard29, unused=19
      lr.d [a0], ->discard24, unused=19
      lr.d [a0], ->discard26, unused=19
      lr.d [a0], ->discard27, unused=19
      lr.d [a0], ->discard25, unused=19
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x950, memory: {0x950: fb2f378f701d519c}}
    run: lr.d.rl [a0], ->a1, unused=2
    expect: {a1: 0x9c511d708f372ffb}
  - name: SrcZero 24
    given: {a0: 0x5a8, memory: {0x5a8: dbaeeb2b2d8c3db2}}
    run: lr.d.aqrlf [a0], ->a1, unused=24
    expect: {a1: 0xb23d8c2d2bebaedb}
  - name: SrcZero 31
    given: {a0: 0x4a8, memory: {0x4a8: ba3bfe767e9f668a}}
    run: lr.d.aqf [a0], ->a1, unused=31
    expect: {a1: 0x8a669f7e76fe3bba}
