id: PTO-AVS-AGU-HL-LWUI-PR-ALIAS-001
summary: HL.LWUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xa50, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa30: ef8e465e}}
    run: hl.lwui.pr [t#1, -8], ->u, t
    expect: {t: [0xa30, 0xa50, 25, 26], u: [0x5e468eef, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4bc], memory: {0x4a4: d523bcdc}}
    run: hl.lwui.pr [u#4, -6], ->t, u
    expect: {t: [0xdcbc23d5, 24, 25, 26], u: [0x4a4, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x79c, memory: {0x764: 374465ca}}
    run: hl.lwui.pr [s0, -14], ->s0, a0
    expect: {a0: 0x764, s0: 0xca654437}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x49c, memory: {0x480: 8d80134c}}
    run: hl.lwui.pr [s0, -7], ->a0, s0
    expect: {a0: 0x4c13808d, s0: 0x480}
  - name: both results to one register
    given: {a0: 0x528, s0: -91, memory: {0x52c: 7b1be783}}
    run: hl.lwui.pr [a0, 1], ->s0, s0
    expect: {s0: 0x52c}
  - name: both results to one queue
    given: {a0: 0x9cc, memory: {0x9c8: b7e95330}}
    run: hl.lwui.pr [a0, -1], ->t, t
    expect: {t: [0x9c8, 0x3053e9b7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x78c: fb737a29}}
    run: hl.lwui.pr [zero, 0x1e3], ->a0, a1
    expect: {a0: 0x297a73fb, a1: 0x78c}
  - name: RegDst0 is zero
    given: {a0: 0x848, memory: {0x860: f77c9944}}
    run: hl.lwui.pr [a0, 6], ->zero, a1
    expect: {a1: 0x860}
  - name: RegDst1 discards
    given: {a0: 0xaac, memory: {0xabc: 695ef855}}
    run: hl.lwui.pr [a0, 4], ->a1, discard26
    expect: {a1: 0x55f85e69}
