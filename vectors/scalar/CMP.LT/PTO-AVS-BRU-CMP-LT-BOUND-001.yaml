id: PTO-AVS-BRU-CMP-LT-BOUND-001
summary: CMP.LT at the limits of its operands, and where it faults
instruction: CMP.LT
origin: avs fill, with the model's results
run: cmp.lt a0, a1, ->a2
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
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {a2: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 1}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.lt a0, a1.sw, ->a2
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
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffba68e9ef, a1: 0x15e2bb29ba68e9f0}
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x541784b2, a1: 0x89e3dec1541784b2}
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x541784b1, a1: 0x89e3dec1541784b2}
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x14c42f39ddf93acf], u: [28, 29, 30, 0x14c42f39ddf93acf]}
    run: cmp.lt t#4, u#4.alias3, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xeb484b1b97ce04c3], u: [28, 29, 30, 0xffffffff97ce04c2], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.lt u#4, t#4.sw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x72cbbbaf19972b77, 0x72cbbbaf19972b78]}
    run: cmp.lt u#1, u#2, ->u
    expect: {u: [1, 0x72cbbbaf19972b77, 0x72cbbbaf19972b78]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x2fdcd99858e7b9ab, x3: 0x58e7b9aa}
    run: cmp.lt x3, a0.sw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    given: {a0: 0xe01b0ec0, x3: 0x556a0c21e01b0ec0}
    run: cmp.lt a0, x3.uw, ->x3
    expect: {x3: 0}
  - name: one register in every source
    given: {a0: -91, x3: 0xd5bc651a35c61f48}
    run: cmp.lt x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6d8c6a7087a813da, a1: -91}
    run: cmp.lt zero, a0, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x2985f292423d0c4a, a1: -91}
    run: cmp.lt a0, zero.alias3, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x4bb0d745, a1: 0xcc5b1b544bb0d746}
    run: cmp.lt a0, a1.sw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xd64b0d66, a1: 0xa44903bcd64b0d67, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.lt a0, a1.uw, ->discard28
      cmp.lt a0, a1.uw, ->discard26
      cmp.lt a0, a1.uw, ->discard27
      cmp.lt a0, a1.uw, ->discard25
      cmp.lt a0, a1.uw, ->discard29
      cmp.lt a0, a1.uw, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xdbb1d87210c2e11e, 30, 31]}
    run: cmp.lt t#4, u#2.sw, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xfc15d47d, 25, 26, 27], u: [28, 29]}
    run: cmp.lt t#1, u#3.uw, ->a0
