id: PTO-AVS-FSU-FCVT-SRC-001
summary: "FCVT: routing, nowhere"
instruction: FCVT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc0452145b2f2b7dc], u: [28, 29, 30, 31]}
    run: fcvt.fd2fd t#4, ->u
    expect: {u: [0xc0452145b2f2b7dc, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbfe1437ccd650961]}
    run: fcvt.fd2fd u#4, ->t
    expect: {t: [0xbfe1437ccd650961, 24, 25, 26]}
  - name: U to U
    given: {u: [0x403dc3885f82bbec]}
    run: fcvt.fd2fs u#1, ->u
    expect: {u: [0x41ee1c43, 0x403dc3885f82bbec], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvt.fd2fd zero, ->a0
    expect: {a0: 0}
