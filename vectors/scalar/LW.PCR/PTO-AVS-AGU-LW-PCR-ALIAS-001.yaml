id: PTO-AVS-AGU-LW-PCR-ALIAS-001
summary: LW.PCR takes its operands from any register or queue, even one that it writes
instruction: LW.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0xad4: 0f4b3e81}}
    run: lw.pcr [0x275], ->u
    expect: {u: [0xffffffff813e4b0f, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x930: 43ca7bff}}
    run: lw.pcr [0x20c], ->t
    expect: {t: [0xffffffffff7bca43, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x6e0: 3d16d820}}
    run: lw.pcr [0x178], ->zero
  - name: RegDst discards
    given: {memory: {0x6c4: f9425f1b}}
    run: lw.pcr [0x171], ->discard28
