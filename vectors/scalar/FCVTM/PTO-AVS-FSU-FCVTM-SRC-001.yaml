id: PTO-AVS-FSU-FCVTM-SRC-001
summary: "FCVTM: routing, nowhere"
instruction: FCVTM
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x421645ee], u: [28, 29, 30, 31]}
    run: fcvtm.fs2uw t#4, ->u
    expect: {u: [37, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4010d90a50a7724f]}
    run: fcvtm.fd2ub u#4, ->t
    expect: {t: [4, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x405a0698]}
    run: fcvtm.fs2uw u#1, ->u
    expect: {u: [3, 0x405a0698], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtm.fs2sd zero, ->a0
    expect: {a0: 0}
