id: PTO-AVS-FSU-FCVTZ-DST-001
summary: "FCVTZ: nowhere, routing"
instruction: FCVTZ
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtz.fd2ub zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xc033d30b49254bcd}
    run: fcvtz.fd2sh a0, ->zero
  - name: discard codes
    given: {a0: 0x3fe65fdfe57bda82, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtz.fd2uh a0, ->discard24
      fcvtz.fd2uh a0, ->discard29
      fcvtz.fd2uh a0, ->discard26
      fcvtz.fd2uh a0, ->discard28
      fcvtz.fd2uh a0, ->discard27
      fcvtz.fd2uh a0, ->discard25
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbff0c37f], u: [28, 29, 30, 31]}
    run: fcvtz.fs2sd t#4, ->u
    expect: {u: [-1, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x40190993fb53a051]}
    run: fcvtz.fd2ud u#4, ->t
    expect: {t: [6, 24, 25, 26], flags: inexact}
