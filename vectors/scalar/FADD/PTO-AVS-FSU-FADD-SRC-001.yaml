id: PTO-AVS-FSU-FADD-SRC-001
summary: "FADD: routing, nowhere"
instruction: FADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x404ec459], u: [28, 29, 30, 0xbf37934f]}
    run: fadd.fs t#4, u#4, ->u
    expect: {u: [0x4020df85, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc01121ee0e317795], u: [28, 29, 30, 0xc01c42102c21bc05]}
    run: fadd.fd u#4, t#4, ->t
    expect: {t: [0xc026b1ff1d2999cd, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc0412de003a34f47, 0x401c617f4ee9b649]}
    run: fadd.fd u#1, u#2, ->u
    expect: {u: [0xc03b4360338c30fc, 0xc0412de003a34f47, 0x401c617f4ee9b649], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3fe6b8c12433ec71}
    run: fadd.fd zero, a0, ->a1
    expect: {a1: 0x3fe6b8c12433ec71}
  - name: SrcR is zero
    given: {a0: 0xc039c42711a3a2b4}
    run: fadd.fd a0, zero, ->a1
    expect: {a1: 0xc039c42711a3a2b4}
