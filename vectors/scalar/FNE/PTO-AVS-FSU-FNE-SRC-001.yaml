id: PTO-AVS-FSU-FNE-SRC-001
summary: "FNE: routing, nowhere"
instruction: FNE
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40f83959], u: [28, 29, 30, 0x40f83959]}
    run: fne.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x41108c7f], u: [28, 29, 30, 0x41108c7f]}
    run: fne.fs u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4145e155, 0x40f4e29f]}
    run: fne.fs u#1, u#2, ->u
    expect: {u: [1, 0x4145e155, 0x40f4e29f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3fef5d6be7b3760a}
    run: fne.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xbff46291c93dada5}
    run: fne.fd a0, zero, ->a1
