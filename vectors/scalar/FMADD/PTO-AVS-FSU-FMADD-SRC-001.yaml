id: PTO-AVS-FSU-FMADD-SRC-001
summary: "FMADD: routing, nowhere"
instruction: FMADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  tags: [numeric-profile]
  cases:
  - name: full queues, T to U
    given: {t: [24, 0xc04e239494f7ce45, 26, 0x4025c44b504bdd24], u: [28, 29, 30, 0xc0064eb70abc5027]}
    run: fmadd.fd t#4, u#4, t#2, ->u
    expect: {u: [0xc056a809aacde8da, 28, 29, 30], flags: inexact}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc0a68f3e], u: [28, 29, 0x42481c83, 0x417b340b]}
    run: fmadd.fs u#4, t#4, u#3, ->t
    expect: {t: [0xc1fd8832, 24, 25, 26], flags: inexact}
  - name: U to U
    given: {u: [0xc27d01c6, 0x420641f9, 0x41906d95]}
    run: fmadd.fs u#1, u#2, u#3, ->u
    expect: {u: [0xc5038f46, 0xc27d01c6, 0x420641f9, 0x41906d95], flags: inexact}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  tags: [numeric-profile]
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4046f03bca5195c0, a1: 0x400a916535db7160}
    run: fmadd.fd zero, a0, a1, ->a2
    expect: {a2: 0x400a916535db7160}
  - name: SrcR is zero
    given: {a0: 0x40c44c43, a1: 0x41855454}
    run: fmadd.fs a0, zero, a1, ->a2
    expect: {a2: 0x41855454}
  - name: SrcA is zero
    given: {a0: 0xc06425e4, a1: 0x42671256}
    run: fmadd.fs a0, a1, zero, ->a2
    expect: {a2: 0xc34dee88, flags: inexact}
