id: PTO-AVS-SCALAR-LUI-MATERIALIZE-001
summary: LUI at the limits of its operand
instruction: LUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: lui 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: lui 1, ->a0
    expect: {a0: 0x1000}
  - name: "-1"
    run: lui -1, ->a0
    expect: {a0: 0xfffffffffffff000}
  - name: the largest
    run: lui 0x7ffff, ->a0
    expect: {a0: 0x7ffff000}
  - name: the smallest
    run: lui -0x80000, ->a0
    expect: {a0: 0xffffffff80000000}
  - name: mixed bits
    run: lui -0x79e9f, ->a0
    expect: {a0: 0xffffffff86161000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: lui 0x8cf9, ->u
    expect: {u: [0x8cf9000, 28, 29, 30]}
  - name: full queues, U first
    run: lui 0x56927, ->t
    expect: {t: [0x56927000, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: lui -0x69396, ->zero
  - name: RegDst discards
    run: lui 0x61aef, ->discard26
