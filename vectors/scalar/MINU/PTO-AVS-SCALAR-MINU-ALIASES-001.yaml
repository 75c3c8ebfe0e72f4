id: PTO-AVS-SCALAR-MINU-ALIASES-001
summary: "MINU: routing, own queue, aliasing, nowhere, missing entries"
instruction: MINU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd08219715f125751], u: [28, 29, 30, 0x3ebc4f0d8a216124]}
    run: minu t#4, u#4, ->u
    expect: {u: [0x3ebc4f0d8a216124, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf0aa71c3db310655], u: [28, 29, 30, 0x84ac27d0f97e2f70]}
    run: minu u#4, t#4, ->t
    expect: {t: [0x84ac27d0f97e2f70, 24, 25, 26]}
  - name: U to U
    given: {u: [0x49abeebd5ffd9b5e, 0x69a6bf7e4a2df218]}
    run: minu u#1, u#2, ->u
    expect: {u: [0x49abeebd5ffd9b5e, 0x49abeebd5ffd9b5e, 0x69a6bf7e4a2df218]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xba5096f1f8fb2ee0]}
    run: "(minu t#1, t#1, ->t)*2"
    expect: {t: [0xba5096f1f8fb2ee0, 0xba5096f1f8fb2ee0, 0xba5096f1f8fb2ee0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xca14d4c572848440]}
    run: minu t#4, t#4, ->t
    expect: {t: [0xca14d4c572848440, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9992869c7d54fe5d]}
    run: "(minu u#1, u#1, ->u)*2"
    expect: {u: [0x9992869c7d54fe5d, 0x9992869c7d54fe5d, 0x9992869c7d54fe5d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xffa89ec2406014c2]}
    run: minu u#4, u#4, ->u
    expect: {u: [0xffa89ec2406014c2, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x268a095e29fc998b, x3: 0xfee83f716e9ff7f1}
    run: minu x3, a0, ->x3
    expect: {x3: 0x268a095e29fc998b}
  - name: RegDst is SrcR
    given: {a0: 0xf4cb7ad685c4270f, x3: 0xf41a80ddb36c6bec}
    run: minu a0, x3, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0x48ed9cd904952a73}
    run: minu x3, x3, ->a0
    expect: {a0: 0x48ed9cd904952a73}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0xf564e4d7d9529e46}
    run: minu zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x77ba95812e334bb}
    run: minu a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x19a1bdd3eada38e2, a1: 0x2e320557bb7d1d9f}
    run: minu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x5cd7c1441eefb7d2, a1: 0x6c2da979a10390e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: minu a0, a1, ->discard27; minu a0, a1, ->discard28; minu a0, a1, ->discard24; minu a0, a1, ->discard29; minu a0, a1, ->discard25; minu a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x9dc2c35d5c521d0, a1: 0xaf2803756e0fd35f, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: minu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: minu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: minu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: minu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: minu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: minu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: minu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: minu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, u: [28, 29, 30, 31]}
    run: minu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, t: [24]}
    run: minu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, t: [24, 25]}
    run: minu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, t: [24, 25, 26]}
    run: minu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, t: [24, 25, 26, 27]}
    run: minu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, u: [28]}
    run: minu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, u: [28, 29]}
    run: minu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xd86f03e333769d0f, a1: 0xa5f9621c33651d0e, u: [28, 29, 30]}
    run: minu a0, u#4, ->a2
