id: PTO-AVS-AGU-HL-LHI-ALIAS-001
summary: HL.LHI takes its operands from any register or queue, even one that it writes
instruction: HL.LHI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x744, 27], u: [28, 29, 30, 31], memory: {0x756: b5c4}}
    run: hl.lhi [t#3, 9], ->u
    expect: {u: [0xffffffffffffc4b5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x464, 29, 30, 31], memory: {0x44e: 7367}}
    run: hl.lhi [u#1, -11], ->t
    expect: {t: [0x6773, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x902, memory: {0x908: 6991}}
    run: hl.lhi [s0, 3], ->s0
    expect: {s0: 0xffffffffffff9169}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8aa: 199e}}
    run: hl.lhi [zero, 0x455], ->a0
    expect: {a0: 0xffffffffffff9e19}
  - name: RegDst is zero
    given: {a0: 0xa6c, memory: {0xa58: 9b68}}
    run: hl.lhi [a0, -10], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7ee, memory: {0x7e4: 9bd1}}
    run: hl.lhi [a0, -5], ->discard25
    expect: {}
