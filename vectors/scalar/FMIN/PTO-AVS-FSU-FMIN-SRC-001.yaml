id: PTO-AVS-FSU-FMIN-SRC-001
summary: "FMIN: routing, nowhere"
instruction: FMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4036af7c38f8d500], u: [28, 29, 30, 0x4036af7c38f8d500]}
    run: fmin.fd t#4, u#4, ->u
    expect: {u: [0x4036af7c38f8d500, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x403877442f8b4eff], u: [28, 29, 30, 0x3fee9a2250ca33e3]}
    run: fmin.fd u#4, t#4, ->t
    expect: {t: [0x3fee9a2250ca33e3, 24, 25, 26]}
  - name: U to U
    given: {u: [0x401ae59080aa11b0, 0x402553aaedd65354]}
    run: fmin.fd u#1, u#2, ->u
    expect: {u: [0x401ae59080aa11b0, 0x401ae59080aa11b0, 0x402553aaedd65354]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc0af638c}
    run: fmin.fs zero, a0, ->a1
    expect: {a1: 0xc0af638c}
  - name: SrcR is zero
    given: {a0: 0xbfb1f2c4}
    run: fmin.fs a0, zero, ->a1
    expect: {a1: 0xbfb1f2c4}
