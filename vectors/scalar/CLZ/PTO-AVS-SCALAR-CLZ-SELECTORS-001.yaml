id: PTO-AVS-SCALAR-CLZ-SELECTORS-001
summary: CLZ between any registers
instruction: CLZ
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x10000000, 26, 27], u: [28, 29, 30, 31]}
    run: clz t#2, 3, 10, ->u
    expect: {u: [10, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x1000000040, 30, 31]}
    run: clz u#2, 1, 8, ->t
    expect: {t: [2, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x600002000000000}
    run: clz s0, 41, 55, ->s0
    expect: {s0: 37}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: clz zero, 3, 56, ->a0
    expect: {a0: 56}
  - name: RegDst is zero
    given: {a0: 0x800000000100000}
    run: clz a0, 38, 31, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x200008000100000}
    run: clz a0, 3, 58, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x43441f96752701ca]}
    run: clz t#1, 59, 52, ->t; clz t#1, 59, 52, ->t
    expect: {t: [45, 2, 0x43441f96752701ca]}
