id: PTO-AVS-SCALAR-SW-OR-FORMS-001
summary: SW.OR takes its operands from any register or queue, with any hints
instruction: SW.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x674, 25, 26, 27], u: [28, 0x54a6279c6542c55f, 30, 31], memory: {0x674: 5e35c436}}
    run: sw.or [t#1], u#2
    expect: {memory: {0x674: 5ff5c677}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x96ce218b2d584e0c], u: [28, 29, 0x520, 31], memory: {0x520: a889983e}}
    run: sw.or.f [u#3], t#4
    expect: {memory: {0x520: accfd83f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x50c, memory: {0x50c: afc456a5}}
    run: sw.or [s0], s0
    expect: {memory: {0x50d: c5}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x824, memory: {0x824: 9ac110d7}}
    run: sw.or [a0], zero
    expect: {}
