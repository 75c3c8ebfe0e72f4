id: PTO-AVS-FSU-FNE-DST-001
summary: "FNE: nowhere, routing"
instruction: FNE
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4049e01a8459ae7d}
    run: fne.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x42151412}
    run: fne.fs a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x412fb404, a1: 0x3f7b2f81}
    run: fne.fs a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xbfcc9034, a1: 0x405bedac, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fne.fs a0, a1, ->discard26
      fne.fs a0, a1, ->discard29
      fne.fs a0, a1, ->discard28
      fne.fs a0, a1, ->discard24
      fne.fs a0, a1, ->discard25
      fne.fs a0, a1, ->discard27
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4158715e], u: [28, 29, 30, 0x4158715e]}
    run: fne.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x404944c73d991885], u: [28, 29, 30, 0x404944c73d991885]}
    run: fne.fd u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
