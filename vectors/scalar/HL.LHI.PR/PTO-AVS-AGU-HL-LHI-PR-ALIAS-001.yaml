id: PTO-AVS-AGU-HL-LHI-PR-ALIAS-001
summary: HL.LHI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x42a, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x448: 5d68}}
    run: hl.lhi.pr [t#1, 15], ->u, t
    expect: {t: [0x448, 0x42a, 25, 26], u: [0x685d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x51e, 30, 31], memory: {0x534: 65ad}}
    run: hl.lhi.pr [u#2, 11], ->t, u
    expect: {t: [0xffffffffffffad65, 24, 25, 26], u: [0x534, 28, 0x51e, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x9b6, memory: {0x9a8: 59f4}}
    run: hl.lhi.pr [s0, -7], ->s0, a0
    expect: {a0: 0x9a8, s0: 0xfffffffffffff459}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x77c, memory: {0x76e: f1fd}}
    run: hl.lhi.pr [s0, -7], ->a0, s0
    expect: {a0: 0xfffffffffffffdf1, s0: 0x76e}
  - name: both results to one register
    given: {a0: 0xa4e, s0: -91, memory: {0xa60: 6bfe}}
    run: hl.lhi.pr [a0, 9], ->s0, s0
    expect: {s0: 0xa60}
  - name: both results to one queue
    given: {a0: 0xa3e, memory: {0xa5a: 9f6b}}
    run: hl.lhi.pr [a0, 14], ->t, t
    expect: {t: [0xa5a, 0x6b9f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8c0: 1b0d}}
    run: hl.lhi.pr [zero, 0x460], ->a0, a1
    expect: {a0: 0xd1b, a1: 0x8c0}
  - name: RegDst0 is zero
    given: {a0: 0xae4, memory: {0xad6: 4f16}}
    run: hl.lhi.pr [a0, -7], ->zero, a1
    expect: {a1: 0xad6}
  - name: RegDst1 discards
    given: {a0: 0x640, memory: {0x654: 7322}}
    run: hl.lhi.pr [a0, 10], ->a1, discard27
    expect: {a1: 0x2273}
