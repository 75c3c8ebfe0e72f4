id: PTO-AVS-SCALAR-SRL-MASKED-001
summary: "SRL: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRL
origin: avs fill, with the model's results
run: srl sp, a0, ->a1; srl sp, a2, ->a3; srl sp, a4, ->a5; srl sp, a6, ->a7; srl sp, ra, ->s0; srl sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 64, a2: 65, a4: 0x80, a6: -1, ra: 0x100000003, s1: -59}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0xa02b59c6c00a99a5}
    expect: {a1: 0xa02b59c6c00a99a5, a3: 0x5015ace360054cd2, a5: 0xa02b59c6c00a99a5, a7: 1, s0: 0x14056b38d8015334, s2: 0x5015ace360054cd}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0x5fd4a6393ff5665a}
    expect: {a1: 0x5fd4a6393ff5665a, a3: 0x2fea531c9ffab32d, a5: 0x5fd4a6393ff5665a, s0: 0xbfa94c727feaccb, s2: 0x2fea531c9ffab32}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: srl a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0xa494fdc3128ee5a5}
    expect: {a2: 0xa494fdc3128ee5a5}
  - name: positive, by 0
    given: {a0: 0x5b6b023ced711a5a}
    expect: {a2: 0x5b6b023ced711a5a}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc81981082799d233], u: [28, 29, 30, 0xa6fc9b97e2f28d98]}
    run: srl t#4, u#4, ->u
    expect: {u: [0xc819810827, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xef726816574a43e5], u: [28, 29, 30, 0x3824fefe3f035d8f]}
    run: srl u#4, t#4, ->t
    expect: {t: [0x1c127f7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x67f3beb59d943c5f, 0x91bdbc3863774463]}
    run: srl u#1, u#2, ->u
    expect: {u: [0xcfe77d6, 0x67f3beb59d943c5f, 0x91bdbc3863774463]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x24dccc695292b837]}
    run: "(srl t#1, t#1, ->t)*2"
    expect: {t: [0, 73, 0x24dccc695292b837]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8b03a2133b39f1b1]}
    run: srl t#4, t#4, ->t
    expect: {t: [0x4581, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3c8fd8b767a1bea4]}
    run: "(srl u#1, u#1, ->u)*2"
    expect: {u: [0x791f, 0x3c8fd8b, 0x3c8fd8b767a1bea4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7ccd8dc93e9cccef]}
    run: srl u#4, u#4, ->u
    expect: {u: [0xf99b, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe7470f63909ef198, x3: 0x335a1c2c07862c1d}
    run: srl x3, a0, ->x3
    expect: {x3: 0x335a1c2c07}
  - name: RegDst is SrcR
    given: {a0: 0x54ce2c6cc88ee019, x3: 0x72137db318297ef1}
    run: srl a0, x3, ->x3
    expect: {x3: 0x2a67}
  - name: one register in every source
    given: {a0: -91, x3: 0xfc1342f165a65175}
    run: srl x3, x3, ->a0
    expect: {a0: 0x7e0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4c490161755c024d}
    run: srl zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xea01be428a65167f}
    run: srl a0, zero, ->a1
    expect: {a1: 0xea01be428a65167f}
  - name: RegDst is zero
    given: {a0: 0x155049aa03838323, a1: 0x4a847971c3e598dc}
    run: srl a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x8258ec3cf07a268b, a1: 0x72bbec052415903d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srl a0, a1, ->discard25; srl a0, a1, ->discard27; srl a0, a1, ->discard24; srl a0, a1, ->discard26; srl a0, a1, ->discard28; srl a0, a1, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x9986e0d94b719f43, a1: 0xbab546ca35a72ce7, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: srl t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: srl t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: srl t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: srl t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: srl u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: srl u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: srl u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: srl u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, u: [28, 29, 30, 31]}
    run: srl u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, t: [24]}
    run: srl a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, t: [24, 25]}
    run: srl a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, t: [24, 25, 26]}
    run: srl a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, t: [24, 25, 26, 27]}
    run: srl t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, u: [28]}
    run: srl a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, u: [28, 29]}
    run: srl a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xa703f738502f2e1b, a1: 0xa2bd0d2c62b06260, u: [28, 29, 30]}
    run: srl a0, u#4, ->a2
