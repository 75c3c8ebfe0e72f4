id: PTO-AVS-FSU-FRECIP-DST-001
summary: "FRECIP: nowhere, routing"
instruction: FRECIP
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: frecip.fs zero, ->a0
    expect: {a0: 0x7f800000, flags: divide-by-zero}
  - name: RegDst is zero
    given: {a0: 0xc04bf3ca4f261c8b}
    run: frecip.fd a0, ->zero
  - name: discard codes
    given: {a0: 0xc042834e325eb9d3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: frecip.fd a0, ->discard29; frecip.fd a0, ->discard26; frecip.fd a0, ->discard25; frecip.fd a0, ->discard28; frecip.fd a0, ->discard24; frecip.fd a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc14e99a4], u: [28, 29, 30, 31]}
    run: frecip.fs t#4, ->u
    expect: {u: [0xbd9e9b1b, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x40499b713e45d57a]}
    run: frecip.fd u#4, ->t
    expect: {t: [0x3f93fe8fa1dc16cb, 24, 25, 26], flags: inexact}
