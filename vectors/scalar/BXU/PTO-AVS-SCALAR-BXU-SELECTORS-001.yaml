id: PTO-AVS-SCALAR-BXU-SELECTORS-001
summary: BXU between any registers
instruction: BXU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb0c8d9509e6356a3], u: [28, 29, 30, 31]}
    run: bxu t#4, 43, 24, ->u
    expect: {u: [0x76191b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa25a7423ab7714c1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: bxu u#4, 62, 40, ->t
    expect: {t: [0x8eaddc5306, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4fe04a6ca213737a]}
    run: bxu u#1, 34, 34, ->u
    expect: {u: [0x293f8129b, 0x4fe04a6ca213737a]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x499107b3fa9cba6c}
    run: bxu x3, 20, 23, ->x3
    expect: {x3: 0x7b3fa9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bxu zero, 18, 18, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x6c68c285d38ea9ee}
    run: bxu a0, 59, 54, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xbac54fa89b07e6ac, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bxu a0, 39, 46, ->discard29
      bxu a0, 39, 46, ->discard25
      bxu a0, 39, 46, ->discard28
      bxu a0, 39, 46, ->discard27
      bxu a0, 39, 46, ->discard26
      bxu a0, 39, 46, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xf4bb8f2c20ac9cdb]}
    run: bxu t#1, 37, 64, ->t; bxu t#1, 37, 64, ->t
    expect: {t: [0x36fd2ee3cb082b27, 0x610564e6dfa5dc79, 0xf4bb8f2c20ac9cdb]}
