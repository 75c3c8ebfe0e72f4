id: PTO-AVS-FSU-FCVTZ-SRC-001
summary: "FCVTZ: routing, nowhere"
instruction: FCVTZ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x41400000], u: [28, 29, 30, 31]}
    run: fcvtz.fs2u4 t#4, ->u
    expect: {u: [12, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3f800000]}
    run: fcvtz.fs2bool u#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x414bfaa7]}
    run: fcvtz.fs2uh u#1, ->u
    expect: {u: [12, 0x414bfaa7], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtz.fs2s1 zero, ->a0
    expect: {a0: 0}
