id: PTO-AVS-SCALAR-C-ZEXT-B-MATERIALIZE-001
summary: "C.ZEXT.B: extension, routing"
instruction: C.ZEXT.B
origin: avs fill, with the model's results
run: c.zext.b a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xee7d95393b853700}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0xfec14335eb4b3f01}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x55d40d73c74c1bff}
    expect: {t: [0xff]}
  - name: the largest
    given: {a0: 0xaf882e003d94017f}
    expect: {t: [127]}
  - name: the smallest
    given: {a0: 0x4c7738cc46b6bd80}
    expect: {t: [0x80]}
  - name: mixed bits
    given: {a0: 0xa2a7f90e30c65d7d}
    expect: {t: [125]}
  - name: their complement
    given: {a0: 0x5d5806f1cf39a282}
    expect: {t: [0x82]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd8f79e46aaa5944], u: [28, 29, 30, 31]}
    run: c.zext.b t#4, ->t
    expect: {t: [68, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf0b0da88aa479fa4]}
    run: c.zext.b u#4, ->t
    expect: {t: [0xa4, 24, 25, 26]}
