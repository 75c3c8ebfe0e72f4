id: PTO-AVS-AGU-HL-LBU-PCR-ALIAS-001
summary: HL.LBU.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x928: 29}}
    run: hl.lbu.pcr [0x20a], ->u
    expect: {u: [41, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x544: 9d}}
    run: hl.lbu.pcr [0x111], ->t
    expect: {t: [0x9d, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x730: 4d}}
    run: hl.lbu.pcr [0x18c], ->zero
  - name: RegDst discards
    given: {memory: {0x6b4: c7}}
    run: hl.lbu.pcr [0x16d], ->discard28
