id: PTO-AVS-AGU-SB-PCR-ALIAS-001
summary: SB.PCR takes its operands from any register or queue, even one that it writes
instruction: SB.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xa4ba177d0a840a34], u: [28, 29, 30, 31], memory: {0x9cc: 7f}}
    run: sb.pcr t#4, [0x233]
    expect: {memory: {0x9cc: 34}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc017ed8acfdb9737], memory: {0x488: 95}}
    run: sb.pcr u#4, [226]
    expect: {memory: {0x488: 37}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x968: ad}}
    run: sb.pcr zero, [0x21a]
    expect: {memory: {0x968: 00}}
