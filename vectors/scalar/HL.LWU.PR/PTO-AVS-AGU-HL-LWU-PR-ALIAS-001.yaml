id: PTO-AVS-AGU-HL-LWU-PR-ALIAS-001
summary: HL.LWU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWU.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x561, 25, 26, 27], u: [28, 29, 7, 31], memory: {0x568: 51a7a252}}
    run: hl.lwu.pr [t#1, u#3], ->u, t
    expect: {t: [0x568, 0x561, 25, 26], u: [0x52a2a751, 28, 29, 7]}
  - name: U to T
    given: {t: [8, 25, 26, 27], u: [28, 0x4a0, 30, 31], memory: {0x4a8: bdc4a954}}
    run: hl.lwu.pr [u#2, t#1], ->t, u
    expect: {t: [0x54a9c4bd, 8, 25, 26], u: [0x4a8, 28, 0x4a0, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 6, a1: -91, s0: 0xa82, memory: {0xa88: 5d3caa3e}}
    run: hl.lwu.pr [s0, a0], ->s0, a1
    expect: {a1: 0xa88, s0: 0x3eaa3c5d}
  - name: RegDst1 is SrcR
    given: {a0: 0x89d, a1: -91, s0: -1, memory: {0x89c: 6f805182}}
    run: hl.lwu.pr [a0, s0], ->a1, s0
    expect: {a1: 0x8251806f, s0: 0x89c}
  - name: RegDst1 is SrcL
    given: {a0: 10, a1: -91, s0: 0x5ca, memory: {0x5d4: 11030003}}
    run: hl.lwu.pr [s0, a0], ->a1, s0
    expect: {a1: 0x3000311, s0: 0x5d4}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x3a0, memory: {0x740: a7829f4f}}
    run: hl.lwu.pr [s0, s0], ->a0, a1
    expect: {a0: 0x4f9f82a7, a1: 0x740}
  - name: both results to one register
    given: {a0: 0x4df, a1: -7, s0: -91, memory: {0x4d8: ed455135}}
    run: hl.lwu.pr [a0, a1], ->s0, s0
    expect: {s0: 0x4d8}
  - name: both results to one queue
    given: {a0: 0x979, a1: -1, memory: {0x978: abd5df15}}
    run: hl.lwu.pr [a0, a1], ->t, t
    expect: {t: [0x978, 0x15dfd5ab]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9d0, a1: -91, memory: {0x9d0: e1953f24}}
    run: hl.lwu.pr [zero, a0], ->a1, a2
    expect: {a1: 0x243f95e1, a2: 0x9d0}
  - name: SrcR is zero
    given: {a0: 0x774, a1: -91, memory: {0x774: 1343ea79}}
    run: hl.lwu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x79ea4313, a2: 0x774}
  - name: RegDst0 is zero
    given: {a0: 0x79b, a1: -3, memory: {0x798: bd6f0a2a}}
    run: hl.lwu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x798}
  - name: RegDst1 discards
    given: {a0: 0x78e, a1: -10, memory: {0x784: f1e42421}}
    run: hl.lwu.pr [a0, a1], ->a2, discard25
    expect: {a2: 0x2124e4f1}
