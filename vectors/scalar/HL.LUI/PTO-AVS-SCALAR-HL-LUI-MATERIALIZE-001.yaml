id: PTO-AVS-SCALAR-HL-LUI-MATERIALIZE-001
summary: "HL.LUI: extension, routing"
instruction: HL.LUI
origin: avs fill, with the model's results
cases:
- rule: The operand is extended, and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.lui 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.lui 1, ->a0
    expect: {a0: 0x100000000}
  - name: all but the top bit
    run: hl.lui 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff00000000}
  - name: the top bit
    run: hl.lui 0x80000000, ->a0
    expect: {a0: 0x8000000000000000}
  - name: the largest
    run: hl.lui 0xffffffff, ->a0
    expect: {a0: 0xffffffff00000000}
  - name: mixed bits
    run: hl.lui 0xa9376944, ->a0
    expect: {a0: 0xa937694400000000}
  - name: their complement
    run: hl.lui 0x56c896bb, ->a0
    expect: {a0: 0x56c896bb00000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: hl.lui 0x376bb496, ->u
    expect: {u: [0x376bb49600000000, 28, 29, 30]}
  - name: full queues, U to T
    run: hl.lui 0x336cc573, ->t
    expect: {t: [0x336cc57300000000, 24, 25, 26]}
