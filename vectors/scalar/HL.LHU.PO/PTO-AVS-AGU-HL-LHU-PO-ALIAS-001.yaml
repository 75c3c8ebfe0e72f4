id: PTO-AVS-AGU-HL-LHU-PO-ALIAS-001
summary: HL.LHU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHU.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x638, 26, 27], u: [28, 29, 30, 4], memory: {0x638: d138}}
    run: hl.lhu.po [t#2, u#4], ->u, t
    expect: {t: [0x63c, 24, 0x638, 26], u: [0x38d1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, -6, 26, 27], u: [28, 29, 30, 0xa10], memory: {0xa10: 771a}}
    run: hl.lhu.po [u#4, t#2], ->t, u
    expect: {t: [0x1a77, 24, -6, 26], u: [0xa0a, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 1, a1: -91, s0: 0x92c, memory: {0x92c: 8991}}
    run: hl.lhu.po [s0, a0], ->s0, a1
    expect: {a1: 0x92d, s0: 0x9189}
  - name: RegDst1 is SrcR
    given: {a0: 0x732, a1: -91, s0: -3, memory: {0x732: d799}}
    run: hl.lhu.po [a0, s0], ->a1, s0
    expect: {a1: 0x99d7, s0: 0x72f}
  - name: RegDst1 is SrcL
    given: {a0: 2, a1: -91, s0: 0x4f0, memory: {0x4f0: a55f}}
    run: hl.lhu.po [s0, a0], ->a1, s0
    expect: {a1: 0x5fa5, s0: 0x4f2}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xa90, memory: {0xa90: 3e9a}}
    run: hl.lhu.po [s0, s0], ->a0, a1
    expect: {a0: 0x9a3e, a1: 0x1520}
  - name: both results to one register
    given: {a0: 0x774, a1: 1, s0: -91, memory: {0x774: 4b0c}}
    run: hl.lhu.po [a0, a1], ->s0, s0
    expect: {s0: 0x775}
  - name: both results to one queue
    given: {a0: 0x5fa, a1: -10, memory: {0x5fa: 8de6}}
    run: hl.lhu.po [a0, a1], ->t, t
    expect: {t: [0x5f0, 0xe68d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0x5f6, a1: -91, memory: {0x5f6: f341}}
    run: hl.lhu.po [a0, zero], ->a1, a2
    expect: {a1: 0x41f3, a2: 0x5f6}
  - name: RegDst0 is zero
    given: {a0: 0xa56, a1: 12, memory: {0xa56: 23bb}}
    run: hl.lhu.po [a0, a1], ->zero, a2
    expect: {a2: 0xa62}
  - name: RegDst1 discards
    given: {a0: 0xac0, a1: 11, memory: {0xac0: b940}}
    run: hl.lhu.po [a0, a1], ->a2, discard29
    expect: {a2: 0x40b9}
