id: PTO-AVS-AGU-HL-LH-PO-ALIAS-001
summary: HL.LH.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LH.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa40, 27], u: [28, 29, 30, 6], memory: {0xa40: 9385}}
    run: hl.lh.po [t#3, u#4], ->u, t
    expect: {t: [0xa46, 24, 25, 0xa40], u: [0xffffffffffff8593, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, -10], u: [0x91e, 29, 30, 31], memory: {0x91e: a79a}}
    run: hl.lh.po [u#1, t#4], ->t, u
    expect: {t: [0xffffffffffff9aa7, 24, 25, 26], u: [0x914, 0x91e, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 8, a1: -91, s0: 0x65e, memory: {0x65e: b383}}
    run: hl.lh.po [s0, a0], ->s0, a1
    expect: {a1: 0x666, s0: 0xffffffffffff83b3}
  - name: RegDst1 is SrcR
    given: {a0: 0x4a2, a1: -91, s0: 5, memory: {0x4a2: ad79}}
    run: hl.lh.po [a0, s0], ->a1, s0
    expect: {a1: 0x79ad, s0: 0x4a7}
  - name: RegDst1 is SrcL
    given: {a0: -14, a1: -91, s0: 0x47a, memory: {0x47a: 9f51}}
    run: hl.lh.po [s0, a0], ->a1, s0
    expect: {a1: 0x519f, s0: 0x46c}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x440, memory: {0x440: d1df}}
    run: hl.lh.po [s0, s0], ->a0, a1
    expect: {a0: 0xffffffffffffdfd1, a1: 0x880}
  - name: both results to one register
    given: {a0: 0xa46, a1: -5, s0: -91, memory: {0xa46: 45e1}}
    run: hl.lh.po [a0, a1], ->s0, s0
    expect: {s0: 0xa41}
  - name: both results to one queue
    given: {a0: 0x8b8, a1: 10, memory: {0x8b8: b323}}
    run: hl.lh.po [a0, a1], ->t, t
    expect: {t: [0x8c2, 0x23b3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0x50e, a1: -91, memory: {0x50e: e5ec}}
    run: hl.lh.po [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffffece5, a2: 0x50e}
  - name: RegDst0 is zero
    given: {a0: 0x536, a1: -13, memory: {0x536: 699a}}
    run: hl.lh.po [a0, a1], ->zero, a2
    expect: {a2: 0x529}
  - name: RegDst1 discards
    given: {a0: 0x864, a1: -5, memory: {0x864: 57d1}}
    run: hl.lh.po [a0, a1], ->a2, discard24
    expect: {a2: 0xffffffffffffd157}
