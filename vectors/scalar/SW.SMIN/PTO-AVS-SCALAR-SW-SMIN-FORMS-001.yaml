id: PTO-AVS-SCALAR-SW-SMIN-FORMS-001
summary: SW.SMIN takes its operands from any register or queue, with any hints
instruction: SW.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x798, 27], u: [0x4cf72829, 29, 30, 31], memory: {0x798: 404ed366}}
    run: sw.smin.rlf [t#3], u#1
    expect: {memory: {0x798: 2928f74c}}
  - name: full queues, U first
    given: {t: [24, 0x4d80bbb2, 26, 27], u: [28, 29, 0x904, 31], memory: {0x904: 5c94aa74}}
    run: sw.smin.f [u#3], t#2
    expect: {memory: {0x904: b2bb804d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x754, memory: {0x754: fba4fb73}}
    run: sw.smin.f [s0], s0
    expect: {memory: {0x754: 54070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaac, memory: {0xaac: 7a01a270}}
    run: sw.smin.f [a0], zero
    expect: {memory: {0xaac: 00000000}}
