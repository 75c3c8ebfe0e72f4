id: PTO-AVS-SCALAR-LR-H-ALIASES-001
summary: LR.H uses any register or queue, and ignores SrcZero
instruction: LR.H
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x654, 26, 27], u: [28, 29, 30, 31], memory: {0x654: 8b28}}
    run: lr.h.aqrl [t#2], ->u, unused=10
    expect: {u: [0x288b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xaaa, 30, 31], memory: {0xaaa: 6570}}
    run: lr.h.rl [u#2], ->t, unused=9
    expect: {t: [0x7065, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x492, memory: {0x492: 1c12}}
    run: lr.h [s0], ->s0, unused=26
    expect: {s0: 0x121c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x9d8, memory: {0x9d8: f2b5}}
    run: lr.h [a0], ->zero, unused=13
  - name: RegDst discards
    given: {a0: 0x8a8, memory: {0x8a8: a97f}}
    run: lr.h [a0], ->discard24, unused=5
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x64e, memory: {0x64e: 21de}}
    run: lr.h [a0], ->a1, unused=2
    expect: {a1: 0xde21}
  - name: SrcZero 24
    given: {a0: 0x6e8, memory: {0x6e8: a323}}
    run: lr.h.aq [a0], ->a1, unused=24
    expect: {a1: 0x23a3}
  - name: SrcZero 31
    given: {a0: 0x7f0, memory: {0x7f0: 7907}}
    run: lr.h.aqf [a0], ->a1, unused=31
    expect: {a1: 0x779}
