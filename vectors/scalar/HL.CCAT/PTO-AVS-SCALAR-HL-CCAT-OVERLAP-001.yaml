id: PTO-AVS-SCALAR-HL-CCAT-OVERLAP-001
summary: "HL.CCAT: routing, own queue, aliasing, nowhere"
instruction: HL.CCAT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x50255c0b84e1a4ab], u: [28, 29, 30, 0x9c46f1dccbf0ab7]}
    run: hl.ccat t#4, u#4, 5, ->u, t
    expect: {t: [0x2812ae05c270d25, 24, 25, 26], u: [0x584e2378ee65f855, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfc11b98c1748b830], u: [28, 29, 30, 0x15d558668c4152a7]}
    run: hl.ccat u#4, t#4, 8, ->t, u
    expect: {t: [0xa7fc11b98c1748b8, 24, 25, 26], u: [0x15d558668c4152, 28, 29, 30]}
  - name: U to U
    given: {u: [0xebbd29a36275b39, 0xc5db3fadecd4cc5f]}
    run: hl.ccat u#1, u#2, 18, ->u, u
    expect: {u: [0x3aef4a68d89, 0xd6ce7176cfeb7b35, 0xebbd29a36275b39, 0xc5db3fadecd4cc5f]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xb034672a845061b]}
    run: "(hl.ccat t#1, t#1, 10, ->t, t)*2"
    expect: {t: [0xb034672a84, 0x504000b034672a84, 0x2c0d19caa1141, 0x86c2c0d19caa1141]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9f76c0abe3fc7049]}
    run: hl.ccat t#4, t#4, 7, ->t, t
    expect: {t: [0x13eed8157c7f8e0, 0x933eed8157c7f8e0, 24, 25]}
  - name: all from u#1
    given: {u: [0x3b2caeb88cb67ba6]}
    run: "(hl.ccat u#1, u#1, 11, ->u, u)*2"
    expect: {u: [0xecb2bae232, 0xd9e000ecb2bae232, 0x76595d71196cf, 0x74c76595d71196cf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf25852d39ca962aa]}
    run: hl.ccat u#4, u#4, 20, ->u, u
    expect: {u: [0xf25852d39ca, 0x962aaf25852d39ca, 28, 29]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xf2889995ada1e6a3, x3: 0x13a87990fd18ba8d}
    run: hl.ccat x3, a0, 4, ->x3, a1
    expect: {a1: 0x13a87990fd18ba8, x3: 0xdf2889995ada1e6a}
  - name: RegDst1 is SrcL
    given: {a0: 0x8897002e6e55d0db, x3: 0x5b0b76b406fbebee}
    run: hl.ccat x3, a0, 22, ->a1, x3
    expect: {a1: 0xefafba225c00b9b9, x3: 0x16c2ddad01b}
  - name: RegDst0 is SrcR
    given: {a0: 0x87da871dc9f70376, x3: 0x98b1fa9c453f9cf1}
    run: hl.ccat a0, x3, 22, ->x3, a1
    expect: {a1: 0x21f6a1c7727, x3: 0xdc0dda62c7ea7114}
  - name: RegDst1 is SrcR
    given: {a0: 0x62a4971541ba7e21, x3: 0x3fd8727e4e94dd40}
    run: hl.ccat a0, x3, 2, ->a1, x3
    expect: {a1: 0x4ff61c9f93a53750, x3: 0x18a925c5506e9f88}
  - name: one register in every source
    given: {a0: -91, x3: 0x23070f9018435b4c}
    run: hl.ccat x3, x3, 13, ->a0, a1
    expect: {a0: 0xda6118387c80c21a, a1: 0x118387c80c21a}
  - name: both results to one register
    given: {a0: 0x17ea7f17744febf5, a1: 0xf6de5856c3fff68b, x3: -91}
    run: hl.ccat a0, a1, 5, ->x3, x3
    expect: {x3: 0xbf53f8bba27f5f}
  - name: both results to one queue
    given: {a0: 0xb31d8f26d08d2e78, a1: 0xd00cb39a585a423d}
    run: hl.ccat a0, a1, 15, ->t, t
    expect: {t: [0x1663b1e4da11a, 0x5cf1a0196734b0b4]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x8c5d05b805f0d241, a2: -91}
    run: hl.ccat zero, a0, 8, ->a1, a2
    expect: {a1: 0x8c5d05b805f0d2, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xbc1670de0328e7a8, a2: -91}
    run: hl.ccat a0, zero, 9, ->a1, a2
    expect: {a1: 0xd400000000000000, a2: 0x5e0b386f019473}
  - name: RegDst0 is zero
    given: {a0: 0x1f1e9d628ce3e008, a1: 0x162ef6bfca57831c, a2: -91}
    run: hl.ccat a0, a1, 18, ->zero, a2
    expect: {a2: 0x7c7a758a338}
  - name: RegDst1 is zero
    given: {a0: 0xd6826c2be6aa574a, a1: 0x9fe4fcae6cb90fd2, a2: -91}
    run: hl.ccat a0, a1, 5, ->a2, zero
    expect: {a2: 0x54ff27e57365c87e}
  - name: discard codes
    given: {a0: 0xe935e63a5d7248cd, a1: 0x9f11987833818ee3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ccat a0, a1, 20, ->discard29, discard27
      hl.ccat a0, a1, 20, ->discard28, discard29
      hl.ccat a0, a1, 20, ->discard24, discard28
      hl.ccat a0, a1, 20, ->discard25, discard24
      hl.ccat a0, a1, 20, ->discard26, discard25
      hl.ccat a0, a1, 20, ->discard27, discard26
    expect: {}
