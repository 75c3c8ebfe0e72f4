id: PTO-AVS-FSU-FMSUB-SRC-001
summary: "FMSUB: routing, nowhere"
instruction: FMSUB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x402f63ed9c2bab2e, 26, 0x404ce50090568ea6], u: [28, 29, 30, 0x3ffc4aa3cc7a5603]}
    run: fmsub.fd t#4, u#4, t#2, ->u
    expect: {u: [0x40559f4843314923, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc02044dde9851a77], u: [28, 29, 0x4034e171581b96f2, 0x404e173ddfd564e7]}
    run: fmsub.fd u#4, t#4, u#3, ->t
    expect: {t: [0xc07fe6d91481d4fa, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x3f042007, 0xc02eae0b, 0x3f94c68a]}
    run: fmsub.fs u#1, u#2, u#3, ->u
    expect: {u: [0xc0248add, 0x3f042007, 0xc02eae0b, 0x3f94c68a], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc022fa14e4df0989, a1: 0xbfffd4770385e505}
    run: fmsub.fd zero, a0, a1, ->a2
    expect: {a2: 0x3fffd4770385e505}
  - name: SrcR is zero
    given: {a0: 0x4015679048046f8b, a1: 0x4024bd0fa6eae7a7}
    run: fmsub.fd a0, zero, a1, ->a2
    expect: {a2: 0xc024bd0fa6eae7a7}
  - name: SrcA is zero
    given: {a0: 0x41ea5ade, a1: 0xbf6ffcf0}
    run: fmsub.fs a0, a1, zero, ->a2
    expect: {a2: 0xc1dbb262, flags: inexact}
