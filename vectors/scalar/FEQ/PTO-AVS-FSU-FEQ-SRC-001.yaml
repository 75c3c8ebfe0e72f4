id: PTO-AVS-FSU-FEQ-SRC-001
summary: "FEQ: routing, nowhere"
instruction: FEQ
origin: avs fill, with the model's results
expect: {a1: 0}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3f4660c7], u: [28, 29, 30, 0x3f4660c7]}
    run: feq.fs t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x41c5d08a], u: [28, 29, 30, 0x41c5d08a]}
    run: feq.fs u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4058e214, 0xc0fc499e]}
    run: feq.fs u#1, u#2, ->u
    expect: {u: [0, 0x4058e214, 0xc0fc499e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x402c16708a5062e1}
    run: feq.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x400f8fd3857644a4}
    run: feq.fd a0, zero, ->a1
