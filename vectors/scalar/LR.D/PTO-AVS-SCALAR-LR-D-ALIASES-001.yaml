id: PTO-AVS-SCALAR-LR-D-ALIASES-001
summary: LR.D uses any register or queue, and ignores SrcZero
instruction: LR.D
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x860, 26, 27], u: [28, 29, 30, 31], memory: {0x860: e7c591c860c596a4}}
    run: lr.d.f [t#2], ->u, unused=29
    expect: {u: [0xa496c560c891c5e7, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x4a0, 29, 30, 31], memory: {0x4a0: 4f7693b44f694a5c}}
    run: lr.d.aqf [u#1], ->t, unused=18
    expect: {t: [0x5c4a694fb493764f, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x4e0, memory: {0x4e0: 6ad9610fed733591}}
    run: lr.d.aqrl [s0], ->s0
    expect: {s0: 0x913573ed0f61d96a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0x9e0, memory: {0x9e0: caf2f5916fc1794f}}
    run: lr.d.aq [a0], ->zero, unused=2
  - name: RegDst discards
    given: {a0: 0x550, memory: {0x550: 5b58b0e9d9dce6f1}}
    run: lr.d.aq [a0], ->discard26, unused=30
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0x4a8, memory: {0x4a8: ba3bfe767e9f668a}}
    run: lr.d.aqf [a0], ->a1, unused=2
    expect: {a1: 0x8a669f7e76fe3bba}
  - name: SrcZero 24
    given: {a0: 0x668, memory: {0x668: cb76769c0c2505fd}}
    run: lr.d.aqrl [a0], ->a1, unused=24
    expect: {a1: 0xfd05250c9c7676cb}
  - name: SrcZero 31
    given: {a0: 0x538, memory: {0x538: 4c6913bf52eb40fb}}
    run: lr.d.rlf [a0], ->a1, unused=31
    expect: {a1: 0xfb40eb52bf13694c}
