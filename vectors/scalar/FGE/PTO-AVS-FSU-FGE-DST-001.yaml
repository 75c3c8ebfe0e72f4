id: PTO-AVS-FSU-FGE-DST-001
summary: "FGE: nowhere, routing"
instruction: FGE
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbfd48410}
    run: fge.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x400a7fae545cec47}
    run: fge.fd a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xc028f29665ab1641, a1: 0xc028f29665ab1641}
    run: fge.fd a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x41f96348, a1: 0x3fcf87c7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fge.fs a0, a1, ->discard25
      fge.fs a0, a1, ->discard24
      fge.fs a0, a1, ->discard27
      fge.fs a0, a1, ->discard29
      fge.fs a0, a1, ->discard28
      fge.fs a0, a1, ->discard26
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc251e7c9], u: [28, 29, 30, 0xc0e26a03]}
    run: fge.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x404157b2e97af151], u: [28, 29, 30, 0x404157b2e97af151]}
    run: fge.fd u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
