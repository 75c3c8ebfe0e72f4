id: PTO-AVS-SCALAR-CTZ-SELECTORS-001
summary: CTZ between any registers
instruction: CTZ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x100800000000], u: [28, 29, 30, 31]}
    run: ctz t#4, 11, 28, ->u
    expect: {u: [24, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x1000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ctz u#4, 63, 38, ->t
    expect: {t: [13, 24, 25, 26]}
  - name: U to U
    given: {u: [0x200000000000]}
    run: ctz u#1, 59, 42, ->u
    expect: {u: [42, 0x200000000000]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x4080}
    run: ctz x3, 7, 1, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ctz zero, 18, 33, ->a0
    expect: {a0: 33}
  - name: RegDst is zero
    given: {a0: 0x4800000000000020}
    run: ctz a0, 8, 14, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8500000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ctz a0, 22, 21, ->discard29
      ctz a0, 22, 21, ->discard25
      ctz a0, 22, 21, ->discard28
      ctz a0, 22, 21, ->discard26
      ctz a0, 22, 21, ->discard24
      ctz a0, 22, 21, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x68f43883b66672df]}
    run: ctz t#1, 34, 15, ->t; ctz t#1, 34, 15, ->t
    expect: {t: [15, 5, 0x68f43883b66672df]}
