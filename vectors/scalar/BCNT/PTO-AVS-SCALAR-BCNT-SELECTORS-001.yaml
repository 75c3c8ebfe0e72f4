id: PTO-AVS-SCALAR-BCNT-SELECTORS-001
summary: BCNT between any registers
instruction: BCNT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x4aa3b3999e727469, 27], u: [28, 29, 30, 31]}
    run: bcnt t#3, 47, 60, ->u
    expect: {u: [31, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x8fb2e0157c716124, 29, 30, 31]}
    run: bcnt u#1, 23, 2, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x4d9bcfa7712daa0f}
    run: bcnt s0, 16, 39, ->s0
    expect: {s0: 23}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bcnt zero, 42, 52, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x236fca0a1fbcf6d1}
    run: bcnt a0, 13, 61, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xff7cd93aa69f8114}
    run: bcnt a0, 31, 36, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x3af078cb4b4446a8]}
    run: bcnt t#1, 18, 27, ->t; bcnt t#1, 18, 27, ->t
    expect: {t: [0, 13, 0x3af078cb4b4446a8]}
