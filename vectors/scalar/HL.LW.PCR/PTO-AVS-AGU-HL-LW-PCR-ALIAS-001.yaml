id: PTO-AVS-AGU-HL-LW-PCR-ALIAS-001
summary: HL.LW.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LW.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {memory: {0x970: e5392995}}
    run: hl.lw.pcr [0x21c], ->u
    expect: {u: [0xffffffff952939e5, 28, 29, 30]}
  - name: full queues, U first
    given: {memory: {0x9f8: 6144d596}}
    run: hl.lw.pcr [0x23e], ->t
    expect: {t: [0xffffffff96d54461, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x940: db94d802}}
    run: hl.lw.pcr [0x210], ->zero
  - name: RegDst discards
    given: {memory: {0xa84: b10a973d}}
    run: hl.lw.pcr [0x261], ->discard27
