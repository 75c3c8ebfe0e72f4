id: PTO-AVS-FSU-FMUL-DST-001
summary: "FMUL: nowhere, routing"
instruction: FMUL
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4270afc0}
    run: fmul.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x3ffa1ce9a46480f0}
    run: fmul.fd a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x3f500df3, a1: 0xbf9bb9fa}
    run: fmul.fs a0, a1, ->zero
    expect: {flags: inexact}
  - name: discard codes
    given: {a0: 0xc00feec6761bd0dc, a1: 0x3febe30024943b84, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmul.fd a0, a1, ->discard26
      fmul.fd a0, a1, ->discard28
      fmul.fd a0, a1, ->discard24
      fmul.fd a0, a1, ->discard29
      fmul.fd a0, a1, ->discard25
      fmul.fd a0, a1, ->discard27
    expect: {flags: inexact}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40fa0c38], u: [28, 29, 30, 0x40fca41b]}
    run: fmul.fs t#4, u#4, ->u
    expect: {u: [0x4276c451, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3fa6e93b], u: [28, 29, 30, 0x41b9c3ec]}
    run: fmul.fs u#4, t#4, ->t
    expect: {t: [0x41f23c92, 24, 25, 26], flags: inexact}
