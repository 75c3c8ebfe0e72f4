id: PTO-AVS-AGU-PRFI-U-ALIAS-001
summary: PRFI.U accepts any register or queue
instruction: PRFI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x8499113ee2047177, 26, 27], u: [28, 29, 30, 31]}
    run: prfi.u [t#2, -0x79c], unused=6
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc75b9c91c7397b29]}
    run: prfi.u [u#4, 0x7c4], unused=5
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: prfi.u [zero, 10], unused=27
    expect: {}
