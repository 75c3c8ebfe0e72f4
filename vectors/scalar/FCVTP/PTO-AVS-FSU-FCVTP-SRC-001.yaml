id: PTO-AVS-FSU-FCVTP-SRC-001
summary: "FCVTP: routing, nowhere"
instruction: FCVTP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x41217415], u: [28, 29, 30, 31]}
    run: fcvtp.fs2sw t#4, ->u
    expect: {u: [11, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4004698e881d5dd4]}
    run: fcvtp.fd2ud u#4, ->t
    expect: {t: [3, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x3ff0000000000000]}
    run: fcvtp.fd2bool u#1, ->u
    expect: {u: [1, 0x3ff0000000000000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtp.fd2s1 zero, ->a0
    expect: {a0: 0}
