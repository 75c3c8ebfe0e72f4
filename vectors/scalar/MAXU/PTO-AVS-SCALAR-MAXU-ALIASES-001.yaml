id: PTO-AVS-SCALAR-MAXU-ALIASES-001
summary: "MAXU: routing, own queue, aliasing, nowhere, missing entries"
instruction: MAXU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd8a69b785c4a63d4], u: [28, 29, 30, 0x5a2f87b1de69c535]}
    run: maxu t#4, u#4, ->u
    expect: {u: [0xd8a69b785c4a63d4, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x347adf8488c28148], u: [28, 29, 30, 0x423360157836d923]}
    run: maxu u#4, t#4, ->t
    expect: {t: [0x423360157836d923, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb6604f2ac4a33db9, 0xbb1d03971a17c3d3]}
    run: maxu u#1, u#2, ->u
    expect: {u: [0xbb1d03971a17c3d3, 0xb6604f2ac4a33db9, 0xbb1d03971a17c3d3]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x791772a5ad86ac2d]}
    run: "(maxu t#1, t#1, ->t)*2"
    expect: {t: [0x791772a5ad86ac2d, 0x791772a5ad86ac2d, 0x791772a5ad86ac2d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1a6f725813f9185]}
    run: maxu t#4, t#4, ->t
    expect: {t: [0x1a6f725813f9185, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7b48db49df42bab3]}
    run: "(maxu u#1, u#1, ->u)*2"
    expect: {u: [0x7b48db49df42bab3, 0x7b48db49df42bab3, 0x7b48db49df42bab3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x48999f16a0470a71]}
    run: maxu u#4, u#4, ->u
    expect: {u: [0x48999f16a0470a71, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x647becdda4a8611b, x3: 0x2793811be05fafe2}
    run: maxu x3, a0, ->x3
    expect: {x3: 0x647becdda4a8611b}
  - name: RegDst is SrcR
    given: {a0: 0xf2fd3dbd0efcb8a0, x3: 0xc53f95e2f85a8f62}
    run: maxu a0, x3, ->x3
    expect: {x3: 0xf2fd3dbd0efcb8a0}
  - name: one register in every source
    given: {a0: -91, x3: 0x117b9ee8478305b7}
    run: maxu x3, x3, ->a0
    expect: {a0: 0x117b9ee8478305b7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x2cf8f2d2e1c7dca2}
    run: maxu zero, a0, ->a1
    expect: {a1: 0x2cf8f2d2e1c7dca2}
  - name: SrcR is zero
    given: {a0: 0xd90c676812fe8cdc}
    run: maxu a0, zero, ->a1
    expect: {a1: 0xd90c676812fe8cdc}
  - name: RegDst is zero
    given: {a0: 0xf623e5865742f07f, a1: 0x637d6f13af01ac4c}
    run: maxu a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xf2924331f3dc918f, a1: 0x876a841de4c0ea80, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: maxu a0, a1, ->discard29; maxu a0, a1, ->discard27; maxu a0, a1, ->discard26; maxu a0, a1, ->discard28; maxu a0, a1, ->discard24; maxu a0, a1, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x2c593f2dd2cdd1c5, a1: 0x1050f1fc54da7022, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: maxu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: maxu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: maxu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: maxu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: maxu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: maxu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: maxu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: maxu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, u: [28, 29, 30, 31]}
    run: maxu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, t: [24]}
    run: maxu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, t: [24, 25]}
    run: maxu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, t: [24, 25, 26]}
    run: maxu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, t: [24, 25, 26, 27]}
    run: maxu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, u: [28]}
    run: maxu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, u: [28, 29]}
    run: maxu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x307927384d8e8145, a1: 0xbbaeac6a38d9f1ed, u: [28, 29, 30]}
    run: maxu a0, u#4, ->a2
