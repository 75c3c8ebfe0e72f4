id: PTO-AVS-SCALAR-SD-SMIN-FORMS-001
summary: SD.SMIN takes its operands from any register or queue, with any hints
instruction: SD.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8a8], u: [28, 29, 0x4ab4bae7f9fb6016, 31], memory: {0x8a8: 7c5453bf8adccd66}}
    run: sd.smin.rl [t#4], u#3
    expect: {memory: {0x8a8: 1660fbf9e7bab44a}}
  - name: full queues, U first
    given: {t: [24, 25, 0x69fbfaba94164185, 27], u: [0x9f8, 29, 30, 31], memory: {0x9f8: 92c6bea06a124d79}}
    run: sd.smin.rl [u#1], t#3
    expect: {memory: {0x9f8: 85411694bafafb69}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x5e0, memory: {0x5e0: 030a71925e86476f}}
    run: sd.smin [s0], s0
    expect: {memory: {0x5e0: e005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9e8, memory: {0x9e8: 3d34fa16129ff375}}
    run: sd.smin.rlf [a0], zero
    expect: {memory: {0x9e8: 0000000000000000}}
