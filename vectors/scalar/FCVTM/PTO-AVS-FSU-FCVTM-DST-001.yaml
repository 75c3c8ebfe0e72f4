id: PTO-AVS-FSU-FCVTM-DST-001
summary: "FCVTM: nowhere, routing"
instruction: FCVTM
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtm.fd2uw zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x4237a57c}
    run: fcvtm.fs2sw a0, ->zero
  - name: discard codes
    given: {a0: 0x41543efb, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtm.fs2sb a0, ->discard27
      fcvtm.fs2sb a0, ->discard25
      fcvtm.fs2sb a0, ->discard28
      fcvtm.fs2sb a0, ->discard29
      fcvtm.fs2sb a0, ->discard24
      fcvtm.fs2sb a0, ->discard26
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x41200000], u: [28, 29, 30, 31]}
    run: fcvtm.fs2u4 t#4, ->u
    expect: {u: [10, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbfb1b94f]}
    run: fcvtm.fs2sb u#4, ->t
    expect: {t: [-2, 24, 25, 26], flags: inexact}
