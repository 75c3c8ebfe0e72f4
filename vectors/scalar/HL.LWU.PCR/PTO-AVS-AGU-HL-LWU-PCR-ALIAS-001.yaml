id: PTO-AVS-AGU-HL-LWU-PCR-ALIAS-001
summary: HL.LWU.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LWU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x63c: cd5ac33d}}
    run: hl.lwu.pcr [0x14f], ->u
    expect: {u: [0x3dc35acd, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x9f4: 93b48536}}
    run: hl.lwu.pcr [0x23d], ->t
    expect: {t: [0x3685b493, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x50c: 65246679}}
    run: hl.lwu.pcr [0x103], ->zero
  - name: RegDst discards
    given: {memory: {0x9ac: 41daa638}}
    run: hl.lwu.pcr [0x22b], ->discard29
