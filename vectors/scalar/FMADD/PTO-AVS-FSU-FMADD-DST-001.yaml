id: PTO-AVS-FSU-FMADD-DST-001
summary: "FMADD: nowhere, routing"
instruction: FMADD
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc00ac95a9392aa80, a1: 0x4006633afb81500a}
    run: fmadd.fd zero, a0, a1, ->a2
    expect: {a2: 0x4006633afb81500a}
  - name: SrcR is zero
    given: {a0: 0xc01c6178d795d7fd, a1: 0x402b1565d81e473e}
    run: fmadd.fd a0, zero, a1, ->a2
    expect: {a2: 0x402b1565d81e473e}
  - name: SrcA is zero
    given: {a0: 0xbfe18495a0287640, a1: 0x40085b14fb682809}
    run: fmadd.fd a0, a1, zero, ->a2
    expect: {a2: 0xbffaaa997c389495, flags: inexact}
  - name: RegDst is zero
    given: {a0: 0x41fecfc4, a1: 0xc12f4bdf, a2: 0x400d480a}
    run: fmadd.fs a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0xc0f87776, a1: 0x4070267d, a2: 0xc15f2033, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmadd.fs a0, a1, a2, ->discard25
      fmadd.fs a0, a1, a2, ->discard29
      fmadd.fs a0, a1, a2, ->discard28
      fmadd.fs a0, a1, a2, ->discard24
      fmadd.fs a0, a1, a2, ->discard27
      fmadd.fs a0, a1, a2, ->discard26
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [0x3fe9fcb0, 25, 26, 0xc0650a58], u: [28, 29, 30, 0xc10c3c47]}
    run: fmadd.fs t#4, u#4, t#1, ->u
    expect: {u: [0x4204c77c, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x417611c7], u: [0x40a766f6, 29, 30, 0xbf708fe2]}
    run: fmadd.fs u#4, t#4, u#1, ->t
    expect: {t: [0xc113877d, 24, 25, 26], flags: inexact}
