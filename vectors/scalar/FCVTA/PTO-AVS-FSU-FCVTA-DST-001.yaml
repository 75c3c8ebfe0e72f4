id: PTO-AVS-FSU-FCVTA-DST-001
summary: "FCVTA: nowhere, routing"
instruction: FCVTA
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvta.fd2u4 zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x3f0fb0cb}
    run: fcvta.fs2ub a0, ->zero
  - name: discard codes
    given: {a0: 0x4028548883d476a3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvta.fd2sh a0, ->discard25
      fcvta.fd2sh a0, ->discard24
      fcvta.fd2sh a0, ->discard26
      fcvta.fd2sh a0, ->discard29
      fcvta.fd2sh a0, ->discard28
      fcvta.fd2sh a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40354dd82b43f34b], u: [28, 29, 30, 31]}
    run: fcvta.fd2sd t#4, ->u
    expect: {u: [21, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc000000000000000]}
    run: fcvta.fd2s4 u#4, ->t
    expect: {t: [-2, 24, 25, 26]}
