id: PTO-AVS-SCALAR-BXS-SELECTORS-001
summary: BXS between any registers
instruction: BXS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xe92ffe8202053434], u: [28, 29, 30, 31]}
    run: bxs t#4, 46, 24, ->u
    expect: {u: [0xffffffffffd3a4bf, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xf09b5beb5c3ee000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: bxs u#4, 34, 38, ->t
    expect: {t: [0x3c26d6fa, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5a516727cc656675]}
    run: bxs u#1, 63, 6, ->u
    expect: {u: [-22, 0x5a516727cc656675]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x4e0e373f1fac969d}
    run: bxs x3, 57, 17, ->x3
    expect: {x3: 0xffffffffffff4ea7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxs zero, 26, 61, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x13380cebaa30f340}
    run: bxs a0, 41, 23, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb6e382413f3ed365, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxs a0, 27, 60, ->discard24
      bxs a0, 27, 60, ->discard25
      bxs a0, 27, 60, ->discard29
      bxs a0, 27, 60, ->discard27
      bxs a0, 27, 60, ->discard26
      bxs a0, 27, 60, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xeb7f016e233ac64d]}
    run: bxs t#1, 25, 59, ->t; bxs t#1, 25, 59, ->t
    expect: {t: [0x5b88feb1937adf, 0xfd6326f5bf80b711, 0xeb7f016e233ac64d]}
