id: PTO-AVS-AGU-LH-PCR-ALIAS-001
summary: LH.PCR takes its operands from any register or queue, even one that it writes
instruction: LH.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x5e4: a33c}}
    run: lh.pcr [0x139], ->u
    expect: {u: [0x3ca3, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x4c4: 2749}}
    run: lh.pcr [241], ->t
    expect: {t: [0x4927, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x91c: 9d07}}
    run: lh.pcr [0x207], ->zero
  - name: RegDst discards
    given: {memory: {0x8a0: dd3a}}
    run: lh.pcr [0x1e8], ->discard26
