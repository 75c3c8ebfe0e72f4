id: PTO-AVS-BRU-CMP-LTI-BOUND-001
summary: CMP.LTI at the limits of its operands, and where it faults
instruction: CMP.LTI
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 1}
  - name: only bit 12 differs
    given: {a0: 0x17e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 20 differs
    given: {a0: 0x1007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x800007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1000007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 43 differs
    given: {a0: 0x800000007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 49 differs
    given: {a0: 0x20000000007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000000007e7}
    run: cmp.lti a0, 0x7e7, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xfffffffffffffc8e, 25, 26, 27], u: [28, 29, 30, 31]}
    run: cmp.lti t#1, -0x372, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x66c, 31]}
    run: cmp.lti u#3, 0x66c, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x633}
    run: cmp.lti s0, 0x633, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.lti zero, -0x20f, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x793}
    run: cmp.lti a0, 0x794, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfffffffffffffa42}
    run: cmp.lti a0, -0x5be, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.lti t#1, 0x5bb, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.lti u#1, -0x5ae, ->a0
