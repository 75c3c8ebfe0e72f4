id: PTO-AVS-SCALAR-C-ZEXT-H-MATERIALIZE-001
summary: C.ZEXT.H at the limits of its operand
instruction: C.ZEXT.H
origin: avs fill, with the model's results
run: c.zext.h a0, ->t
cases:
- rule: The result depends on the source's low 16 bits alone
  cases:
  - name: 0
    given: {a0: 0xbb633b3431a30000}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0x486c8e955d03ffff}
    expect: {t: [0xffff]}
  - name: the largest
    given: {a0: 0xbaf3d109ff3d7fff}
    expect: {t: [0x7fff]}
  - name: the smallest
    given: {a0: 0x2049ff4b37d38000}
    expect: {t: [0x8000]}
  - name: positive
    given: {a0: 0x95662819ebad5fc8}
    expect: {t: [0x5fc8]}
  - name: negative
    given: {a0: 0x786e48a8a20bb01d}
    expect: {t: [0xb01d]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x76ee916b833a7d], u: [28, 29, 30, 31]}
    run: c.zext.h t#4, ->t
    expect: {t: [0x3a7d, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x77b76063f9b2015a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.zext.h u#4, ->t
    expect: {t: [0x15a, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.h zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: c.zext.h t#2, ->t
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: c.zext.h u#3, ->t
