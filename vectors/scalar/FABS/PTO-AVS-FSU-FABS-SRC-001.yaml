id: PTO-AVS-FSU-FABS-SRC-001
summary: "FABS: routing, nowhere"
instruction: FABS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x40133dd1db40fccd], u: [28, 29, 30, 31]}
    run: fabs.fd t#4, ->u
    expect: {u: [0x40133dd1db40fccd, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x403af5b55fcdc47a]}
    run: fabs.fd u#4, ->t
    expect: {t: [0x403af5b55fcdc47a, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc02798f07c6886c8]}
    run: fabs.fd u#1, ->u
    expect: {u: [0x402798f07c6886c8, 0xc02798f07c6886c8]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: fabs.fd zero, ->a0
    expect: {a0: 0}
