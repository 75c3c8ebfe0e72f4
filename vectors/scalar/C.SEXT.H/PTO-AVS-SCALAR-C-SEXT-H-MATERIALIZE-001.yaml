id: PTO-AVS-SCALAR-C-SEXT-H-MATERIALIZE-001
summary: "C.SEXT.H: extension, routing"
instruction: C.SEXT.H
origin: avs fill, with the model's results
run: c.sext.h a0, ->t
cases:
- rule: The operand is extended, and put in its place
  cases:
  - name: 0
    given: {a0: 0xe93b846e77d90000}
    expect: {t: [0]}
  - name: 1
    given: {a0: 0xabb19b81f8c10001}
    expect: {t: [1]}
  - name: "-1"
    given: {a0: 0x7f26236bb087ffff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xbbed41827c8f7fff}
    expect: {t: [0x7fff]}
  - name: the smallest
    given: {a0: 0x4c0818824538000}
    expect: {t: [0xffffffffffff8000]}
  - name: mixed bits
    given: {a0: 0xe561bcd8a48b6c7f}
    expect: {t: [0x6c7f]}
  - name: their complement
    given: {a0: 0x1a9e43275b749380}
    expect: {t: [0xffffffffffff9380]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5dbadcd424367c97], u: [28, 29, 30, 31]}
    run: c.sext.h t#4, ->t
    expect: {t: [0x7c97, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb64c75ecde8b3f8a]}
    run: c.sext.h u#4, ->t
    expect: {t: [0x3f8a, 24, 25, 26]}
