id: PTO-AVS-SCALAR-SD-ADD-FORMS-001
summary: SD.ADD takes its operands from any register or queue, with any hints
instruction: SD.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x690, 25, 26, 27], u: [28, 29, 0x26bc1d5d4c90a167, 31], memory: {0x690: 83db24259f581ef2}}
    run: sd.add.f [t#1], u#3
    expect: {memory: {0x690: ea7cb571fc75da18}}
  - name: full queues, U first
    given: {t: [24, 25, 0x754a4478ba2dc58e, 27], u: [0x6b0, 29, 30, 31], memory: {0x6b0: 297338cd00f50437}}
    run: sd.add.rlf [u#1], t#3
    expect: {memory: {0x6b0: b738668779394fac}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x788, memory: {0x788: 0cb31e50b82156fa}}
    run: sd.add.rl [s0], s0
    expect: {memory: {0x788: 94ba}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9e0, memory: {0x9e0: 22c66458ef17df5b}}
    run: sd.add.rl [a0], zero
    expect: {}
