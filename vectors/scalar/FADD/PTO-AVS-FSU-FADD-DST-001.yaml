id: PTO-AVS-FSU-FADD-DST-001
summary: "FADD: nowhere, routing"
instruction: FADD
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3ff63aeb7a7e4d66}
    run: fadd.fd zero, a0, ->a1
    expect: {a1: 0x3ff63aeb7a7e4d66}
  - name: SrcR is zero
    given: {a0: 0x402ed7c433cbbf1a}
    run: fadd.fd a0, zero, ->a1
    expect: {a1: 0x402ed7c433cbbf1a}
  - name: RegDst is zero
    given: {a0: 0xc026a206, a1: 0xc1cec3d7}
    run: fadd.fs a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xc00b7fd7b026e1b9, a1: 0xc027c2dac88e6987, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fadd.fd a0, a1, ->discard27
      fadd.fd a0, a1, ->discard25
      fadd.fd a0, a1, ->discard28
      fadd.fd a0, a1, ->discard24
      fadd.fd a0, a1, ->discard26
      fadd.fd a0, a1, ->discard29
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x404e71cf94f42621], u: [28, 29, 30, 0xbffc728f51950e9e]}
    run: fadd.fd t#4, u#4, ->u
    expect: {u: [0x404d8e3b1a677dac, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x40372e88], u: [28, 29, 30, 0xbf60ca6e]}
    run: fadd.fs u#4, t#4, ->t
    expect: {t: [0x3ffdf7d9, 24, 25, 26]}
