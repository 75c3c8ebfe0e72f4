id: PTO-AVS-SCALAR-ANDIW-ALIASES-001
summary: "ANDIW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ANDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x477cb3f7d240b8e3], u: [28, 29, 30, 31]}
    run: andiw t#4, -0x487, ->u
    expect: {u: [0xffffffffd240b861, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xe51ead1bacfa15]}
    run: andiw u#4, -0x1e8, ->t
    expect: {t: [0x1bacfa10, 24, 25, 26]}
  - name: U to U
    given: {u: [0x193a2aac5a1c5658]}
    run: andiw u#1, 0x2d1, ->u
    expect: {u: [0x250, 0x193a2aac5a1c5658]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x1c2a51640e03da8c]}
    run: "(andiw t#1, 0x228, ->t)*2"
    expect: {t: [0x208, 0x208, 0x1c2a51640e03da8c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x72e2f7fac7047b7c]}
    run: andiw t#4, -0x5a6, ->t
    expect: {t: [0xffffffffc7047a58, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb2aa0838116368ab]}
    run: "(andiw u#1, -124, ->u)*2"
    expect: {u: [0x11636880, 0x11636880, 0xb2aa0838116368ab]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x60f0dfa4fd35e483]}
    run: andiw u#4, -0x48f, ->u
    expect: {u: [0xfffffffffd35e001, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x27de92496f42a045}
    run: andiw x3, 0x6f1, ->x3
    expect: {x3: 65}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andiw zero, -246, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x2488cfc224e72d83}
    run: andiw a0, 0x1d4, ->zero
  - name: discard codes
    given: {a0: 0x48c066636cffdf58, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andiw a0, -0x3c3, ->discard29
      andiw a0, -0x3c3, ->discard26
      andiw a0, -0x3c3, ->discard24
      andiw a0, -0x3c3, ->discard28
      andiw a0, -0x3c3, ->discard25
      andiw a0, -0x3c3, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x5f54fc7a8f7aa437, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: andiw t#1, -0x671, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: andiw t#2, -0x671, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: andiw t#3, -0x671, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: andiw t#4, -0x671, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: andiw u#1, -0x671, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: andiw u#2, -0x671, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: andiw u#3, -0x671, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: andiw u#4, -0x671, ->a1
