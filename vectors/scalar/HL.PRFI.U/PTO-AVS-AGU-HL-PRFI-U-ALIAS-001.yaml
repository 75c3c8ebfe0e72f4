id: PTO-AVS-AGU-HL-PRFI-U-ALIAS-001
summary: HL.PRFI.U accepts any register or queue
instruction: HL.PRFI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xc2eeb3c1db4ad6ff], u: [28, 29, 30, 31]}
    run: hl.prfi.u.l3 [t#4, 0x777d]
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xc3335e5b6d82c108], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.prfi.u.l1 [u#4, -0xec9e]
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: hl.prfi.u.l3 [zero, 0xc736]
    expect: {}
