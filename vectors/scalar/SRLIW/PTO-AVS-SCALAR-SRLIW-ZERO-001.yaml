id: PTO-AVS-SCALAR-SRLIW-ZERO-001
summary: "SRLIW: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRLIW
origin: avs fill, with the model's results
run: srliw a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x18c69121a86d87e7}
    expect: {a1: 0xffffffffa86d87e7}
  - name: positive, by 0
    given: {a0: 0x948ae4a357927818}
    expect: {a1: 0x57927818}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb4350d7ac11e397d], u: [28, 29, 30, 31]}
    run: srliw t#4, 6, ->u
    expect: {u: [0x30478e5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5e5baa73097006bd]}
    run: srliw u#4, 9, ->t
    expect: {t: [0x4b803, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9fcec96cfeb836a9]}
    run: srliw u#1, 1, ->u
    expect: {u: [0x7f5c1b54, 0x9fcec96cfeb836a9]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8e6b8992e2279e6d]}
    run: "(srliw t#1, 18, ->t)*2"
    expect: {t: [0, 0x3889, 0x8e6b8992e2279e6d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x869ef212a11311b2]}
    run: srliw t#4, 2, ->t
    expect: {t: [0x2844c46c, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd5632d1ed3f8599d]}
    run: "(srliw u#1, 20, ->u)*2"
    expect: {u: [0, 0xd3f, 0xd5632d1ed3f8599d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xea00a16d42fa496f]}
    run: srliw u#4, 17, ->u
    expect: {u: [0x217d, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xae5f9da4bccfd43f}
    run: srliw x3, 29, ->x3
    expect: {x3: 5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srliw zero, 21, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xfb7fa042df6b95f0}
    run: srliw a0, 16, ->zero
  - name: discard codes
    given: {a0: 0xc92f38a515ff6d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srliw a0, 2, ->discard28; srliw a0, 2, ->discard24; srliw a0, 2, ->discard25; srliw a0, 2, ->discard29; srliw a0, 2, ->discard27; srliw a0, 2, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x65946054f1da0c3d, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: srliw t#1, 16, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: srliw t#2, 16, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: srliw t#3, 16, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: srliw t#4, 16, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: srliw u#1, 16, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: srliw u#2, 16, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: srliw u#3, 16, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: srliw u#4, 16, ->a1
