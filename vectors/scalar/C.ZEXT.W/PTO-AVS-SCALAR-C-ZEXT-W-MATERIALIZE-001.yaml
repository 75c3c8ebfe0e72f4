id: PTO-AVS-SCALAR-C-ZEXT-W-MATERIALIZE-001
summary: C.ZEXT.W at the limits of its operand
instruction: C.ZEXT.W
origin: avs fill, with the model's results
run: c.zext.w a0, ->t
cases:
- rule: The result depends on the source's low 32 bits alone
  cases:
  - name: 0
    given: {a0: 0xef329f0900000000}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0x55ccce63ffffffff}
    expect: {t: [0xffffffff]}
  - name: the largest
    given: {a0: 0xc1aa0c117fffffff}
    expect: {t: [0x7fffffff]}
  - name: the smallest
    given: {a0: 0xb6b086f80000000}
    expect: {t: [0x80000000]}
  - name: positive
    given: {a0: 0x8df19fa977493724}
    expect: {t: [0x77493724]}
  - name: negative
    given: {a0: 0x4f4d47fb82f9939c}
    expect: {t: [0x82f9939c]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3aba853aba962405], u: [28, 29, 30, 31]}
    run: c.zext.w t#4, ->t
    expect: {t: [0xba962405, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x53154470551030b8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.zext.w u#4, ->t
    expect: {t: [0x551030b8, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.w zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: c.zext.w t#3, ->t
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: c.zext.w u#2, ->t
