id: PTO-AVS-AGU-SBI-ALIAS-001
summary: SBI takes its operands from any register or queue, even one that it writes
instruction: SBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x59e44a1bb0ba7190, 26, 27], u: [28, 29, 30, 0x756], memory: {0x750: 01}}
    run: sbi t#2, [u#4, -6]
    expect: {memory: {0x750: 90}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x777], u: [28, 0x38c83e605cce101d, 30, 31], memory: {0x772: b5}}
    run: sbi u#2, [t#4, -5]
    expect: {memory: {0x772: 1d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x920, memory: {0x928: a5}}
    run: sbi s0, [s0, 8]
    expect: {memory: {0x928: 20}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8de, memory: {0x8ea: 19}}
    run: sbi zero, [a0, 12]
    expect: {memory: {0x8ea: 00}}
  - name: SrcR is zero
    given: {a0: 0x87780f421c14ef4a, memory: {0x7cd: 2d}}
    run: sbi a0, [zero, 0x7cd]
    expect: {memory: {0x7cd: 4a}}
