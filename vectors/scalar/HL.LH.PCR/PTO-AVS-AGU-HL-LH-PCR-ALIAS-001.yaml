id: PTO-AVS-AGU-HL-LH-PCR-ALIAS-001
summary: HL.LH.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LH.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x858: 41fa}}
    run: hl.lh.pcr [0x1d6], ->u
    expect: {u: [0xfffffffffffffa41, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x4e4: 8730}}
    run: hl.lh.pcr [249], ->t
    expect: {t: [0x3087, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x590: 874d}}
    run: hl.lh.pcr [0x124], ->zero
  - name: RegDst discards
    given: {memory: {0xab8: 1785}}
    run: hl.lh.pcr [0x26e], ->discard28
