id: PTO-AVS-AGU-SH-PCR-ALIAS-001
summary: SH.PCR takes its operands from any register or queue, even one that it writes
instruction: SH.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x7b6eafbdc5580171, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5f0: 5fda}}
    run: sh.pcr t#1, [0x13c]
    expect: {memory: {0x5f0: 7101}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xc3a691eb02f89fb4, 31], memory: {0x898: c5ae}}
    run: sh.pcr u#3, [0x1e6]
    expect: {memory: {0x898: b49f}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x718: 3171}}
    run: sh.pcr zero, [0x186]
    expect: {memory: {0x718: 0000}}
