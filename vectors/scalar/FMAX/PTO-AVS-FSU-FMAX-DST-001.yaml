id: PTO-AVS-FSU-FMAX-DST-001
summary: "FMAX: nowhere, routing"
instruction: FMAX
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x402a9a15d65c1e67}
    run: fmax.fd zero, a0, ->a1
    expect: {a1: 0x402a9a15d65c1e67}
  - name: SrcR is zero
    given: {a0: 0x40399512ba39a43e}
    run: fmax.fd a0, zero, ->a1
    expect: {a1: 0x40399512ba39a43e}
  - name: RegDst is zero
    given: {a0: 0xc114c44f, a1: 0xc13ac44b}
    run: fmax.fs a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x40331f4a22c2a5fa, a1: 0xbfe8c7cd61aaeaef, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmax.fd a0, a1, ->discard24
      fmax.fd a0, a1, ->discard29
      fmax.fd a0, a1, ->discard25
      fmax.fd a0, a1, ->discard27
      fmax.fd a0, a1, ->discard26
      fmax.fd a0, a1, ->discard28
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc158d750], u: [28, 29, 30, 0xc158d750]}
    run: fmax.fs t#4, u#4, ->u
    expect: {u: [0xc158d750, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc03785f4b308814e], u: [28, 29, 30, 0xc03fe63fdc574da4]}
    run: fmax.fd u#4, t#4, ->t
    expect: {t: [0xc03785f4b308814e, 24, 25, 26]}
