id: PTO-AVS-SCALAR-C-ZEXT-H-MATERIALIZE-001
summary: "C.ZEXT.H: extension, routing"
instruction: C.ZEXT.H
origin: avs fill, with the model's results
run: c.zext.h a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xa0ac71df52290000}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0xd39df6d80c730001}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x7afd0dfe4ebbffff}
    expect: {t: [0xffff]}
  - name: the largest
    given: {a0: 0xf62529a8bbaf7fff}
    expect: {t: [0x7fff]}
  - name: the smallest
    given: {a0: 0x42f717aadca58000}
    expect: {t: [0x8000]}
  - name: mixed bits
    given: {a0: 0x8f7417ed1fe74391}
    expect: {t: [0x4391]}
  - name: their complement
    given: {a0: 0x708be812e018bc6e}
    expect: {t: [0xbc6e]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd3149c80b5428ad8], u: [28, 29, 30, 31]}
    run: c.zext.h t#4, ->t
    expect: {t: [0x8ad8, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9e7a94500ba467e0]}
    run: c.zext.h u#4, ->t
    expect: {t: [0x67e0, 24, 25, 26]}
