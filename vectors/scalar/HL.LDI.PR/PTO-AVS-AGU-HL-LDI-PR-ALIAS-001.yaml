id: PTO-AVS-AGU-HL-LDI-PR-ALIAS-001
summary: HL.LDI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x708, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6b8: 9dbc263520519f8e}}
    run: hl.ldi.pr [t#1, -10], ->u, t
    expect: {t: [0x6b8, 0x708, 25, 26], u: [0x8e9f51203526bc9d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x750], memory: {0x738: cb04c3c2d7f6023d}}
    run: hl.ldi.pr [u#4, -3], ->t, u
    expect: {t: [0x3d02f6d7c2c304cb, 24, 25, 26], u: [0x738, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0xa38, memory: {0xa40: 6fbf794f703db489}}
    run: hl.ldi.pr [s0, 1], ->s0, a0
    expect: {a0: 0xa40, s0: 0x89b43d704f79bf6f}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x510, memory: {0x500: 4527feaf04d74d80}}
    run: hl.ldi.pr [s0, -2], ->a0, s0
    expect: {a0: 0x804dd704affe2745, s0: 0x500}
  - name: both results to one register
    given: {a0: 0x928, s0: -91, memory: {0x8b8: bb8c7aba878127de}}
    run: hl.ldi.pr [a0, -14], ->s0, s0
    expect: {s0: 0x8b8}
  - name: both results to one queue
    given: {a0: 0x9a8, memory: {0x9c0: 11e6cde10af990ab}}
    run: hl.ldi.pr [a0, 3], ->t, t
    expect: {t: [0x9c0, 0xab90f90ae1cde611]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x9d0: 694e04ce19833254}}
    run: hl.ldi.pr [zero, 0x13a], ->a0, a1
    expect: {a0: 0x54328319ce044e69, a1: 0x9d0}
  - name: RegDst0 is zero
    given: {a0: 0x510, memory: {0x520: e9bbdf20a82d1859}}
    run: hl.ldi.pr [a0, 2], ->zero, a1
    expect: {a1: 0x520}
  - name: RegDst1 discards
    given: {a0: 0x830, memory: {0x818: 578986fbab672691}}
    run: hl.ldi.pr [a0, -3], ->a1, discard29
    expect: {a1: 0x912667abfb868957}
