id: PTO-AVS-SCALAR-HL-LIU-MATERIALIZE-001
summary: "HL.LIU: extension, routing"
instruction: HL.LIU
origin: avs fill, with the model's results
cases:
- rule: The operand is extended, and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.liu 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.liu 1, ->a0
    expect: {a0: 1}
  - name: all but the top bit
    run: hl.liu 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff}
  - name: the top bit
    run: hl.liu 0x80000000, ->a0
    expect: {a0: 0x80000000}
  - name: the largest
    run: hl.liu 0xffffffff, ->a0
    expect: {a0: 0xffffffff}
  - name: mixed bits
    run: hl.liu 0xde993509, ->a0
    expect: {a0: 0xde993509}
  - name: their complement
    run: hl.liu 0x2166caf6, ->a0
    expect: {a0: 0x2166caf6}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: hl.liu 0x1dbc63cb, ->u
    expect: {u: [0x1dbc63cb, 28, 29, 30]}
  - name: full queues, U to T
    run: hl.liu 0x814fdefb, ->t
    expect: {t: [0x814fdefb, 24, 25, 26]}
