id: PTO-AVS-BRU-CMP-LT-BOUND-001
summary: CMP.LT at the limits of its operands, and where it faults
instruction: CMP.LT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  run: cmp.lt a0, a1, ->a2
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
    expect: {a2: 0}
  - name: only bit 6 differs
    given: {a0: 0x7c6f353d4664bef5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 0}
  - name: only bit 8 differs
    given: {a0: 0x7c6f353d4664bfb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 0}
  - name: only bit 20 differs
    given: {a0: 0x7c6f353d4674beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 0}
  - name: only bit 31 differs
    given: {a0: 0x7c6f353dc664beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 0}
  - name: only bit 32 differs
    given: {a0: 0x7c6f353c4664beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 1}
  - name: only bit 45 differs
    given: {a0: 0x7c6f153d4664beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 1}
  - name: only bit 48 differs
    given: {a0: 0x7c6e353d4664beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 1}
  - name: only bit 63 differs
    given: {a0: 0xfc6f353d4664beb5, a1: 0x7c6f353d4664beb5}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  cases:
  - name: equal to a negative word
    given: {a0: 0x44c5963180a3ab1d, a1: 0x44c5963180a3ab1d}
    run: cmp.lt a0, a1, ->a2
    expect: {a2: 0}
  - name: one less than a negative word
    given: {a0: 0x44c5963180a3ab1c, a1: 0x44c5963180a3ab1d}
    run: cmp.lt a0, a1, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffba68e9f0, a1: 0x15e2bb29ba68e9f0}
    run: cmp.lt a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffba68e9ef, a1: 0x15e2bb29ba68e9f0}
    run: cmp.lt a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x541784b2, a1: 0x89e3dec1541784b2}
    run: cmp.lt a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x541784b1, a1: 0x89e3dec1541784b2}
    run: cmp.lt a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .uw
    given: {a0: 0xb2f8108a, a1: 0x64b4df95b2f8108a}
    run: cmp.lt a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .uw
    given: {a0: 0xb2f81089, a1: 0x64b4df95b2f8108a}
    run: cmp.lt a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .uw
    given: {a0: 0x799ca9c5, a1: 0xc667c307799ca9c5}
    run: cmp.lt a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .uw
    given: {a0: 0x799ca9c4, a1: 0xc667c307799ca9c5}
    run: cmp.lt a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .alias3
    given: {a0: 0x5f4079a39efa86ef, a1: 0x5f4079a39efa86ef}
    run: cmp.lt a0, a1.alias3, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .alias3
    given: {a0: 0x5f4079a39efa86ee, a1: 0x5f4079a39efa86ef}
    run: cmp.lt a0, a1.alias3, ->a2
    expect: {a2: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x14c42f39ddf93acf, 26, 27], u: [28, 29, 0x14c42f39ddf93acf, 31]}
    run: cmp.lt t#2, u#3.alias3, ->u
    expect: {u: [0, 28, 29, 0x14c42f39ddf93acf]}
  - name: U to T
    given: {t: [24, 0x2567913db6876bfe, 26, 27], u: [28, 29, 0xffffffffb6876bfe, 31]}
    run: cmp.lt u#3, t#2.sw, ->t
    expect: {t: [0, 24, 0x2567913db6876bfe, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x99d28bbb192290d8, s0: 0x192290d8}
    run: cmp.lt s0, a0.uw, ->s0
    expect: {s0: 0}
  - name: RegDst is SrcR
    given: {a0: 0xd4cc8378e3c5479, s0: 0xd4cc8378e3c5479}
    run: cmp.lt a0, s0.alias3, ->s0
    expect: {s0: 0}
  - name: one register in every source
    given: {a0: -91, s0: 0x41cba7041af66fcd}
    run: cmp.lt s0, s0.uw, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x113ca567897b87bb, a1: -91}
    run: cmp.lt zero, a0, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x406b68a7a26e3d5e, a1: -91}
    run: cmp.lt a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x221a161b, a1: 0x76c96a96221a161c}
    run: cmp.lt a0, a1.uw, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x2e17b721, a1: 0xbe611ffe2e17b721}
    run: cmp.lt a0, a1.uw, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x373862a87b6e8d92, 30, 31]}
    run: cmp.lt t#2, u#2.uw, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x17b8e976b1e1526e, 25, 26, 27], u: [28]}
    run: cmp.lt t#1, u#2.alias3, ->a0
