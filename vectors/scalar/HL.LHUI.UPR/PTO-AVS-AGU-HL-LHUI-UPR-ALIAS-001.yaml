id: PTO-AVS-AGU-HL-LHUI-UPR-ALIAS-001
summary: HL.LHUI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x758], u: [28, 29, 30, 31], memory: {0x754: e551}}
    run: hl.lhui.upr [t#4, -4], ->u, t
    expect: {t: [0x754, 24, 25, 26], u: [0x51e5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x63f], memory: {0x63e: 795f}}
    run: hl.lhui.upr [u#4, -1], ->t, u
    expect: {t: [0x5f79, 24, 25, 26], u: [0x63e, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x632, memory: {0x62c: c1eb}}
    run: hl.lhui.upr [s0, -6], ->s0, a0
    expect: {a0: 0x62c, s0: 0xebc1}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x889, memory: {0x888: 33e4}}
    run: hl.lhui.upr [s0, -1], ->a0, s0
    expect: {a0: 0xe433, s0: 0x888}
  - name: both results to one register
    given: {a0: 0x805, s0: -91, memory: {0x7fa: d57d}}
    run: hl.lhui.upr [a0, -11], ->s0, s0
    expect: {s0: 0x7fa}
  - name: both results to one queue
    given: {a0: 0x5ee, memory: {0x5e0: f1bb}}
    run: hl.lhui.upr [a0, -14], ->t, t
    expect: {t: [0x5e0, 0xbbf1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa22: 2d52}}
    run: hl.lhui.upr [zero, 0xa22], ->a0, a1
    expect: {a0: 0x522d, a1: 0xa22}
  - name: RegDst0 is zero
    given: {a0: 0x866, memory: {0x85e: 5bc7}}
    run: hl.lhui.upr [a0, -8], ->zero, a1
    expect: {a1: 0x85e}
  - name: RegDst1 discards
    given: {a0: 0x8b6, memory: {0x8ac: 518e}}
    run: hl.lhui.upr [a0, -10], ->a1, discard29
    expect: {a1: 0x8e51}
