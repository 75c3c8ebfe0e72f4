id: PTO-AVS-FSU-FNMSUB-DST-001
summary: "FNMSUB: nowhere, routing"
instruction: FNMSUB
origin: avs fill, with the model's results
expect: {flags: inexact}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc01b389665a9354a, a1: 0x4003646a56b51ed3}
    run: fnmsub.fd zero, a0, a1, ->a2
    expect: {a2: 0x4003646a56b51ed3}
  - name: SrcR is zero
    given: {a0: 0x3ff6a2e3f2dcc46e, a1: 0x3fe5635b11aa8acd}
    run: fnmsub.fd a0, zero, a1, ->a2
    expect: {a2: 0x3fe5635b11aa8acd}
  - name: SrcA is zero
    given: {a0: 0xc213ba44, a1: 0xbfa0ae8a}
    run: fnmsub.fs a0, a1, zero, ->a2
    expect: {a2: 0xc2397245, flags: inexact}
  - name: RegDst is zero
    given: {a0: 0x423a142e, a1: 0xc0b9058f, a2: 0x4229257d}
    run: fnmsub.fs a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0xbf8bb7bc, a1: 0x404e6275, a2: 0xc12b9dae, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fnmsub.fs a0, a1, a2, ->discard29
      fnmsub.fs a0, a1, a2, ->discard24
      fnmsub.fs a0, a1, a2, ->discard25
      fnmsub.fs a0, a1, a2, ->discard28
      fnmsub.fs a0, a1, a2, ->discard27
      fnmsub.fs a0, a1, a2, ->discard26
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xbfecf3f6ddc801b7, 0xc037349c3e3bd2be], u: [28, 29, 30, 0x3fe9a2c9a1aca223]}
    run: fnmsub.fd t#4, u#4, t#3, ->u
    expect: {u: [0x4031af86e85ed4ce, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc20ecc96], u: [28, 0x4217cfba, 30, 0xc13a518d]}
    run: fnmsub.fs u#4, t#4, u#2, ->t
    expect: {t: [0xc3bce24d, 24, 25, 26], flags: inexact}
