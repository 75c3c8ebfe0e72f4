id: PTO-AVS-FSU-FMSUB-DST-001
summary: "FMSUB: nowhere, routing"
instruction: FMSUB
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3fca5790, a1: 0xbf7c2494}
    run: fmsub.fs zero, a0, a1, ->a2
    expect: {a2: 0x3f7c2494}
  - name: SrcR is zero
    given: {a0: 0x3fa5f4be, a1: 0xbfa0d6c6}
    run: fmsub.fs a0, zero, a1, ->a2
    expect: {a2: 0x3fa0d6c6}
  - name: SrcA is zero
    given: {a0: 0x4244caaf, a1: 0x41c224a2}
    run: fmsub.fs a0, a1, zero, ->a2
    expect: {a2: 0x44953dc2, flags: inexact}
  - name: RegDst is zero
    given: {a0: 0x3f34915a, a1: 0xc0cf63b5, a2: 0x4137c5a8}
    run: fmsub.fs a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0x4035403ec431d05f, a1: 0xc0213f0750e136e5, a2: 0x403664a7997c3d3e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmsub.fd a0, a1, a2, ->discard27
      fmsub.fd a0, a1, a2, ->discard25
      fmsub.fd a0, a1, a2, ->discard24
      fmsub.fd a0, a1, a2, ->discard29
      fmsub.fd a0, a1, a2, ->discard26
      fmsub.fd a0, a1, a2, ->discard28
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x414e5e23, 0x41984d57], u: [28, 29, 30, 0xc14c320e]}
    run: fmsub.fs t#4, u#4, t#3, ->u
    expect: {u: [0xc37fdcb4, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc0434e3a2fbf966f], u: [28, 0x40112a94d3bf7ee8, 30, 0x3ffcb6537cb3cfce]}
    run: fmsub.fd u#4, t#4, u#2, ->t
    expect: {t: [0xc052651b8015b57d, 24, 25, 26], flags: inexact}
