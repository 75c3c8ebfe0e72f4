id: PTO-AVS-FSU-FEXP-DST-001
summary: "FEXP: nowhere, routing"
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fexp.fs zero, ->a0
    expect: {a0: 0x3f800000}
  - name: RegDst is zero
    given: {a0: 0x408f400000000000}
    run: fexp.fd a0, ->zero
    expect: {flags: overflow inexact}
  - name: discard codes
    given: {a0: 0x7fc00001, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fexp.fs a0, ->discard27; fexp.fs a0, ->discard25; fexp.fs a0, ->discard26; fexp.fs a0, ->discard28; fexp.fs a0, ->discard29; fexp.fs a0, ->discard24
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7f800000], u: [28, 29, 30, 31]}
    run: fexp.fs t#4, ->u
    expect: {u: [0x7f800000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7fc00001]}
    run: fexp.fs u#4, ->t
    expect: {t: [0x7fc00000, 24, 25, 26]}
