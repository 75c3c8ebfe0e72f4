id: PTO-AVS-BRU-CMP-NE-BOUND-001
summary: CMP.NE at the limits of its operands, and where it faults
instruction: CMP.NE
origin: avs fill, with the model's results
run: cmp.ne a0, a1, ->a2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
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
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 1}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {a2: 1}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 1}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 1}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.ne a0, a1.sw, ->a2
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
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffa1c7dfdd, a1: 0xf834ecba1c7dfde}
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x7d896c8a, a1: 0x9ccd60857d896c8a}
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x7d896c89, a1: 0x9ccd60857d896c8a}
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x24c61b1f], u: [28, 29, 30, 0x130c5a0724c61b1f]}
    run: cmp.ne t#4, u#4.uw, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3ddea48306f86ce0], u: [28, 29, 30, 0x3ddea48306f86ce0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.ne u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9ce1a35d5709ce72, 0x9ce1a35d5709ce73]}
    run: cmp.ne u#1, u#2.alias3, ->u
    expect: {u: [1, 0x9ce1a35d5709ce72, 0x9ce1a35d5709ce73]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9072b2bf11635733, x3: 0x11635733}
    run: cmp.ne x3, a0.uw, ->x3
    expect: {x3: 0}
  - name: RegDst is SrcR
    given: {a0: 0xbb955eb9badbc70c, x3: 0xbb955eb9badbc70c}
    run: cmp.ne a0, x3.alias3, ->x3
    expect: {x3: 0}
  - name: one register in every source
    given: {a0: -91, x3: 0x1eef3c5e8cb48d54}
    run: cmp.ne x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x36b8429d6d994a30, a1: -91}
    run: cmp.ne zero, a0.sw, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x25c3abe312e029af, a1: -91}
    run: cmp.ne a0, zero.alias3, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0xa3e48fec7d96f998, a1: 0xa3e48fec7d96f999}
    run: cmp.ne a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xffffffffdbd90ee2, a1: 0x5fc0a070dbd90ee2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ne a0, a1.sw, ->discard28
      cmp.ne a0, a1.sw, ->discard24
      cmp.ne a0, a1.sw, ->discard25
      cmp.ne a0, a1.sw, ->discard29
      cmp.ne a0, a1.sw, ->discard26
      cmp.ne a0, a1.sw, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xf50016ef1ddcf6a8, 30, 31]}
    run: cmp.ne t#3, u#2.sw, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xf550637a, 25, 26, 27], u: [28, 29, 30]}
    run: cmp.ne t#1, u#4.uw, ->a0
