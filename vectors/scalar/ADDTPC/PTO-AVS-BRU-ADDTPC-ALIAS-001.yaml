id: PTO-AVS-BRU-ADDTPC-ALIAS-001
summary: ADDTPC sends its result to any destination
instruction: ADDTPC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: addtpc 0x279d3, ->u
    expect: {u: [0x279d3100, 28, 29, 30]}
  - name: full queues, U first
    run: addtpc 0xfba1, ->t
    expect: {t: [0xfba1100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: addtpc -0x41f92, ->zero
  - name: RegDst discards
    run: addtpc -0x45761, ->discard26
