id: PTO-AVS-AGU-HL-LHIP-ALIAS-001
summary: HL.LHIP takes its operands from any register or queue, even one that it writes
instruction: HL.LHIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x7ee, 27], u: [28, 29, 30, 31], memory: {0x7dc: bf7d397f}}
    run: hl.lhip [t#3, -9], ->u, t
    expect: {t: [0x7f39, 24, 25, 0x7ee], u: [0x7dbf, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x81c, 30, 31], memory: {0x820: 77444761}}
    run: hl.lhip [u#2, 2], ->t, u
    expect: {t: [0x4477, 24, 25, 26], u: [0x6147, 28, 0x81c, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x932, memory: {0x92e: b57bff43}}
    run: hl.lhip [s0, -2], ->s0, a0
    expect: {a0: 0x43ff, s0: 0x7bb5}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x910, memory: {0x920: e3ce83c8}}
    run: hl.lhip [s0, 8], ->a0, s0
    expect: {a0: 0xffffffffffffcee3, s0: 0xffffffffffffc883}
  - name: both results to one register
    given: {a0: 0x4d8, s0: -91, memory: {0x4ec: 51c43da0}}
    run: hl.lhip [a0, 10], ->s0, s0
    expect: {s0: 0xffffffffffffa03d}
  - name: both results to one queue
    given: {a0: 0x938, memory: {0x926: f970a199}}
    run: hl.lhip [a0, -9], ->t, t
    expect: {t: [0xffffffffffff99a1, 0x70f9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x6ee: fd182163}}
    run: hl.lhip [zero, 0x377], ->a0, a1
    expect: {a0: 0x18fd, a1: 0x6321}
  - name: RegDst0 is zero
    given: {a0: 0x486, memory: {0x490: c7da09eb}}
    run: hl.lhip [a0, 5], ->zero, a1
    expect: {a1: 0xffffffffffffeb09}
  - name: RegDst1 discards
    given: {a0: 0x52a, memory: {0x546: 83d71dcd}}
    run: hl.lhip [a0, 14], ->a1, discard24
    expect: {a1: 0xffffffffffffd783}
