id: PTO-AVS-AGU-HL-LBIP-ALIAS-001
summary: HL.LBIP takes its operands from any register or queue, even one that it writes
instruction: HL.LBIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x650, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x64c: 09f5}}
    run: hl.lbip [t#1, -4], ->u, t
    expect: {t: [-11, 0x650, 25, 26], u: [9, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x517, 31], memory: {0x526: 7329}}
    run: hl.lbip [u#3, 15], ->t, u
    expect: {t: [115, 24, 25, 26], u: [41, 28, 29, 0x517]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x504, memory: {0x4f6: 7bef}}
    run: hl.lbip [s0, -14], ->s0, a0
    expect: {a0: -17, s0: 123}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x7c3, memory: {0x7b7: d34b}}
    run: hl.lbip [s0, -12], ->a0, s0
    expect: {a0: -45, s0: 75}
  - name: both results to one register
    given: {a0: 0x6d6, s0: -91, memory: {0x6e2: 7d03}}
    run: hl.lbip [a0, 12], ->s0, s0
    expect: {s0: 3}
  - name: both results to one queue
    given: {a0: 0x71e, memory: {0x725: f3c9}}
    run: hl.lbip [a0, 7], ->t, t
    expect: {t: [-55, -13]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x812: 655f}}
    run: hl.lbip [zero, 0x812], ->a0, a1
    expect: {a0: 101, a1: 95}
  - name: RegDst0 is zero
    given: {a0: 0x6df, memory: {0x6db: 259d}}
    run: hl.lbip [a0, -4], ->zero, a1
    expect: {a1: -99}
  - name: RegDst1 discards
    given: {a0: 0x538, memory: {0x53f: e173}}
    run: hl.lbip [a0, 7], ->a1, discard26
    expect: {a1: -31}
