id: PTO-AVS-SCALAR-BIC-SELECTORS-001
summary: BIC between any registers
instruction: BIC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x5ba494705e0dfcf5, 25, 26, 27], u: [28, 29, 30, 31]}
    run: bic t#1, 5, 61, ->u
    expect: {u: [20, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xaa5d83dc5c098506, 31]}
    run: bic u#3, 54, 51, ->t
    expect: {t: [0x1d820000000000, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x71fd1942e0a3eede}
    run: bic s0, 38, 6, ->s0
    expect: {s0: 0x71fd1002e0a3eede}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bic zero, 18, 49, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x77450758084c8c2e}
    run: bic a0, 12, 42, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xdfc9d6368c4c05c}
    run: bic a0, 8, 44, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xa3e1096982013f4c]}
    run: bic t#1, 46, 37, ->t; bic t#1, 46, 37, ->t
    expect: {t: [0x96982000000, 0x96982000000, 0xa3e1096982013f4c]}
