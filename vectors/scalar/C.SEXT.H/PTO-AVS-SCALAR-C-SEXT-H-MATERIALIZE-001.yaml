id: PTO-AVS-SCALAR-C-SEXT-H-MATERIALIZE-001
summary: C.SEXT.H at the limits of its operand
instruction: C.SEXT.H
origin: avs fill, with the model's results
run: c.sext.h a0, ->t
cases:
- rule: The result depends on the source's low 16 bits alone
  cases:
  - name: 0
    given: {a0: 0xf5b46efafc6f0000}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0x2c3cf40a9a41ffff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xfcb3b2174ff77fff}
    expect: {t: [0x7fff]}
  - name: the smallest
    given: {a0: 0x34935885ea5f8000}
    expect: {t: [0xffffffffffff8000]}
  - name: positive
    given: {a0: 0x9dc749d8734949f6}
    expect: {t: [0x49f6]}
  - name: negative
    given: {a0: 0x579e6b4303a5bb5c}
    expect: {t: [0xffffffffffffbb5c]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8bf0bd2d1d1da40b], u: [28, 29, 30, 31]}
    run: c.sext.h t#4, ->t
    expect: {t: [0xffffffffffffa40b, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6215e17026995706], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.sext.h u#4, ->t
    expect: {t: [0x5706, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.h zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: c.sext.h t#2, ->t
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: c.sext.h u#1, ->t
