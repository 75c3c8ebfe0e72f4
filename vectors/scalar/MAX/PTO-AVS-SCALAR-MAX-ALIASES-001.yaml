id: PTO-AVS-SCALAR-MAX-ALIASES-001
summary: "MAX: routing, own queue, aliasing, nowhere, missing entries"
instruction: MAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe594c78e1d8ec0f3], u: [28, 29, 30, 0xb6c7d36c7832cfe8]}
    run: max t#4, u#4, ->u
    expect: {u: [0xe594c78e1d8ec0f3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x8b4580180488922f], u: [28, 29, 30, 0x9036ef319d4553bf]}
    run: max u#4, t#4, ->t
    expect: {t: [0x9036ef319d4553bf, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa3ca16301003b0d6, 0x485b774999760caa]}
    run: max u#1, u#2, ->u
    expect: {u: [0x485b774999760caa, 0xa3ca16301003b0d6, 0x485b774999760caa]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf04e396b29bccf21]}
    run: "(max t#1, t#1, ->t)*2"
    expect: {t: [0xf04e396b29bccf21, 0xf04e396b29bccf21, 0xf04e396b29bccf21]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5a2433fc8e6e8ee3]}
    run: max t#4, t#4, ->t
    expect: {t: [0x5a2433fc8e6e8ee3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x184762ef9368ce35]}
    run: "(max u#1, u#1, ->u)*2"
    expect: {u: [0x184762ef9368ce35, 0x184762ef9368ce35, 0x184762ef9368ce35]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7125422319c7bda2]}
    run: max u#4, u#4, ->u
    expect: {u: [0x7125422319c7bda2, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8821314f86d22ade, x3: 0xa53c2cf2e6dbc5a2}
    run: max x3, a0, ->x3
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0xde2543a434a704f8, x3: 0xcb22f53de181a739}
    run: max a0, x3, ->x3
    expect: {x3: 0xde2543a434a704f8}
  - name: one register in every source
    given: {a0: -91, x3: 0xd92d9becaf4225c1}
    run: max x3, x3, ->a0
    expect: {a0: 0xd92d9becaf4225c1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xe4663e9ce898f8b}
    run: max zero, a0, ->a1
    expect: {a1: 0xe4663e9ce898f8b}
  - name: SrcR is zero
    given: {a0: 0x7fa675d936ffa338}
    run: max a0, zero, ->a1
    expect: {a1: 0x7fa675d936ffa338}
  - name: RegDst is zero
    given: {a0: 0x8c510f67851b9826, a1: 0xe3a362095e1e405f}
    run: max a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x4097e1004ed4b925, a1: 0x2a8b55ec7bf97da0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: max a0, a1, ->discard26; max a0, a1, ->discard27; max a0, a1, ->discard28; max a0, a1, ->discard29; max a0, a1, ->discard24; max a0, a1, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x5036c87f829f0c47, a1: 0x2160374c227f2ac6, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: max t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: max t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: max t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: max t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: max u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: max u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: max u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: max u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, u: [28, 29, 30, 31]}
    run: max u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, t: [24]}
    run: max a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, t: [24, 25]}
    run: max a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, t: [24, 25, 26]}
    run: max a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, t: [24, 25, 26, 27]}
    run: max t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, u: [28]}
    run: max a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, u: [28, 29]}
    run: max a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x9771c33a5210efa9, a1: 0x7611d244578ab7df, u: [28, 29, 30]}
    run: max a0, u#4, ->a2
