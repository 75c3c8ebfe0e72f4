id: PTO-AVS-AGU-HL-LHUI-UPO-ALIAS-001
summary: HL.LHUI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x57a, 26, 27], u: [28, 29, 30, 31], memory: {0x57a: d51e}}
    run: hl.lhui.upo [t#2, 7], ->u, t
    expect: {t: [0x581, 24, 0x57a, 26], u: [0x1ed5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x7b0, 30, 31], memory: {0x7b0: 1508}}
    run: hl.lhui.upo [u#2, 12], ->t, u
    expect: {t: [0x815, 24, 25, 26], u: [0x7bc, 28, 0x7b0, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x4b0, memory: {0x4b0: 8f38}}
    run: hl.lhui.upo [s0, 12], ->s0, a0
    expect: {a0: 0x4bc, s0: 0x388f}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x7ac, memory: {0x7ac: 4996}}
    run: hl.lhui.upo [s0, 4], ->a0, s0
    expect: {a0: 0x9649, s0: 0x7b0}
  - name: both results to one register
    given: {a0: 0x9de, s0: -91, memory: {0x9de: 2196}}
    run: hl.lhui.upo [a0, 8], ->s0, s0
    expect: {s0: 0x9e6}
  - name: both results to one queue
    given: {a0: 0x4ac, memory: {0x4ac: b1c2}}
    run: hl.lhui.upo [a0, 11], ->t, t
    expect: {t: [0x4b7, 0xc2b1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x4f0, memory: {0x4f0: 2f8b}}
    run: hl.lhui.upo [a0, 2], ->zero, a1
    expect: {a1: 0x4f2}
  - name: RegDst1 discards
    given: {a0: 0x9ac, memory: {0x9ac: b5eb}}
    run: hl.lhui.upo [a0, 12], ->a1, discard28
    expect: {a1: 0xebb5}
