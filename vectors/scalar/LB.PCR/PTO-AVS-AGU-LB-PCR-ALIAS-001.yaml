id: PTO-AVS-AGU-LB-PCR-ALIAS-001
summary: LB.PCR takes its operands from any register or queue, even one that it writes
instruction: LB.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0xa18: 71}}
    run: lb.pcr [0x246], ->u
    expect: {u: [113, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x634: 5b}}
    run: lb.pcr [0x14d], ->t
    expect: {t: [91, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x9ac: c1}}
    run: lb.pcr [0x22b], ->zero
  - name: RegDst discards
    given: {memory: {0x4f8: cf}}
    run: lb.pcr [254], ->discard25
