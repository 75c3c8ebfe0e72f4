id: PTO-AVS-FSU-FLT-SRC-001
summary: "FLT: routing, nowhere"
instruction: FLT
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc1cae466], u: [28, 29, 30, 0xc1cae466]}
    run: flt.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4048d95d521c996f], u: [28, 29, 30, 0x4048d95d521c996f]}
    run: flt.fd u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc0698b59, 0xbff8d520]}
    run: flt.fs u#1, u#2, ->u
    expect: {u: [1, 0xc0698b59, 0xbff8d520]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x40255736}
    run: flt.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xc1d1f259}
    run: flt.fs a0, zero, ->a1
