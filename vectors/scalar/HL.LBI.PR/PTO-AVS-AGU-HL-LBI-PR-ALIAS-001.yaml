id: PTO-AVS-AGU-HL-LBI-PR-ALIAS-001
summary: HL.LBI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x60f, 27], u: [28, 29, 30, 31], memory: {0x615: e1}}
    run: hl.lbi.pr [t#3, 6], ->u, t
    expect: {t: [0x615, 24, 25, 0x60f], u: [-31, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x4cf, 30, 31], memory: {0x4c6: b3}}
    run: hl.lbi.pr [u#2, -9], ->t, u
    expect: {t: [-77, 24, 25, 26], u: [0x4c6, 28, 0x4cf, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x8fd, memory: {0x8fb: 0b}}
    run: hl.lbi.pr [s0, -2], ->s0, a0
    expect: {a0: 0x8fb, s0: 11}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x4e7, memory: {0x4de: 4b}}
    run: hl.lbi.pr [s0, -9], ->a0, s0
    expect: {a0: 75, s0: 0x4de}
  - name: both results to one register
    given: {a0: 0x9d3, s0: -91, memory: {0x9d1: c5}}
    run: hl.lbi.pr [a0, -2], ->s0, s0
    expect: {s0: 0x9d1}
  - name: both results to one queue
    given: {a0: 0x4cb, memory: {0x4ce: c7}}
    run: hl.lbi.pr [a0, 3], ->t, t
    expect: {t: [0x4ce, -57]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x4fc: ff}}
    run: hl.lbi.pr [zero, 0x4fc], ->a0, a1
    expect: {a0: -1, a1: 0x4fc}
  - name: RegDst0 is zero
    given: {a0: 0x4a5, memory: {0x49e: 8b}}
    run: hl.lbi.pr [a0, -7], ->zero, a1
    expect: {a1: 0x49e}
  - name: RegDst1 discards
    given: {a0: 0x5e4, memory: {0x5d8: d3}}
    run: hl.lbi.pr [a0, -12], ->a1, discard29
    expect: {a1: -45}
