id: PTO-AVS-FSU-FCVTP-DST-001
summary: "FCVTP: nowhere, routing"
instruction: FCVTP
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fcvtp.fd2sw zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x404301357ec752e6}
    run: fcvtp.fd2uh a0, ->zero
  - name: discard codes
    given: {a0: 0x402b1e96228d0b7d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtp.fd2ud a0, ->discard29
      fcvtp.fd2ud a0, ->discard26
      fcvtp.fd2ud a0, ->discard24
      fcvtp.fd2ud a0, ->discard25
      fcvtp.fd2ud a0, ->discard27
      fcvtp.fd2ud a0, ->discard28
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40343823bda4c877], u: [28, 29, 30, 31]}
    run: fcvtp.fd2sh t#4, ->u
    expect: {u: [21, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3ff0000000000000]}
    run: fcvtp.fd2s2 u#4, ->t
    expect: {t: [1, 24, 25, 26]}
