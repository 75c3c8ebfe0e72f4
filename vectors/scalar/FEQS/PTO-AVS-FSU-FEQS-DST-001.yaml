id: PTO-AVS-FSU-FEQS-DST-001
summary: "FEQS: nowhere, routing"
instruction: FEQS
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbff69ae994e5b4a5}
    run: feqs.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xbfeedbd3415b75c0}
    run: feqs.fd a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x3fffc2ef9f7df4c8, a1: 0x3fffc2ef9f7df4c8}
    run: feqs.fd a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x401f664878d0eaf9, a1: 0x401f664878d0eaf9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      feqs.fd a0, a1, ->discard27
      feqs.fd a0, a1, ->discard28
      feqs.fd a0, a1, ->discard26
      feqs.fd a0, a1, ->discard25
      feqs.fd a0, a1, ->discard24
      feqs.fd a0, a1, ->discard29
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc0397e23a4fb45b8], u: [28, 29, 30, 0xc0397e23a4fb45b8]}
    run: feqs.fd t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x404bcaf3cf70662a], u: [28, 29, 30, 0x404bcaf3cf70662a]}
    run: feqs.fd u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
