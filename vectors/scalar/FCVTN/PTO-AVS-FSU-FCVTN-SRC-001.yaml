id: PTO-AVS-FSU-FCVTN-SRC-001
summary: "FCVTN: routing, nowhere"
instruction: FCVTN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3ff0000000000000], u: [28, 29, 30, 31]}
    run: fcvtn.fd2bool t#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x401c000000000000]}
    run: fcvtn.fd2s4 u#4, ->t
    expect: {t: [7, 24, 25, 26]}
  - name: U to U
    given: {u: [0xbf800000]}
    run: fcvtn.fs2s1 u#1, ->u
    expect: {u: [-1, 0xbf800000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtn.fd2uh zero, ->a0
    expect: {a0: 0}
