id: PTO-AVS-AGU-HL-LW-PR-ALIAS-001
summary: HL.LW.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LW.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x9ed, 27], u: [-1, 29, 30, 31], memory: {0x9ec: 9b81bbb4}}
    run: hl.lw.pr [t#3, u#1], ->u, t
    expect: {t: [0x9ec, 24, 25, 0x9ed], u: [0xffffffffb4bb819b, -1, 29, 30]}
  - name: U to T
    given: {t: [4, 25, 26, 27], u: [28, 0x4cc, 30, 31], memory: {0x4d0: 5f60107a}}
    run: hl.lw.pr [u#2, t#1], ->t, u
    expect: {t: [0x7a10605f, 4, 25, 26], u: [0x4d0, 28, 0x4cc, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, s0: 0x644, memory: {0x63c: 6fb3fdc2}}
    run: hl.lw.pr [s0, a0], ->s0, a1
    expect: {a1: 0x63c, s0: 0xffffffffc2fdb36f}
  - name: RegDst1 is SrcR
    given: {a0: 0x76c, a1: -91, s0: -8, memory: {0x764: 0d647465}}
    run: hl.lw.pr [a0, s0], ->a1, s0
    expect: {a1: 0x6574640d, s0: 0x764}
  - name: RegDst1 is SrcL
    given: {a0: -14, a1: -91, s0: 0x8c2, memory: {0x8b4: 75b6377b}}
    run: hl.lw.pr [s0, a0], ->a1, s0
    expect: {a1: 0x7b37b675, s0: 0x8b4}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x3a8, memory: {0x750: 4818e374}}
    run: hl.lw.pr [s0, s0], ->a0, a1
    expect: {a0: 0x74e31848, a1: 0x750}
  - name: both results to one register
    given: {a0: 0x810, a1: -12, s0: -91, memory: {0x804: ed014289}}
    run: hl.lw.pr [a0, a1], ->s0, s0
    expect: {s0: 0x804}
  - name: both results to one queue
    given: {a0: 0x8c8, a1: -4, memory: {0x8c4: 3be6dcb2}}
    run: hl.lw.pr [a0, a1], ->t, t
    expect: {t: [0x8c4, 0xffffffffb2dce63b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x99c, a1: -91, memory: {0x99c: b1720e2b}}
    run: hl.lw.pr [zero, a0], ->a1, a2
    expect: {a1: 0x2b0e72b1, a2: 0x99c}
  - name: SrcR is zero
    given: {a0: 0x4bc, a1: -91, memory: {0x4bc: 116434c0}}
    run: hl.lw.pr [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffc0346411, a2: 0x4bc}
  - name: RegDst0 is zero
    given: {a0: 0x7a7, a1: -15, memory: {0x798: 2da69cfa}}
    run: hl.lw.pr [a0, a1], ->zero, a2
    expect: {a2: 0x798}
  - name: RegDst1 discards
    given: {a0: 0x5b0, a1: 12, memory: {0x5bc: cfdd008e}}
    run: hl.lw.pr [a0, a1], ->a2, discard29
    expect: {a2: 0xffffffff8e00ddcf}
