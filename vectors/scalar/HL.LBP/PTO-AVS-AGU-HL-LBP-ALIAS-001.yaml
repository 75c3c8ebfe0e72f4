id: PTO-AVS-AGU-HL-LBP-ALIAS-001
summary: HL.LBP takes its operands from any register or queue, even one that it writes
instruction: HL.LBP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x54f], u: [28, -14, 30, 31], memory: {0x541: 1353}}
    run: hl.lbp [t#4, u#2], ->u, t
    expect: {t: [83, 24, 25, 26], u: [19, 28, -14, 30]}
  - name: U to T
    given: {t: [24, 1, 26, 27], u: [28, 29, 0x80d, 31], memory: {0x80e: f7e7}}
    run: hl.lbp [u#3, t#2], ->t, u
    expect: {t: [-9, 24, 1, 26], u: [-25, 28, 29, 0x80d]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 5, a1: -91, s0: 0x58a, memory: {0x58f: 01a9}}
    run: hl.lbp [s0, a0], ->s0, a1
    expect: {a1: -87, s0: 1}
  - name: RegDst1 is SrcR
    given: {a0: 0x63b, a1: -91, s0: -12, memory: {0x62f: b995}}
    run: hl.lbp [a0, s0], ->a1, s0
    expect: {a1: -71, s0: -107}
  - name: RegDst1 is SrcL
    given: {a0: 4, a1: -91, s0: 0x825, memory: {0x829: 4545}}
    run: hl.lbp [s0, a0], ->a1, s0
    expect: {a1: 69, s0: 69}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x280, memory: {0x500: e336}}
    run: hl.lbp [s0, s0], ->a0, a1
    expect: {a0: -29, a1: 54}
  - name: both results to one register
    given: {a0: 0x6af, a1: 3, s0: -91, memory: {0x6b2: bbbd}}
    run: hl.lbp [a0, a1], ->s0, s0
    expect: {s0: -67}
  - name: both results to one queue
    given: {a0: 0x9ee, a1: -8, memory: {0x9e6: 45df}}
    run: hl.lbp [a0, a1], ->t, t
    expect: {t: [-33, 69]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa46, a1: -91, memory: {0xa46: b9e7}}
    run: hl.lbp [zero, a0], ->a1, a2
    expect: {a1: -71, a2: -25}
  - name: SrcR is zero
    given: {a0: 0xa46, a1: -91, memory: {0xa46: 6d27}}
    run: hl.lbp [a0, zero], ->a1, a2
    expect: {a1: 109, a2: 39}
  - name: RegDst0 is zero
    given: {a0: 0x8fe, a1: 14, memory: {0x90c: 2161}}
    run: hl.lbp [a0, a1], ->zero, a2
    expect: {a2: 97}
  - name: RegDst1 discards
    given: {a0: 0x513, a1: 4, memory: {0x517: 6719}}
    run: hl.lbp [a0, a1], ->a2, discard24
    expect: {a2: 103}
