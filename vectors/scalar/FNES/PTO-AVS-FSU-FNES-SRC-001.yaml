id: PTO-AVS-FSU-FNES-SRC-001
summary: "FNES: routing, nowhere"
instruction: FNES
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbfe30e98], u: [28, 29, 30, 0xbfe30e98]}
    run: fnes.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc043e0f5126f0b64], u: [28, 29, 30, 0xc043e0f5126f0b64]}
    run: fnes.fd u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x40068e9957633647, 0x401a6c2ed6e38dde]}
    run: fnes.fd u#1, u#2, ->u
    expect: {u: [1, 0x40068e9957633647, 0x401a6c2ed6e38dde]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc10146d7}
    run: fnes.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x404df4181d12dff2}
    run: fnes.fd a0, zero, ->a1
