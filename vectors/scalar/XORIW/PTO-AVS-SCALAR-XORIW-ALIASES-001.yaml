id: PTO-AVS-SCALAR-XORIW-ALIASES-001
summary: "XORIW: routing, own queue, aliasing, nowhere, missing entries"
instruction: XORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x953e2792ff66a927], u: [28, 29, 30, 31]}
    run: xoriw t#4, 0x28c, ->u
    expect: {u: [0xffffffffff66abab, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xeb7fa2ac452d17e7]}
    run: xoriw u#4, 215, ->t
    expect: {t: [0x452d1730, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfff3f08f1549b848]}
    run: xoriw u#1, -0x59a, ->u
    expect: {u: [0xffffffffeab6422e, 0xfff3f08f1549b848]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2325624ec715813e]}
    run: "(xoriw t#1, -0x7c0, ->t)*2"
    expect: {t: [0xffffffffc715813e, 0x38ea797e, 0x2325624ec715813e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4204bfc1531dc9f5]}
    run: xoriw t#4, 0x3e9, ->t
    expect: {t: [0x531dca1c, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xec224dda446662c5]}
    run: "(xoriw u#1, -0x49e, ->u)*2"
    expect: {u: [0x446662c5, 0xffffffffbb9999a7, 0xec224dda446662c5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8502ddb8f7ffa62c]}
    run: xoriw u#4, 15, ->u
    expect: {u: [0xfffffffff7ffa623, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x3ad4518890daff2e}
    run: xoriw x3, 0x6cb, ->x3
    expect: {x3: 0xffffffff90daf9e5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xoriw zero, 0x56e, ->a0
    expect: {a0: 0x56e}
  - name: RegDst is zero
    given: {a0: 0xbde33875edd230f2}
    run: xoriw a0, -0x75e, ->zero
  - name: discard codes
    given: {a0: 0xd01f290e3f3afe71, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xoriw a0, -215, ->discard29
      xoriw a0, -215, ->discard28
      xoriw a0, -215, ->discard24
      xoriw a0, -215, ->discard26
      xoriw a0, -215, ->discard25
      xoriw a0, -215, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x688a387d065482c7, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: xoriw t#1, -0x599, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: xoriw t#2, -0x599, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: xoriw t#3, -0x599, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: xoriw t#4, -0x599, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: xoriw u#1, -0x599, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: xoriw u#2, -0x599, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: xoriw u#3, -0x599, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: xoriw u#4, -0x599, ->a1
