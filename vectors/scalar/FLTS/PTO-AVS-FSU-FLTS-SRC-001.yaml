id: PTO-AVS-FSU-FLTS-SRC-001
summary: "FLTS: routing, nowhere"
instruction: FLTS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc02e8612248e19a1], u: [28, 29, 30, 0xc02e8612248e19a1]}
    run: flts.fd t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4040adf97067d7a7], u: [28, 29, 30, 0x4023317340d187df]}
    run: flts.fd u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc05043e5, 0xbfe38318]}
    run: flts.fs u#1, u#2, ->u
    expect: {u: [1, 0xc05043e5, 0xbfe38318]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbffc5cc656019af4}
    run: flts.fd zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc1066cf0}
    run: flts.fs a0, zero, ->a1
    expect: {a1: 1}
