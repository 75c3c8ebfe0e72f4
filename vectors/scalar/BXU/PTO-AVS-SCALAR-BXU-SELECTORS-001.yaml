id: PTO-AVS-SCALAR-BXU-SELECTORS-001
summary: BXU between any registers
instruction: BXU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xaff33601002d78bc, 26, 27], u: [28, 29, 30, 31]}
    run: bxu t#2, 40, 48, ->u
    expect: {u: [0x2d78bcaff336, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x9984d7f5e2a16d10, 31]}
    run: bxu u#3, 39, 45, ->t
    expect: {t: [0x2da213309af, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xab7714c19d6b06aa}
    run: bxu s0, 16, 63, ->s0
    expect: {s0: 0x6aaab7714c19d6b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxu zero, 34, 34, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x320f6ae79f9b0ab9}
    run: bxu a0, 62, 7, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xbde53f111c8f8831}
    run: bxu a0, 28, 59, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x252e5ef4955c34c7]}
    run: bxu t#1, 48, 18, ->t; bxu t#1, 48, 18, ->t
    expect: {t: [0x20000, 0x3252e, 0x252e5ef4955c34c7]}
