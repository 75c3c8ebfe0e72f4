id: PTO-AVS-AGU-HL-LB-PO-ALIAS-001
summary: HL.LB.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x507, 25, 26, 27], u: [28, -3, 30, 31], memory: {0x507: ed}}
    run: hl.lb.po [t#1, u#2], ->u, t
    expect: {t: [0x504, 0x507, 25, 26], u: [-19, 28, -3, 30]}
  - name: U to T
    given: {t: [24, 25, 26, -13], u: [0x4b7, 29, 30, 31], memory: {0x4b7: 9d}}
    run: hl.lb.po [u#1, t#4], ->t, u
    expect: {t: [-99, 24, 25, 26], u: [0x4aa, 0x4b7, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 3, a1: -91, s0: 0x87a, memory: {0x87a: 1f}}
    run: hl.lb.po [s0, a0], ->s0, a1
    expect: {a1: 0x87d, s0: 31}
  - name: RegDst1 is SrcR
    given: {a0: 0x77f, a1: -91, s0: -2, memory: {0x77f: ed}}
    run: hl.lb.po [a0, s0], ->a1, s0
    expect: {a1: -19, s0: 0x77d}
  - name: RegDst1 is SrcL
    given: {a0: 11, a1: -91, s0: 0x66e, memory: {0x66e: 7b}}
    run: hl.lb.po [s0, a0], ->a1, s0
    expect: {a1: 123, s0: 0x679}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x558, memory: {0x558: b7}}
    run: hl.lb.po [s0, s0], ->a0, a1
    expect: {a0: -73, a1: 0xab0}
  - name: both results to one register
    given: {a0: 0x9d4, a1: 2, s0: -91, memory: {0x9d4: 03}}
    run: hl.lb.po [a0, a1], ->s0, s0
    expect: {s0: 0x9d6}
  - name: both results to one queue
    given: {a0: 0x892, a1: -9, memory: {0x892: 5f}}
    run: hl.lb.po [a0, a1], ->t, t
    expect: {t: [0x889, 95]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0xac7, a1: -91, memory: {0xac7: 9f}}
    run: hl.lb.po [a0, zero], ->a1, a2
    expect: {a1: -97, a2: 0xac7}
  - name: RegDst0 is zero
    given: {a0: 0x9b5, a1: 8, memory: {0x9b5: fb}}
    run: hl.lb.po [a0, a1], ->zero, a2
    expect: {a2: 0x9bd}
  - name: RegDst1 discards
    given: {a0: 0xa0b, a1: -11, memory: {0xa0b: 2b}}
    run: hl.lb.po [a0, a1], ->a2, discard26
    expect: {a2: 43}
