id: PTO-AVS-AGU-HL-LHUI-PO-ALIAS-001
summary: HL.LHUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xae2, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xae2: 8766}}
    run: hl.lhui.po [t#1, -8], ->u, t
    expect: {t: [0xad2, 0xae2, 25, 26], u: [0x6687, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x7a0, 30, 31], memory: {0x7a0: 51da}}
    run: hl.lhui.po [u#2, 7], ->t, u
    expect: {t: [0xda51, 24, 25, 26], u: [0x7ae, 28, 0x7a0, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x6fe, memory: {0x6fe: db61}}
    run: hl.lhui.po [s0, 6], ->s0, a0
    expect: {a0: 0x70a, s0: 0x61db}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9de, memory: {0x9de: 0703}}
    run: hl.lhui.po [s0, 6], ->a0, s0
    expect: {a0: 0x307, s0: 0x9ea}
  - name: both results to one register
    given: {a0: 0x8e6, s0: -91, memory: {0x8e6: 3b4e}}
    run: hl.lhui.po [a0, 12], ->s0, s0
    expect: {s0: 0x8fe}
  - name: both results to one queue
    given: {a0: 0x708, memory: {0x708: 71dc}}
    run: hl.lhui.po [a0, -9], ->t, t
    expect: {t: [0x6f6, 0xdc71]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x460, memory: {0x460: 9fd8}}
    run: hl.lhui.po [a0, -9], ->zero, a1
    expect: {a1: 0x44e}
  - name: RegDst1 discards
    given: {a0: 0x8c8, memory: {0x8c8: 994c}}
    run: hl.lhui.po [a0, -4], ->a1, discard26
    expect: {a1: 0x4c99}
