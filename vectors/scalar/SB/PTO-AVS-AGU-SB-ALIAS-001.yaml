id: PTO-AVS-AGU-SB-ALIAS-001
summary: SB takes its operands from any register or queue, even one that it writes
instruction: SB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [12, 0x5aae66a09651dee0, 26, 27], u: [28, 29, 0xac9, 31], memory: {0xad5: cb}}
    run: sb t#2, [u#3, t#1]
    expect: {memory: {0xad5: e0}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x74d], u: [28, 0x3e00f0862879468f, 3, 31], memory: {0x750: d3}}
    run: sb u#2, [t#4, u#3]
    expect: {memory: {0x750: 8f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x4e0, memory: {0x9c0: 8e}}
    run: sb s0, [s0, s0]
    expect: {memory: {0x9c0: e0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x968, a1: 2, memory: {0x96a: 2f}}
    run: sb zero, [a0, a1]
    expect: {memory: {0x96a: 00}}
  - name: SrcL is zero
    given: {a0: 0x4c6afbe0dce19399, a1: 0x9df, memory: {0x9df: 41}}
    run: sb a0, [zero, a1]
    expect: {memory: {0x9df: 99}}
  - name: SrcR is zero
    given: {a0: 0xf04c3bef6af50355, a1: 0x75a, memory: {0x75a: 21}}
    run: sb a0, [a1, zero]
    expect: {memory: {0x75a: 55}}
