id: PTO-AVS-FSU-FMAX-SRC-001
summary: "FMAX: routing, nowhere"
instruction: FMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc03ccf4d], u: [28, 29, 30, 0xc03ccf4d]}
    run: fmax.fs t#4, u#4, ->u
    expect: {u: [0xc03ccf4d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc252223e], u: [28, 29, 30, 0xc252223e]}
    run: fmax.fs u#4, t#4, ->t
    expect: {t: [0xc252223e, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc18b1ba9, 0x3ff8bc23]}
    run: fmax.fs u#1, u#2, ->u
    expect: {u: [0x3ff8bc23, 0xc18b1ba9, 0x3ff8bc23]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x3fe40b51ed58e87f}
    run: fmax.fd zero, a0, ->a1
    expect: {a1: 0x3fe40b51ed58e87f}
  - name: SrcR is zero
    given: {a0: 0x400e928bcd137d71}
    run: fmax.fd a0, zero, ->a1
    expect: {a1: 0x400e928bcd137d71}
