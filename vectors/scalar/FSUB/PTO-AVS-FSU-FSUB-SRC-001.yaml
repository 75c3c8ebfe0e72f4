id: PTO-AVS-FSU-FSUB-SRC-001
summary: "FSUB: routing, nowhere"
instruction: FSUB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbf65aaa7], u: [28, 29, 30, 0x3f5dbe09]}
    run: fsub.fs t#4, u#4, ->u
    expect: {u: [0xbfe1b458, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3fea35c7], u: [28, 29, 30, 0xc1d196ab]}
    run: fsub.fs u#4, t#4, ->t
    expect: {t: [0xc1e03a07, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x4004764a52c8e942, 0x4041aca4bd05aa34]}
    run: fsub.fd u#1, u#2, ->u
    expect: {u: [0xc040654017d91ba0, 0x4004764a52c8e942, 0x4041aca4bd05aa34], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x41d9d032}
    run: fsub.fs zero, a0, ->a1
    expect: {a1: 0xc1d9d032}
  - name: SrcR is zero
    given: {a0: 0xc08a1b29}
    run: fsub.fs a0, zero, ->a1
    expect: {a1: 0xc08a1b29}
