id: PTO-AVS-AGU-HL-LD-PCR-ALIAS-001
summary: HL.LD.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x6d8: b5317419686dcbe5}}
    run: hl.ld.pcr [0x176], ->u
    expect: {u: [0xe5cb6d68197431b5, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x470: e144da8390be0948}}
    run: hl.ld.pcr [220], ->t
    expect: {t: [0x4809be9083da44e1, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x5c8: b50721397c6a94ea}}
    run: hl.ld.pcr [0x132], ->zero
  - name: RegDst discards
    given: {memory: {0xac8: 33331ee6866b6ea3}}
    run: hl.ld.pcr [0x272], ->discard28
