id: PTO-AVS-FSU-SCVTF-SRC-001
summary: "SCVTF: routing, nowhere"
instruction: SCVTF
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa2a3b0f8], u: [28, 29, 30, 31]}
    run: scvtf.sw2fs t#4, ->u
    expect: {u: [0xcebab89e, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x20591a2fc2105a40]}
    run: scvtf.sd2fs u#4, ->t
    expect: {t: [0x5e016469, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0xb0c75c7d]}
    run: scvtf.sw2fd u#1, ->u
    expect: {u: [0xc1d3ce28e0c00000, 0xb0c75c7d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: scvtf.sd2fs zero, ->a0
    expect: {a0: 0}
