id: PTO-AVS-FSU-FGE-SRC-001
summary: "FGE: routing, nowhere"
instruction: FGE
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc1fdf2c8], u: [28, 29, 30, 0xc1fdf2c8]}
    run: fge.fs t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3fffdcf32c4ffe53], u: [28, 29, 30, 0x3fffdcf32c4ffe53]}
    run: fge.fd u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4085f9c4, 0x41ca8c49]}
    run: fge.fs u#1, u#2, ->u
    expect: {u: [0, 0x4085f9c4, 0x41ca8c49]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc1655f2e}
    run: fge.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x401a4f6a89379f5b}
    run: fge.fd a0, zero, ->a1
