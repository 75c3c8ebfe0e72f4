id: PTO-AVS-FSU-FCVTN-DST-001
summary: "FCVTN: nowhere, routing"
instruction: FCVTN
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtn.fd2ud zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x3fe9fec07c81f204}
    run: fcvtn.fd2ud a0, ->zero
  - name: discard codes
    given: {a0: 0x3fe56d83019ad597, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtn.fd2uw a0, ->discard28
      fcvtn.fd2uw a0, ->discard26
      fcvtn.fd2uw a0, ->discard29
      fcvtn.fd2uw a0, ->discard25
      fcvtn.fd2uw a0, ->discard24
      fcvtn.fd2uw a0, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4000000000000000], u: [28, 29, 30, 31]}
    run: fcvtn.fd2u2 t#4, ->u
    expect: {u: [2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc200dc56]}
    run: fcvtn.fs2sd u#4, ->t
    expect: {t: [-32, 24, 25, 26], flags: inexact}
