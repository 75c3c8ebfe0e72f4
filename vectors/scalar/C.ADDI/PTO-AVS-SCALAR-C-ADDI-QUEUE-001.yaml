id: PTO-AVS-SCALAR-C-ADDI-QUEUE-001
summary: C.ADDI pushes its result to T, from any sources
instruction: C.ADDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The immediate is sign-extended. The result wraps at 64 bits
  cases:
  - name: 0 and 0
    run: c.addi a0, 0, ->t
    expect: {t: [0]}
  - name: "-1 and 0"
    given: {a0: -1}
    run: c.addi a0, 0, ->t
    expect: {t: [-1]}
  - name: 0 and 1
    run: c.addi a0, 1, ->t
    expect: {t: [1]}
  - name: "-1 and 1"
    given: {a0: -1}
    run: c.addi a0, 1, ->t
    expect: {t: [0]}
  - name: 0 and -1
    run: c.addi a0, -1, ->t
    expect: {t: [-1]}
  - name: "-1 and -1"
    given: {a0: -1}
    run: c.addi a0, -1, ->t
    expect: {t: [-2]}
  - name: 0 and the largest
    run: c.addi a0, 15, ->t
    expect: {t: [15]}
  - name: "-1 and the largest"
    given: {a0: -1}
    run: c.addi a0, 15, ->t
    expect: {t: [14]}
  - name: 0 and the smallest
    run: c.addi a0, -16, ->t
    expect: {t: [-16]}
  - name: "-1 and the smallest"
    given: {a0: -1}
    run: c.addi a0, -16, ->t
    expect: {t: [-17]}
  - name: the largest source and 1
    given: {a0: 0x7fffffffffffffff}
    run: c.addi a0, 1, ->t
    expect: {t: [0x8000000000000000]}
  - name: the smallest source and 1
    given: {a0: 0x8000000000000000}
    run: c.addi a0, 1, ->t
    expect: {t: [0x8000000000000001]}
  - name: a half of ones and 1
    given: {a0: 0xffffffff}
    run: c.addi a0, 1, ->t
    expect: {t: [0x100000000]}
  - name: a positive source
    given: {a0: 0x75f4dc2cbb84d5b9}
    run: c.addi a0, 8, ->t
    expect: {t: [0x75f4dc2cbb84d5c1]}
  - name: a negative source
    given: {a0: 0x913695ae373866d3}
    run: c.addi a0, -10, ->t
    expect: {t: [0x913695ae373866c9]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xc8efcba3e88cfcd7], u: [28, 29, 30, 31]}
    run: c.addi t#4, -3, ->t
    expect: {t: [0xc8efcba3e88cfcd4, 24, 25, 26]}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xaac34da000cf0263]}
    run: c.addi u#4, 2, ->t
    expect: {t: [0xaac34da000cf0265, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.addi zero, -3, ->t
    expect: {t: [-3]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x6c8bb17799eca825]}
    run: c.addi t#1, -1, ->t; c.addi t#1, -1, ->t
    expect: {t: [0x6c8bb17799eca823, 0x6c8bb17799eca824, 0x6c8bb17799eca825]}
