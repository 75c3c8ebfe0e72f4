id: PTO-AVS-AGU-HL-LBUI-PR-ALIAS-001
summary: HL.LBUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9c8], u: [28, 29, 30, 31], memory: {0x9ba: b1}}
    run: hl.lbui.pr [t#4, -14], ->u, t
    expect: {t: [0x9ba, 24, 25, 26], u: [0xb1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x546, 29, 30, 31], memory: {0x552: d5}}
    run: hl.lbui.pr [u#1, 12], ->t, u
    expect: {t: [0xd5, 24, 25, 26], u: [0x552, 0x546, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0xae1, memory: {0xade: db}}
    run: hl.lbui.pr [s0, -3], ->s0, a0
    expect: {a0: 0xade, s0: 0xdb}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x6aa, memory: {0x6b8: ef}}
    run: hl.lbui.pr [s0, 14], ->a0, s0
    expect: {a0: 0xef, s0: 0x6b8}
  - name: both results to one register
    given: {a0: 0x50e, s0: -91, memory: {0x518: df}}
    run: hl.lbui.pr [a0, 10], ->s0, s0
    expect: {s0: 0x518}
  - name: both results to one queue
    given: {a0: 0xaaf, memory: {0xabe: ff}}
    run: hl.lbui.pr [a0, 15], ->t, t
    expect: {t: [0xabe, 0xff]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x678: 79}}
    run: hl.lbui.pr [zero, 0x678], ->a0, a1
    expect: {a0: 121, a1: 0x678}
  - name: RegDst0 is zero
    given: {a0: 0x761, memory: {0x768: 29}}
    run: hl.lbui.pr [a0, 7], ->zero, a1
    expect: {a1: 0x768}
  - name: RegDst1 discards
    given: {a0: 0xac1, memory: {0xac3: 49}}
    run: hl.lbui.pr [a0, 2], ->a1, discard25
    expect: {a1: 73}
