id: PTO-AVS-AGU-LBU-PCR-ALIAS-001
summary: LBU.PCR takes its operands from any register or queue, even one that it writes
instruction: LBU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x67c: c5}}
    run: lbu.pcr [0x15f], ->u
    expect: {u: [0xc5, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x754: c1}}
    run: lbu.pcr [0x195], ->t
    expect: {t: [0xc1, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x9e4: 8d}}
    run: lbu.pcr [0x239], ->zero
  - name: RegDst discards
    given: {memory: {0xaa4: 2f}}
    run: lbu.pcr [0x269], ->discard24
