id: PTO-AVS-AGU-HL-LB-PCR-ALIAS-001
summary: HL.LB.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x96c: 4b}}
    run: hl.lb.pcr [0x21b], ->u
    expect: {u: [75, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0xa54: f9}}
    run: hl.lb.pcr [0x255], ->t
    expect: {t: [-7, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x564: d7}}
    run: hl.lb.pcr [0x119], ->zero
  - name: RegDst discards
    given: {memory: {0xa34: a1}}
    run: hl.lb.pcr [0x24d], ->discard27
