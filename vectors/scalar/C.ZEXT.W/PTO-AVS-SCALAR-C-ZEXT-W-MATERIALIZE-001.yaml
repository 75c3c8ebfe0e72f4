id: PTO-AVS-SCALAR-C-ZEXT-W-MATERIALIZE-001
summary: "C.ZEXT.W: extension, routing"
instruction: C.ZEXT.W
origin: avs fill, with the model's results
run: c.zext.w a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xc3ebefa900000000}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0x8104300300000001}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x2560e209ffffffff}
    expect: {t: [0xffffffff]}
  - name: the largest
    given: {a0: 0xf78c60137fffffff}
    expect: {t: [0x7fffffff]}
  - name: the smallest
    given: {a0: 0x5cfea1fd80000000}
    expect: {t: [0x80000000]}
  - name: mixed bits
    given: {a0: 0xb88003f96b152952}
    expect: {t: [0x6b152952]}
  - name: their complement
    given: {a0: 0x477ffc0694ead6ad}
    expect: {t: [0x94ead6ad]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb88a80f1988d2d31], u: [28, 29, 30, 31]}
    run: c.zext.w t#4, ->t
    expect: {t: [0x988d2d31, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x843c9a970bf8a2c]}
    run: c.zext.w u#4, ->t
    expect: {t: [0x70bf8a2c, 24, 25, 26]}
