id: PTO-AVS-AGU-PRFI-U-ALIAS-001
summary: PRFI.U accepts any register or queue
instruction: PRFI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x7aa5832eafb5400f], u: [28, 29, 30, 31]}
    run: prfi.u [t#4, -0x1e0], unused=16
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4f7e414a91379fc3], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: prfi.u [u#4, 0x211], unused=17
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: prfi.u [zero, -0x736], unused=26
    expect: {}
