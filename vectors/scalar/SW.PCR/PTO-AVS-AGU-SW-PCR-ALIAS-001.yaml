id: PTO-AVS-AGU-SW-PCR-ALIAS-001
summary: SW.PCR takes its operands from any register or queue, even one that it writes
instruction: SW.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xa2e365702a917eb, 26, 27], u: [28, 29, 30, 31], memory: {0x9dc: d71568a5}}
    run: sw.pcr t#2, [0x237]
    expect: {memory: {0x9dc: eb17a902}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x20ff0ecbd600e5f1, 31], memory: {0x99c: dbcabe04}}
    run: sw.pcr u#3, [0x227]
    expect: {memory: {0x99c: f1e500d6}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x798: c32ec971}}
    run: sw.pcr zero, [0x1a6]
    expect: {memory: {0x798: 00000000}}
