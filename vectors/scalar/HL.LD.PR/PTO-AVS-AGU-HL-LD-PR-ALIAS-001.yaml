id: PTO-AVS-AGU-HL-LD-PR-ALIAS-001
summary: HL.LD.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x446], u: [28, 10, 30, 31], memory: {0x450: 4931abf7f7fdc65a}}
    run: hl.ld.pr [t#4, u#2], ->u, t
    expect: {t: [0x450, 24, 25, 26], u: [0x5ac6fdf7f7ab3149, 28, 10, 30]}
  - name: U to T
    given: {t: [-12, 25, 26, 27], u: [28, 29, 0x994, 31], memory: {0x988: a5afffc71b84f972}}
    run: hl.ld.pr [u#3, t#1], ->t, u
    expect: {t: [0x72f9841bc7ffafa5, -12, 25, 26], u: [0x988, 28, 29, 0x994]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -11, a1: -91, s0: 0x733, memory: {0x728: 8dc51ae14a934b09}}
    run: hl.ld.pr [s0, a0], ->s0, a1
    expect: {a1: 0x728, s0: 0x94b934ae11ac58d}
  - name: RegDst1 is SrcR
    given: {a0: 0x655, a1: -91, s0: -5, memory: {0x650: 45465af1507b8daa}}
    run: hl.ld.pr [a0, s0], ->a1, s0
    expect: {a1: 0xaa8d7b50f15a4645, s0: 0x650}
  - name: RegDst1 is SrcL
    given: {a0: -10, a1: -91, s0: 0x72a, memory: {0x720: 29f62c328fc61a29}}
    run: hl.ld.pr [s0, a0], ->a1, s0
    expect: {a1: 0x291ac68f322cf629, s0: 0x720}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x460, memory: {0x8c0: 9d4ff8219ae45525}}
    run: hl.ld.pr [s0, s0], ->a0, a1
    expect: {a0: 0x2555e49a21f84f9d, a1: 0x8c0}
  - name: both results to one register
    given: {a0: 0x677, a1: -15, s0: -91, memory: {0x668: 7188ba0c7f7b29f9}}
    run: hl.ld.pr [a0, a1], ->s0, s0
    expect: {s0: 0x668}
  - name: both results to one queue
    given: {a0: 0x8af, a1: -7, memory: {0x8a8: 33aaa1c55f8dbde4}}
    run: hl.ld.pr [a0, a1], ->t, t
    expect: {t: [0x8a8, 0xe4bd8d5fc5a1aa33]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7f0, a1: -91, memory: {0x7f0: 515408375771ef1f}}
    run: hl.ld.pr [zero, a0], ->a1, a2
    expect: {a1: 0x1fef715737085451, a2: 0x7f0}
  - name: SrcR is zero
    given: {a0: 0x590, a1: -91, memory: {0x590: 9ba4fc9046e278c0}}
    run: hl.ld.pr [a0, zero], ->a1, a2
    expect: {a1: 0xc078e24690fca49b, a2: 0x590}
  - name: RegDst0 is zero
    given: {a0: 0x8ae, a1: 2, memory: {0x8b0: 236e4714f438a351}}
    run: hl.ld.pr [a0, a1], ->zero, a2
    expect: {a2: 0x8b0}
  - name: RegDst1 discards
    given: {a0: 0x709, a1: -1, memory: {0x708: d58c5259b82fe101}}
    run: hl.ld.pr [a0, a1], ->a2, discard26
    expect: {a2: 0x1e12fb859528cd5}
