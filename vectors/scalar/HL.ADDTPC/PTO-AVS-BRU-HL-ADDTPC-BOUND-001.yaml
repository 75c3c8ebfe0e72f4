id: PTO-AVS-BRU-HL-ADDTPC-BOUND-001
summary: HL.ADDTPC at the limits of its offset, and to any destination
instruction: HL.ADDTPC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The result is the instruction's own address plus a signed number of 4 KiB pages
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.addtpc 0, ->a0
    expect: {a0: 0x100}
  - name: 1
    run: hl.addtpc 1, ->a0
    expect: {a0: 0x1100}
  - name: "-1"
    run: hl.addtpc -1, ->a0
    expect: {a0: 0xfffffffffffff100}
  - name: the largest
    run: hl.addtpc 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff100}
  - name: the smallest
    run: hl.addtpc -0x80000000, ->a0
    expect: {a0: 0xfffff80000000100}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: hl.addtpc -0x65fd132, ->u
    expect: {u: [0xffffff9a02ece100, 28, 29, 30]}
  - name: full queues, U first
    run: hl.addtpc -0x20c58f0d, ->t
    expect: {t: [0xfffffdf3a70f3100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.addtpc -0x5a222d6f, ->zero
  - name: RegDst discards
    run: hl.addtpc 0x1b92bc3c, ->discard29
