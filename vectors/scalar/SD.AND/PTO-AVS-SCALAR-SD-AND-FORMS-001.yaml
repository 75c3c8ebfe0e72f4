id: PTO-AVS-SCALAR-SD-AND-FORMS-001
summary: SD.AND takes its operands from any register or queue, with any hints
instruction: SD.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x610, 27], u: [0xcd4b8725f6f0efab, 29, 30, 31], memory: {0x610: aa9525636b4fdb8e}}
    run: sd.and [t#3], u#1
    expect: {memory: {0x611: 85206221074b8c}}
  - name: full queues, U first
    given: {t: [0xd70bec8afe1b64b5, 25, 26, 27], u: [28, 29, 30, 0xaa0], memory: {0xaa0: 9b7b97f62073fc9b}}
    run: sd.and.f [u#4], t#1
    expect: {memory: {0xaa0: 916013f600600893}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x950, memory: {0x950: f0a06433b801fd4c}}
    run: sd.and.rlf [s0], s0
    expect: {memory: {0x950: 5000000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x880, memory: {0x880: e5d31afbc3d9740f}}
    run: sd.and.rl [a0], zero
    expect: {memory: {0x880: 0000000000000000}}
