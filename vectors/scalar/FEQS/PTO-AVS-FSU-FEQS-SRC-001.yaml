id: PTO-AVS-FSU-FEQS-SRC-001
summary: "FEQS: routing, nowhere"
instruction: FEQS
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3ff9bb6c25aed029], u: [28, 29, 30, 0x3ff9bb6c25aed029]}
    run: feqs.fd t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xbfe6814a], u: [28, 29, 30, 0xbfe6814a]}
    run: feqs.fs u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc08a120b, 0x3f1b7eb0]}
    run: feqs.fs u#1, u#2, ->u
    expect: {u: [0, 0xc08a120b, 0x3f1b7eb0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc00a4514fe029e37}
    run: feqs.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xbf2c795f}
    run: feqs.fs a0, zero, ->a1
