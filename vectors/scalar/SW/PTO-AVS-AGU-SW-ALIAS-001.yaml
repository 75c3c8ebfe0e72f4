id: PTO-AVS-AGU-SW-ALIAS-001
summary: SW takes its operands from any register or queue, even one that it writes
instruction: SW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xef9328f1a73cd03e, 26, -12], u: [28, 29, 0x874, 31], memory: {0x844: 45f33ac0}}
    run: sw t#2, [u#3, t#4<<2]
    expect: {memory: {0x844: 3ed03ca7}}
  - name: full queues, U first
    given: {t: [0x9a4, 25, 26, 27], u: [28, 29, 0x4dc4851468018ef, 10], memory: {0x9cc: bf4b66a2}}
    run: sw u#3, [t#1, u#4<<2]
    expect: {memory: {0x9cc: ef188046}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x180, memory: {0x780: f864f16d}}
    run: sw s0, [s0, s0<<2]
    expect: {memory: {0x780: 80010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x5b0, a1: -7, memory: {0x594: 6d8996f9}}
    run: sw zero, [a0, a1<<2]
    expect: {memory: {0x594: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x2baf81dd95a55c08, a1: 0x167, memory: {0x59c: 2fc9b223}}
    run: sw a0, [zero, a1<<2]
    expect: {memory: {0x59c: 085ca595}}
  - name: SrcR is zero
    given: {a0: 0xf5085d7923eb1350, a1: 0x96c, memory: {0x96c: 99c8caa2}}
    run: sw a0, [a1, zero<<2]
    expect: {memory: {0x96c: 5013eb23}}
