id: PTO-AVS-SCALAR-C-SEXT-W-MATERIALIZE-001
summary: "C.SEXT.W: extension, routing"
instruction: C.SEXT.W
origin: avs fill, with the model's results
run: c.sext.w a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xd937ee9d00000000}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0xc8693c6d00000001}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x475e132dffffffff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xd84382317fffffff}
    expect: {t: [0x7fffffff]}
  - name: the smallest
    given: {a0: 0x4c1c787b80000000}
    expect: {t: [0xffffffff80000000]}
  - name: mixed bits
    given: {a0: 0xece470f364e0ec74}
    expect: {t: [0x64e0ec74]}
  - name: their complement
    given: {a0: 0x131b8f0c9b1f138b}
    expect: {t: [0xffffffff9b1f138b]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2f3ca177b3a867ea], u: [28, 29, 30, 31]}
    run: c.sext.w t#4, ->t
    expect: {t: [0xffffffffb3a867ea, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb0435f3bfcd6d8dc]}
    run: c.sext.w u#4, ->t
    expect: {t: [0xfffffffffcd6d8dc, 24, 25, 26]}
