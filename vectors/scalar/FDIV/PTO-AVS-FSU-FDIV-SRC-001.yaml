id: PTO-AVS-FSU-FDIV-SRC-001
summary: "FDIV: routing, nowhere"
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400fa1412e9d5c9c], u: [28, 29, 30, 0xc04effa6a685de2f]}
    run: fdiv.fd t#4, u#4, ->u
    expect: {u: [0xbfb0536978b81343, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3f7e305a], u: [28, 29, 30, 0x41d71a2b]}
    run: fdiv.fs u#4, t#4, ->t
    expect: {t: [0x41d8a285, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x40f3a0b8, 0x3fa89d52]}
    run: fdiv.fs u#1, u#2, ->u
    expect: {u: [0x40b8f1d6, 0x40f3a0b8, 0x3fa89d52], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc0470c35}
    run: fdiv.fs zero, a0, ->a1
    expect: {a1: 0x80000000}
  - name: SrcR is zero
    given: {a0: 0xc0210566aa73b407}
    run: fdiv.fd a0, zero, ->a1
    expect: {a1: 0xfff0000000000000, flags: divide-by-zero}
