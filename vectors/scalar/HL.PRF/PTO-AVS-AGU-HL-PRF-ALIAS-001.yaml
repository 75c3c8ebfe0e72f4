id: PTO-AVS-AGU-HL-PRF-ALIAS-001
summary: HL.PRF accepts any register or queue
instruction: HL.PRF
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x50798896559ed0d1], u: [28, 29, 30, 0xb167325db44fc768]}
    run: hl.prf.l3 [t#4, u#4.neg<<15]
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x28b64ca52a35bef9], u: [28, 29, 30, 0x4c2a071f491a58ab], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.prf.l3 [u#4, t#4.neg<<12]
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xf0bbe235a7b91ab}
    run: hl.prf.l3 [x3, x3.sw<<2]
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x40c4273046e52deb}
    run: hl.prf.l2 [zero, a0.neg<<10]
  - name: SrcR is zero
    given: {a0: 0x1e4563121f852d19}
    run: hl.prf.l3 [a0, zero<<1]
