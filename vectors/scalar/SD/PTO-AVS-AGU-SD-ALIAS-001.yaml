id: PTO-AVS-AGU-SD-ALIAS-001
summary: SD takes its operands from any register or queue, even one that it writes
instruction: SD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x19d9e6a251a4b50a, -10, 27], u: [0x520, 29, 30, 31], memory: {0x4d0: 4b38c3ef60553008}}
    run: sd t#2, [u#1, t#3<<3]
    expect: {memory: {0x4d0: 0ab5a451a2e6d919}}
  - name: full queues, U first
    given: {t: [24, 0x5b8, 26, 27], u: [0x748c9a442bc53975, 29, -8, 31], memory: {0x578: ef7f94cac6e1f993}}
    run: sd u#1, [t#2, u#3<<3]
    expect: {memory: {0x578: 7539c52b449a8c74}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x130, memory: {0xab0: 37c8a9247865d4db}}
    run: sd s0, [s0, s0<<3]
    expect: {memory: {0xab0: 3001000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x528, a1: -4, memory: {0x508: 87e37af1572e7dba}}
    run: sd zero, [a0, a1<<3]
    expect: {memory: {0x508: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xddf94bf5ce06ddae, a1: 0x154, memory: {0xaa0: 5388c441151dfe42}}
    run: sd a0, [zero, a1<<3]
    expect: {memory: {0xaa0: aedd06cef54bf9dd}}
  - name: SrcR is zero
    given: {a0: 0xc3088ee4ef387238, a1: 0x9a8, memory: {0x9a8: 69055cd39d1239f8}}
    run: sd a0, [a1, zero<<3]
    expect: {memory: {0x9a8: 387238efe48e08c3}}
