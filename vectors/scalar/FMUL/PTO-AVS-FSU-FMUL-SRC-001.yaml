id: PTO-AVS-FSU-FMUL-SRC-001
summary: "FMUL: routing, nowhere"
instruction: FMUL
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc0037f6e8283345a], u: [28, 29, 30, 0xbffbc7d914df483a]}
    run: fmul.fd t#4, u#4, ->u
    expect: {u: [0x4010ed49fa376a41, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x402cd7c5], u: [28, 29, 30, 0xc1525207]}
    run: fmul.fs u#4, t#4, ->t
    expect: {t: [0xc20e0061, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x40060fcb006369d1, 0x4025a849bd3d464c]}
    run: fmul.fd u#1, u#2, ->u
    expect: {u: [0x403ddcc5f103cb97, 0x40060fcb006369d1, 0x4025a849bd3d464c], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x41e59792}
    run: fmul.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x3f35a7e7}
    run: fmul.fs a0, zero, ->a1
