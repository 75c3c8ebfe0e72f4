id: PTO-AVS-AGU-LHI-U-ALIAS-001
summary: LHI.U takes its operands from any register or queue, even one that it writes
instruction: LHI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x788, 27], u: [28, 29, 30, 31], memory: {0x792: 5730}}
    run: lhi.u [t#3, 10], ->u
    expect: {u: [0x3057, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x578, 30, 31], memory: {0x57c: 0bb8}}
    run: lhi.u [u#2, 4], ->t
    expect: {t: [0xffffffffffffb80b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x697, memory: {0x692: dda1}}
    run: lhi.u [s0, -5], ->s0
    expect: {s0: 0xffffffffffffa1dd}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x562: 5b23}}
    run: lhi.u [zero, 0x562], ->a0
    expect: {a0: 0x235b}
  - name: RegDst is zero
    given: {a0: 0x8ba, memory: {0x8b0: 39d2}}
    run: lhi.u [a0, -10], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x604, memory: {0x5fa: b333}}
    run: lhi.u [a0, -10], ->discard28
    expect: {}
