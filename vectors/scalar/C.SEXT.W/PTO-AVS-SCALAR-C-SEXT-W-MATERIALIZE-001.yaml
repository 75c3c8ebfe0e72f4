id: PTO-AVS-SCALAR-C-SEXT-W-MATERIALIZE-001
summary: C.SEXT.W at the limits of its operand
instruction: C.SEXT.W
origin: avs fill, with the model's results
run: c.sext.w a0, ->t
cases:
- rule: The result depends on the source's low 32 bits alone
  cases:
  - name: 0
    given: {a0: 0x961e3c1f00000000}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0x2edc840bffffffff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xfe09d9c97fffffff}
    expect: {t: [0x7fffffff]}
  - name: the smallest
    given: {a0: 0x1745aa980000000}
    expect: {t: [0xffffffff80000000]}
  - name: positive
    given: {a0: 0xb22bb0e1449e0e3b}
    expect: {t: [0x449e0e3b]}
  - name: negative
    given: {a0: 0x222198cd936fc291}
    expect: {t: [0xffffffff936fc291]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x4c7efecaeef9499], u: [28, 29, 30, 31]}
    run: c.sext.w t#4, ->t
    expect: {t: [0xffffffffaeef9499, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x67c06debdd8dbece], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.sext.w u#4, ->t
    expect: {t: [0xffffffffdd8dbece, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.w zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: c.sext.w t#1, ->t
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: c.sext.w u#1, ->t
