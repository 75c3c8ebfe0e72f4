id: PTO-AVS-SCALAR-SW-SMAX-FORMS-001
summary: SW.SMAX takes its operands from any register or queue, with any hints
instruction: SW.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x6d8, 26, 27], u: [28, 29, 30, 0x6620cdab], memory: {0x6d8: dc707c5f}}
    run: sw.smax.rl [t#2], u#4
    expect: {memory: {0x6d8: abcd2066}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x5e05afa1], u: [0xa28, 29, 30, 31], memory: {0xa28: 2ec77d4b}}
    run: sw.smax.rl [u#1], t#4
    expect: {memory: {0xa28: a1af055e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x564, memory: {0x564: 2bafd257}}
    run: sw.smax.rl [s0], s0
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9f8, memory: {0x9f8: 92e8b448}}
    run: sw.smax.rl [a0], zero
    expect: {}
