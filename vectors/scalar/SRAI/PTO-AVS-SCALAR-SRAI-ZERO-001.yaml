id: PTO-AVS-SCALAR-SRAI-ZERO-001
summary: "SRAI: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRAI
origin: avs fill, with the model's results
run: srai a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0xa8d33a67c9e40105}
    expect: {a1: 0xa8d33a67c9e40105}
  - name: positive, by 0
    given: {a0: 0x572cc598361bfefa}
    expect: {a1: 0x572cc598361bfefa}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3a9d45c1e2ac85af], u: [28, 29, 30, 31]}
    run: srai t#4, 30, ->u
    expect: {u: [0xea751707, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9d4b5e335ed48bcd]}
    run: srai u#4, 26, ->t
    expect: {t: [0xffffffe752d78cd7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x334f50e187d5159b]}
    run: srai u#1, 1, ->u
    expect: {u: [0x19a7a870c3ea8acd, 0x334f50e187d5159b]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xb1b8f9dee091ca6e]}
    run: "(srai t#1, 23, ->t)*2"
    expect: {t: [0xfffffffffffec6e3, 0xffffff6371f3bdc1, 0xb1b8f9dee091ca6e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xebeb7d139c322f4a]}
    run: srai t#4, 8, ->t
    expect: {t: [0xffebeb7d139c322f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xfd224e89724218a0]}
    run: "(srai u#1, 24, ->u)*2"
    expect: {u: [0xfffffffffffffd22, 0xfffffffd224e8972, 0xfd224e89724218a0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa5a0ede6d06e707e]}
    run: srai u#4, 63, ->u
    expect: {u: [-1, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x66029e7c1f3389ca}
    run: srai x3, 47, ->x3
    expect: {x3: 0xcc05}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srai zero, 18, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xac77f1fba188431b}
    run: srai a0, 27, ->zero
  - name: discard codes
    given: {a0: 0xd67d9f3a16ea1a25, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srai a0, 61, ->discard28; srai a0, 61, ->discard27; srai a0, 61, ->discard29; srai a0, 61, ->discard24; srai a0, 61, ->discard25; srai a0, 61, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3b7020a3faa222a5, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: srai t#1, 54, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: srai t#2, 54, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: srai t#3, 54, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: srai t#4, 54, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: srai u#1, 54, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: srai u#2, 54, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: srai u#3, 54, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: srai u#4, 54, ->a1
