id: PTO-AVS-AGU-LHU-PCR-ALIAS-001
summary: LHU.PCR takes its operands from any register or queue, even one that it writes
instruction: LHU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x4fc: ff9e}}
    run: lhu.pcr [255], ->u
    expect: {u: [0x9eff, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x5e4: 7770}}
    run: lhu.pcr [0x139], ->t
    expect: {t: [0x7077, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x8bc: 8753}}
    run: lhu.pcr [0x1ef], ->zero
  - name: RegDst discards
    given: {memory: {0x9a0: 658f}}
    run: lhu.pcr [0x228], ->discard29
