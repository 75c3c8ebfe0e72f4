id: PTO-AVS-FSU-FEXP-SRC-001
summary: "FEXP: routing, nowhere"
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7f800000], u: [28, 29, 30, 31]}
    run: fexp.fs t#4, ->u
    expect: {u: [0x7f800000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7ff8000000000001]}
    run: fexp.fd u#4, ->t
    expect: {t: [0x7ff8000000000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7f800000]}
    run: fexp.fs u#1, ->u
    expect: {u: [0x7f800000, 0x7f800000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fexp.fs zero, ->a0
    expect: {a0: 0x3f800000}
