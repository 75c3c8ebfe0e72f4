id: PTO-AVS-SCALAR-HL-LIS-MATERIALIZE-001
summary: HL.LIS at the limits of its operand
instruction: HL.LIS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.lis 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.lis 1, ->a0
    expect: {a0: 1}
  - name: "-1"
    run: hl.lis -1, ->a0
    expect: {a0: -1}
  - name: the largest
    run: hl.lis 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff}
  - name: the smallest
    run: hl.lis -0x80000000, ->a0
    expect: {a0: 0xffffffff80000000}
  - name: mixed bits
    run: hl.lis -0x5f7a823b, ->a0
    expect: {a0: 0xffffffffa0857dc5}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: hl.lis -0x5865b494, ->u
    expect: {u: [0xffffffffa79a4b6c, 28, 29, 30]}
  - name: full queues, U first
    run: hl.lis -0x684030a2, ->t
    expect: {t: [0xffffffff97bfcf5e, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.lis 0x4a9a22e4, ->zero
  - name: RegDst discards
    run: hl.lis 0x4a623bc5, ->discard29
