id: PTO-AVS-AGU-HL-LBUI-PO-ALIAS-001
summary: HL.LBUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xaea, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaea: ed}}
    run: hl.lbui.po [t#1, -6], ->u, t
    expect: {t: [0xae4, 0xaea, 25, 26], u: [0xed, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x915], memory: {0x915: a3}}
    run: hl.lbui.po [u#4, 11], ->t, u
    expect: {t: [0xa3, 24, 25, 26], u: [0x920, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x48d, memory: {0x48d: 37}}
    run: hl.lbui.po [s0, 6], ->s0, a0
    expect: {a0: 0x493, s0: 55}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x59f, memory: {0x59f: 3f}}
    run: hl.lbui.po [s0, 7], ->a0, s0
    expect: {a0: 63, s0: 0x5a6}
  - name: both results to one register
    given: {a0: 0x85e, s0: -91, memory: {0x85e: 45}}
    run: hl.lbui.po [a0, 9], ->s0, s0
    expect: {s0: 0x867}
  - name: both results to one queue
    given: {a0: 0x988, memory: {0x988: 57}}
    run: hl.lbui.po [a0, 5], ->t, t
    expect: {t: [0x98d, 87]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x9c2, memory: {0x9c2: 05}}
    run: hl.lbui.po [a0, 15], ->zero, a1
    expect: {a1: 0x9d1}
  - name: RegDst1 discards
    given: {a0: 0x6b7, memory: {0x6b7: ad}}
    run: hl.lbui.po [a0, -11], ->a1, discard25
    expect: {a1: 0xad}
