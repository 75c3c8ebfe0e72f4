id: PTO-AVS-FSU-SCVTF-DST-001
summary: "SCVTF: nowhere, routing"
instruction: SCVTF
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: scvtf.sd2fd zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xa616a6c5}
    run: scvtf.sw2fs a0, ->zero
  - name: discard codes
    given: {a0: 0x5870281e036352e7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      scvtf.sd2fd a0, ->discard26
      scvtf.sd2fd a0, ->discard28
      scvtf.sd2fd a0, ->discard25
      scvtf.sd2fd a0, ->discard24
      scvtf.sd2fd a0, ->discard29
      scvtf.sd2fd a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2d6a6d88fa7b4af4], u: [28, 29, 30, 31]}
    run: scvtf.sd2fs t#4, ->u
    expect: {u: [0x5e35a9b6, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb3763280cc2ada74]}
    run: scvtf.sd2fs u#4, ->t
    expect: {t: [0xde99139b, 24, 25, 26], flags: inexact}
