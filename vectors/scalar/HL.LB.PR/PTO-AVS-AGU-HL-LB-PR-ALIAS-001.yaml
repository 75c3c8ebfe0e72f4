id: PTO-AVS-AGU-HL-LB-PR-ALIAS-001
summary: HL.LB.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x9f0, 26, 27], u: [28, 29, -9, 31], memory: {0x9e7: 0b}}
    run: hl.lb.pr [t#2, u#3], ->u, t
    expect: {t: [0x9e7, 24, 0x9f0, 26], u: [11, 28, 29, -9]}
  - name: U to T
    given: {t: [24, 25, 26, 14], u: [0x564, 29, 30, 31], memory: {0x572: fd}}
    run: hl.lb.pr [u#1, t#4], ->t, u
    expect: {t: [-3, 24, 25, 26], u: [0x572, 0x564, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 15, a1: -91, s0: 0x4a7, memory: {0x4b6: a5}}
    run: hl.lb.pr [s0, a0], ->s0, a1
    expect: {a1: 0x4b6, s0: -91}
  - name: RegDst1 is SrcR
    given: {a0: 0x4ec, a1: -91, s0: 9, memory: {0x4f5: 01}}
    run: hl.lb.pr [a0, s0], ->a1, s0
    expect: {a1: 1, s0: 0x4f5}
  - name: RegDst1 is SrcL
    given: {a0: -6, a1: -91, s0: 0x5cd, memory: {0x5c7: 5b}}
    run: hl.lb.pr [s0, a0], ->a1, s0
    expect: {a1: 91, s0: 0x5c7}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x398, memory: {0x730: 90}}
    run: hl.lb.pr [s0, s0], ->a0, a1
    expect: {a0: -112, a1: 0x730}
  - name: both results to one register
    given: {a0: 0x9f5, a1: 9, s0: -91, memory: {0x9fe: a5}}
    run: hl.lb.pr [a0, a1], ->s0, s0
    expect: {s0: 0x9fe}
  - name: both results to one queue
    given: {a0: 0x8bb, a1: 1, memory: {0x8bc: df}}
    run: hl.lb.pr [a0, a1], ->t, t
    expect: {t: [0x8bc, -33]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x655, a1: -91, memory: {0x655: 91}}
    run: hl.lb.pr [zero, a0], ->a1, a2
    expect: {a1: -111, a2: 0x655}
  - name: SrcR is zero
    given: {a0: 0x611, a1: -91, memory: {0x611: f9}}
    run: hl.lb.pr [a0, zero], ->a1, a2
    expect: {a1: -7, a2: 0x611}
  - name: RegDst0 is zero
    given: {a0: 0x923, a1: -1, memory: {0x922: d1}}
    run: hl.lb.pr [a0, a1], ->zero, a2
    expect: {a2: 0x922}
  - name: RegDst1 discards
    given: {a0: 0x64a, a1: 13, memory: {0x657: 33}}
    run: hl.lb.pr [a0, a1], ->a2, discard29
    expect: {a2: 51}
