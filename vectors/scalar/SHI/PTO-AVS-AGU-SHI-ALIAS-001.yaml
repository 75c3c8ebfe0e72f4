id: PTO-AVS-AGU-SHI-ALIAS-001
summary: SHI takes its operands from any register or queue, even one that it writes
instruction: SHI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x90139d50882b6826, 26, 27], u: [0x88c, 29, 30, 31], memory: {0x870: ef6d}}
    run: shi t#2, [u#1, -14]
    expect: {memory: {0x870: 2668}}
  - name: full queues, U first
    given: {t: [24, 0x708, 26, 27], u: [28, 29, 0xb5fe82d322125344, 31], memory: {0x6f2: b381}}
    run: shi u#3, [t#2, -11]
    expect: {memory: {0x6f2: 4453}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x6aa, memory: {0x6b2: 5509}}
    run: shi s0, [s0, 4]
    expect: {memory: {0x6b2: aa06}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x574, memory: {0x57c: 719b}}
    run: shi zero, [a0, 4]
    expect: {memory: {0x57c: 0000}}
  - name: SrcR is zero
    given: {a0: 0x639a1962c45cc862, memory: {0x62e: f5c0}}
    run: shi a0, [zero, 0x317]
    expect: {memory: {0x62e: 62c8}}
