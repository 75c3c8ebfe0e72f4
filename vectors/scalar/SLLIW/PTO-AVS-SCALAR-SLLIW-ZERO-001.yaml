id: PTO-AVS-SCALAR-SLLIW-ZERO-001
summary: "SLLIW: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SLLIW
origin: avs fill, with the model's results
run: slliw a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x14e86cbdb3a22869}
    expect: {a1: 0xffffffffb3a22869}
  - name: positive, by 0
    given: {a0: 0xfa9631334c5dd796}
    expect: {a1: 0x4c5dd796}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x403d2d32bdc80f6b], u: [28, 29, 30, 31]}
    run: slliw t#4, 21, ->u
    expect: {u: [0xffffffffed600000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x112ce0c1bf3eddf2]}
    run: slliw u#4, 13, ->t
    expect: {t: [0xffffffffdbbe4000, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7a33dbe3549535c7]}
    run: slliw u#1, 22, ->u
    expect: {u: [0x71c00000, 0x7a33dbe3549535c7]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x20e902a1df11a7c1]}
    run: "(slliw t#1, 15, ->t)*2"
    expect: {t: [0x40000000, 0xffffffffd3e08000, 0x20e902a1df11a7c1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xaacf3c4e03393c1e]}
    run: slliw t#4, 2, ->t
    expect: {t: [0xce4f078, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3963d66a3bfcc2ff]}
    run: "(slliw u#1, 8, ->u)*2"
    expect: {u: [0xffffffffc2ff0000, 0xfffffffffcc2ff00, 0x3963d66a3bfcc2ff]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x67b8ec9cd0039487]}
    run: slliw u#4, 8, ->u
    expect: {u: [0x3948700, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xaf3ee8068d2810bb}
    run: slliw x3, 0, ->x3
    expect: {x3: 0xffffffff8d2810bb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slliw zero, 13, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xcbc2a5c613475ea5}
    run: slliw a0, 22, ->zero
  - name: discard codes
    given: {a0: 0x52a625727e15f666, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: slliw a0, 18, ->discard25; slliw a0, 18, ->discard27; slliw a0, 18, ->discard28; slliw a0, 18, ->discard29; slliw a0, 18, ->discard24; slliw a0, 18, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x15797fc4a62917ac, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: slliw t#1, 14, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: slliw t#2, 14, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: slliw t#3, 14, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: slliw t#4, 14, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: slliw u#1, 14, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: slliw u#2, 14, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: slliw u#3, 14, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: slliw u#4, 14, ->a1
