id: PTO-AVS-FSU-FNES-DST-001
summary: "FNES: nowhere, routing"
instruction: FNES
origin: avs fill, with the model's results
expect: {a1: 1}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc1b1f10f}
    run: fnes.fs zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xbfe404a3e43212e5}
    run: fnes.fd a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x4107281f, a1: 0x3fc136bf}
    run: fnes.fs a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4020f5c88975ea13, a1: 0x4020f5c88975ea13, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fnes.fd a0, a1, ->discard26
      fnes.fd a0, a1, ->discard24
      fnes.fd a0, a1, ->discard29
      fnes.fd a0, a1, ->discard27
      fnes.fd a0, a1, ->discard28
      fnes.fd a0, a1, ->discard25
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4224c4c1], u: [28, 29, 30, 0x4224c4c1]}
    run: fnes.fs t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc017c9786af766ee], u: [28, 29, 30, 0xc017c9786af766ee]}
    run: fnes.fd u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
