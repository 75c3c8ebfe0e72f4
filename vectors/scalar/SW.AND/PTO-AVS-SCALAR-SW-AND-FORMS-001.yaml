id: PTO-AVS-SCALAR-SW-AND-FORMS-001
summary: SW.AND takes its operands from any register or queue, with any hints
instruction: SW.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x82c], u: [0x37ba3744a7e0e5e9, 29, 30, 31], memory: {0x82c: 895cc971}}
    run: sw.and [t#4], u#1
    expect: {memory: {0x82d: 44c021}}
  - name: full queues, U first
    given: {t: [0x1e2992b6ae9cb940, 25, 26, 27], u: [28, 29, 0x7fc, 31], memory: {0x7fc: 655f03de}}
    run: sw.and.rlf [u#3], t#1
    expect: {memory: {0x7fc: 4019008e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x4a4, memory: {0x4a4: 7dd4f6ce}}
    run: sw.and [s0], s0
    expect: {memory: {0x4a4: 24040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e0, memory: {0x6e0: d3594fac}}
    run: sw.and.rlf [a0], zero
    expect: {memory: {0x6e0: 00000000}}
