id: PTO-AVS-SCALAR-XORI-ALIASES-001
summary: "XORI: routing, own queue, aliasing, nowhere, missing entries"
instruction: XORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5d5be0e2e11384cf], u: [28, 29, 30, 31]}
    run: xori t#4, 169, ->u
    expect: {u: [0x5d5be0e2e1138466, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xd0b89a6861343e01]}
    run: xori u#4, -0x747, ->t
    expect: {t: [0x2f4765979ecbc6b8, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc96472039b77f175]}
    run: xori u#1, 76, ->u
    expect: {u: [0xc96472039b77f139, 0xc96472039b77f175]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbdfbcad41c0ba219]}
    run: "(xori t#1, 0x1c8, ->t)*2"
    expect: {t: [0xbdfbcad41c0ba219, 0xbdfbcad41c0ba3d1, 0xbdfbcad41c0ba219]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7f7b07a4d0995e73]}
    run: xori t#4, -0x75f, ->t
    expect: {t: [0x8084f85b2f66a6d2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xe7ac052c4c389300]}
    run: "(xori u#1, -0x5a5, ->u)*2"
    expect: {u: [0xe7ac052c4c389300, 0x1853fad3b3c7695b, 0xe7ac052c4c389300]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7d1a1ef936f76730]}
    run: xori u#4, -0x1e0, ->u
    expect: {u: [0x82e5e106c9089910, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xb1c8cc3267e7593a}
    run: xori x3, 0x127, ->x3
    expect: {x3: 0xb1c8cc3267e7581d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xori zero, -0x6f6, ->a0
    expect: {a0: 0xfffffffffffff90a}
  - name: RegDst is zero
    given: {a0: 0x785946214c5f719f}
    run: xori a0, 0x4ec, ->zero
  - name: discard codes
    given: {a0: 0x6b6fd1bad06adf1c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xori a0, 0x3eb, ->discard27
      xori a0, 0x3eb, ->discard24
      xori a0, 0x3eb, ->discard25
      xori a0, 0x3eb, ->discard26
      xori a0, 0x3eb, ->discard28
      xori a0, 0x3eb, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x1ecca65068e28ae0, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: xori t#1, 0x6cc, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: xori t#2, 0x6cc, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: xori t#3, 0x6cc, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: xori t#4, 0x6cc, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: xori u#1, 0x6cc, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: xori u#2, 0x6cc, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: xori u#3, 0x6cc, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: xori u#4, 0x6cc, ->a1
