id: PTO-AVS-FSU-FNMADD-DST-001
summary: "FNMADD: nowhere, routing"
instruction: FNMADD
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbfe040bff9fca624, a1: 0x3fe64d99abafafb4}
    run: fnmadd.fd zero, a0, a1, ->a2
    expect: {a2: 0xbfe64d99abafafb4}
  - name: SrcR is zero
    given: {a0: 0x40959e77, a1: 0xc1339525}
    run: fnmadd.fs a0, zero, a1, ->a2
    expect: {a2: 0x41339525}
  - name: SrcA is zero
    given: {a0: 0xc03832d404c0e989, a1: 0x403d933e6191acb6}
    run: fnmadd.fd a0, a1, zero, ->a2
    expect: {a2: 0x40865d68ce87aea5, flags: inexact}
  - name: RegDst is zero
    given: {a0: 0x3fb64937, a1: 0xbf7289fe, a2: 0xc215bd09}
    run: fnmadd.fs a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0x40279d6e, a1: 0x42224cfd, a2: 0x40cec657, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fnmadd.fs a0, a1, a2, ->discard28
      fnmadd.fs a0, a1, a2, ->discard25
      fnmadd.fs a0, a1, a2, ->discard29
      fnmadd.fs a0, a1, a2, ->discard24
      fnmadd.fs a0, a1, a2, ->discard27
      fnmadd.fs a0, a1, a2, ->discard26
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [0xc03baeff63e36935, 25, 26, 0xc0145b4b69451302], u: [28, 29, 30, 0xc0254f45995ef787]}
    run: fnmadd.fd t#4, u#4, t#1, ->u
    expect: {u: [0xc03a8a5d32cf878d, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3fe643cd0fbc6de3], u: [28, 29, 0x404445b8bc07ee0d, 0x40154458fef92531]}
    run: fnmadd.fd u#4, t#4, u#3, ->t
    expect: {t: [0xc0461f3a4e45ff2b, 24, 25, 26], flags: inexact}
