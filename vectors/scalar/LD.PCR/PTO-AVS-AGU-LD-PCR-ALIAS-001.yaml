id: PTO-AVS-AGU-LD-PCR-ALIAS-001
summary: LD.PCR takes its operands from any register or queue, even one that it writes
instruction: LD.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x480: 394e5623eef6db71}}
    run: ld.pcr [224], ->u
    expect: {u: [0x71dbf6ee23564e39, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x798: e15abca2d489b922}}
    run: ld.pcr [0x1a6], ->t
    expect: {t: [0x22b989d4a2bc5ae1, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x5e8: 8d4e27e31be6a83a}}
    run: ld.pcr [0x13a], ->zero
  - name: RegDst discards
    given: {memory: {0x9a8: ab1966b6d5b4a0a0}}
    run: ld.pcr [0x22a], ->discard29
