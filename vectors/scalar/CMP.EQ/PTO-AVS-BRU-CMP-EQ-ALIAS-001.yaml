id: PTO-AVS-BRU-CMP-EQ-ALIAS-001
summary: CMP.EQ with registers and queues of every kind
instruction: CMP.EQ
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xc2f5ab855d716413, 25, 26, 27], u: [28, 29, 30, 0xc2f5ab855d716413]}
    run: cmp.eq t#1, u#4.alias3, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0xb82da5c61f82ec0a, 26, 27], u: [28, 29, 30, 0x1f82ec0a]}
    run: cmp.eq u#4, t#2.uw, ->t
    expect: {t: [1, 24, 0xb82da5c61f82ec0a, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x65b90d1d5b2fa572, s0: 0x5b2fa572}
    run: cmp.eq s0, a0.sw, ->s0
    expect: {s0: 1}
  - name: RegDst is SrcR
    given: {a0: 0xdeaea48d, s0: 0xfd58f3a4deaea48d}
    run: cmp.eq a0, s0.uw, ->s0
    expect: {s0: 1}
  - name: one register in every source
    given: {a0: -91, s0: 0xe06a698f71f05c99}
    run: cmp.eq s0, s0.alias3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x265736ef7ed7cd7b, a1: -91}
    run: cmp.eq zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xf1b0da550170534a, a1: -91}
    run: cmp.eq a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xe7f263c, a1: 0x245e38200e7f263c}
    run: cmp.eq a0, a1.sw, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x2600cc7c58588efc, a1: 0x2600cc7c58588efd}
    run: cmp.eq a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xfe8c4ce2899a9c89, 30, 31]}
    run: cmp.eq t#4, u#2.uw, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x31acf6d70cfa4109, 25, 26, 27], u: [28]}
    run: cmp.eq t#1, u#2.alias3, ->a0
