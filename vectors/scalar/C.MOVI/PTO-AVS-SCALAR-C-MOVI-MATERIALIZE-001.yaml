id: PTO-AVS-SCALAR-C-MOVI-MATERIALIZE-001
summary: "C.MOVI: extension, routing"
instruction: C.MOVI
origin: avs fill, with the model's results
cases:
- rule: The operand is extended, and put in its place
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
    run: c.movi 11, ->a0
    expect: {a0: 11}
  - name: their complement
    run: c.movi -12, ->a0
    expect: {a0: -12}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: c.movi -11, ->u
    expect: {u: [-11, 28, 29, 30]}
  - name: full queues, U to T
    run: c.movi 0, ->t
    expect: {t: [0, 24, 25, 26]}
