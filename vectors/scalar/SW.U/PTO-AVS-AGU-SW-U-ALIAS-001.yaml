id: PTO-AVS-AGU-SW-U-ALIAS-001
summary: SW.U takes its operands from any register or queue, even one that it writes
instruction: SW.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [10, 25, 0x6ae8f4aa9cbe2524, 27], u: [28, 29, 30, 0x7fa], memory: {0x804: f7f00a48}}
    run: sw.u t#3, [u#4, t#1]
    expect: {memory: {0x804: 2425be9c}}
  - name: full queues, U first
    given: {t: [24, 0x955, 26, 27], u: [0x7758a72164ec11fd, 29, 30, 3], memory: {0x958: 63043ce0}}
    run: sw.u u#1, [t#2, u#4]
    expect: {memory: {0x958: fd11ec64}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x3b8, memory: {0x770: 889dd0a0}}
    run: sw.u s0, [s0, s0]
    expect: {memory: {0x770: b8030000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4e8, a1: 4, memory: {0x4ec: 7d98a1d9}}
    run: sw.u zero, [a0, a1]
    expect: {memory: {0x4ec: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x7b682276016a511c, a1: 0x500, memory: {0x500: 0bab7e30}}
    run: sw.u a0, [zero, a1]
    expect: {memory: {0x500: 1c516a01}}
  - name: SrcR is zero
    given: {a0: 0x3611b67e0efbc778, a1: 0x878, memory: {0x878: 4f239d6a}}
    run: sw.u a0, [a1, zero]
    expect: {memory: {0x878: 78c7fb0e}}
