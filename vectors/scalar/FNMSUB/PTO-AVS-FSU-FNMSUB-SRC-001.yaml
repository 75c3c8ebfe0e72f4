id: PTO-AVS-FSU-FNMSUB-SRC-001
summary: "FNMSUB: routing, nowhere"
instruction: FNMSUB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xbff168aa8b72069f, 0xc04d10dbb52572b8], u: [28, 29, 30, 0xc00ff4c64139f7c9]}
    run: fnmsub.fd t#4, u#4, t#3, ->u
    expect: {u: [0xc06d297acb66bef2, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc0a7fa04], u: [28, 29, 0xbf41e8d9, 0xbfef6156]}
    run: fnmsub.fs u#4, t#4, u#3, ->t
    expect: {t: [0xc12930d5, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x4013a2148a57c796, 0xc02498a110a66802, 0x3fe864c86d132a1b]}
    run: fnmsub.fd u#1, u#2, u#3, ->u
    expect: {u: [0x4049a77635213ddf, 0x4013a2148a57c796, 0xc02498a110a66802, 0x3fe864c86d132a1b], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x402b8a30, a1: 0x425cb735}
    run: fnmsub.fs zero, a0, a1, ->a2
    expect: {a2: 0x425cb735}
  - name: SrcR is zero
    given: {a0: 0x417c5e1c, a1: 0x402ce583}
    run: fnmsub.fs a0, zero, a1, ->a2
    expect: {a2: 0x402ce583}
  - name: SrcA is zero
    given: {a0: 0x415896d9, a1: 0x41cecfa0}
    run: fnmsub.fs a0, a1, zero, ->a2
    expect: {a2: 0xc3aef90c, flags: inexact}
