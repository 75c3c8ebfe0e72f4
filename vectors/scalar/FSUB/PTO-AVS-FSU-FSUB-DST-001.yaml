id: PTO-AVS-FSU-FSUB-DST-001
summary: "FSUB: nowhere, routing"
instruction: FSUB
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc03e6d583cd755e2}
    run: fsub.fd zero, a0, ->a1
    expect: {a1: 0x403e6d583cd755e2}
  - name: SrcR is zero
    given: {a0: 0x40f6cff5}
    run: fsub.fs a0, zero, ->a1
    expect: {a1: 0x40f6cff5}
  - name: RegDst is zero
    given: {a0: 0xc00e44c9d9e74724, a1: 0xbfe03bee961ab17e}
    run: fsub.fd a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xc0454d76b88b65fa, a1: 0x401c44be61a6a3a2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fsub.fd a0, a1, ->discard27
      fsub.fd a0, a1, ->discard28
      fsub.fd a0, a1, ->discard29
      fsub.fd a0, a1, ->discard26
      fsub.fd a0, a1, ->discard24
      fsub.fd a0, a1, ->discard25
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x41b429bb], u: [28, 29, 30, 0x40446965]}
    run: fsub.fs t#4, u#4, ->u
    expect: {u: [0x419b9c8e, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc044a8f82b86e1ea], u: [28, 29, 30, 0x3ffefc902fc938d8]}
    run: fsub.fd u#4, t#4, ->t
    expect: {t: [0x4045a0dcad052bb1, 24, 25, 26], flags: inexact}
