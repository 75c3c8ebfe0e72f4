id: PTO-AVS-AGU-HL-LHI-PO-ALIAS-001
summary: HL.LHI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xa32, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa32: 35c4}}
    run: hl.lhi.po [t#1, 12], ->u, t
    expect: {t: [0xa4a, 0xa32, 25, 26], u: [0xffffffffffffc435, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x98c, 31], memory: {0x98c: e77d}}
    run: hl.lhi.po [u#3, 8], ->t, u
    expect: {t: [0x7de7, 24, 25, 26], u: [0x99c, 28, 29, 0x98c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x908, memory: {0x908: 4744}}
    run: hl.lhi.po [s0, -1], ->s0, a0
    expect: {a0: 0x906, s0: 0x4447}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x82c, memory: {0x82c: a1b3}}
    run: hl.lhi.po [s0, -7], ->a0, s0
    expect: {a0: 0xffffffffffffb3a1, s0: 0x81e}
  - name: both results to one register
    given: {a0: 0x914, s0: -91, memory: {0x914: 594c}}
    run: hl.lhi.po [a0, -4], ->s0, s0
    expect: {s0: 0x90c}
  - name: both results to one queue
    given: {a0: 0x9f8, memory: {0x9f8: 0344}}
    run: hl.lhi.po [a0, -14], ->t, t
    expect: {t: [0x9dc, 0x4403]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x988, memory: {0x988: abee}}
    run: hl.lhi.po [a0, 4], ->zero, a1
    expect: {a1: 0x990}
  - name: RegDst1 discards
    given: {a0: 0x518, memory: {0x518: d182}}
    run: hl.lhi.po [a0, 9], ->a1, discard25
    expect: {a1: 0xffffffffffff82d1}
