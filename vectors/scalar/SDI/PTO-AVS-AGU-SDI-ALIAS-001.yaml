id: PTO-AVS-AGU-SDI-ALIAS-001
summary: SDI takes its operands from any register or queue, even one that it writes
instruction: SDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x286f441d7c8eaced, 26, 27], u: [28, 29, 30, 0x648], memory: {0x640: 334f1e7dd7c16998}}
    run: sdi t#2, [u#4, -1]
    expect: {memory: {0x640: edac8e7c1d446f28}}
  - name: full queues, U first
    given: {t: [24, 0x778, 26, 27], u: [0x550c5983fdc3bff3, 29, 30, 31], memory: {0x758: e75d6700dfa7e13c}}
    run: sdi u#1, [t#2, -4]
    expect: {memory: {0x758: f3bfc3fd83590c55}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x888, memory: {0x8c0: e7c6397701aeaa16}}
    run: sdi s0, [s0, 7]
    expect: {memory: {0x8c0: 8808000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x980, memory: {0x968: 6183cc264b8a3752}}
    run: sdi zero, [a0, -3]
    expect: {memory: {0x968: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x27d253384f1d75, memory: {0x6f0: a992f06f5e956a9a}}
    run: sdi a0, [zero, 222]
    expect: {memory: {0x6f0: 751d4f3853d22700}}
