id: PTO-AVS-BRU-CMP-LTI-BOUND-001
summary: CMP.LTI at the limits of its operands, and where it faults
instruction: CMP.LTI
origin: avs fill, with the model's results
run: cmp.lti a0, 0x7e7, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: cmp.lti a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: cmp.lti a0, 0, ->a1
    expect: {a1: 1}
  - name: equal to 1
    given: {a0: 1}
    run: cmp.lti a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: cmp.lti a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to -1
    given: {a0: -1}
    run: cmp.lti a0, -1, ->a1
    expect: {a1: 0}
  - name: one less than -1
    given: {a0: -2}
    run: cmp.lti a0, -1, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: cmp.lti a0, 0x7ff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: cmp.lti a0, 0x7ff, ->a1
    expect: {a1: 1}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: cmp.lti a0, -0x800, ->a1
    expect: {a1: 0}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: cmp.lti a0, -0x800, ->a1
    expect: {a1: 1}
  - name: only bit 0 differs
    given: {a0: 0x7e6}
    expect: {a1: 1}
  - name: only bit 12 differs
    given: {a0: 0x17e7}
    expect: {a1: 0}
  - name: only bit 20 differs
    given: {a0: 0x1007e7}
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x800007e7}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1000007e7}
    expect: {a1: 0}
  - name: only bit 43 differs
    given: {a0: 0x800000007e7}
    expect: {a1: 0}
  - name: only bit 49 differs
    given: {a0: 0x20000000007e7}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000000007e7}
    expect: {a1: 1}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: cmp.lti a0, 0x7ff, ->a1
    expect: {a1: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: cmp.lti a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: cmp.lti a0, 1, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4a0], u: [28, 29, 30, 31]}
    run: cmp.lti t#4, 0x4a0, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x3cc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.lti u#4, 0x3cc, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfffffffffffffdf1]}
    run: cmp.lti u#1, -0x20f, ->u
    expect: {u: [0, 0xfffffffffffffdf1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x576}
    run: cmp.lti x3, 0x576, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.lti zero, 0x2f6, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x793}
    run: cmp.lti a0, 0x794, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x13b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.lti a0, 0x13b, ->discard24
      cmp.lti a0, 0x13b, ->discard26
      cmp.lti a0, 0x13b, ->discard28
      cmp.lti a0, 0x13b, ->discard27
      cmp.lti a0, 0x13b, ->discard29
      cmp.lti a0, 0x13b, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.lti t#1, -0x475, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: cmp.lti u#2, 0x278, ->a0
