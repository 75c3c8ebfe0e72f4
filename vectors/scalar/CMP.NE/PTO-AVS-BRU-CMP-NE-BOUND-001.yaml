id: PTO-AVS-BRU-CMP-NE-BOUND-001
summary: CMP.NE at the limits of its operands, and where it faults
instruction: CMP.NE
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  run: cmp.ne a0, a1, ->a2
  cases:
  - name: equal to 0
    expect: {a2: 0}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 1}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {a2: 0}
  - name: one less than 1
    given: {a1: 1}
    expect: {a2: 1}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {a2: 1}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: only bit 4 differs
    given: {a0: 0x4b06dc39b3b6bfc7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 9 differs
    given: {a0: 0x4b06dc39b3b6bdd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 19 differs
    given: {a0: 0x4b06dc39b3bebfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 31 differs
    given: {a0: 0x4b06dc3933b6bfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x4b06dc38b3b6bfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 44 differs
    given: {a0: 0x4b06cc39b3b6bfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 51 differs
    given: {a0: 0x4b0edc39b3b6bfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
  - name: only bit 63 differs
    given: {a0: 0xcb06dc39b3b6bfd7, a1: 0x4b06dc39b3b6bfd7}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  cases:
  - name: equal to a negative word
    given: {a0: 0x688c359a0befc3e, a1: 0x688c359a0befc3e}
    run: cmp.ne a0, a1, ->a2
    expect: {a2: 0}
  - name: one less than a negative word
    given: {a0: 0x688c359a0befc3d, a1: 0x688c359a0befc3e}
    run: cmp.ne a0, a1, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffa1c7dfde, a1: 0xf834ecba1c7dfde}
    run: cmp.ne a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffa1c7dfdd, a1: 0xf834ecba1c7dfde}
    run: cmp.ne a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x7d896c8a, a1: 0x9ccd60857d896c8a}
    run: cmp.ne a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x7d896c89, a1: 0x9ccd60857d896c8a}
    run: cmp.ne a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .uw
    given: {a0: 0xae46b039, a1: 0x2c4ea525ae46b039}
    run: cmp.ne a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .uw
    given: {a0: 0xae46b038, a1: 0x2c4ea525ae46b039}
    run: cmp.ne a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .uw
    given: {a0: 0x408208d2, a1: 0xa728bf0f408208d2}
    run: cmp.ne a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .uw
    given: {a0: 0x408208d1, a1: 0xa728bf0f408208d2}
    run: cmp.ne a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .alias3
    given: {a0: 0x5b0de96b90ded920, a1: 0x5b0de96b90ded920}
    run: cmp.ne a0, a1.alias3, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .alias3
    given: {a0: 0x5b0de96b90ded91f, a1: 0x5b0de96b90ded920}
    run: cmp.ne a0, a1.alias3, ->a2
    expect: {a2: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x130c5a07, 27], u: [28, 0x88447dc130c5a07, 30, 31]}
    run: cmp.ne t#3, u#2.sw, ->u
    expect: {u: [0, 28, 0x88447dc130c5a07, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x3ddea48306f86ce0], u: [0x3ddea48306f86ce0, 29, 30, 31]}
    run: cmp.ne u#1, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x625cb48c3f9111dd, s0: 0x625cb48c3f9111dd}
    run: cmp.ne s0, a0.alias3, ->s0
    expect: {s0: 0}
  - name: RegDst is SrcR
    given: {a0: 0xc8265d7d, s0: 0xe043f8c6c8265d7d}
    run: cmp.ne a0, s0.uw, ->s0
    expect: {s0: 0}
  - name: one register in every source
    given: {a0: -91, s0: 0x8ea262660bc8a85a}
    run: cmp.ne s0, s0.alias3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x85f8d95d9ce1a35d, a1: -91}
    run: cmp.ne zero, a0.uw, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0xcc1873d4d731e56b, a1: -91}
    run: cmp.ne a0, zero, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0x7c44ebd8cb24a10a, a1: 0x7c44ebd8cb24a10b}
    run: cmp.ne a0, a1.alias3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x643267caca3e023d, a1: 0x643267caca3e023e}
    run: cmp.ne a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x5fc0a070dbd90ee2, 30, 31]}
    run: cmp.ne t#2, u#2.sw, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xe7ba04934193a70, 25, 26, 27]}
    run: cmp.ne t#1, u#1.alias3, ->a0
