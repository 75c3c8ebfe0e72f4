id: PTO-AVS-FSU-FNMADD-SRC-001
summary: "FNMADD: routing, nowhere"
instruction: FNMADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x403d987a0cabb3a1, 0xc005c14abc993f95], u: [28, 29, 30, 0xc018eeb8c4a4486d]}
    run: fnmadd.fd t#4, u#4, t#3, ->u
    expect: {u: [0xc04745dea98b5695, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x400179db], u: [28, 0x3f7273a3, 30, 0x40df814f]}
    run: fnmadd.fs u#4, t#4, u#2, ->t
    expect: {t: [0xc1713c52, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0x400199ad984ed206, 0xc03e6ea0f2fabf78, 0x400ea1978e4af28a]}
    run: fnmadd.fd u#1, u#2, u#3, ->u
    expect: {u: [0x404f8fbd9a366111, 0x400199ad984ed206, 0xc03e6ea0f2fabf78, 0x400ea1978e4af28a], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x401be52a126b4aa0, a1: 0x404af57841027236}
    run: fnmadd.fd zero, a0, a1, ->a2
    expect: {a2: 0xc04af57841027236}
  - name: SrcR is zero
    given: {a0: 0xc1dd2c13, a1: 0x41f29c0b}
    run: fnmadd.fs a0, zero, a1, ->a2
    expect: {a2: 0xc1f29c0b}
  - name: SrcA is zero
    given: {a0: 0xc276e512, a1: 0xbfa650b0}
    run: fnmadd.fs a0, a1, zero, ->a2
    expect: {a2: 0xc2a0665b, flags: inexact}
