id: PTO-AVS-SCALAR-BIC-SELECTORS-001
summary: BIC between any registers
instruction: BIC
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5d60265c5ba49470], u: [28, 29, 30, 31]}
    run: bic t#4, 60, 24, ->u
    expect: {u: [0xd60265c5ba00000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4a4d99ef7c1dc1ca], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: bic u#4, 56, 29, ->t
    expect: {t: [0x4d99ef7c000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd2d523806eaf31fc]}
    run: bic u#1, 48, 14, ->u
    expect: {u: [0xc00023806eaf31fc, 0xd2d523806eaf31fc]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x274e36e0efe1fa58}
    run: bic x3, 19, 33, ->x3
    expect: {x3: 0x274000000001fa58}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bic zero, 56, 21, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x5a6c5541a788b4af}
    run: bic a0, 16, 18, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6e5a2c22234796f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bic a0, 30, 24, ->discard25
      bic a0, 30, 24, ->discard24
      bic a0, 30, 24, ->discard29
      bic a0, 30, 24, ->discard26
      bic a0, 30, 24, ->discard28
      bic a0, 30, 24, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x6c099e5229c0e94b]}
    run: bic t#1, 19, 23, ->t; bic t#1, 19, 23, ->t
    expect: {t: [0x6c099c000000e94b, 0x6c099c000000e94b, 0x6c099e5229c0e94b]}
