id: PTO-AVS-AGU-HL-LH-PR-ALIAS-001
summary: HL.LH.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LH.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x85f, 26, 27], u: [28, 29, 30, 13], memory: {0x86c: 3bed}}
    run: hl.lh.pr [t#2, u#4], ->u, t
    expect: {t: [0x86c, 24, 0x85f, 26], u: [0xffffffffffffed3b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 4, 27], u: [28, 0x99e, 30, 31], memory: {0x9a2: 031f}}
    run: hl.lh.pr [u#2, t#3], ->t, u
    expect: {t: [0x1f03, 24, 25, 4], u: [0x9a2, 28, 0x99e, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, a1: -91, s0: 0x6d7, memory: {0x6ce: 197c}}
    run: hl.lh.pr [s0, a0], ->s0, a1
    expect: {a1: 0x6ce, s0: 0x7c19}
  - name: RegDst1 is SrcR
    given: {a0: 0x4a2, a1: -91, s0: 12, memory: {0x4ae: 17fb}}
    run: hl.lh.pr [a0, s0], ->a1, s0
    expect: {a1: 0xfffffffffffffb17, s0: 0x4ae}
  - name: RegDst1 is SrcL
    given: {a0: 15, a1: -91, s0: 0x485, memory: {0x494: 9f4f}}
    run: hl.lh.pr [s0, a0], ->a1, s0
    expect: {a1: 0x4f9f, s0: 0x494}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x410, memory: {0x820: cfe9}}
    run: hl.lh.pr [s0, s0], ->a0, a1
    expect: {a0: 0xffffffffffffe9cf, a1: 0x820}
  - name: both results to one register
    given: {a0: 0x626, a1: -8, s0: -91, memory: {0x61e: 7b20}}
    run: hl.lh.pr [a0, a1], ->s0, s0
    expect: {s0: 0x61e}
  - name: both results to one queue
    given: {a0: 0x5b6, a1: 6, memory: {0x5bc: d5d5}}
    run: hl.lh.pr [a0, a1], ->t, t
    expect: {t: [0x5bc, 0xffffffffffffd5d5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x57c, a1: -91, memory: {0x57c: 1591}}
    run: hl.lh.pr [zero, a0], ->a1, a2
    expect: {a1: 0xffffffffffff9115, a2: 0x57c}
  - name: SrcR is zero
    given: {a0: 0x5b4, a1: -91, memory: {0x5b4: c9a4}}
    run: hl.lh.pr [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffffa4c9, a2: 0x5b4}
  - name: RegDst0 is zero
    given: {a0: 0x718, a1: 4, memory: {0x71c: 07f6}}
    run: hl.lh.pr [a0, a1], ->zero, a2
    expect: {a2: 0x71c}
  - name: RegDst1 discards
    given: {a0: 0x5d9, a1: -5, memory: {0x5d4: cbf7}}
    run: hl.lh.pr [a0, a1], ->a2, discard29
    expect: {a2: 0xfffffffffffff7cb}
