id: PTO-AVS-SCALAR-C-SEXT-B-MATERIALIZE-001
summary: "C.SEXT.B: extension, routing"
instruction: C.SEXT.B
origin: avs fill, with the model's results
run: c.sext.b a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xf2a850f25d985500}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0x91918e7dcad73d01}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x3f8b3237a2e5a7ff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xc5bb817ca107cb7f}
    expect: {t: [127]}
  - name: the smallest
    given: {a0: 0x1ad90eb64ba85f80}
    expect: {t: [-128]}
  - name: mixed bits
    given: {a0: 0xf1f6dd8664161b6f}
    expect: {t: [111]}
  - name: their complement
    given: {a0: 0xe0922799be9e490}
    expect: {t: [-112]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd04192a5a7633e71], u: [28, 29, 30, 31]}
    run: c.sext.b t#4, ->t
    expect: {t: [113, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x213a752194bfcc3e]}
    run: c.sext.b u#4, ->t
    expect: {t: [62, 24, 25, 26]}
