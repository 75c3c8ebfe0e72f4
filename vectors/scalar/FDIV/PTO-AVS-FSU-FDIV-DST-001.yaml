id: PTO-AVS-FSU-FDIV-DST-001
summary: "FDIV: nowhere, routing"
instruction: FDIV
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc067811b}
    run: fdiv.fs zero, a0, ->a1
    expect: {a1: 0x80000000}
  - name: SrcR is zero
    given: {a0: 0xbf94744e}
    run: fdiv.fs a0, zero, ->a1
    expect: {a1: 0xff800000, flags: divide-by-zero}
  - name: RegDst is zero
    given: {a0: 0x400d897673976737, a1: 0x4035eb1e966c3f6d}
    run: fdiv.fd a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x3fe9b74698cf9319, a1: 0xbff0d47ae1718a69, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fdiv.fd a0, a1, ->discard24
      fdiv.fd a0, a1, ->discard28
      fdiv.fd a0, a1, ->discard26
      fdiv.fd a0, a1, ->discard25
      fdiv.fd a0, a1, ->discard29
      fdiv.fd a0, a1, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3f9a008e], u: [28, 29, 30, 0x40ab100b]}
    run: fdiv.fs t#4, u#4, ->u
    expect: {u: [0x3e6677ef, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x402631598ca72a69], u: [28, 29, 30, 0x401065b0a122e14d]}
    run: fdiv.fd u#4, t#4, ->t
    expect: {t: [0x3fd7a4b1db5d78e0, 24, 25, 26], flags: inexact}
