id: PTO-AVS-SCALAR-BXS-SELECTORS-001
summary: BXS between any registers
instruction: BXS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x20534345dd88bf0, 26, 27], u: [28, 29, 30, 31]}
    run: bxs t#2, 29, 47, ->u
    expect: {u: [0xffffdf801029a1a2, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x5c3ee00094ca8a2c, 30, 31]}
    run: bxs u#2, 20, 35, ->t
    expect: {t: [0x3ee00094c, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xcc65667516d455f6}
    run: bxs s0, 60, 64, ->s0
    expect: {s0: 0xc65667516d455f6c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxs zero, 57, 17, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x74c6647c41d83586}
    run: bxs a0, 48, 35, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x19de340bc8a66f29}
    run: bxs a0, 50, 6, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xef46890fbed8c94c]}
    run: bxs t#1, 2, 43, ->t; bxs t#1, 2, 43, ->t
    expect: {t: [0x90fbed8c94, 0x243efb63253, 0xef46890fbed8c94c]}
