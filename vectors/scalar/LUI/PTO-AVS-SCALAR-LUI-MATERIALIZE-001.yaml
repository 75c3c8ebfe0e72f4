id: PTO-AVS-SCALAR-LUI-MATERIALIZE-001
summary: "LUI: extension, routing"
instruction: LUI
origin: avs fill, with the model's results
cases:
- rule: The operand is extended, and put in its place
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
    run: lui 0x4f224, ->a0
    expect: {a0: 0x4f224000}
  - name: their complement
    run: lui -0x4f225, ->a0
    expect: {a0: 0xffffffffb0ddb000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: lui -0x6d563, ->u
    expect: {u: [0xffffffff92a9d000, 28, 29, 30]}
  - name: full queues, U to T
    run: lui 0x330dc, ->t
    expect: {t: [0x330dc000, 24, 25, 26]}
