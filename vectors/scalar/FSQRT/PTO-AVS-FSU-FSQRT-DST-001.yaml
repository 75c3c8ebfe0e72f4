id: PTO-AVS-FSU-FSQRT-DST-001
summary: "FSQRT: nowhere, routing"
instruction: FSQRT
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fsqrt.fs zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x40b3becd}
    run: fsqrt.fs a0, ->zero
  - name: discard codes
    given: {a0: 0x402718fe87fe2920, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fsqrt.fd a0, ->discard29; fsqrt.fd a0, ->discard24; fsqrt.fd a0, ->discard26; fsqrt.fd a0, ->discard28; fsqrt.fd a0, ->discard25; fsqrt.fd a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4028a563ba0340f2], u: [28, 29, 30, 31]}
    run: fsqrt.fd t#4, ->u
    expect: {u: [0x400c15556e483f4b, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4144c46b]}
    run: fsqrt.fs u#4, ->t
    expect: {t: [0x40607021, 24, 25, 26], flags: inexact}
