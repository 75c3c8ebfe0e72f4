id: PTO-AVS-AGU-HL-LHUP-ALIAS-001
summary: HL.LHUP takes its operands from any register or queue, even one that it writes
instruction: HL.LHUP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x694], u: [28, 29, 14, 31], memory: {0x6a2: 95b699bf}}
    run: hl.lhup [t#4, u#3], ->u, t
    expect: {t: [0xbf99, 24, 25, 26], u: [0xb695, 28, 29, 14]}
  - name: U to T
    given: {t: [-8, 25, 26, 27], u: [28, 29, 0x69e, 31], memory: {0x696: 8755ef6f}}
    run: hl.lhup [u#3, t#1], ->t, u
    expect: {t: [0x5587, -8, 25, 26], u: [0x6fef, 28, 29, 0x69e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 7, a1: -91, s0: 0x4af, memory: {0x4b6: 3f18ed07}}
    run: hl.lhup [s0, a0], ->s0, a1
    expect: {a1: 0x7ed, s0: 0x183f}
  - name: RegDst1 is SrcR
    given: {a0: 0x659, a1: -91, s0: 9, memory: {0x662: 57735b83}}
    run: hl.lhup [a0, s0], ->a1, s0
    expect: {a1: 0x7357, s0: 0x835b}
  - name: RegDst1 is SrcL
    given: {a0: 2, a1: -91, s0: 0x948, memory: {0x94a: 71c1515d}}
    run: hl.lhup [s0, a0], ->a1, s0
    expect: {a1: 0xc171, s0: 0x5d51}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x3b0, memory: {0x760: fa2d60de}}
    run: hl.lhup [s0, s0], ->a0, a1
    expect: {a0: 0x2dfa, a1: 0xde60}
  - name: both results to one register
    given: {a0: 0x5cf, a1: -9, s0: -91, memory: {0x5c6: 37904d0f}}
    run: hl.lhup [a0, a1], ->s0, s0
    expect: {s0: 0xf4d}
  - name: both results to one queue
    given: {a0: 0x7d6, a1: -8, memory: {0x7ce: 3574a986}}
    run: hl.lhup [a0, a1], ->t, t
    expect: {t: [0x86a9, 0x7435]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x75c, a1: -91, memory: {0x75c: 1b8e196d}}
    run: hl.lhup [zero, a0], ->a1, a2
    expect: {a1: 0x8e1b, a2: 0x6d19}
  - name: SrcR is zero
    given: {a0: 0x75e, a1: -91, memory: {0x75e: dfc05725}}
    run: hl.lhup [a0, zero], ->a1, a2
    expect: {a1: 0xc0df, a2: 0x2557}
  - name: RegDst0 is zero
    given: {a0: 0x6c1, a1: 1, memory: {0x6c2: d90735fe}}
    run: hl.lhup [a0, a1], ->zero, a2
    expect: {a2: 0xfe35}
  - name: RegDst1 discards
    given: {a0: 0xa6b, a1: -3, memory: {0xa68: f7b64d10}}
    run: hl.lhup [a0, a1], ->a2, discard27
    expect: {a2: 0xb6f7}
