id: PTO-AVS-SCALAR-SLLI-ZERO-001
summary: "SLLI: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SLLI
origin: avs fill, with the model's results
run: slli a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0xa91d71a3120729a1}
    expect: {a1: 0xa91d71a3120729a1}
  - name: positive, by 0
    given: {a0: 0x56e28e5cedf8d65e}
    expect: {a1: 0x56e28e5cedf8d65e}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xabaacd607bf9b9fd], u: [28, 29, 30, 31]}
    run: slli t#4, 37, ->u
    expect: {u: [0x7f373fa000000000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc42ee7b0c5d0ca21]}
    run: slli u#4, 13, ->t
    expect: {t: [0xdcf618ba19442000, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe6c186a98e0dd351]}
    run: slli u#1, 53, ->u
    expect: {u: [0x6a20000000000000, 0xe6c186a98e0dd351]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x98223f7204e5cef2]}
    run: "(slli t#1, 36, ->t)*2"
    expect: {t: [0, 0x4e5cef2000000000, 0x98223f7204e5cef2]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x778ce1b6101ab2d0]}
    run: slli t#4, 19, ->t
    expect: {t: [0xdb080d596800000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6c7f9d74abce4a47]}
    run: "(slli u#1, 60, ->u)*2"
    expect: {u: [0, 0x7000000000000000, 0x6c7f9d74abce4a47]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc8f2adc3bd59c09e]}
    run: slli u#4, 26, ->u
    expect: {u: [0xef5670278000000, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x48acfe697b64c2da}
    run: slli x3, 48, ->x3
    expect: {x3: 0xc2da000000000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: slli zero, 52, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xf58f9bb5f347f14b}
    run: slli a0, 30, ->zero
  - name: discard codes
    given: {a0: 0x96a553978981f06, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: slli a0, 60, ->discard29; slli a0, 60, ->discard24; slli a0, 60, ->discard26; slli a0, 60, ->discard27; slli a0, 60, ->discard28; slli a0, 60, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xad2d4bc3872cb5d1, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: slli t#1, 19, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: slli t#2, 19, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: slli t#3, 19, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: slli t#4, 19, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: slli u#1, 19, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: slli u#2, 19, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: slli u#3, 19, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: slli u#4, 19, ->a1
