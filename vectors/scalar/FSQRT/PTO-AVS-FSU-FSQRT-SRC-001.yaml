id: PTO-AVS-FSU-FSQRT-SRC-001
summary: "FSQRT: routing, nowhere"
instruction: FSQRT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4002e4ce1a571e7a], u: [28, 29, 30, 31]}
    run: fsqrt.fd t#4, ->u
    expect: {u: [0x3ff896b05641d50b, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4008af6d87c26daf]}
    run: fsqrt.fd u#4, ->t
    expect: {t: [0x3ffc1b0cf35cdd45, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x41413421]}
    run: fsqrt.fs u#1, ->u
    expect: {u: [0x405e6576, 0x41413421], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fsqrt.fs zero, ->a0
    expect: {a0: 0}
