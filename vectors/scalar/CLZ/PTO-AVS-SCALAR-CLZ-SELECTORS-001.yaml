id: PTO-AVS-SCALAR-CLZ-SELECTORS-001
summary: CLZ between any registers
instruction: CLZ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x10000000], u: [28, 29, 30, 31]}
    run: clz t#4, 3, 10, ->u
    expect: {u: [10, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x400002000000000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: clz u#4, 41, 55, ->t
    expect: {t: [37, 24, 25, 26]}
  - name: U to U
    given: {u: [0x100000004]}
    run: clz u#1, 3, 56, ->u
    expect: {u: [26, 0x100000004]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1408}
    run: clz x3, 54, 15, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: clz zero, 50, 18, ->a0
    expect: {a0: 18}
  - name: RegDst is zero
    given: {a0: 0x4a0000}
    run: clz a0, 23, 44, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4000000000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      clz a0, 35, 20, ->discard24
      clz a0, 35, 20, ->discard28
      clz a0, 35, 20, ->discard29
      clz a0, 35, 20, ->discard26
      clz a0, 35, 20, ->discard25
      clz a0, 35, 20, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x5b494db6970625d2]}
    run: clz t#1, 34, 49, ->t; clz t#1, 34, 49, ->t
    expect: {t: [49, 0, 0x5b494db6970625d2]}
