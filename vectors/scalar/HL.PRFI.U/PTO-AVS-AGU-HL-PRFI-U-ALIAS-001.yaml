id: PTO-AVS-AGU-HL-PRFI-U-ALIAS-001
summary: HL.PRFI.U accepts any register or queue
instruction: HL.PRFI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [0xc2eeb3c1db4ad6ff, 25, 26, 27], u: [28, 29, 30, 31]}
    run: hl.prfi.u.l3 [t#1, 0x777d]
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xfc5793fc306bbe32, 31]}
    run: hl.prfi.u.l2 [u#3, 0xe106]
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: hl.prfi.u.l2 [zero, 0x7153]
    expect: {}
