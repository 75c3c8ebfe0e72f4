id: PTO-AVS-SCALAR-SW-UMAX-FORMS-001
summary: SW.UMAX takes its operands from any register or queue, with any hints
instruction: SW.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8b4], u: [28, 0x5fb2037c, 30, 31], memory: {0x8b4: 0f04db45}}
    run: sw.umax [t#4], u#2
    expect: {memory: {0x8b4: 7c03b25f}}
  - name: full queues, U first
    given: {t: [24, 25, 0x75128499, 27], u: [28, 29, 30, 0xac4], memory: {0xac4: 79149f50}}
    run: sw.umax.f [u#4], t#3
    expect: {memory: {0xac4: 99841275}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x894, memory: {0x894: 37d00541}}
    run: sw.umax.rl [s0], s0
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x888, memory: {0x888: aff01848}}
    run: sw.umax [a0], zero
    expect: {}
