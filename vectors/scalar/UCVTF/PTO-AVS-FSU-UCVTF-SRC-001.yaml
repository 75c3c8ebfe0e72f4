id: PTO-AVS-FSU-UCVTF-SRC-001
summary: "UCVTF: routing, nowhere"
instruction: UCVTF
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc8075029], u: [28, 29, 30, 31]}
    run: ucvtf.uw2fs t#4, ->u
    expect: {u: [0x4f480750, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb54f72a88e88ed69]}
    run: ucvtf.ud2fd u#4, ->t
    expect: {t: [0x43e6a9ee5511d11e, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x5aacc93f]}
    run: ucvtf.uw2fd u#1, ->u
    expect: {u: [0x41d6ab324fc00000, 0x5aacc93f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ucvtf.ud2fd zero, ->a0
    expect: {a0: 0}
