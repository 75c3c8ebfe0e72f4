id: PTO-AVS-FSU-FGES-DST-001
summary: "FGES: nowhere, routing"
instruction: FGES
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4049aab0dd543570}
    run: fges.fd zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x404a51cef4810ce9}
    run: fges.fd a0, zero, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0x401158ce0853ee72, a1: 0x401158ce0853ee72}
    run: fges.fd a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x3ff519ac7f7dd51b, a1: 0x3ff519ac7f7dd51b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fges.fd a0, a1, ->discard28
      fges.fd a0, a1, ->discard26
      fges.fd a0, a1, ->discard29
      fges.fd a0, a1, ->discard24
      fges.fd a0, a1, ->discard27
      fges.fd a0, a1, ->discard25
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4246095c], u: [28, 29, 30, 0x4246095c]}
    run: fges.fs t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc036d4e48e3fcb8b], u: [28, 29, 30, 0xc036d4e48e3fcb8b]}
    run: fges.fd u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
