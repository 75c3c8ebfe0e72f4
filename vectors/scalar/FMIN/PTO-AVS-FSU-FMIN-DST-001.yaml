id: PTO-AVS-FSU-FMIN-DST-001
summary: "FMIN: nowhere, routing"
instruction: FMIN
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbfffab6b6d437636}
    run: fmin.fd zero, a0, ->a1
    expect: {a1: 0xbfffab6b6d437636}
  - name: SrcR is zero
    given: {a0: 0xc0123820d39dfccd}
    run: fmin.fd a0, zero, ->a1
    expect: {a1: 0xc0123820d39dfccd}
  - name: RegDst is zero
    given: {a0: 0xbf88ae37, a1: 0xc0e8ddc8}
    run: fmin.fs a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xbfeaa266a5fe6619, a1: 0x4023a7241e1ee672, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmin.fd a0, a1, ->discard29
      fmin.fd a0, a1, ->discard28
      fmin.fd a0, a1, ->discard24
      fmin.fd a0, a1, ->discard25
      fmin.fd a0, a1, ->discard26
      fmin.fd a0, a1, ->discard27
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4032d79d48a32a53], u: [28, 29, 30, 0x4032d79d48a32a53]}
    run: fmin.fd t#4, u#4, ->u
    expect: {u: [0x4032d79d48a32a53, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x403f039518ed1145], u: [28, 29, 30, 0x403bdc4d05ebda77]}
    run: fmin.fd u#4, t#4, ->t
    expect: {t: [0x403bdc4d05ebda77, 24, 25, 26]}
