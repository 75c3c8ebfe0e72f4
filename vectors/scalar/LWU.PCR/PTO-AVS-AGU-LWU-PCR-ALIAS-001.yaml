id: PTO-AVS-AGU-LWU-PCR-ALIAS-001
summary: LWU.PCR takes its operands from any register or queue, even one that it writes
instruction: LWU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x908: 3d431688}}
    run: lwu.pcr [0x202], ->u
    expect: {u: [0x8816433d, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x558: b1593aad}}
    run: lwu.pcr [0x116], ->t
    expect: {t: [0xad3a59b1, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x488: 51c4556c}}
    run: lwu.pcr [226], ->zero
  - name: RegDst discards
    given: {memory: {0xaf8: a9085716}}
    run: lwu.pcr [0x27e], ->discard25
