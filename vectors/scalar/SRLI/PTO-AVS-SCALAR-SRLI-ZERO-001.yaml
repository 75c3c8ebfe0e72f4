id: PTO-AVS-SCALAR-SRLI-ZERO-001
summary: "SRLI: no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRLI
origin: avs fill, with the model's results
run: srli a0, 0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0xbaea36fba9f7cf03}
    expect: {a1: 0xbaea36fba9f7cf03}
  - name: positive, by 0
    given: {a0: 0x4515c904560830fc}
    expect: {a1: 0x4515c904560830fc}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd56742c8fad5671f], u: [28, 29, 30, 31]}
    run: srli t#4, 12, ->u
    expect: {u: [0xd56742c8fad56, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xdaef590b97758246]}
    run: srli u#4, 63, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd9aa6d38169246ed]}
    run: srli u#1, 24, ->u
    expect: {u: [0xd9aa6d3816, 0xd9aa6d38169246ed]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xcf28d3725f2501a4]}
    run: "(srli t#1, 53, ->t)*2"
    expect: {t: [0, 0x679, 0xcf28d3725f2501a4]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc0223ff18bd760f9]}
    run: srli t#4, 39, ->t
    expect: {t: [0x180447f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x496287875caac9f7]}
    run: "(srli u#1, 12, ->u)*2"
    expect: {u: [0x496287875c, 0x496287875caac, 0x496287875caac9f7]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1ea8580a7a357f19]}
    run: srli u#4, 55, ->u
    expect: {u: [61, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x88d7945d4ba4c027}
    run: srli x3, 45, ->x3
    expect: {x3: 0x446bc}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srli zero, 39, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xce3cb36be92dbdff}
    run: srli a0, 37, ->zero
  - name: discard codes
    given: {a0: 0xf636130139b9105d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srli a0, 21, ->discard25; srli a0, 21, ->discard28; srli a0, 21, ->discard24; srli a0, 21, ->discard29; srli a0, 21, ->discard26; srli a0, 21, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x85e09b51a6942266, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: srli t#1, 52, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: srli t#2, 52, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: srli t#3, 52, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: srli t#4, 52, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: srli u#1, 52, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: srli u#2, 52, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: srli u#3, 52, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: srli u#4, 52, ->a1
