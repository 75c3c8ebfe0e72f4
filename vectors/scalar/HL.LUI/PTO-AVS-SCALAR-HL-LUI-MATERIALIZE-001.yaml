id: PTO-AVS-SCALAR-HL-LUI-MATERIALIZE-001
summary: HL.LUI at the limits of its operand
instruction: HL.LUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.lui 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.lui 1, ->a0
    expect: {a0: 0x100000000}
  - name: the top bit
    run: hl.lui 0x80000000, ->a0
    expect: {a0: 0x8000000000000000}
  - name: the largest
    run: hl.lui 0xffffffff, ->a0
    expect: {a0: 0xffffffff00000000}
  - name: mixed bits
    run: hl.lui 0xa5407278, ->a0
    expect: {a0: 0xa540727800000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: hl.lui 0x939d1418, ->u
    expect: {u: [0x939d141800000000, 28, 29, 30]}
  - name: full queues, U first
    run: hl.lui 0xcbd459bb, ->t
    expect: {t: [0xcbd459bb00000000, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.lui 0x17c1b221, ->zero
  - name: RegDst discards
    run: hl.lui 0x61fbab08, ->discard27
