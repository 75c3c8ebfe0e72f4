id: PTO-AVS-SCALAR-LR-B-ALIASES-001
summary: LR.B uses any register or queue, and ignores SrcZero
instruction: LR.B
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x4d8, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4d8: 0b}}
    run: lr.b.aqf [t#1], ->u, unused=19
    expect: {u: [11, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x4ef, 29, 30, 31], memory: {0x4ef: 32}}
    run: lr.b.rlf [u#1], ->t, unused=29
    expect: {t: [50, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x7ff, memory: {0x7ff: 02}}
    run: lr.b [s0], ->s0, unused=6
    expect: {s0: 2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x8b4, memory: {0x8b4: 11}}
    run: lr.b.aqrl [a0], ->zero, unused=30
  - name: RegDst discards
    given: {a0: 0xa6a, memory: {0xa6a: 10}}
    run: lr.b.f [a0], ->discard27, unused=20
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x9a6, memory: {0x9a6: 0f}}
    run: lr.b.rl [a0], ->a1, unused=2
    expect: {a1: 15}
  - name: SrcZero 24
    given: {a0: 0xa9c, memory: {0xa9c: 92}}
    run: lr.b.aqrlf [a0], ->a1, unused=24
    expect: {a1: 0x92}
  - name: SrcZero 31
    given: {a0: 0x9be, memory: {0x9be: b5}}
    run: lr.b.aqf [a0], ->a1, unused=31
    expect: {a1: 0xb5}
