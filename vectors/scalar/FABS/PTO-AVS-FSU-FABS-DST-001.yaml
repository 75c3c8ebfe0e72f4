id: PTO-AVS-FSU-FABS-DST-001
summary: "FABS: nowhere, routing"
instruction: FABS
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fabs.fs zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x41a8db1a}
    run: fabs.fs a0, ->zero
  - name: discard codes
    given: {a0: 0x41fd4530, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fabs.fs a0, ->discard26; fabs.fs a0, ->discard24; fabs.fs a0, ->discard28; fabs.fs a0, ->discard29; fabs.fs a0, ->discard25; fabs.fs a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4049fc9a68d5778f], u: [28, 29, 30, 31]}
    run: fabs.fd t#4, ->u
    expect: {u: [0x4049fc9a68d5778f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x404c40df24d8b7fc]}
    run: fabs.fd u#4, ->t
    expect: {t: [0x404c40df24d8b7fc, 24, 25, 26]}
