id: PTO-AVS-SCALAR-C-MOVI-MATERIALIZE-001
summary: C.MOVI at the limits of its operand
instruction: C.MOVI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: c.movi 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: c.movi 1, ->a0
    expect: {a0: 1}
  - name: "-1"
    run: c.movi -1, ->a0
    expect: {a0: -1}
  - name: the largest
    run: c.movi 15, ->a0
    expect: {a0: 15}
  - name: the smallest
    run: c.movi -16, ->a0
    expect: {a0: -16}
  - name: mixed bits
    run: c.movi -16, ->a0
    expect: {a0: -16}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    run: c.movi -5, ->u
    expect: {u: [-5, 28, 29, 30]}
  - name: full queues, U first
    run: c.movi -15, ->t
    expect: {t: [-15, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: c.movi -10, ->zero
  - name: RegDst discards
    run: c.movi 5, ->discard28
