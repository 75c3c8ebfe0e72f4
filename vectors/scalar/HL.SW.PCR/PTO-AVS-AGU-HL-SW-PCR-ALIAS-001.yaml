id: PTO-AVS-AGU-HL-SW-PCR-ALIAS-001
summary: HL.SW.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x42d140364a05101d, 26, 27], u: [28, 29, 30, 31], memory: {0x79c: 7b575dd9}}
    run: hl.sw.pcr t#2, [0x1a7]
    expect: {memory: {0x79c: 1d10054a}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xbe2f7b9fabe9a7de, 31], memory: {0x7fc: 2dcd284e}}
    run: hl.sw.pcr u#3, [0x1bf]
    expect: {memory: {0x7fc: dea7e9ab}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x67c: 23d23633}}
    run: hl.sw.pcr zero, [0x15f]
    expect: {memory: {0x67c: 00000000}}
