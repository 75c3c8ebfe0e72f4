id: PTO-AVS-AGU-LHI-ALIAS-001
summary: LHI takes its operands from any register or queue, even one that it writes
instruction: LHI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xa40, 26, 27], u: [28, 29, 30, 31], memory: {0xa58: c3be}}
    run: lhi [t#2, 12], ->u
    expect: {u: [0xffffffffffffbec3, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x9fe, 31], memory: {0xa06: b302}}
    run: lhi [u#3, 4], ->t
    expect: {t: [0x2b3, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x634, memory: {0x616: 819a}}
    run: lhi [s0, -15], ->s0
    expect: {s0: 0xffffffffffff9a81}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8ec: 7d3f}}
    run: lhi [zero, 0x476], ->a0
    expect: {a0: 0x3f7d}
  - name: RegDst is zero
    given: {a0: 0x50c, memory: {0x506: 872c}}
    run: lhi [a0, -3], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8fc, memory: {0x8ec: a52c}}
    run: lhi [a0, -8], ->discard25
    expect: {}
