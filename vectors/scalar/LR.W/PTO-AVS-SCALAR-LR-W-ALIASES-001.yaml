id: PTO-AVS-SCALAR-LR-W-ALIASES-001
summary: LR.W uses any register or queue, and ignores SrcZero
instruction: LR.W
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x474, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x474: 4ada689a}}
    run: lr.w.aqrlf [t#1], ->u, unused=21
    expect: {u: [0xffffffff9a68da4a, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x72c], memory: {0x72c: 9d58a247}}
    run: lr.w.aqrlf [u#4], ->t, unused=19
    expect: {t: [0x47a2589d, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x614, memory: {0x614: aba6244d}}
    run: lr.w.rlf [s0], ->s0, unused=20
    expect: {s0: 0x4d24a6ab}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x780, memory: {0x780: 8673f008}}
    run: lr.w.aq [a0], ->zero, unused=12
  - name: RegDst discards
    given: {a0: 0x7ec, memory: {0x7ec: 33f6a169}}
    run: lr.w [a0], ->discard29, unused=11
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x8d8, memory: {0x8d8: 1e673db1}}
    run: lr.w.rl [a0], ->a1, unused=2
    expect: {a1: 0xffffffffb13d671e}
  - name: SrcZero 24
    given: {a0: 0x8ec, memory: {0x8ec: 1d4c8149}}
    run: lr.w.rl [a0], ->a1, unused=24
    expect: {a1: 0x49814c1d}
  - name: SrcZero 31
    given: {a0: 0x5e0, memory: {0x5e0: f6be7ad7}}
    run: lr.w.aqrlf [a0], ->a1, unused=31
    expect: {a1: 0xffffffffd77abef6}
