id: PTO-AVS-SCALAR-SUBIW-ALIASES-001
summary: "SUBIW: routing, own queue, aliasing, nowhere, missing entries"
instruction: SUBIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4b2f6ee33236d1e2], u: [28, 29, 30, 31]}
    run: subiw t#4, 0x919, ->u
    expect: {u: [0x3236c8c9, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf46040e845d63e59]}
    run: subiw u#4, 0xada, ->t
    expect: {t: [0x45d6337f, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd37c8bcfe6d7aba6]}
    run: subiw u#1, 0x4c6, ->u
    expect: {u: [0xffffffffe6d7a6e0, 0xd37c8bcfe6d7aba6]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2f04ee5f7c97723e]}
    run: "(subiw t#1, 0xd36, ->t)*2"
    expect: {t: [0x7c9757d2, 0x7c976508, 0x2f04ee5f7c97723e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x172123e9310a0b58]}
    run: subiw t#4, 0xcba, ->t
    expect: {t: [0x3109fe9e, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2711c8ebc4f62810]}
    run: "(subiw u#1, 0xa75, ->u)*2"
    expect: {u: [0xffffffffc4f61326, 0xffffffffc4f61d9b, 0x2711c8ebc4f62810]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbb97cb0ebbe41a53]}
    run: subiw u#4, 0xa05, ->u
    expect: {u: [0xffffffffbbe4104e, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x74692db5d5cdce30}
    run: subiw x3, 0x618, ->x3
    expect: {x3: 0xffffffffd5cdc818}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subiw zero, 0xef9, ->a0
    expect: {a0: 0xfffffffffffff107}
  - name: RegDst is zero
    given: {a0: 0xf342dd13acf24a0e}
    run: subiw a0, 0x255, ->zero
  - name: discard codes
    given: {a0: 0x8c01b86ee3844857, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subiw a0, 0x41f, ->discard26
      subiw a0, 0x41f, ->discard25
      subiw a0, 0x41f, ->discard28
      subiw a0, 0x41f, ->discard24
      subiw a0, 0x41f, ->discard27
      subiw a0, 0x41f, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xe0800b99d0766d8e, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: subiw t#1, 0x9f9, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: subiw t#2, 0x9f9, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: subiw t#3, 0x9f9, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: subiw t#4, 0x9f9, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: subiw u#1, 0x9f9, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: subiw u#2, 0x9f9, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: subiw u#3, 0x9f9, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: subiw u#4, 0x9f9, ->a1
