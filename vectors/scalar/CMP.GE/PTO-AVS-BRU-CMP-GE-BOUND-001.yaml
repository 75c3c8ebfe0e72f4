id: PTO-AVS-BRU-CMP-GE-BOUND-001
summary: CMP.GE at the limits of its operands, and where it faults
instruction: CMP.GE
origin: avs fill, with the model's results
run: cmp.ge a0, a1, ->a2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  cases:
  - name: equal to 0
    expect: {a2: 1}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 0}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {a2: 1}
  - name: one less than 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {a2: 0}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: only bit 0 differs
    given: {a0: 0x40d4b4d240c3ad34, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 0}
  - name: only bit 12 differs
    given: {a0: 0x40d4b4d240c3bd35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 1}
  - name: only bit 22 differs
    given: {a0: 0x40d4b4d24083ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 0}
  - name: only bit 31 differs
    given: {a0: 0x40d4b4d2c0c3ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x40d4b4d340c3ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 1}
  - name: only bit 44 differs
    given: {a0: 0x40d4a4d240c3ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 0}
  - name: only bit 53 differs
    given: {a0: 0x40f4b4d240c3ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 1}
  - name: only bit 63 differs
    given: {a0: 0xc0d4b4d240c3ad35, a1: 0x40d4b4d240c3ad35}
    expect: {a2: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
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
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.ge a0, a1.sw, ->a2
  cases:
  - name: equal to a negative word
    given: {a0: 0x703527b7a543f8a8, a1: 0x703527b7a543f8a8}
    run: cmp.ge a0, a1, ->a2
    expect: {a2: 1}
  - name: one less than a negative word
    given: {a0: 0x703527b7a543f8a7, a1: 0x703527b7a543f8a8}
    run: cmp.ge a0, a1, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff9dd44841, a1: 0x3ee79d379dd44841}
    expect: {a2: 1}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff9dd44840, a1: 0x3ee79d379dd44841}
    expect: {a2: 0}
  - name: equal to a positive word, .sw
    given: {a0: 0x48e85d50, a1: 0xd4d07ff748e85d50}
    expect: {a2: 1}
  - name: one less than a positive word, .sw
    given: {a0: 0x48e85d4f, a1: 0xd4d07ff748e85d50}
    expect: {a2: 0}
  - name: equal to a negative word, .uw
    given: {a0: 0x8d362480, a1: 0x1e5239d58d362480}
    run: cmp.ge a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .uw
    given: {a0: 0x8d36247f, a1: 0x1e5239d58d362480}
    run: cmp.ge a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a positive word, .uw
    given: {a0: 0x40ccd66d, a1: 0xe94c767d40ccd66d}
    run: cmp.ge a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a positive word, .uw
    given: {a0: 0x40ccd66c, a1: 0xe94c767d40ccd66d}
    run: cmp.ge a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .alias3
    given: {a0: 0x6107284d96fdf70a, a1: 0x6107284d96fdf70a}
    run: cmp.ge a0, a1.alias3, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .alias3
    given: {a0: 0x6107284d96fdf709, a1: 0x6107284d96fdf70a}
    run: cmp.ge a0, a1.alias3, ->a2
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x777b3bd4], u: [28, 29, 30, 0x6f534c1b777b3bd4]}
    run: cmp.ge t#4, u#4.uw, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc7bbb2f0eace3088], u: [28, 29, 30, 0xc7bbb2f0eace3087], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.ge u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xbed965be, 0x91b5912bed965bf]}
    run: cmp.ge u#1, u#2.uw, ->u
    expect: {u: [0, 0xbed965be, 0x91b5912bed965bf]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xce1d4430fb4f9d7c, x3: 0xfb4f9d7c}
    run: cmp.ge x3, a0.uw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    given: {a0: 0xc913a7e549a67841, x3: 0xc913a7e549a67841}
    run: cmp.ge a0, x3.alias3, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0xeb5879a0f21192f}
    run: cmp.ge x3, x3.sw, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x468de5c53be9a5a9, a1: -91}
    run: cmp.ge zero, a0.alias3, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x4178b6a4, a1: -91}
    run: cmp.ge a0, zero.uw, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0x77fa042b, a1: 0xdefed7ef77fa042b}
    run: cmp.ge a0, a1.uw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x175f17758a5d6ebe, a1: 0x175f17758a5d6ebe, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ge a0, a1, ->discard28
      cmp.ge a0, a1, ->discard24
      cmp.ge a0, a1, ->discard27
      cmp.ge a0, a1, ->discard25
      cmp.ge a0, a1, ->discard29
      cmp.ge a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x9cc92318ebbeb199, 30, 31]}
    run: cmp.ge t#3, u#2.sw, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xa1f17be688619295, 25, 26, 27], u: [28, 29, 30]}
    run: cmp.ge t#1, u#4.alias3, ->a0
