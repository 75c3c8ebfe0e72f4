id: PTO-AVS-FSU-FRECIP-SRC-001
summary: "FRECIP: routing, nowhere"
instruction: FRECIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbfe07d3e7d03d522], u: [28, 29, 30, 31]}
    run: frecip.fd t#4, ->u
    expect: {u: [0xbfff0cf19bab0cd9, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x41c570b2]}
    run: frecip.fs u#4, ->t
    expect: {t: [0x3d25f6d3, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0xc04f865fde3c8ca2]}
    run: frecip.fd u#1, ->u
    expect: {u: [0xbf903dbaafb09d83, 0xc04f865fde3c8ca2], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: frecip.fd zero, ->a0
    expect: {a0: 0x7ff0000000000000, flags: divide-by-zero}
