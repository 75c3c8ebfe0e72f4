id: PTO-AVS-FSU-FLTS-DST-001
summary: "FLTS: nowhere, routing"
instruction: FLTS
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4177361e}
    run: flts.fs zero, a0, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x401097db86035e23}
    run: flts.fd a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x3f2262aa, a1: 0x413a8465}
    run: flts.fs a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x400088573289b96c, a1: 0x400088573289b96c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      flts.fd a0, a1, ->discard26
      flts.fd a0, a1, ->discard24
      flts.fd a0, a1, ->discard25
      flts.fd a0, a1, ->discard28
      flts.fd a0, a1, ->discard29
      flts.fd a0, a1, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc24491a3], u: [28, 29, 30, 0xc24491a3]}
    run: flts.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc1d5fab2], u: [28, 29, 30, 0xc1d5fab2]}
    run: flts.fs u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
