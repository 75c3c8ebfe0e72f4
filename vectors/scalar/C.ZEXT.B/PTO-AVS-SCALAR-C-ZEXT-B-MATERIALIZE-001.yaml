id: PTO-AVS-SCALAR-C-ZEXT-B-MATERIALIZE-001
summary: C.ZEXT.B at the limits of its operand
instruction: C.ZEXT.B
origin: avs fill, with the model's results
run: c.zext.b a0, ->t
cases:
- rule: The result depends on the source's low 8 bits alone
  cases:
  - name: 0
    given: {a0: 0xed574a14ddd61900}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0xa8520d85f1f87ff}
    expect: {t: [0xff]}
  - name: the largest
    given: {a0: 0xa4c850de05ed3f7f}
    expect: {t: [127]}
  - name: the smallest
    given: {a0: 0x3e676fa028669180}
    expect: {t: [0x80]}
  - name: positive
    given: {a0: 0xcf43f4b1e4ebb16d}
    expect: {t: [109]}
  - name: negative
    given: {a0: 0x1a8cdf7cb98f15bf}
    expect: {t: [0xbf]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x98612a1598e8ac4d], u: [28, 29, 30, 31]}
    run: c.zext.b t#4, ->t
    expect: {t: [77, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6eb9f726e8124faa], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.zext.b u#4, ->t
    expect: {t: [0xaa, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: c.zext.b t#2, ->t
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: c.zext.b u#3, ->t
