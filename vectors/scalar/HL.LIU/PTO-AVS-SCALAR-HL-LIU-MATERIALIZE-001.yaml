id: PTO-AVS-SCALAR-HL-LIU-MATERIALIZE-001
summary: HL.LIU at the limits of its operand
instruction: HL.LIU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.liu 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.liu 1, ->a0
    expect: {a0: 1}
  - name: the top bit
    run: hl.liu 0x80000000, ->a0
    expect: {a0: 0x80000000}
  - name: the largest
    run: hl.liu 0xffffffff, ->a0
    expect: {a0: 0xffffffff}
  - name: mixed bits
    run: hl.liu 0xa97e5f48, ->a0
    expect: {a0: 0xa97e5f48}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: hl.liu 0x26c44998, ->u
    expect: {u: [0x26c44998, 28, 29, 30]}
  - name: full queues, U first
    run: hl.liu 0x41140435, ->t
    expect: {t: [0x41140435, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.liu 0x6c513100, ->zero
  - name: RegDst discards
    run: hl.liu 0xbaa4d7c9, ->discard27
