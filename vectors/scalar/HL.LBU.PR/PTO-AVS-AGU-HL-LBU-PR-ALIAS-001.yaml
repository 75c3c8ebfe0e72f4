id: PTO-AVS-AGU-HL-LBU-PR-ALIAS-001
summary: HL.LBU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x7fc, 27], u: [28, 15, 30, 31], memory: {0x80b: 4b}}
    run: hl.lbu.pr [t#3, u#2], ->u, t
    expect: {t: [0x80b, 24, 25, 0x7fc], u: [75, 28, 15, 30]}
  - name: U to T
    given: {t: [24, 25, -8, 27], u: [0x976, 29, 30, 31], memory: {0x96e: 9d}}
    run: hl.lbu.pr [u#1, t#3], ->t, u
    expect: {t: [0x9d, 24, 25, -8], u: [0x96e, 0x976, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, s0: 0x684, memory: {0x67c: 0b}}
    run: hl.lbu.pr [s0, a0], ->s0, a1
    expect: {a1: 0x67c, s0: 11}
  - name: RegDst1 is SrcR
    given: {a0: 0x6e0, a1: -91, s0: -8, memory: {0x6d8: 51}}
    run: hl.lbu.pr [a0, s0], ->a1, s0
    expect: {a1: 81, s0: 0x6d8}
  - name: RegDst1 is SrcL
    given: {a0: -3, a1: -91, s0: 0x72f, memory: {0x72c: 73}}
    run: hl.lbu.pr [s0, a0], ->a1, s0
    expect: {a1: 115, s0: 0x72c}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x330, memory: {0x660: c6}}
    run: hl.lbu.pr [s0, s0], ->a0, a1
    expect: {a0: 0xc6, a1: 0x660}
  - name: both results to one register
    given: {a0: 0xaaf, a1: 5, s0: -91, memory: {0xab4: 2f}}
    run: hl.lbu.pr [a0, a1], ->s0, s0
    expect: {s0: 0xab4}
  - name: both results to one queue
    given: {a0: 0x945, a1: 8, memory: {0x94d: b7}}
    run: hl.lbu.pr [a0, a1], ->t, t
    expect: {t: [0x94d, 0xb7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x50f, a1: -91, memory: {0x50f: f9}}
    run: hl.lbu.pr [zero, a0], ->a1, a2
    expect: {a1: 0xf9, a2: 0x50f}
  - name: SrcR is zero
    given: {a0: 0x96b, a1: -91, memory: {0x96b: f3}}
    run: hl.lbu.pr [a0, zero], ->a1, a2
    expect: {a1: 0xf3, a2: 0x96b}
  - name: RegDst0 is zero
    given: {a0: 0x65f, a1: -1, memory: {0x65e: 93}}
    run: hl.lbu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x65e}
  - name: RegDst1 discards
    given: {a0: 0x98f, a1: 11, memory: {0x99a: 75}}
    run: hl.lbu.pr [a0, a1], ->a2, discard28
    expect: {a2: 117}
