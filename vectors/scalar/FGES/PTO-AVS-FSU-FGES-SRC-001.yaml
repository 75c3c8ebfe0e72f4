id: PTO-AVS-FSU-FGES-SRC-001
summary: "FGES: routing, nowhere"
instruction: FGES
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3f754574], u: [28, 29, 30, 0x3f754574]}
    run: fges.fs t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x40ba41e9], u: [28, 29, 30, 0x40fa3df4]}
    run: fges.fs u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc180c199, 0x40405129]}
    run: fges.fs u#1, u#2, ->u
    expect: {u: [0, 0xc180c199, 0x40405129]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc012b4f4ff0d193d}
    run: fges.fd zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x4023f5926ca84392}
    run: fges.fd a0, zero, ->a1
