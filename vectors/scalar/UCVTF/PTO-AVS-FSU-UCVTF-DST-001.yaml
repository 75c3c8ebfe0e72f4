id: PTO-AVS-FSU-UCVTF-DST-001
summary: "UCVTF: nowhere, routing"
instruction: UCVTF
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ucvtf.ud2fd zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x1535557e}
    run: ucvtf.uw2fs a0, ->zero
  - name: discard codes
    given: {a0: 0x14de4f524a943f8c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ucvtf.ud2fs a0, ->discard25
      ucvtf.ud2fs a0, ->discard27
      ucvtf.ud2fs a0, ->discard29
      ucvtf.ud2fs a0, ->discard26
      ucvtf.ud2fs a0, ->discard24
      ucvtf.ud2fs a0, ->discard28
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb7abff7f48b6ab4], u: [28, 29, 30, 31]}
    run: ucvtf.ud2fs t#4, ->u
    expect: {u: [0x5d37abff, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb245d7c9d93ff6c5]}
    run: ucvtf.ud2fs u#4, ->t
    expect: {t: [0x5f3245d8, 24, 25, 26], flags: inexact}
