id: PTO-AVS-AGU-SWI-ALIAS-001
summary: SWI takes its operands from any register or queue, even one that it writes
instruction: SWI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0xba5cbbf166df714e, 27], u: [0x824, 29, 30, 31], memory: {0x7fc: fd0af839}}
    run: swi t#3, [u#1, -10]
    expect: {memory: {0x7fc: 4e71df66}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x758], u: [28, 29, 0x2578b0e2774770d6, 31], memory: {0x738: 573b90a2}}
    run: swi u#3, [t#4, -8]
    expect: {memory: {0x738: d6704777}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x8e4, memory: {0x8e0: 8d23ebdf}}
    run: swi s0, [s0, -1]
    expect: {memory: {0x8e0: e4080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4e0, memory: {0x4c4: 977173d4}}
    run: swi zero, [a0, -7]
    expect: {memory: {0x4c4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x134b63eeeb5ac677, memory: {0x824: b391a4f0}}
    run: swi a0, [zero, 0x209]
    expect: {memory: {0x824: 77c65aeb}}
