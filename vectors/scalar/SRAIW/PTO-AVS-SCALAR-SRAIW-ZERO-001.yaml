id: PTO-AVS-SCALAR-SRAIW-ZERO-001
summary: "SRAIW: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRAIW
origin: avs fill, with the model's results
run: sraiw a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x241fcb4f9a81351b}
    expect: {a1: 0xffffffff9a81351b}
  - name: positive, by 0
    given: {a0: 0xe1490f9b657ecae4}
    expect: {a1: 0x657ecae4}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd9e14790a82cf318], u: [28, 29, 30, 31]}
    run: sraiw t#4, 11, ->u
    expect: {u: [0xfffffffffff5059e, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4c76369bc96edab5]}
    run: sraiw u#4, 9, ->t
    expect: {t: [0xffffffffffe4b76d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x525f5074ea6d18d9]}
    run: sraiw u#1, 24, ->u
    expect: {u: [-22, 0x525f5074ea6d18d9]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x98557248b56bcfe0]}
    run: "(sraiw t#1, 11, ->t)*2"
    expect: {t: [0xfffffffffffffed5, 0xfffffffffff6ad79, 0x98557248b56bcfe0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4dc8f00be121dafd]}
    run: sraiw t#4, 29, ->t
    expect: {t: [-1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7a8141fda4eceb17]}
    run: "(sraiw u#1, 14, ->u)*2"
    expect: {u: [-6, 0xfffffffffffe93b3, 0x7a8141fda4eceb17]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x53311896866786fe]}
    run: sraiw u#4, 26, ->u
    expect: {u: [-31, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xc262f54684c696c9}
    run: sraiw x3, 10, ->x3
    expect: {x3: 0xffffffffffe131a5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: sraiw zero, 18, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x57119103750f373c}
    run: sraiw a0, 18, ->zero
  - name: discard codes
    given: {a0: 0x7e7aa8cc6b390d79, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: sraiw a0, 27, ->discard25; sraiw a0, 27, ->discard24; sraiw a0, 27, ->discard29; sraiw a0, 27, ->discard28; sraiw a0, 27, ->discard27; sraiw a0, 27, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xffee49f4b7e64dcc, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sraiw t#1, 8, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: sraiw t#2, 8, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sraiw t#3, 8, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sraiw t#4, 8, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sraiw u#1, 8, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: sraiw u#2, 8, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sraiw u#3, 8, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sraiw u#4, 8, ->a1
