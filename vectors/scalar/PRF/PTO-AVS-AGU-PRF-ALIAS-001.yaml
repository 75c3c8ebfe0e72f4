id: PTO-AVS-AGU-PRF-ALIAS-001
summary: PRF accepts any register or queue
instruction: PRF
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xbb7e2b581c581b84], u: [28, 29, 30, 0x716c2c1c9637b9af]}
    run: prf [t#4, u#4.uw<<4], unused=6
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7d421c006f40c5de], u: [28, 29, 30, 0x75bbfdf3c37da7c3], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: prf [u#4, t#4.sw<<16]
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xf810065b8aee8efc}
    run: prf [x3, x3.uw<<10], unused=25
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd42d3ed223db8a3}
    run: prf [zero, a0.neg<<26], unused=6
  - name: SrcR is zero
    given: {a0: 0x8b8430b500efa97c}
    run: prf [a0, zero.uw<<17], unused=7
