id: PTO-AVS-FSU-FEQ-DST-001
summary: "FEQ: nowhere, routing"
instruction: FEQ
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc021a43abe20d808}
    run: feq.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x41d33acc}
    run: feq.fs a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x4024e1a223b95368, a1: 0x4024e1a223b95368}
    run: feq.fd a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x41836c81, a1: 0x41836c81, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      feq.fs a0, a1, ->discard28
      feq.fs a0, a1, ->discard25
      feq.fs a0, a1, ->discard27
      feq.fs a0, a1, ->discard24
      feq.fs a0, a1, ->discard29
      feq.fs a0, a1, ->discard26
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4033b065b8112c52], u: [28, 29, 30, 0x4033b065b8112c52]}
    run: feq.fd t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x40725f07], u: [28, 29, 30, 0x40725f07]}
    run: feq.fs u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
