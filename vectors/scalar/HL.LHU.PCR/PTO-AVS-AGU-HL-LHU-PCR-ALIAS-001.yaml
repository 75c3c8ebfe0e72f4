id: PTO-AVS-AGU-HL-LHU-PCR-ALIAS-001
summary: HL.LHU.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LHU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x6a0: 4fb3}}
    run: hl.lhu.pcr [0x168], ->u
    expect: {u: [0xb34f, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0xad0: 170c}}
    run: hl.lhu.pcr [0x274], ->t
    expect: {t: [0xc17, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x8a8: 85c7}}
    run: hl.lhu.pcr [0x1ea], ->zero
  - name: RegDst discards
    given: {memory: {0x6a4: 4f0a}}
    run: hl.lhu.pcr [0x169], ->discard26
