id: PTO-AVS-FSU-FCVT-DST-001
summary: "FCVT: nowhere, routing"
instruction: FCVT
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvt.fd2fs zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xc04fcdc93f51233a}
    run: fcvt.fd2fs a0, ->zero
  - name: discard codes
    given: {a0: 0xc04d83c2691c086a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvt.fd2fs a0, ->discard28
      fcvt.fd2fs a0, ->discard24
      fcvt.fd2fs a0, ->discard29
      fcvt.fd2fs a0, ->discard25
      fcvt.fd2fs a0, ->discard26
      fcvt.fd2fs a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40452cd6bb675af8], u: [28, 29, 30, 31]}
    run: fcvt.fd2fd t#4, ->u
    expect: {u: [0x40452cd6bb675af8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbfeee9eb71f5e075]}
    run: fcvt.fd2fd u#4, ->t
    expect: {t: [0xbfeee9eb71f5e075, 24, 25, 26]}
