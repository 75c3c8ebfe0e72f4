id: PTO-AVS-SCALAR-SD-UMAX-FORMS-001
summary: SD.UMAX takes its operands from any register or queue, with any hints
instruction: SD.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x7a0], u: [28, 29, 0x79d5d143230e80ca, 31], memory: {0x7a0: d419e56d4e620f50}}
    run: sd.umax.f [t#4], u#3
    expect: {memory: {0x7a0: ca800e2343d1d579}}
  - name: full queues, U first
    given: {t: [24, 0x5394b73a3a89369d, 26, 27], u: [28, 29, 30, 0x508], memory: {0x508: f44332683f7dbb43}}
    run: sd.umax.rl [u#4], t#2
    expect: {memory: {0x508: 9d36893a3ab79453}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x810, memory: {0x810: 2a7bf607ed4d9254}}
    run: sd.umax.rl [s0], s0
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa20, memory: {0xa20: 106f4f13e9d42953}}
    run: sd.umax.rl [a0], zero
    expect: {}
