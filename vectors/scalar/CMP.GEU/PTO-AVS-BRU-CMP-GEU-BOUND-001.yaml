id: PTO-AVS-BRU-CMP-GEU-BOUND-001
summary: CMP.GEU at the limits of its operands, and where it faults
instruction: CMP.GEU
origin: avs fill, with the model's results
run: cmp.geu a0, a1, ->a2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  cases:
  - name: equal to 0
    expect: {a2: 1}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 1}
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
    expect: {a2: 0}
  - name: only bit 2 differs
    given: {a0: 0x6ed72800622eeb79, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 14 differs
    given: {a0: 0x6ed72800622eab7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 16 differs
    given: {a0: 0x6ed72800622feb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 31 differs
    given: {a0: 0x6ed72800e22eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x6ed72801622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 44 differs
    given: {a0: 0x6ed73800622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 55 differs
    given: {a0: 0x6e572800622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 63 differs
    given: {a0: 0xeed72800622eeb7d, a1: 0x6ed72800622eeb7d}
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
    expect: {a2: 0}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.geu a0, a1.sw, ->a2
  cases:
  - name: equal to a negative word
    given: {a0: 0x33153ca786a46130, a1: 0x33153ca786a46130}
    run: cmp.geu a0, a1, ->a2
    expect: {a2: 1}
  - name: one less than a negative word
    given: {a0: 0x33153ca786a4612f, a1: 0x33153ca786a46130}
    run: cmp.geu a0, a1, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffb8c612b4, a1: 0x64058b87b8c612b4}
    expect: {a2: 1}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffb8c612b3, a1: 0x64058b87b8c612b4}
    expect: {a2: 0}
  - name: equal to a positive word, .sw
    given: {a0: 0x5560a47d, a1: 0xeaa598115560a47d}
    expect: {a2: 1}
  - name: one less than a positive word, .sw
    given: {a0: 0x5560a47c, a1: 0xeaa598115560a47d}
    expect: {a2: 0}
  - name: equal to a negative word, .uw
    given: {a0: 0xa839228c, a1: 0x53cf0aa1a839228c}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .uw
    given: {a0: 0xa839228b, a1: 0x53cf0aa1a839228c}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a positive word, .uw
    given: {a0: 0x6ec381ec, a1: 0x86712a916ec381ec}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a positive word, .uw
    given: {a0: 0x6ec381eb, a1: 0x86712a916ec381ec}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .alias3
    given: {a0: 0x54aed287ad35077c, a1: 0x54aed287ad35077c}
    run: cmp.geu a0, a1.alias3, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .alias3
    given: {a0: 0x54aed287ad35077b, a1: 0x54aed287ad35077c}
    run: cmp.geu a0, a1.alias3, ->a2
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb988d46b35d8ff95], u: [28, 29, 30, 0xb988d46b35d8ff95]}
    run: cmp.geu t#4, u#4.alias3, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7f443861b7a6d19], u: [28, 29, 30, 0x1b7a6d19], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.geu u#4, t#4.sw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5a48e6dd4d39b41d, 0x5a48e6dd4d39b41e]}
    run: cmp.geu u#1, u#2, ->u
    expect: {u: [0, 0x5a48e6dd4d39b41d, 0x5a48e6dd4d39b41e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xbd343982b1df7a93, x3: 0xb1df7a93}
    run: cmp.geu x3, a0.uw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    given: {a0: 0x6765bf49, x3: 0xe9f371696765bf49}
    run: cmp.geu a0, x3.uw, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0xee24198f8bc8d720}
    run: cmp.geu x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa42693f677694e15, a1: -91}
    run: cmp.geu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xf391f82eb7002acb, a1: -91}
    run: cmp.geu a0, zero.alias3, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0x358520be7d37a661, a1: 0x358520be7d37a661}
    run: cmp.geu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x5547d26a, a1: 0x63ac88915547d26a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.geu a0, a1.sw, ->discard28
      cmp.geu a0, a1.sw, ->discard26
      cmp.geu a0, a1.sw, ->discard25
      cmp.geu a0, a1.sw, ->discard27
      cmp.geu a0, a1.sw, ->discard29
      cmp.geu a0, a1.sw, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xfff37f981c73ef9a, 30, 31]}
    run: cmp.geu t#1, u#2.sw, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xf1762716c702cc83, 25, 26, 27], u: [28, 29]}
    run: cmp.geu t#1, u#3, ->a0
