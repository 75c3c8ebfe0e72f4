id: PTO-AVS-SCALAR-HL-LIS-MATERIALIZE-001
summary: "HL.LIS: extension, routing"
instruction: HL.LIS
origin: avs fill, with the model's results
cases:
- rule: The operand is extended, and put in its place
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
    run: hl.lis 0x7d37e27c, ->a0
    expect: {a0: 0x7d37e27c}
  - name: their complement
    run: hl.lis -0x7d37e27d, ->a0
    expect: {a0: 0xffffffff82c81d83}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: hl.lis -0x681ad461, ->u
    expect: {u: [0xffffffff97e52b9f, 28, 29, 30]}
  - name: full queues, U to T
    run: hl.lis -0x32ab3790, ->t
    expect: {t: [0xffffffffcd54c870, 24, 25, 26]}
