id: PTO-AVS-BRU-C-SETC-EQ-ALIAS-001
summary: C.SETC.EQ with registers and queues of every kind
instruction: C.SETC.EQ
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {tpc: 0x180}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x6775c5e51ae74116, 27], u: [28, 29, 30, 0x6775c5e51ae74116]}
    run: BSTART COND, 64; c.setc.eq t#3, u#4; BSTOP
  - name: full queues, U first
    given: {t: [24, 25, 0x7902dde864894414, 27], u: [28, 29, 30, 0x7902dde864894414]}
    run: BSTART COND, 64; c.setc.eq u#4, t#3; BSTOP
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x89fcd27faffc48ae}
    run: BSTART COND, 64; c.setc.eq s0, s0; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9eee8fe1f9301d84}
    run: BSTART COND, 64; c.setc.eq zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0xf760b95d4af8afab}
    run: BSTART COND, 64; c.setc.eq a0, zero; BSTOP
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x172311b0da48e715, 30, 31]}
    run: BSTART COND, 64; c.setc.eq t#1, u#2
  - name: SrcR finds no u#3
    given: {t: [0x9cbf40c8caf98d3a, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; c.setc.eq t#1, u#3
