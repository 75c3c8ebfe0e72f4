id: PTO-AVS-AGU-HL-LBI-PO-ALIAS-001
summary: HL.LBI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x5ca, 27], u: [28, 29, 30, 31], memory: {0x5ca: b1}}
    run: hl.lbi.po [t#3, -6], ->u, t
    expect: {t: [0x5c4, 24, 25, 0x5ca], u: [-79, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x837, 29, 30, 31], memory: {0x837: 3f}}
    run: hl.lbi.po [u#1, -11], ->t, u
    expect: {t: [63, 24, 25, 26], u: [0x82c, 0x837, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x6c1, memory: {0x6c1: 6b}}
    run: hl.lbi.po [s0, -1], ->s0, a0
    expect: {a0: 0x6c0, s0: 107}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x600, memory: {0x600: 19}}
    run: hl.lbi.po [s0, 11], ->a0, s0
    expect: {a0: 25, s0: 0x60b}
  - name: both results to one register
    given: {a0: 0x616, s0: -91, memory: {0x616: 7d}}
    run: hl.lbi.po [a0, -15], ->s0, s0
    expect: {s0: 0x607}
  - name: both results to one queue
    given: {a0: 0x92a, memory: {0x92a: b7}}
    run: hl.lbi.po [a0, -2], ->t, t
    expect: {t: [0x928, -73]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x614, memory: {0x614: 33}}
    run: hl.lbi.po [a0, -3], ->zero, a1
    expect: {a1: 0x611}
  - name: RegDst1 discards
    given: {a0: 0x68e, memory: {0x68e: dd}}
    run: hl.lbi.po [a0, 11], ->a1, discard25
    expect: {a1: -35}
