id: PTO-AVS-AGU-HL-LHUI-PR-ALIAS-001
summary: HL.LHUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa88, 27], u: [28, 29, 30, 31], memory: {0xa76: bf0a}}
    run: hl.lhui.pr [t#3, -9], ->u, t
    expect: {t: [0xa76, 24, 25, 0xa88], u: [0xabf, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xa3e, 30, 31], memory: {0xa40: ade5}}
    run: hl.lhui.pr [u#2, 1], ->t, u
    expect: {t: [0xe5ad, 24, 25, 26], u: [0xa40, 28, 0xa3e, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x4f8, memory: {0x4f4: d9f8}}
    run: hl.lhui.pr [s0, -2], ->s0, a0
    expect: {a0: 0x4f4, s0: 0xf8d9}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x574, memory: {0x55e: 9f93}}
    run: hl.lhui.pr [s0, -11], ->a0, s0
    expect: {a0: 0x939f, s0: 0x55e}
  - name: both results to one register
    given: {a0: 0x914, s0: -91, memory: {0x904: e908}}
    run: hl.lhui.pr [a0, -8], ->s0, s0
    expect: {s0: 0x904}
  - name: both results to one queue
    given: {a0: 0x618, memory: {0x5fe: 1fca}}
    run: hl.lhui.pr [a0, -13], ->t, t
    expect: {t: [0x5fe, 0xca1f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa32: 5709}}
    run: hl.lhui.pr [zero, 0x519], ->a0, a1
    expect: {a0: 0x957, a1: 0xa32}
  - name: RegDst0 is zero
    given: {a0: 0x90a, memory: {0x920: 072c}}
    run: hl.lhui.pr [a0, 11], ->zero, a1
    expect: {a1: 0x920}
  - name: RegDst1 discards
    given: {a0: 0x9c0, memory: {0x9cc: c7dd}}
    run: hl.lhui.pr [a0, 6], ->a1, discard27
    expect: {a1: 0xddc7}
