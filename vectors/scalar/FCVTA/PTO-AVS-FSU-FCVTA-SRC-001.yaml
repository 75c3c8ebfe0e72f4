id: PTO-AVS-FSU-FCVTA-SRC-001
summary: "FCVTA: routing, nowhere"
instruction: FCVTA
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3f800000], u: [28, 29, 30, 31]}
    run: fcvta.fs2s2 t#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc0000000]}
    run: fcvta.fs2s2 u#4, ->t
    expect: {t: [-2, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc0144873550933d7]}
    run: fcvta.fd2sd u#1, ->u
    expect: {u: [-5, 0xc0144873550933d7], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvta.fs2s1 zero, ->a0
    expect: {a0: 0}
