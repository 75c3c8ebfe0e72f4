id: PTO-AVS-AGU-HL-LHIP-U-ALIAS-001
summary: HL.LHIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x649, 27], u: [28, 29, 30, 31], memory: {0x644: ff209193}}
    run: hl.lhip.u [t#3, -5], ->u, t
    expect: {t: [0xffffffffffff9391, 24, 25, 0x649], u: [0x20ff, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x93f, 29, 30, 31], memory: {0x93c: f1c32b95}}
    run: hl.lhip.u [u#1, -3], ->t, u
    expect: {t: [0xffffffffffffc3f1, 24, 25, 26], u: [0xffffffffffff952b, 0x93f, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x75e, memory: {0x752: 3d4a115d}}
    run: hl.lhip.u [s0, -12], ->s0, a0
    expect: {a0: 0x5d11, s0: 0x4a3d}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x69e, memory: {0x6a8: 553f8f9a}}
    run: hl.lhip.u [s0, 10], ->a0, s0
    expect: {a0: 0x3f55, s0: 0xffffffffffff9a8f}
  - name: both results to one register
    given: {a0: 0xaed, s0: -91, memory: {0xae2: cd328395}}
    run: hl.lhip.u [a0, -11], ->s0, s0
    expect: {s0: 0xffffffffffff9583}
  - name: both results to one queue
    given: {a0: 0x786, memory: {0x78a: af8c2d07}}
    run: hl.lhip.u [a0, 4], ->t, t
    expect: {t: [0x72d, 0xffffffffffff8caf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa12: 99b58f13}}
    run: hl.lhip.u [zero, 0xa12], ->a0, a1
    expect: {a0: 0xffffffffffffb599, a1: 0x138f}
  - name: RegDst0 is zero
    given: {a0: 0x556, memory: {0x560: 4b42bd5e}}
    run: hl.lhip.u [a0, 10], ->zero, a1
    expect: {a1: 0x5ebd}
  - name: RegDst1 discards
    given: {a0: 0x8b3, memory: {0x8aa: f51c7178}}
    run: hl.lhip.u [a0, -9], ->a1, discard29
    expect: {a1: 0x1cf5}
