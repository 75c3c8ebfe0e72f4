id: PTO-AVS-AGU-HL-LHI-UPO-ALIAS-001
summary: HL.LHI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x71a, 26, 27], u: [28, 29, 30, 31], memory: {0x71a: c7e0}}
    run: hl.lhi.upo [t#2, -9], ->u, t
    expect: {t: [0x711, 24, 0x71a, 26], u: [0xffffffffffffe0c7, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x872, 31], memory: {0x872: abae}}
    run: hl.lhi.upo [u#3, 8], ->t, u
    expect: {t: [0xffffffffffffaeab, 24, 25, 26], u: [0x87a, 28, 29, 0x872]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x73a, memory: {0x73a: ed8b}}
    run: hl.lhi.upo [s0, -3], ->s0, a0
    expect: {a0: 0x737, s0: 0xffffffffffff8bed}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x972, memory: {0x972: a33e}}
    run: hl.lhi.upo [s0, 3], ->a0, s0
    expect: {a0: 0x3ea3, s0: 0x975}
  - name: both results to one register
    given: {a0: 0x884, s0: -91, memory: {0x884: bdba}}
    run: hl.lhi.upo [a0, -4], ->s0, s0
    expect: {s0: 0x880}
  - name: both results to one queue
    given: {a0: 0x896, memory: {0x896: 0584}}
    run: hl.lhi.upo [a0, -2], ->t, t
    expect: {t: [0x894, 0xffffffffffff8405]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x650, memory: {0x650: 7b40}}
    run: hl.lhi.upo [a0, -11], ->zero, a1
    expect: {a1: 0x645}
  - name: RegDst1 discards
    given: {a0: 0x4c0, memory: {0x4c0: d39a}}
    run: hl.lhi.upo [a0, 12], ->a1, discard29
    expect: {a1: 0xffffffffffff9ad3}
