id: PTO-AVS-SCALAR-ORIW-ALIASES-001
summary: "ORIW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8ed59fffe812b6ae], u: [28, 29, 30, 31]}
    run: oriw t#4, 0x5e6, ->u
    expect: {u: [0xffffffffe812b7ee, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf39092cf3327b886]}
    run: oriw u#4, 170, ->t
    expect: {t: [0x3327b8ae, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa5c38bb2c4a9118f]}
    run: oriw u#1, -0x35e, ->u
    expect: {u: [0xfffffffffffffdaf, 0xa5c38bb2c4a9118f]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xee9021ce9f67c77d]}
    run: "(oriw t#1, 0x54a, ->t)*2"
    expect: {t: [0xffffffff9f67c77f, 0xffffffff9f67c77f, 0xee9021ce9f67c77d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xba1da4284d1882cf]}
    run: oriw t#4, 0x490, ->t
    expect: {t: [0x4d1886df, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2cb2ac8008e2d417]}
    run: "(oriw u#1, -174, ->u)*2"
    expect: {u: [-169, -169, 0x2cb2ac8008e2d417]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3c22734858fcd714]}
    run: oriw u#4, 0x3d4, ->u
    expect: {u: [0x58fcd7d4, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x7be7add1d5dd77d}
    run: oriw x3, -0x394, ->x3
    expect: {x3: -131}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: oriw zero, -0x49d, ->a0
    expect: {a0: 0xfffffffffffffb63}
  - name: RegDst is zero
    given: {a0: 0xf3d6f8ebea1534bc}
    run: oriw a0, 0x7db, ->zero
  - name: discard codes
    given: {a0: 0xfe05004a735c5202, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      oriw a0, -0x629, ->discard25
      oriw a0, -0x629, ->discard24
      oriw a0, -0x629, ->discard26
      oriw a0, -0x629, ->discard29
      oriw a0, -0x629, ->discard27
      oriw a0, -0x629, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc5cda05208c6d7ba, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: oriw t#1, -0x7d6, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: oriw t#2, -0x7d6, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: oriw t#3, -0x7d6, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: oriw t#4, -0x7d6, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: oriw u#1, -0x7d6, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: oriw u#2, -0x7d6, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: oriw u#3, -0x7d6, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: oriw u#4, -0x7d6, ->a1
