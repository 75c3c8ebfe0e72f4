id: PTO-AVS-FSU-FLT-DST-001
summary: "FLT: nowhere, routing"
instruction: FLT
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x41e75a09}
    run: flt.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xc0e1086a}
    run: flt.fs a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xc01dd2f80a6750ff, a1: 0x3fe00a623c950f37}
    run: flt.fd a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xc02742318177dc1e, a1: 0x3fffb34d8f762703, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      flt.fd a0, a1, ->discard28
      flt.fd a0, a1, ->discard29
      flt.fd a0, a1, ->discard27
      flt.fd a0, a1, ->discard24
      flt.fd a0, a1, ->discard25
      flt.fd a0, a1, ->discard26
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc0088fd4584ab151], u: [28, 29, 30, 0xc0088fd4584ab151]}
    run: flt.fd t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4010f35c9fdc6b57], u: [28, 29, 30, 0x4010f35c9fdc6b57]}
    run: flt.fd u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
