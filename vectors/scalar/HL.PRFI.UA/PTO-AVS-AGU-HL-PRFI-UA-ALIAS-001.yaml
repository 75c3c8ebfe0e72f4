id: PTO-AVS-AGU-HL-PRFI-UA-ALIAS-001
summary: HL.PRFI.UA accepts any register or queue
instruction: HL.PRFI.UA
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xf7495f0d9e8c6428, 26, 27], u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l2 [t#2, -0x92d4], ->u
    expect: {u: [0xf7495f0d9e8bd154, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xe9f17c2f44f2848c]}
    run: hl.prfi.ua.l1 [u#4, 0x6869], ->t
    expect: {t: [0xe9f17c2f44f2ecf5, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x31dc70094d6b306a}
    run: hl.prfi.ua.l1 [s0, -0x82ac], ->s0
    expect: {s0: 0x31dc70094d6aadbe}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.prfi.ua.l2 [zero, -0x283d], ->a0
    expect: {a0: 0xffffffffffffd7c3}
  - name: RegDst is zero
    given: {a0: 0xf245ac3025ef5ac6}
    run: hl.prfi.ua.l1 [a0, 0xd589], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x82bfb32fd5a486e6}
    run: hl.prfi.ua.l3 [a0, -0x4c53], ->discard24
    expect: {}
