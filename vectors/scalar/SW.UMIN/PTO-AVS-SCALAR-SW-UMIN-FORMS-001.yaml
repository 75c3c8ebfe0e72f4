id: PTO-AVS-SCALAR-SW-UMIN-FORMS-001
summary: SW.UMIN takes its operands from any register or queue, with any hints
instruction: SW.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x79c, 26, 27], u: [28, 29, 30, 0x479ed312], memory: {0x79c: 0b9cd375}}
    run: sw.umin [t#2], u#4
    expect: {memory: {0x79c: 12d39e47}}
  - name: full queues, U first
    given: {t: [0x5e955f9f, 25, 26, 27], u: [28, 0x650, 30, 31], memory: {0x650: c050cc69}}
    run: sw.umin [u#2], t#1
    expect: {memory: {0x650: 9f5f955e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x508, memory: {0x508: f1dc5d66}}
    run: sw.umin.rl [s0], s0
    expect: {memory: {0x508: 08050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x5f0, memory: {0x5f0: 7cef2f58}}
    run: sw.umin.rlf [a0], zero
    expect: {memory: {0x5f0: 00000000}}
