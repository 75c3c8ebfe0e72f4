id: PTO-AVS-SCALAR-ANDI-ALIASES-001
summary: "ANDI: routing, own queue, aliasing, nowhere, missing entries"
instruction: ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd22ea3dff9dd5f0], u: [28, 29, 30, 31]}
    run: andi t#4, 0x50e, ->u
    expect: {u: [0x500, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x109acf181c01ef04]}
    run: andi u#4, -0x340, ->t
    expect: {t: [0x109acf181c01ec00, 24, 25, 26]}
  - name: U to U
    given: {u: [0x735d375937751617]}
    run: andi u#1, 0x69b, ->u
    expect: {u: [0x613, 0x735d375937751617]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x81d2b923da3e7fc6]}
    run: "(andi t#1, -0x763, ->t)*2"
    expect: {t: [0x81d2b923da3e7884, 0x81d2b923da3e7884, 0x81d2b923da3e7fc6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc9c09e506e40aabe]}
    run: andi t#4, -0x12d, ->t
    expect: {t: [0xc9c09e506e40aa92, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9059ecd2d1b439dd]}
    run: "(andi u#1, -0x5f1, ->u)*2"
    expect: {u: [0x9059ecd2d1b4380d, 0x9059ecd2d1b4380d, 0x9059ecd2d1b439dd]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xb5f69bd52e9f152]}
    run: andi u#4, -0x388, ->u
    expect: {u: [0xb5f69bd52e9f050, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x984cbd5eed181ccb}
    run: andi x3, -0x589, ->x3
    expect: {x3: 0x984cbd5eed181843}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andi zero, 109, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x3695b7cee21c8a4c}
    run: andi a0, 0x679, ->zero
  - name: discard codes
    given: {a0: 0xe47ab3a1c74c8016, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andi a0, 0x5fd, ->discard26
      andi a0, 0x5fd, ->discard27
      andi a0, 0x5fd, ->discard24
      andi a0, 0x5fd, ->discard25
      andi a0, 0x5fd, ->discard29
      andi a0, 0x5fd, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x4334d19589893306, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: andi t#1, -0x7a6, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: andi t#2, -0x7a6, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: andi t#3, -0x7a6, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: andi t#4, -0x7a6, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: andi u#1, -0x7a6, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: andi u#2, -0x7a6, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: andi u#3, -0x7a6, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: andi u#4, -0x7a6, ->a1
