id: PTO-AVS-SCALAR-MAXU-ALIASES-001
summary: MAXU takes its sources from any register or queue, and sends its result to any
instruction: MAXU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x153cd952fd41363f], u: [28, 0x7593b03b1e8fb207, 30, 31]}
    run: maxu t#4, u#2, ->u
    expect: {u: [0x7593b03b1e8fb207, 28, 0x7593b03b1e8fb207, 30]}
  - name: U to T
    given: {t: [0x2b2f0362fce9319, 25, 26, 27], u: [28, 29, 0x6e55205082a5f512, 31]}
    run: maxu u#3, t#1, ->t
    expect: {t: [0x6e55205082a5f512, 0x2b2f0362fce9319, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc51327c293f5e8, s0: 0x524650dd80082715}
    run: maxu s0, a0, ->s0
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0xb577fffd9591e9f1, s0: 0x2a4d25771dbb04b5}
    run: maxu a0, s0, ->s0
    expect: {s0: 0xb577fffd9591e9f1}
  - name: one register in every source
    given: {a0: -91, s0: 0x852eb6c3c47ff241}
    run: maxu s0, s0, ->a0
    expect: {a0: 0x852eb6c3c47ff241}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb598c6d7260e11a6, a1: -91}
    run: maxu zero, a0, ->a1
    expect: {a1: 0xb598c6d7260e11a6}
  - name: SrcR is zero
    given: {a0: 0xd96d04be2804be33, a1: -91}
    run: maxu a0, zero, ->a1
    expect: {a1: 0xd96d04be2804be33}
  - name: RegDst is zero
    given: {a0: 0x6aa7cb2f6ed583f9, a1: 0xc70537cfcc4f7e5}
    run: maxu a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8d019fc36d732e70, a1: 0xc2bc4f85249d53c3}
    run: maxu a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xf5fbcd541fe39c8e, t: [0xa016782b263c36c4]}
    run: maxu t#1, a0, ->t; maxu t#1, a0, ->t
    expect: {t: [0xf5fbcd541fe39c8e, 0xf5fbcd541fe39c8e, 0xa016782b263c36c4]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xede0966c3ede9881, 30, 31]}
    run: maxu t#2, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xc9d825e01dd4fcd8, 25, 26, 27]}
    run: maxu t#1, u#1, ->a0
