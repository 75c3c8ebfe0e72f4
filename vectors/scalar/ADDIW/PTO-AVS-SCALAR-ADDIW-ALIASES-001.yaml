id: PTO-AVS-SCALAR-ADDIW-ALIASES-001
summary: "ADDIW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ADDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x16ea0ada0cbca63d], u: [28, 29, 30, 31]}
    run: addiw t#4, 0xfa3, ->u
    expect: {u: [0xcbcb5e0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x46ce07d25d054404]}
    run: addiw u#4, 0x644, ->t
    expect: {t: [0x5d054a48, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5af930d17c0dcc6b]}
    run: addiw u#1, 0x94d, ->u
    expect: {u: [0x7c0dd5b8, 0x5af930d17c0dcc6b]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x122363743253801c]}
    run: "(addiw t#1, 0x22e, ->t)*2"
    expect: {t: [0x32538478, 0x3253824a, 0x122363743253801c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd0d54b1b45d65968]}
    run: addiw t#4, 0x224, ->t
    expect: {t: [0x45d65b8c, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xae5daa0e77ec152b]}
    run: "(addiw u#1, 0x333, ->u)*2"
    expect: {u: [0x77ec1b91, 0x77ec185e, 0xae5daa0e77ec152b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x68981ca06b1136ca]}
    run: addiw u#4, 0x40b, ->u
    expect: {u: [0x6b113ad5, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xf3d8e79ce99c93af}
    run: addiw x3, 0x313, ->x3
    expect: {x3: 0xffffffffe99c96c2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addiw zero, 0xb73, ->a0
    expect: {a0: 0xb73}
  - name: RegDst is zero
    given: {a0: 0x2678852fd9e98658}
    run: addiw a0, 0x1e5, ->zero
  - name: discard codes
    given: {a0: 0xa451fa0a1675ae82, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addiw a0, 0xb65, ->discard24
      addiw a0, 0xb65, ->discard25
      addiw a0, 0xb65, ->discard27
      addiw a0, 0xb65, ->discard29
      addiw a0, 0xb65, ->discard28
      addiw a0, 0xb65, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3a694e3dd620d488, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addiw t#1, 0x726, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: addiw t#2, 0x726, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addiw t#3, 0x726, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addiw t#4, 0x726, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addiw u#1, 0x726, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: addiw u#2, 0x726, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addiw u#3, 0x726, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addiw u#4, 0x726, ->a1
